#include "core/Files.h"
#include "e2e/CommandLine.h"
#include "e2e/ShellFixture.h"
#include "sim/Commands.h"

#include <QQmlExpression>

namespace lapidary::test {
namespace {

using testing::HasSubstr;

class DevTools : public ShellFixture {
protected:
    void openWilds()
    {
        open({.game = CheckedGame{flatWildlands(), {}},
              .start = StartOptions{.yaw = 0, .hour = 12},
              .windowSize = QSize(1100, 640)});
        ASSERT_TRUE(eventually([&] { return player().onGround; }));
    }

    /// B adds one to the score.
    void openCounter()
    {
        tiny.declare(R"("actions": {"bump": {"keys": ["B"]}}, "variables": {"score": "integer"})");
        tiny.write("rules/main.lua", "on('action', 'bump', function() vars.score = vars.score + 1 end)");
        open({.game = openGame(tiny.path), .start = StartOptions(), .windowSize = QSize(1100, 640)});
        for (int bump = 1; bump <= 3; ++bump) {
            input("key b");
            ASSERT_TRUE(eventually([&] { return score() == bump; }));
        }
    }

    void openTools()
    {
        input("key F12");
        ASSERT_TRUE(eventually([&] { return status().isHeld; }));
        settle();
    }

    Playhead::Status status() { return shell->world()->published().status; }
    std::int64_t score() { return snapshot().variables[0].integer(); }

    void type(const char* text)
    {
        input(QStringLiteral("type --delay 1 \"%1\"").arg(QString::fromUtf8(text)));
    }
    void runTicks(std::uint64_t ticks)
    {
        const std::uint64_t goal = snapshot().tick + ticks;
        ASSERT_TRUE(eventually([&] { return snapshot().tick >= goal; }));
    }

    /// Drags from the end of the timeline to a tick, as nearly as its pixels allow.
    void scrubTo(std::uint64_t tick)
    {
        const QQuickItem& track = item("track");
        const auto share = static_cast<double>(tick) / static_cast<double>(snapshot().tick);
        const QPoint end = track.mapToGlobal({track.width() - 1, 9}).toPoint();
        const QPoint goal = track.mapToGlobal({track.width() * share, 9}).toPoint();
        input(
            QStringLiteral("mousemove %1 %3 mousedown 1 mousemove %4 %3 sleep 0.1 mousemove %2 %3 mouseup 1")
                .arg(end.x())
                .arg(goal.x())
                .arg(end.y())
                .arg((end.x() + goal.x()) / 2));
        ASSERT_TRUE(eventually(
            [&] { return !status().isBusy && snapshot().tick + 2 >= tick && snapshot().tick <= tick + 2; }));
    }

    /// Once the view has caught up.
    QImage picture()
    {
        settle();
        EXPECT_TRUE(eventually([&] { return shell->world()->isLoaded(); }));
        return window().grabWindow();
    }
    QColor ahead() { return meanColour(picture(), item("crosshair").mapToScene({-40, -40}).toPoint(), 20); }
    int redInHearts()
    {
        const QQuickItem& hearts = item("health");
        const QImage part = picture().copy(hearts.mapRectToScene(hearts.boundingRect()).toRect());
        int red = 0;
        for (int index = 0; index < part.width() * part.height(); ++index) {
            const QColor pixel = part.pixelColor(index % part.width(), index / part.width());
            red += pixel.red() > 180 && pixel.green() < 110 ? 1 : 0;
        }
        return red;
    }

