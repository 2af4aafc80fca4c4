#include "core/Files.h"
#include "engine/Property.h"
#include "platform/SettingsFile.h"
#include "support/Games.h"

/// The rows of docs/limits.md that the command line cannot reach. tests/limits has the others.

namespace lapidary::test {
namespace {

TEST(Limits, AListInTheSettingsPastItsLimitIsNamed)
{
    const TemporaryFolder folder;
    std::string text = R"({"fieldOfView": 90, "recentGames": ["a")";
    for (int index = 0; index < 4096; ++index)
        text += R"(, "a")";
    writeFileAtomically(folder.path() / "settings.json", text + "]}");
    const SettingsFile settings(folder.path() / "settings.json");
    EXPECT_THAT(settings.problem(), testing::HasSubstr("has 4097 entries, and the limit is 4096"));
    EXPECT_EQ(settings.values.fieldOfView, 90);
}

} // namespace
} // namespace lapidary::test
