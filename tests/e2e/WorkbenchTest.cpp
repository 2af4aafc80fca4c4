#include "authoring/tiles/MapEditor.h"
#include "authoring/voxels/LevelEditor.h"
#include "core/Files.h"
#include "designer/Designer.h"
#include "e2e/Editing.h"
#include "platform/Fonts.h"
#include "platform/GameLocation.h"
#include "support/ArtFiles.h"
#include "support/EditorHarness.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>
#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

using testing::HasSubstr;

class Workspace : public Editing {
protected:
    /// The frames that are drawn in some time, with nothing else happening.
    int framesIn(int milliseconds)
    {
        QTest::qWait(500);
        std::atomic frames = 0;
        const QObject counter;
        QObject::connect(&window(), &QQuickWindow::afterAnimating, &counter, [&] { ++frames; });
        QTest::qWait(milliseconds);
        return frames;
    }

    std::string problems()
    {
        QString all;
        for (const QVariantMap& row : bench().rows(QStringLiteral("problems"))->all())
            all += row[QStringLiteral("text")].toString() + u'\n';
        return all.toStdString();
    }
};

TEST_F(Workspace, F1OpensThePageOfTheDocumentAndTheManualCanBeSearched)
{
    edit(tiny.path, "prefabs/crate.json");
    const ManualBrowser& manual = *bench().manual();
    input("key F1");
    const auto isInManual = [] {
        return QGuiApplication::focusWindow() && QGuiApplication::focusWindow()->objectName() == u"manual";
    };
    ASSERT_TRUE(eventually(isInManual));
    EXPECT_EQ(manual.page(), u"entities.md");
    input("type door");
    input("key Return");
    EXPECT_TRUE(eventually([&] { return manual.page() == u"doors.md"; }));
    input("key alt+Left");
    EXPECT_TRUE(eventually([&] { return manual.page() == u"entities.md"; }));
    input("key Escape");
    EXPECT_TRUE(eventually([&] { return !isInManual(); }));
}

TEST_F(Workspace, AnIdleEditorDrawsNoFramesAndAnAnimatedMapOnlyItsOwn)
{
    writePlainTileset(tiny.path);
    tiny.write("levels/still.tmx", plainMap(4, 4, ""));
    tiny.write("levels/moving.tmx", plainMap(1, 1, "19"));
    tiny.write("levels/land.world", R"({"maps": [{"fileName": "still.tmx"}]})");
    tiny.write("timelines/t.json", R"({"level": "yard"})");
    edit(tiny.path);
    input("mousemove 1900 1000");
    for (const char* file :
         {"levels/yard.json", "levels/still.tmx", "levels/land.world", "timelines/t.json"}) {
        edit(tiny.path, file);
        EXPECT_EQ(framesIn(file[7] == 'y' ? 1700 : 300), 0) << file;
    }
    edit(tiny.path, "levels/moving.tmx");
    EXPECT_THAT(framesIn(1000), testing::AllOf(testing::Gt(1), testing::Le(22)))
        << "a frame of it lasts 100 ms";
}

TEST_F(Workspace, TheWindowPanelsTabsCamerasAndToolsAreRemembered)
{
    writePlainTileset(tiny.path);
    tiny.write("levels/a.tmx", plainMap(40, 40, ""));
    edit(tiny.path, "levels/a.tmx");
    click("Bucket");
    bench().run(QStringLiteral("view.zoomIn"));
    const double zoom = editor<MapEditor>().camera().zoom;
    click("yard.json");
    await();
    editor<LevelEditor>().lookFrom({{5, 30, 7}, 45, -30});
    const QPoint title = item("Title of files").mapToGlobal({40, 10}).toPoint();
    input(QStringLiteral("mousemove %1 %2 mousedown 1 mousemove %3 %2 mousemove %4 %2 mouseup 1")
              .arg(title.x())
              .arg(title.y())
              .arg(title.x() + 500)
              .arg(title.x() + 1100));
    click("Window");
    click("Entities, rules or outline");
    window().resize(1100, 650);
    await();

    edit(tiny.path);
    EXPECT_EQ(window().size(), QSize(1100, 650));
    EXPECT_GT(item("Title of files").mapToScene({0, 0}).x(), 550);
    EXPECT_FALSE(shows("Title of entities"));
    EXPECT_NEAR(editor<LevelEditor>().camera().pose().eye.y, 30, 1e-6);
    click("Tab a.tmx");
    EXPECT_EQ(editor<MapEditor>().camera().zoom, zoom);
    EXPECT_EQ(editor<MapEditor>().viewState().tool, "tools.bucket");
}

TEST_F(Workspace, AfterACrashTheOtherTabsAndTheDesignersZoomComeBackWithTheUnsavedWork)
{
    tiny.write("screens/Hud.qml", "import QtQuick\nItem {}\n");
    edit(tiny.path, "screens/Hud.qml");
    studio->designer().settings.zoom = 3;
    bench().open(tiny.path / "prefabs/crate.json");
    await();
    fill("Most", QStringLiteral("12"));
    bench().syncWithDisk();
    studio.reset();

    edit(tiny.path);
    EXPECT_TRUE(eventually([&] { return shows("Tab Hud.qml"); }));
    await();
    EXPECT_EQ(bench().document()->path().filename(), "crate.json");
    EXPECT_TRUE(bench().document()->isModified());
    EXPECT_EQ(studio->designer().settings.zoom, 3);
}

