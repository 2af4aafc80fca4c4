#include "designer/ScreenTemplates.h"
#include "e2e/CommandLine.h"
#include "engine/Property.h"
#include "facets/Scenario.h"
#include "shell/GameChecks.h"
#include "shell/ScreenRoute.h"
#include "support/TinyGame.h"

#include "designer/Audit.h"
#include "designer/PreviewSet.h"
#include "platform/GameLocation.h"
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

TEST(Audits, EveryBundledScreenPassesOnEveryDisplay)
{
    WorkerPool workers(1);
    PreviewSet::Windows windows;
    std::vector games = bundledGames();
    std::ranges::copy(std::filesystem::directory_iterator(supportFolder() / "templates"),
                      std::back_inserter(games));
    for (const std::filesystem::path& folder : games) {
        PreviewSet previews(std::filesystem::canonical(folder), windows, workers);
        previews.loadData({});
        std::set<std::string> screens(previews.session().game()->screens.names().begin(),
                                      previews.session().game()->screens.names().end());
        std::erase_if(screens, [](const std::string& name) { return name.starts_with("parts/"); });
        // The shell's own, in its theme and in those with skins.
        if (isAmong(pathText(folder.filename()), " empty wildlands village "))
            std::ranges::copy(shellScreens(), std::inserter(screens, screens.end()));
        for (const std::string& screen : screens) {
            static_cast<void>(previews.setViewOptions({.display = std::nullopt}));
            previews.loadScreens(screen, {}, {}, false);
            ASSERT_EQ(textOf(previews.screenFaults()), "") << folder << screen;
            for (const Device input : {Device::Keyboard, Device::Gamepad, Device::Touch}) {
                static_cast<void>(previews.setViewOptions({.display = std::nullopt, .input = input}));
                for (const auto& preview : previews.previews()) {
                    preview->placeAnchors();
                    for (const Audit::Finding& finding : Audit(*preview, minTouchTarget).findings)
                        ADD_FAILURE()
                            << folder << ' ' << screen << " on " << preview->display().name << " with "
                            << inputDevices.at(static_cast<std::size_t>(input)) << ": " << finding.text;
                }
            }
        }
    }
}

TEST_F(CommandLine, APathInTheGameWorksTheSameInEveryControlAndAMissingOneIsAFault)
{
    const TinyGame tiny;
    makeFolder(tiny.path / "assets/ui");
    QImage green(9, 9, QImage::Format_RGB32);
    green.fill(Qt::green);
    ASSERT_TRUE(green.save(fromPath(tiny.path / "assets/ui/a b.png")));
    const QStringList controls =
        QStringLiteral("Image { source: @|Picture { source: @|NinePatch { source: @|ImageBar { value: 1; "
                       "fill: @|Cooldown { image: @|RadialButton { image: @|"
                       "ItemSlot { label: ''; count: 1; selected: false; icon: @|PipMeter { value: 20; "
                       "maximum: 20; halfIcon: @; emptyIcon: @; fullIcon: @|"
                       "Page { veil: 'transparent'; background: @")
            .split(u'|');
    for (const char* path : {"'game:/Assets/UI/a b.png'", "'../assets/ui/a b.png'"}) {
        QString screen = QStringLiteral("import QtQuick; import Lapidary.Controls; import Lapidary.Hud\nItem "
                                        "{ Rectangle { anchors.fill: parent }\n");
        for (int index = 0; index < controls.size(); ++index)
            screen += controls[index] +
                      QStringLiteral("; x: %1; width: 100; height: 100; clip: true }\n").arg(120 * index);
        tiny.write("screens/Hud.qml", (screen.replace(u'@', QLatin1String(path)) + u'}').toStdString());
        EXPECT_EQ(run(("design \"" + pathText(tiny.path) + "\" hud --screenshot a.png").c_str()).error, "");
        const QImage seen(folder.filePath(QStringLiteral("a.png")));
        for (int index = 0; index < controls.size(); ++index)
            EXPECT_EQ(seen.pixelColor(120 * index + 70, index == 7 ? 9 : 30), QColor(Qt::green))
                << controls[index].toStdString() << path;
    }
    tiny.write("screens/Hud.qml", "import QtQuick; import Lapidary.Controls\nItem { Picture { source: "
                                  "\"game:/gone.png\" }\nImage { source: \"gone.png\" } }");
    tiny.write("theme.json",
               "{\"skins\": {\"buton\": {},\n\"panel\": {\"image\": \"assets/ui/a b.png\", \"borders\": [5, "
               "0, 5, 0],\n\"pressed\": {\"sound\": \"x\"}},\n\"tab\": {\"image\": \"game.json\"}}}");
    EXPECT_THAT(errorOf([&] { return checkGame(tiny.path); }),
                AllOf(HasSubstr(R"(Hud.qml:2: there is no file "game:/gone.png")"),
                      HasSubstr("Hud.qml:3: there is no file"),
                      HasSubstr(R"(theme.json:1: there is no part "buton"; did you mean "button"?)"),
                      HasSubstr("theme.json:2: these borders leave no middle in a picture of 9x9"),
                      HasSubstr(R"(theme.json:3: there is no sound "x")"),
                      HasSubstr(R"(theme.json:4: "game.json" is no picture)")));
}