    static QString rowsOf(ToolRows* rows)
    {
        QString all;
        for (const QVariantMap& row : rows->all())
            all += row.value(QStringLiteral("text")).toString() + u' ' +
                   row.value(QStringLiteral("detail")).toString() + u'\n';
        return all;
    }
    static bool comesToList(ToolRows* rows, const char* text)
    {
        return eventually([&] { return rowsOf(rows).contains(QString::fromUtf8(text)); });
    }
};

TEST_F(DevTools, AWallThatWasBlownUpAndTheHeartsComeBackWhenTheSliderIsDraggedBack)
{
    openWilds();
    for (int cell = 0; cell < 15; ++cell)
        shell->send(commandAction(*flatWildlands(), "block planks ~" + std::to_string(cell % 5 - 2) + " ~" +
                                                        std::to_string(cell / 5) + " ~-5"));
    runTicks(30);
    openTools();
    const std::uint64_t standing = snapshot().tick - 10;
    const QColor wall = ahead();
    const int hearts = redInHearts();
    EXPECT_GT(wall.red(), wall.blue() + 30);

    click("Console");
    type("expl\t4 ~ ~1.5 ~-4.4");
    input("key Return");
    click("Run");
    runTicks(90);
    click("Pause");
    EXPECT_GT(ahead().blue(), ahead().red()) << "the sky shows";
    EXPECT_LT(redInHearts(), hearts * 0.9);
    const std::uint64_t end = snapshot().tick;

    scrubTo(standing);
    EXPECT_TRUE(eventually([&] { return redInHearts() == hearts; }));
    EXPECT_EQ(ahead(), wall);
    EXPECT_THAT(text("summary").toStdString(), HasSubstr("The past"));

    input("key F12");
    EXPECT_TRUE(eventually([&] { return status().isPresent && snapshot().tick > end; }));
    EXPECT_FALSE(shows("track"));
}

TEST_F(DevTools, KeysStepTimeAndTheFreeCameraAndResumingGivesTheControlsBackOnANewBranch)
{
    openCounter();
    openTools();
    const std::uint64_t end = snapshot().tick;
    input("key b Right Right");
    EXPECT_TRUE(eventually([&] { return snapshot().tick == end + 2; }));
    EXPECT_EQ(score(), 3) << "the game has no keys";
    input("key Left");
    EXPECT_TRUE(eventually([&] { return snapshot().tick == end + 1; }));
    input("key Home");
    EXPECT_TRUE(eventually([&] { return snapshot().tick == 0 && score() == 0; }));
    QQuickItem& hud = item("crosshair");
    EXPECT_EQ(QQmlExpression(qmlContext(&hud), &hud, QStringLiteral("Actions.send('bump')")).evaluate(),
              false);

    const std::uint64_t hash = snapshot().hash;
    input("keydown w");
    EXPECT_TRUE(
        eventually([&] { return glm::distance(shell->world()->seenThrough().eye, player().eye) > 2; }));
    input("keyup w");
    EXPECT_EQ(snapshot().hash, hash);

    input("key Return");
    EXPECT_TRUE(eventually([&] { return status().isPresent && !shell->world()->seenThrough().detached; }));
    input("key b");
    EXPECT_TRUE(eventually([&] { return score() == 1; }));
    input("key Escape");
    EXPECT_TRUE(eventually([&] { return status().isHeld; }));
    click("Branches");
    click("1. The first");
    click("To the end");
    EXPECT_TRUE(eventually([&] { return snapshot().tick == end + 2 && score() == 3; }));
}

TEST_F(DevTools, AnActionIsExplainedAndSwitchedOffAndItsRuleIsEditedAndSaved)
{
    openCounter();
    openTools();
    click("Filter by words; -word leaves out");
    type("bump -up");
    ToolRows* entries = shell->tools().log()->entries();
    ASSERT_TRUE(eventually([&] { return entries->count() > 0 && !rowsOf(entries).contains(u" up"); }))
        << rowsOf(entries).toStdString();
    click("Events");
    ASSERT_TRUE(eventually([&] { return entries->count() == 3; })) << rowsOf(entries).toStdString();
    click("bump");
    EXPECT_TRUE(comesToList(shell->tools().log()->details(), "variables.score 2 → 3"));
    click("rules/main.lua:1");
    click("rulesText");
    input("key ctrl+End BackSpace BackSpace BackSpace BackSpace BackSpace");
    type("0 end)");
    input("key Escape Home");
    ASSERT_TRUE(eventually([&] { return snapshot().tick == 0; }));
    click("Recompute");
    EXPECT_TRUE(eventually([&] { return score() == 30; }));

    click("Log");
    click("bump");
    click("Switch off");
    EXPECT_TRUE(eventually([&] { return score() == 20 && shell->tools().time()->branches().size() == 3; }));
    click("Rules");
    click("Save to the game's files");
    EXPECT_THAT(readFile(tiny.path / "rules/main.lua", 1), HasSubstr("vars.score + 10 end)"));
}

TEST_F(DevTools, AValueIsFoundTracedPinnedAndWatched)
{
    openCounter();
    runTicks(5);
    openTools();
    click("State");
    click("Search names and values");
    type("score");
    EXPECT_TRUE(comesToList(shell->tools().tree()->rows(), "variables.score 3"));
    for (const int wanted : {3, 2}) {
        const std::uint64_t from = snapshot().tick;
        click("Jump to where this last changed: variables.score");
        EXPECT_TRUE(eventually([&] { return snapshot().tick < from && score() == wanted; }));
    }
    input("key Left");
    EXPECT_TRUE(eventually([&] { return score() == 1; }));

    const QColor sky = ahead();
    click("Pin to a panel in the world: variables.score");
    EXPECT_TRUE(eventually([&] {
        return meanColour(picture(), item("crosshair").mapToScene({-40, 0}).toPoint(), 4).lightness() <
               sky.lightness() / 2;
    }));

    click("Pause when this is true, such as player.health.points < 5");
    type("score == 4");
    input("key Return");
    input("key F12");
    input("key b");
    EXPECT_TRUE(eventually([&] { return status().isHeld && shows("track"); }));
    EXPECT_EQ(score(), 4);
}

TEST_F(DevTools, LayersOverlaysAndSystemsAreSwitchedAndWeighedAndATraceIsWritten)
{
    openWilds();
    runTicks(70);
    openTools();
    const auto ground = [&] { return meanColour(picture(), {100, 400}, 20); };
    const QColor stone = ground();
    click("Switches");
    click("Switch off: Terrain");
    EXPECT_GT(ground().blue(), stone.blue() + 20);
    click("Switch on: Terrain");
    const QImage plain = picture().copy(0, 280, 200, 160);
    click("Light");
    EXPECT_NE(picture().copy(0, 280, 200, 160), plain);
    click("Light");
    EXPECT_EQ(picture().copy(0, 280, 200, 160), plain);
    click("Switch off: walking");
    EXPECT_TRUE(eventually([&] { return shows("Switch on: walking"); }));

    click("Frames");
    click("Run");
    for (const char* zone : {"tick", "physics", "scene", "uploads", "facets", "sync", "render"})
        EXPECT_TRUE(comesToList(shell->tools().frames()->zones(), zone)) << zone;
    EXPECT_FALSE(rowsOf(shell->tools().frames()->zones()).contains(u"walking"));
    click("Export trace");
    ASSERT_TRUE(eventually([&] { return text("message").startsWith(u"Saved "); }));
    EXPECT_THAT(readFile(toPath(text("message").mid(6)), 99), HasSubstr(R"("facets")"));

    click("Costs");
    click("Switch each off in turn");
    EXPECT_TRUE(comesToList(shell->tools().costs()->chart(), "Terrain"));
    EXPECT_TRUE(comesToList(shell->tools().costs()->chart(), "collisions"));
}

TEST_F(DevTools, TheSaveIsOfThePresentWhateverIsShownAndASavedReplayPlaysToItsEnd)
{
    const std::filesystem::path file = home.path() / "a.world";
    open({.game = CheckedGame{barrage(), {}}, .start = StartOptions(), .worldFile = file});
    runTicks(70);
    openTools();
    const std::uint64_t end = snapshot().tick;
    const std::uint64_t hash = snapshot().hash;
    input("key Home");
    click("Save a replay or a test");
    click("Replay of the last minute");
    ASSERT_TRUE(eventually([&] { return text("message").startsWith(u"Saved "); }));
    Replay replay = ReplayReader(toPath(text("message").mid(6))).read(*barrage());
    shell->finish();
    shell.reset();
    std::vector<std::string> notices;
    const std::optional saved = WorldFile(file).load(*barrage(), notices);
    EXPECT_GE(saved ? saved->world.globals.tick + saved->world.inputTail.ticks : 0, end);

    open({.game = CheckedGame{barrage(), {}}, .start = StartOptions(), .replay = std::move(replay)});
    ASSERT_TRUE(eventually([&] { return status().isHeld; }));
    EXPECT_EQ(std::pair(snapshot().tick, snapshot().hash), std::pair(end, hash));
    EXPECT_TRUE(eventually([&] { return text("summary").startsWith(u"Replay"); }));
}

TEST_F(CommandLine, ARecordingIsVerifiedInAnotherProcessAndSaysWhereItDiverges)
{
    ASSERT_EQ(run("new game --from barrage").status, 0);
    const QJsonObject live =
        run("simulate game --bot --ticks 400 --threads 1 --record a.replay --json").json();
    const Result same = run("replay a.replay --verify --threads 3 --json");
    EXPECT_EQ(same.error, "");
    EXPECT_EQ(same.json()[u"hash"].toString(), live[u"hash"].toString());
    EXPECT_EQ(same.json()[u"last_tick"].toInt(), 400);
    EXPECT_EQ(run("simulate game --bot --ticks 400 --json").json()[u"hash"].toString(),
              live[u"hash"].toString());

    const std::filesystem::path here = toPath(folder.path());
    const std::string bytes = readFile(here / "a.replay", 9);
    writeFileAtomically(here / "cut.replay", bytes.substr(0, bytes.size() - 200));
    const Result cut = run("replay cut.replay --verify --json");
    EXPECT_EQ(cut.json()[u"last_tick"].toInt(), 360);
    EXPECT_THAT(cut.error, HasSubstr("it plays up to tick 360"));

    writeFileAtomically(here / "game/rules/zz.lua",
                        "on('start', function() game.player().health.points = 1 end)");
    const Result other = run("replay a.replay --verify");
    EXPECT_EQ(other.status, 1);
    EXPECT_THAT(other.error, testing::AllOf(HasSubstr(R"("rules/zz.lua" differs)"),
                                            HasSubstr("diverges at tick 1, in variables, health")));

    makeFolder(here / "far");
    std::filesystem::rename(here / "game", here / "far/moved");
    expectOneLine(1, "replay a.replay --verify", "name its folder with --game");
    expectOneLine(1, "simulate far/moved --ticks 1 --record far/moved/.luarc.json", "is not a replay");
    expectOneLine(2, "replay a.replay --verify --frames 1", "opens no window");
}

TEST_F(CommandLine, PlayRecordsAndTheReplayIsDrawn)
{
    ASSERT_EQ(run("play blank --seed 1 --radius 2 --size 320x200 --frames 20 --record a.replay").status, 0);
    const Result verified = run("replay a.replay --verify --json");
    EXPECT_EQ(verified.error, "");
    EXPECT_GT(verified.json()[u"last_tick"].toInt(), 0);
    EXPECT_EQ(run("replay a.replay --size 320x200 --screenshot a.png").error, "");
    EXPECT_EQ(QImage(folder.filePath(QStringLiteral("a.png"))).size(), QSize(320, 200));
}

} // namespace
} // namespace lapidary::test
