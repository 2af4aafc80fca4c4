#include "authoring/manual/Manual.h"
#include "core/Files.h"
#include "support/Games.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

TEST(Manual, ASearchForWhatPeopleAskLeadsToThePageOfThatTask)
{
    const Manual manual(checkoutFolder() / "docs");
    for (const auto& [words, page] : std::map<std::string, std::string>{{"door", "doors"},
                                                                        {"Health bar", "huds"},
                                                                        {"dialogue", "dialogue"},
                                                                        {"double jump", "movement"},
                                                                        {"enemies", "enemies"},
                                                                        {"music", "sounds"},
                                                                        {"coins", "pickups"},
                                                                        {"rope bridge", "joints"},
                                                                        {"multiplayer", "players"},
                                                                        {"inventory", "survival"},
                                                                        {"cutscene", "timelines"},
                                                                        {"minimap", "huds"},
                                                                        {"respawn", "enemies"},
                                                                        {"timer", "sequences"},
                                                                        {"car", "vehicles"},
                                                                        {"translation", "languages"}}) {
        const std::vector matches = manual.search(words, 1);
        ASSERT_EQ(matches.size(), 1) << words;
        EXPECT_THAT(matches.front().link, testing::StartsWith(page + ".md#")) << words;
    }
    EXPECT_THAT(manual.search("door xylophone", 9), testing::IsEmpty());
}

TEST(Manual, EachFileThatTheBundledGamesEditHasItsPage)
{
    const Manual manual(checkoutFolder() / "docs");
    for (const char* kind : {"games", "templates"}) {
        for (const auto& game : std::filesystem::directory_iterator(checkoutFolder() / "resources" / kind)) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator(game)) {
                if (!isAmong(extensionOf(entry), " .json .lua .qml .yarn .tmx .tsx .glb .wav "))
                    continue;
                const std::string page = manualPageFor(pathText(entry.path().lexically_relative(game)));
                EXPECT_TRUE(page != Manual::index && manual.page(page)) << entry;
            }
        }
    }
}

TEST(Manual, APageIsPartedIntoHeadingsProseSnippetsAndPictures)
{
    const TemporaryFolder folder;
    makeFolder(folder.path() / "more");
    writeFileAtomically(folder.path() / Manual::index, "");
    writeFileAtomically(folder.path() / "more/a.md",
                        "# A `b`, c\n\nOne\n\ntwo\n![Seen](../x.png) <!-- play -->\n"
                        "   ```sh\n   # no heading\n     deep\n   ```\n");
    const Manual manual(folder.path());
    std::string parts;
    for (const ManualBlock& block : *manual.page("more/a.md"))
        parts += block.label + ':' + block.text + '|';
    EXPECT_EQ(parts, "a-b-c:A b, c|:One\n\ntwo|Seen:x.png|sh:# no heading\n  deep|");
}

} // namespace
} // namespace lapidary::test
