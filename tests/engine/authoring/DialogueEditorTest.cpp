#include "authoring/renaming/References.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "sim/rules/Rules.h"
#include "support/EditorHarness.h"
#include "support/Games.h"
#include "testing/GameTests.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Key;

class Village : public testing::Test {
protected:
    Village()
    {
        const std::filesystem::path resources = wildlandsFolder().parent_path().parent_path();
        createGame(resources / "templates/village", game, "Copy", resources);
    }

    static std::string previewOf(const EditorHarness& harness)
    {
        std::string text;
        for (const FormField& field : harness.panels().inspector)
            text += field.label + field.value + '|';
        return text;
    }

    TemporaryFolder folder;
    std::filesystem::path game = folder.path() / "game";
};

TEST_F(Village, ADialogueIsClickedThroughWithTheVariablesThatOneGivesIt)
{
    EditorHarness harness(game, "dialogues/mara.yarn");
    EXPECT_THAT(previewOf(harness), HasSubstr("I am Mara."));
    for (const char* button : {"Continue", "Continue", "Continue", "Not just now."})
        harness.set(button, "");
    EXPECT_THAT(previewOf(harness), HasSubstr("Mara: You know where to find me."));
    harness.set("Start afresh", "");
    harness.set("$wanted", "5");
    EXPECT_THAT(previewOf(harness), HasSubstr("I still need 5."));
    harness.pickRow("MaraThanks");
    EXPECT_THAT(previewOf(harness), HasSubstr("Are those for me?"));
}

TEST_F(Village, CompletionOffersWhatFitsThePlace)
{
    const EditorHarness harness(game, "dialogues/mara.yarn");
    EXPECT_THAT(harness.editor->complete("<<jump Far"), testing::ElementsAre(Key("Farming")));
    EXPECT_THAT(harness.editor->complete("<<sh"), Contains(Key("shop")));
    EXPECT_THAT(harness.editor->complete("<<if $tur"), Contains(Key("turnips")));
    EXPECT_THAT(harness.editor->complete("A {tod"), Contains(Key("today")));
    EXPECT_THAT(harness.editor->complete("Mara: Some tur"), testing::IsEmpty());
}

TEST_F(Village, RenamingReachesIntoDialoguesAndTheirTranslations)
{
    for (const auto& [subject, from] :
         {std::pair("node", "Chest"), {"node", "Farming"}, {"node", "Mara"}, {"variable", "turnips"}})
        static_cast<void>(
            applyChanges(renameThing(*loadGame(game), subject, from, std::string("my") + from).changes));
    const std::string yarn = readFile(game / "dialogues/mara.yarn", 1);
    for (const char* part : {"title: myMara\n", "visited(\"myChest\")", "<<detour myFarming>>",
                             "Mara: How are my turnips? I still need {$wanted - $myturnips}."})
        EXPECT_THAT(yarn, HasSubstr(part));
    EXPECT_THAT(readFile(game / "translations/de.json", 1), HasSubstr("{$wanted - $myturnips}"));
    WorkerPool workers(0);
    Task task;
    const std::vector results = runGameTests(loadGame(game, checkRules), {}, workers, task);
    EXPECT_EQ(results.size(), 3);
    for (const TestResult& result : results)
        EXPECT_EQ(result.failure.value_or(Diagnostic()).message, "") << result.name;
}

} // namespace
} // namespace lapidary::test