TEST_F(CommandLine, SkinsAndAPixelFontAreCrispAtAnyScale)
{
    const TinyGame tiny;
    std::filesystem::copy(supportFolder() / "templates/village/assets/fonts", tiny.path / "assets/fonts");
    QImage chequers(8, 8, QImage::Format_RGB32);
    for (int index = 0; index < 64; ++index)
        chequers.setPixel(index % 8, index / 8, (index + index / 8) % 2 == 0 ? 0xff000000 : 0xff0000ff);
    ASSERT_TRUE(chequers.save(fromPath(tiny.path / "assets/skin.png")));
    tiny.write(
        "theme.json",
        R"({"fontFamily": "Hearth", "fontPixels": 8, "skins": {"button": {"image": "assets/skin.png", "text": "white"}}})");
    tiny.write("screens/Hud.qml",
               "import QtQuick; import Lapidary.Controls\nItem { Rectangle { anchors.fill: parent } Button { "
               "x: 10.3; y: 10; width: 201; focusPolicy: Qt.NoFocus; text: 'Crisp words' } }");
    for (const char* size : {"900x414", "1280x720", "1500x1000", "1920x1080"}) {
        EXPECT_EQ(
            run(("design \"" + pathText(tiny.path) + "\" hud --screenshot a.png --size " + size).c_str())
                .error,
            "");
        const QImage seen(folder.filePath(QStringLiteral("a.png")));
        std::set<QRgb> colours;
        for (int index = 0; index < 250 * 100; ++index)
            colours.insert(seen.pixel(index % 250, index / 250));
        EXPECT_THAT(colours, testing::ElementsAre(0xff000000, 0xff0000ff, 0xffffffff)) << size;
    }
}

TEST_F(CommandLine, ALabelTakesTheTextColourOfTheSkinThatItLiesOn)
{
    const TinyGame tiny;
    tiny.write("theme.json",
               R"({"skins": {"panel": {"image": "assets/textures/rock.png", "text": "#ff00ff"}}})");
    const auto inkedPixels = [&](const std::string& parent) {
        tiny.write("screens/Hud.qml", "import QtQuick; import Lapidary.Controls\nItem { " + parent +
                                          " { anchors.fill: parent; Column { Heading { text: 'MMMM' } } } }");
        EXPECT_EQ(run(("design \"" + pathText(tiny.path) + "\" hud --screenshot a.png").c_str()).error, "");
        const QImage seen(folder.filePath(QStringLiteral("a.png")));
        return std::ranges::count_if(std::views::iota(0, 100 * 40), [&](int index) {
            return seen.pixel(index % 100, index / 100) == 0xffff00ff;
        });
    };
    EXPECT_GT(inkedPixels("Panel"), 50);
    EXPECT_EQ(inkedPixels("Item"), 0);
}

TEST(Gallery, NamesEveryControlAndWidget)
{
    const std::string gallery = copyOfShellScreen("Gallery");
    const std::string ofOneScreen =
        " Carry FactName FactValue Hud Inventory InventoryHelp RecipeRow "
        "SlotButton SlotGrid TouchControls Face FocusRing Format Arrowhead DragCell EntityRepeater "
        "LayoutRepeater MarkerFrame MarkerIcon Motion PatchImage Skin Surface ";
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
