#include "designer/Contrast.h"
#include "e2e/Designing.h"
#include "formats/Image.h"
#include "platform/GameLocation.h"

#include <QProcess>

namespace lapidary::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr auto emptyHud = "import QtQuick\nimport Lapidary.Controls\n\nItem {\n    SafeFrame {\n    }\n}\n";
constexpr QRgb frameBorder = 0xff10e020;
constexpr QRgb frameMiddle = 0xff3020a0;

/// A nine-patch of 12 by 12 pixels, with a border of two.
void writeFrame(const std::filesystem::path& file)
{
    QImage picture(12, 12, QImage::Format_RGB32);
    picture.fill(frameBorder);
    for (int index = 0; index < 64; ++index)
        picture.setPixel(2 + index % 8, 2 + index / 8, frameMiddle);
    makeFolder(file.parent_path());
    ASSERT_TRUE(picture.save(fromPath(file)));
}

/// The bounds of the pixels of a colour within an area.
QRect boundsOf(const QImage& picture, QRgb colour, const QRect& area)
{
    QRect found;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            found |= picture.pixel(x, y) == colour ? QRect(x, y, 1, 1) : QRect();
    }
    return found;
}

TEST_F(Designing, AHudIsBuiltWithTheMouseAloneAndShowsInTheRunningGame)
{
    tiny.declare(
        R"("variables": {"quests": {"type": "list", "of": "text", "initial": ["MMMM", "MMMM"]}}, "actions": {"hurt": {"keys": ["h"]}})");
    tiny.write("rules/a.lua", "on('action', 'hurt', function() game.player().health.points = 10 end)");
    tiny.write("theme.json", R"({"danger": "#ff0000", "text": "#ffff00"})");
    tiny.write("screens/Mine.qml", emptyHud);
    writeFrame(tiny.path / "assets/ui/frame.png");
    edit(tiny.path, "screens/Mine.qml");

    addWidget("Nine-patch", 200, 120);
    pick("source", "assets/ui/frame.png");
    const QRect panel = state().areaOf(state().chosen()).toRect();
    addWidget("Image bar", 200, 120);
    pick("To", "PlayerStats.health");
    const QRect bar = state().areaOf(state().chosen()).toRect();
    pick("Show", "Animation");
    pick("When a value changes");
    pick("when", "falls");
    pick("Show", "Properties");
    addWidget("List", 200, 500);
    pick("To", "Variable quests");
    const QRect list = state().areaOf(state().chosen()).toRect();
    addWidget("Minimap", 1100, 140);
    const QRect map = state().areaOf(state().chosen()).toRect();
    click("Use as the HUD");
    click("Save");
    EXPECT_THAT(readFile(tiny.path / "game.json", 1), HasSubstr(R"("screens": ["Mine"])"));

    await();
    click("Playtest");
    await();
    ASSERT_NE(studio->playtest(), nullptr);
    const QImage seen = window().grabWindow();
    EXPECT_EQ(boundsOf(seen, frameBorder, seen.rect()), panel);
    EXPECT_EQ(seen.pixel(panel.topLeft() + QPoint(4, 4)), frameMiddle)
        << "two pixels of border, each two wide";
    EXPECT_EQ(boundsOf(seen, 0xffff0000, panel), bar.adjusted(2, 2, -2, -2));
    const QRect letters = boundsOf(seen, 0xffffff00, list.adjusted(-100, -100, 100, 100));
    EXPECT_TRUE(list.contains(letters) && letters.height() > 28 && letters.width() > 40)
        << "two rows of text";
    EXPECT_EQ(boundsOf(seen, 0xff5a5a5a, map), map.adjusted(8, 8, -8, -8)) << "the rock, from above";

    // Frames are slow here, so the pulse is given time to be seen.
    for (const QQuickItem* one : visibleItems(*window().contentItem())) {
        for (QObject* child : one->children())
            child->property("trigger").isValid() && child->setProperty("seconds", 4);
    }
    input("key h");
    EXPECT_TRUE(eventually([&] {
        return boundsOf(window().grabWindow(), 0xffff0000, panel).left() < bar.left() - 8;
    })) << "the pulse";
    EXPECT_TRUE(eventually([&] {
        return boundsOf(window().grabWindow(), 0xffff0000, panel) == QRect(bar.x() + 2, bar.y() + 2, 98, 16);
    }));
}

TEST_F(Designing, APlaytestShowsTheEditedScreenAndTheFlowWhatLeadsToIt)
{
    tiny.write("screens/Shop.qml", "import Lapidary.Controls\nMenuPage { MenuButton { text: 'Buy' } }\n");
    tiny.write("screens/Mine.qml",
               "import QtQuick\nimport Lapidary.Controls\nItem { Label { text: 'Mine' } }\n");
    tiny.write("rules/a.lua",
               "on('tick', function() if game.player().health.points < 1 then game.open('Shop') end end)");
    for (const auto& [file, label] : {std::pair("screens/Mine.qml", "Mine"), {"screens/Shop.qml", "Buy"}}) {
        edit(tiny.path, file);
        click("Playtest");
        await();
        item(label);
    }
    edit(tiny.path, "screens/Shop.qml");
    click("Flow");
    QStringList lines;
    for (const QVariantMap& row : bench().rows(QStringLiteral("inspector"))->all())
        lines << row[QStringLiteral("label")].toString();
    EXPECT_THAT(lines, testing::Contains(QStringLiteral("playing: a rule, at a.lua:1")));
}

TEST_F(Designing, TheMocksComeFromAnyMomentOfAReplayAndAListIsATable)
{
    tiny.declare(
        R"("variables": {"ticks": "integer", "names": {"type": "list", "of": "text", "initial": ["Ann"]}})");
    tiny.write("rules/a.lua", "on('tick', function() vars.ticks = vars.ticks + 1 end)");
    const QString replay = fromPath(tiny.folder.path() / "run.replay");
    ASSERT_EQ(QProcess::execute(QCoreApplication::applicationDirPath() + QStringLiteral("/lapidary"),
                                {QStringLiteral("simulate"), fromPath(tiny.path),
                                 QStringLiteral("--ticks=600"), QStringLiteral("--record"), replay}),
              0);
    design(R"(import QtQuick; import Lapidary.Facets
        Item { objectName: "root"; property int ticks: count.number; property string names: all.value.join()
               GameVariable { id: count; name: "ticks" } GameVariable { id: all; name: "names" } })");
    choose("Show", "Mock facets");
    fill("File", replay);
    for (const int second : {8, 3}) {
        fill("Second of 10", QString::number(second));
        EXPECT_TRUE(eventually([&] { return made("root").property("ticks") == 60 * second; })) << second;
    }
    pick("Add a row to names");
    pick("value of row 2");
    fill("value of row 2", QStringLiteral("Bo, Jr."));
    EXPECT_EQ(made("root").property("names"), QStringLiteral("Ann,Bo, Jr."));
    pick("Remove row 1");
    EXPECT_EQ(made("root").property("names"), QStringLiteral("Bo, Jr."));
}

TEST_F(Designing, TheThemeEditorSkinsAButtonFromADroppedFileAndWarnsOfItsContrast)
{
    writeFrame(tiny.folder.path() / "from afar #1.png");
    edit(tiny.path);
    for (const char* name : {"Game", "Theme"})
        click(name);
    await();
    click("button");
    drop(tiny.folder.path() / "from afar #1.png");
    const QPoint handle = window().mapToGlobal(middleOf("Left border"));
    input(QStringLiteral("mousemove %1 %2 mousedown 1 mousemove %3 %2")
              .arg(handle.x())
              .arg(handle.y())
              .arg(handle.x() - 21));
    input("mouseup 1");
    EXPECT_THAT(source(), AllOf(HasSubstr(R"("image": "assets/images/from-afar-1.png")"),
                                HasSubstr(R"("borders": [2, 4, 4, 4])")));
    EXPECT_TRUE(eventually([&] {
        return boundsOf(preview().picture(), frameMiddle, preview().picture().rect()).width() > 600;
    }));
    EXPECT_EQ(bench().property("problemCount"), 0);
    fill("Text", QStringLiteral("#4030b0"));
    EXPECT_TRUE(eventually([&] { return bench().property("problemCount") == 1; }));
}

TEST(Contrast, IsWcagsRatioAndTheBundledThemesHaveEnough)
{
    EXPECT_DOUBLE_EQ(contrastRatio(Qt::black, Qt::white), 21);
    EXPECT_NEAR(contrastRatio(QColor(0x767676), Qt::white), 4.54, 0.005);
    EXPECT_DOUBLE_EQ(contrastRatio(Qt::white, Qt::transparent), 1);
    for (const std::filesystem::path& game :
         {wildlandsFolder(), supportFolder() / "templates/village", supportFolder() / "templates/empty"}) {
        for (const Contrast& contrast : contrastsOf(openGame(game).theme))
            EXPECT_GE(contrast.ratio, Contrast::leastRatio) << game << contrast.subject;
    }
}

} // namespace
} // namespace lapidary::test