TEST_F(Workspace, AShortcutIsReboundForAllGamesAndTakenFromAnother)
{
    edit(tiny.path);
    click("Window");
    click("Shortcuts…");
    click("Search");
    input("type Roof");
    input("key Tab");
    click("Keys of Roof");
    input("key u");
    click("OK");
    const TinyGame other;
    edit(other.path);
    input("key u");
    EXPECT_EQ(editor<LevelEditor>().viewState().tool, "tools.roof");

    writeFileAtomically(shortcutsFile(), "{\n\"tools.roof\": \"Ctrl+Nonsense\"}");
    edit(other.path);
    EXPECT_THAT(problems(), HasSubstr("shortcuts.json:2"));
}

TEST_F(Workspace, TheActiveTabIsInSight)
{
    edit(tiny.path);
    for (int index = 0; index < 14; ++index) {
        const std::string file = "rules/a_long_name_" + std::to_string(index) + ".lua";
        tiny.write(file, "");
        bench().open(tiny.path / file);
    }
    for (const char* tab : {"Tab a_long_name_13.lua", "Tab yard.json"}) {
        await();
        const QRectF room = item(tab).parentItem()->parentItem()->boundingRect().adjusted(-1, -1, 1, 1);
        EXPECT_TRUE(eventually([&] {
            return room.contains(
                item(tab).mapRectToItem(item(tab).parentItem()->parentItem(), item(tab).boundingRect()));
        })) << tab;
        input("key alt+Right");
    }
}

TEST_F(Workspace, TheErrorsOfAPlaytestAreListedWithTheirLines)
{
    tiny.write(
        "screens/Hud.qml",
        "import QtQuick\nItem {\n    Timer { interval: 1; running: true; onTriggered: nothing.here() }\n}\n");
    edit(tiny.path);

    input("key F5");
    EXPECT_TRUE(eventually([&] { return problems().find("Hud.qml:3") != std::string::npos; })) << problems();
}

TEST_F(Workspace, PicturesSoundsAndFontsComeInByOneWayAndGetThumbnails)
{
    const std::filesystem::path sound = barrage()->sounds.find("roar")->path;
    writePng(tiny.folder.path() / "Red Brick.png", filledImage(16, 16, {200, 30, 30, 255}));
    edit(tiny.path);
    drop(tiny.folder.path() / "Red Brick.png");
    await();
    drop(sound);
    await();
    EXPECT_TRUE(tiny.load()->blocks.find("red_brick"));
    EXPECT_TRUE(tiny.load()->sounds.find("roar"));
    const std::string asset = "Asset assets/sounds/" + pathText(sound.filename());
    EXPECT_TRUE(eventually([&] {
        const QColor middle = window().grabWindow().pixelColor(
            item(asset.c_str()).mapToScene({item(asset.c_str()).width() / 2 - 18, 32}).toPoint());
        return middle.green() > middle.red() + 20;
    })) << "its waveform is green";
}

TEST_F(Workspace, AnAssetFieldOffersTheFilesThatComeAndGoOnDisk)
{
    tiny.write("timelines/t.json", R"({"elements": []})");
    tiny.write("replays/first.replay", "");
    edit(tiny.path, "timelines/t.json");
    const auto offered = [&] {
        for (const QVariantMap& row : bench().rows(QStringLiteral("inspector"))->all()) {
            if (row[QStringLiteral("label")].toString() == u"Replay")
                return row[QStringLiteral("choices")].toStringList().join(u' ').toStdString();
        }
        return std::string("no such field");
    };
    EXPECT_EQ(offered(), "replays/first.replay");

    std::filesystem::rename(tiny.path / "replays/first.replay", tiny.path / "second.replay");
    bench().syncWithDisk();
    await();
    EXPECT_EQ(offered(), "second.replay");
}

TEST_F(Workspace, EventsAreHandledWhileLongWorkIsAwaited)
{
    std::vector<std::string> titles;
    std::string failure;
    // The main thread runs no more event loops once a test has quit the application.
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        QSemaphore ticks;
        QTimer pulse;
        QObject::connect(&pulse, &QTimer::timeout, [&] { ticks.release(); });
        pulse.start(1);
        JobQueue jobs([] {}, [&] { titles.push_back(jobs.awaited()); });
        failure = errorOf([&] {
            jobs.await("Saving", [&] {
                throw Error(ticks.tryAcquire(5, 20'000) ? "the disk is full" : "no tick came");
            });
        });
    }));
    thread->start();
    thread->wait();
    EXPECT_THAT(failure, testing::HasSubstr("the disk is full"));
    EXPECT_THAT(titles, testing::ElementsAre("Saving", ""));
}

TEST_F(Workspace, ATimelinesTextOutlivesTheLoadingOfAFont)
{
    makeFolder(tiny.path / "assets");
    std::filesystem::copy(wildlandsFolder() / "assets/fonts", tiny.path / "assets/fonts");
    tiny.write(
        "timelines/t.json",
        R"({"elements": [{"name": "a", "components": {"text": {"text": "Two words", "typed": 0.5}}}]})");
    edit(tiny.path, "timelines/t.json");
    for (const std::filesystem::path& font : filesOfGame(tiny.path / "assets/fonts")) {
        addFont(font);
        window().update();
        await();
    }
    EXPECT_TRUE(std::ranges::any_of(visibleItems(*window().contentItem()), [](const QQuickItem* one) {
        return one->property("text").toString() == u"Two";
    }));
}

} // namespace

} // namespace lapidary::test
