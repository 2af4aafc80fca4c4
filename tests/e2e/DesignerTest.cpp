#include "designer/Designer.h"
#include "core/Files.h"
#include "designer/ScreenEditor.h"
#include "designer/ScreenTemplates.h"
#include "e2e/Designing.h"

namespace lapidary::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr auto plainHud = R"(import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// Mine.
Item {
    SafeFrame {
        Rectangle {
            objectName: "box"
            x: 400 // by eye
            y: 20 * Theme.margin
            width: 300; height: 200
        }
    }
}
)";

TEST_F(Designing, AMeterIsDraggedInAndBoundToHealthAndFollowsTheMockAndThenTheGame)
{
    tiny.write("rules/a.lua", "on('tick', function() if game.player().transform.position.z < 0 then "
                              "game.player().health.points = 7 end end)");
    design(plainHud);
    addWidget("Meter", 1000, 80);
    EXPECT_THAT(source(), AllOf(HasSubstr("anchors.right: parent.right"), HasSubstr("x: 400 // by eye")));
    choose("To", "PlayerStats.health", true);
    EXPECT_THAT(source(),
                AllOf(HasSubstr("PlayerStats { id: playerStats }"), HasSubstr("value: playerStats.health")));

    // The share of the meter that is filled, by its pixels.
    const auto isFilled = [&](double share) {
        return eventually([&] {
            const auto& meter = dynamic_cast<QQuickItem&>(made("QQuickProgressBar"));
            const auto isLit = [&](double at) {
                return preview().picture().pixelColor(
                           meter.mapToScene({meter.width() * at, meter.height() / 2}).toPoint()) ==
                       QColor(0xffcf6b);
            };
            return isLit(share - 0.03) && !isLit(share + 0.03);
        });
    };
    choose("Show", "Mock facets");
    fill("health", QStringLiteral("15"));
    EXPECT_TRUE(isFilled(0.75));
    click("Save as a scenario…");
    fill("Name", QStringLiteral("scratched a bit"));
    EXPECT_THAT(readFile(tiny.path / "scenarios/scratched a bit.json", 1), HasSubstr(R"("health": 15)"));

    click("Live game");
    EXPECT_TRUE(isFilled(1));
    click("Try it");
    drag({onCanvas(100, 600)});
    input("keydown w");
    EXPECT_TRUE(isFilled(0.35));
    input("keyup w");
    click("Live game");
    EXPECT_TRUE(isFilled(0.75));
    input("key ctrl+z alt+1");
    EXPECT_EQ(text("value"), u"6") << "the meter is still the chosen one";
    input("key ctrl+z");
    EXPECT_EQ(source(), plainHud);
}

TEST_F(Designing, HandlesEditTheTextAndAskBeforeAnExpressionIsLost)
{
    design(plainHud);
    drag({onCanvas(550, 420)});
    pick("y ƒ");
    EXPECT_EQ(text("y ƒ"), u"20 * Theme.margin");
    drag({onCanvas(700, 420), onCanvas(750, 420), onCanvas(800, 420)});
    EXPECT_NEAR(made("box").property("width").toDouble(), 400, 4);
    EXPECT_THAT(source(), testing::ContainsRegex(
                              "x: 400 // by eye\n +y: 20 \\* Theme.margin\n +width: [0-9]+; height: 200"));

    const std::string before = source();
    pick("objectName");
    input("key End Right Up Escape");
    drag({onCanvas(550, 420)});
    const auto move = [&] { drag({onCanvas(550, 420), onCanvas(500, 370), onCanvas(450, 320)}); };
    move();
    click("Cancel");
    EXPECT_TRUE(source() == before && made("box").property("y") == 320);
    move();
    click("Replace");
    EXPECT_NEAR(made("box").property("y").toDouble(), 220, 4);

    const auto areaOfBox = [&] {
        return dynamic_cast<QQuickItem&>(made("box")).mapRectToScene({0, 0, 1, 1});
    };
    const QRectF place = areaOfBox();
    pick("Anchor across", "Right");
    EXPECT_EQ(areaOfBox(), place);
    EXPECT_THAT(source(), AllOf(HasSubstr("// by eye"), HasSubstr("// Mine."), Not(HasSubstr(" x: "))));
}

TEST_F(Designing, TheSourcePaneFindsCompletesAndShowsAFaultInPlaceOverTheLastGoodScreen)
{
    design(plainHud);
    input("key ctrl+f type SAFEFRAME");
    EXPECT_EQ(text("found"), u"1 of 1");
    input("key Escape End Return type PlayerSt");
    input("key ctrl+space");
    item("Complete PlayerStats");
    input("key Return");
    // Qt's versions differ in whether they blame the word or what follows it.
    EXPECT_THAT(text("bannerText").toStdString(), testing::ContainsRegex("screens/Hud.qml:(9|10): "));
    EXPECT_TRUE(shows("mark") && made("box").property("x") == 400);
    QGuiApplication::clipboard()->setText(QStringLiteral(" { id: stats } z: stats"));
    input("key ctrl+v period m a x h");
    item("Complete maxHealth");
    input("key Tab");
    EXPECT_TRUE(eventually([&] { return !shows("banner") && made("box").parent()->property("z") == 20; }));

    // Another editor's save, once this one's is on the disk.
    input("key ctrl+s");
    tiny.write("screens/Hud.qml", "import QtQuick\nItem { objectName: 'other' }\n");
    QObject& other = made("other");
    EXPECT_THAT(source(), HasSubstr("other"));
    EXPECT_EQ(preview().originOf(other).line, 2);

    // The workbench's own poll may see a save before the designer's watcher does.
    tiny.write("screens/Hud.qml", "import QtQuick\n\nItem { objectName: 'third' }\n");
    bench().syncWithDisk();
    QObject& third = made("third");
    EXPECT_EQ(preview().originOf(third).line, 3);
}

