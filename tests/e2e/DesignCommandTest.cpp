#include "designer/ScreenTemplates.h"
#include "e2e/CommandLine.h"
#include "engine/Property.h"
#include "facets/Scenario.h"
#include "shell/GameChecks.h"
#include "shell/ScreenRoute.h"
#include "support/TinyGame.h"

#include <QLibraryInfo>

namespace lapidary::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(CommandLine, DesignDrawsAScenarioTheSameToThePixel)
{
    const auto draw = [&](const std::string& flags) {
        const Result result =
            run(("design wildlands hud --size 640x360 --screenshot a.png " + flags).c_str());
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(result.error, "");
        return QImage(folder.filePath(QStringLiteral("a.png")));
    };
    // Its hearts throb.
    const QImage low = draw("--scenario \"Low Health\" --frames 10");
    EXPECT_EQ(low.size(), QSize(640, 360));
    EXPECT_EQ(draw("--scenario \"low health\" --frames 10"), low);
    EXPECT_NE(draw("--scenario \"low health\" --frames 20"), low);
    expectOneLine(1, "design wildlands hud --scenario \"low helth\"", R"(did you mean "low health"?)");
    expectOneLine(1, "design wildlands hudd", R"(did you mean "Hud"?)");
}

TEST_F(CommandLine, APartShowsInAScreenThatUsesItAndOneThatNoneUsesIsRefusedWithoutItsProperties)
{
    EXPECT_EQ(run("design barrage parts/tally --frames 1").error, "");
    const TinyGame tiny;
    tiny.write("screens/parts/Lone.qml",
               "import QtQuick\nRow { required property int count; Repeater { model: 2; Item {} } }");
    const Result result = run(("design \"" + pathText(tiny.path) + "\" parts/lone --frames 1").c_str());
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.error, HasSubstr("be given its required properties"));
}

TEST_F(CommandLine, TheAchievementsPassTheAuditsOnAPhone)
{
    EXPECT_EQ(run("design wildlands achievements --display portrait --language de --audit").error, "");
}

TEST_F(CommandLine, QmllintUnderstandsTheScreensOfANewGame)
{
    ASSERT_EQ(run("new mine").status, 0);
    const auto lint = [&](const char* file) {
        QProcess qmllint;
        qmllint.setWorkingDirectory(folder.filePath(QStringLiteral("mine")));
        qmllint.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + QStringLiteral("/qmllint"),
                      {QLatin1String(file)});
        EXPECT_TRUE(qmllint.waitForFinished());
        return qmllint.readAllStandardError().toStdString();
    };
    EXPECT_EQ(lint("screens/Hud.qml"), "");
    writeFileAtomically(toPath(folder.path()) / "mine/screens/Bad.qml",
                        "import Lapidary.Controls\nimport Lapidary.Facets\nMeter { value: stats.helth; "
                        "PlayerStats { id: stats } }\n");
    EXPECT_THAT(lint("screens/Bad.qml"), HasSubstr(R"("helth" not found on type "PlayerStats")"));
}

TEST_F(CommandLine, EachScreenOfTheShellLooksTheSameAsItsCopyAndNoneWarns)
{
    const TinyGame tiny;
    for (const std::string& screen : shellScreens()) {
        const auto draw = [&] {
            const std::string flags = " --size 640x360 --input touch --screenshot a.png";
            EXPECT_EQ(run(("design \"" + pathText(tiny.path) + "\" " + screen + flags).c_str()).error, "")
                << screen;
            return QImage(folder.filePath(QStringLiteral("a.png")));
        };
        const QImage own = draw();
        tiny.write("screens/" + screen + ".qml", copyOfShellScreen(screen));
        EXPECT_TRUE(!own.isNull() && draw() == own) << screen;
    }
}