TEST_F(Designing, TheLastGoodScreenOutlastsOneThatCannotBeMadeAndAChangeOfDisplay)
{
    design(plainHud);
    input("key ctrl+f type Mine");
    QGuiApplication::clipboard()->setText(QStringLiteral(" required property int a"));
    input("key Escape Down End ctrl+v");
    EXPECT_THAT(text("bannerText").toStdString(), HasSubstr("the root must be an Item"));
    EXPECT_EQ(made("box").property("x"), 400);
    choose("Display", "Handheld");
    EXPECT_TRUE(eventually([&] { return preview().display().size.height() == 800; }));
    EXPECT_TRUE(shows("banner") && made("box").property("x") == 400);
}

TEST_F(Designing, TheLastGoodScreenOutlastsAFaultOnTheDiskAndAChangeOfDisplay)
{
    design(plainHud);
    tiny.write("screens/Hud.qml", "import QtQuick\nItem { broken");
    EXPECT_THAT(text("bannerText").toStdString(), HasSubstr("screens/Hud.qml:2"));
    choose("Display", "Handheld");
    EXPECT_TRUE(eventually([&] { return preview().display().size.height() == 800; }));
    EXPECT_TRUE(shows("banner") && made("box").property("x") == 400);
}

TEST_F(Designing, AShortcutWithAltTypesNothingAndEnterTakesNoStaleCompletion)
{
    design(plainHud);
    input("key ctrl+f type Mine");
    input("key Escape Down End alt+2");
    EXPECT_EQ(source(), plainHud);
    EXPECT_EQ(studio->designer().settings.page, Designer::Page::Mocks);
    input("key alt+1");
    drag({onCanvas(550, 420)});
    pick("objectName");
    input("key alt+4");
    EXPECT_TRUE(source() == plainHud && studio->designer().settings.page == Designer::Page::Log);

    input("key ctrl+f type Mine");
    input("key Escape Down End");
    QGuiApplication::clipboard()->setText(QStringLiteral(" z: Theme"));
    input("key ctrl+v period");
    item("Complete accent");
    // No event loop runs between these, as none does between keys that have piled up.
    for (const auto& [key, text] : {std::pair(Qt::Key_G, "g"), {Qt::Key_A, "a"}, {Qt::Key_Return, "\r"}}) {
        QKeyEvent press(QEvent::KeyPress, key, {}, QLatin1String(text));
        QCoreApplication::sendEvent(&window(), &press);
    }
    EXPECT_THAT(source(), HasSubstr("z: Theme.gap\n"));
}

TEST_F(Designing, TheInspectorsRowsStayWhereTheyAreWhenOneIsSet)
{
    design(plainHud);
    drag({onCanvas(550, 420)});
    const auto labels = [&] {
        QStringList all;
        for (const QVariantMap& row : bench().rows(QStringLiteral("inspector"))->all())
            all << row[QStringLiteral("label")].toString();
        return all;
    };
    const QStringList before = labels();
    for (const char* name : {"opacity", "radius"}) {
        pick(name);
        fill(name, QStringLiteral("0.5"));
        EXPECT_THAT(source(), HasSubstr(name + std::string(": 0.5")));
        EXPECT_EQ(labels(), before);
    }
}

TEST_F(Designing, AShellScreenOpensAsACopyWhoseActionsAreLoggedAndWhichIsSavedIntoTheGame)
{
    edit(tiny.path);
    for (const char* name : {"Game", "Design a screen…"})
        click(name);
    choose("Screen", "Pause, as the shell has it", true);
    click("Open");
    await();
    EXPECT_FALSE(std::filesystem::exists(tiny.path / "screens"));
    choose("Show", "Log");
    click("Try it");
    drag({onCanvas(20, 20)});
    input("key Return");
    const std::deque<std::string>& log = studio->designer().previewSet().log();
    EXPECT_THAT(log, testing::ElementsAre("Shell.resume()"));
    choose("Display", "Side by side");
    choose("Language", "Stretched");
    EXPECT_EQ(studio->designer().previewSet().previews().size(), displays.size());
    EXPECT_TRUE(made("QQuickButton").property("text").toString().startsWith(u"[Réšûmé"));
    input("key ctrl+s");
    EXPECT_EQ(readFile(tiny.path / "screens/Pause.qml", 1), copyOfShellScreen("Pause"));
}

} // namespace
} // namespace lapidary::test