TEST_F(CommandLine, TheAuditsFindEachKindOfFaultByItsLineAndNoOther)
{
    const TinyGame tiny;
    tiny.write("screens/Menu.qml", R"(import QtQuick; import Lapidary.Controls
        Item { SafeFrame {
            Button { y: 100; text: "Fine" }
            Button { y: 200; width: 20; height: 20 }
            Label { y: 300; width: 40; text: "Far too long" }
            Rectangle { y: 400; width: 90; height: 90; MouseArea { anchors.fill: parent } }
            Button { y: 100; text: "Under" }
            Item { x: 200; width: 20; height: 40; clip: true; Label { text: "Cut off" } }
            Scroller { y: 600; width: 300; height: 50; Repeater { model: 30; Label { text: "Scrolls" } } }
        }
        Label { text: "Edge" } })");
    const auto at = [](const char* rest) { return testing::EndsWith(std::string("Menu.qml:") + rest); };
    const Result result = run(("design \"" + pathText(tiny.path) + "\" menu --display tv --audit").c_str());
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(splitWords(result.error, "\n"),
                testing::UnorderedElementsAre(
                    at(R"(7: no arrow leads to "Under")"), at("4: Button is only 20 by 20 pixels to touch"),
                    at(R"(5: "Far too long" does not fit)"),
                    at("6: MouseArea answers a click, but never has the focus"),
                    at(R"(8: "Cut off" does not fit)"), at(R"(11: "Edge" is outside the safe area)")));
}

TEST(Gallery, NamesEveryControlAndWidget)
{
    const std::string gallery = copyOfShellScreen("Gallery");
    const std::string ofOneScreen = " Carry FactName FactValue Hud Inventory InventoryHelp RecipeRow "
                                    "SlotButton SlotGrid TouchControls Face FocusRing Format ";
    for (const char* module : {"Controls", "Hud"}) {
        const QFileInfoList files = QDir(QStringLiteral(":/qt/qml/Lapidary/") + QLatin1String(module))
                                        .entryInfoList({QStringLiteral("*.qml")});
        EXPECT_GT(files.size(), 20);
        for (const QFileInfo& file : files)
            EXPECT_THAT(gallery + ofOneScreen,
                        testing::ContainsRegex("\\W" + file.baseName().toStdString() + "\\W"));
    }
}

TEST(Scenarios, NumbersGlideAllElseStepsAndEachFaultNamesItsLine)
{
    const TinyGame tiny;
    tiny.declare(R"("variables": {"score": "integer", "word": "text"})");
    const std::shared_ptr game = tiny.load();
    const Scenario scenario(
        parseJson(R"({"variables": {"Score": 0, "word": "a"}, "facets": {"playerstats": {"HEALTH": 20}},
        "keys": [{"at": 4, "variables": {"score": 10, "word": "b"}}, {"at": 2, "facets": {"PlayerStats": {"health": 10}}}]})",
                  {}),
        {}, *game);
    const Scenario::Moment early = scenario.at(1);
    EXPECT_EQ(early.facets[QStringLiteral("PlayerStats")].toMap()[QStringLiteral("health")], 15);
    EXPECT_TRUE(early.variables.at(0) == Value(3) && early.variables.at(1) == Value("a"));
    EXPECT_EQ(scenario.at(4.5).variables.at(1), Value("b"));

    tiny.write("scenarios/a.json",
               "{\"facets\": {\"PlayerStat\": {},\n\"Hotbar\": {\"rwo\": 1,\n\"selected\": "
               "\"x\"},\n\"Toasts\": {}},\n\"variables\": {\"score\": [1]}}");
    EXPECT_THAT(errorOf([&] { return checkGame(tiny.path); }),
                AllOf(HasSubstr(R"(a.json:1: there is no facet "PlayerStat"; did you mean "PlayerStats"?)"),
                      HasSubstr(R"(a.json:2: there is no field of Hotbar called "rwo")"),
                      HasSubstr("a.json:3: "), HasSubstr("a.json:4: "), HasSubstr("a.json:5: ")));
}

} // namespace
} // namespace lapidary::test
