#include "core/Files.h"
#include "e2e/Devices.h"
#include "e2e/Editing.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/character/Walker.h"
#include "gameplay/survival/PlayerStatus.h"
#include "support/Pilot.h"

#include <glm/geometric.hpp>

namespace lapidary::test {

namespace {

/// Barrage, with a hero whom a hit makes safe for so long that a slow machine cannot lose a wave.
std::filesystem::path sturdyBarrage(const TemporaryFolder& home)
{
    std::filesystem::path game = home.path() / "barrage";
    std::filesystem::copy(barrage()->folder, game, std::filesystem::copy_options::recursive);
    std::string keeper = readFile(game / "prefabs/keeper.json", 1);
    writeFileAtomically(game / "prefabs/keeper.json", keeper.replace(keeper.find("\"grace\": ") + 9, 0, "9"));
    return game;
}

std::int64_t numberOf(const Snapshot& snapshot, const char* variable)
{
    return snapshot.variables[snapshot.game->variables.require(variable, "variable")].integer();
}

/// Whether the hero runs west, and fires to the south.
bool runsAndFires(const Snapshot& snapshot)
{
    const BulletBatch* bolts = bulletsIn(snapshot)
                                   ? &bulletsIn(snapshot)->batches[*snapshot.game->patterns.indexOf("bolt")]
                                   : nullptr;
    return bolts && std::ranges::any_of(bolts->south, [](double south) { return south > 0.99; }) &&
           snapshot.entities.find<Walker>(snapshot.player.entity)->velocity.x < -1;
}

bool hasDashed(const Snapshot& snapshot)
{
    return snapshot.variables[*snapshot.game->variables.indexOf("dashedAt")].number() >= 0;
}

class Battle : public ShellFixture {
protected:
    /// At the height of the bullets. A block is 32 pixels wide.
    void pointAt(const Vec3& place)
    {
        const QVector3D middle = shell->world()->scene().property("cameraPosition").value<QVector3D>();
        const Vec2 onScreen =
            (MotionPlane().flat(place) - Vec2(middle.x(), middle.z() + 1)) * Vec2(32, 32 * 0.7071);
        const QPoint at = window().mapToGlobal(QPoint(window().width() / 2 + static_cast<int>(onScreen.x),
                                                      window().height() / 2 + static_cast<int>(onScreen.y)));
        input(QStringLiteral("mousemove %1 %2").arg(at.x()).arg(at.y()));
    }
    std::string phase() { return snapshot().game->phases[snapshot().phase].name; }
};

TEST_F(Battle, AWaveIsPlayedToItsEndWithTheMouseAndTheKeys)
{
    open(sturdyBarrage(home));
    click("Play");
    ASSERT_TRUE(reaches("Intro"));
    EXPECT_EQ(text("wave"), u"Wave 1");
    EXPECT_EQ(text("foesLeft"), u"14");
    pointAt(player().position + Vec3(0, 0, 10));
    input("mousedown 1 keydown a");
    ASSERT_TRUE(eventually([&] { return runsAndFires(snapshot()); }));
    input("keyup a key space");
    ASSERT_TRUE(eventually([&] { return hasDashed(snapshot()) && phase() == "playing"; }));

    while (numberOf(snapshot(), "foesLeft") > 0 && snapshot().played < 60 * ticksPerSecond)
        pointAt(pilot(snapshot()).nearestFoe.value_or(player().position));
    input("mouseup 1");
    EXPECT_GT(numberOf(snapshot(), "timeLeft"), 0) << "all were beaten in time";
    ASSERT_TRUE(reaches("Upgrade"));
    EXPECT_EQ(phase(), "upgrade");
    const std::int64_t bonus = 20 * numberOf(snapshot(), "timeLeft");
    EXPECT_TRUE(text("bonus").startsWith(QString::number(bonus)));

    const std::string chosen =
        snapshot().variables[*snapshot().game->variables.indexOf("offers")].list()[1]["id"].text();
    input("key Right Return");
    ASSERT_TRUE(reaches("Intro"));
    EXPECT_EQ(snapshot().variables[*snapshot().game->variables.indexOf("taken")][chosen], 1);
    ASSERT_TRUE(eventually([&] { return text("wave") == u"Wave 2"; }));
    // Ten mites and four spitters, the coins that were picked up, and the time that was left. Ten more coins
    // are the reward for a first wave.
    const auto picked = [&] { return numberOf(snapshot(), "coins") - 10; };
    EXPECT_TRUE(eventually(
        [&] { return text("score") == QString::number(10 * 50 + 4 * 120 + 10 * picked() + bonus); }));
    EXPECT_EQ(text("score"), QString::number(numberOf(snapshot(), "score")));
    EXPECT_GT(picked(), 0);
    EXPECT_EQ(text("coins"), QString::number(numberOf(snapshot(), "coins")));
    EXPECT_EQ(item("health").property("full").toInt(), statusIn(snapshot()).health);
}

TEST_F(Battle, AScoreOutlivesItsRunInTheTable)
{
    const std::filesystem::path game = sturdyBarrage(home);
    writeFileAtomically(
        game / "rules/x.lua",
        "on('action', 'dash', function() vars.score = 1234 game.damage(game.player(), 9) end)");
    open(game);
    click("Play");
    ASSERT_TRUE(reaches("Intro"));
    input("key space");
    ASSERT_TRUE(reaches("GameOver"));
    EXPECT_EQ(text("subtitle"), u"1234 points: a new record!");
    click("Leave");
    ASSERT_TRUE(reaches("Title"));
    open(game);
    EXPECT_EQ(text("highScore"), u"1234");
    click("Play");
    ASSERT_TRUE(reaches("Intro"));
    EXPECT_EQ(text("score"), u"0");
}

TEST_F(Gamepad, MovesAimsFiresAndDashesInABattle)
{
    open(sturdyBarrage(home), StartOptions());
    plug();
    tilt(SDL_CONTROLLER_AXIS_RIGHTY, 1);
    tilt(SDL_CONTROLLER_AXIS_LEFTX, -0.6);
    EXPECT_TRUE(eventually([&] { return runsAndFires(snapshot()); }));
    press("A");
    EXPECT_TRUE(eventually([&] { return hasDashed(snapshot()); }));
    tilt(SDL_CONTROLLER_AXIS_RIGHTY, 0);
    EXPECT_TRUE(eventually([&] { return !snapshot().entities.find<Emitter>(player().entity)->firing; }));
}

TEST_F(Touch, MovesAimsFiresAndDashesInABattle)
{
    open(sturdyBarrage(home), StartOptions());
    ASSERT_TRUE(reaches("Intro"));
    tap(QPoint(600, 300));
    const QPoint move = middleOf("moveStick") - QPoint(30, 0);
    const QPoint aim = middleOf("lookStick") + QPoint(0, 40);
    fingers().press(0, aim).press(1, move);
    EXPECT_TRUE(eventually([&] { return runsAndFires(snapshot()); }));
    fingers().release(0, aim).release(1, move);
    tap("dashButton");
    EXPECT_TRUE(eventually([&] { return hasDashed(snapshot()); }));
}

TEST_F(Editing, APatternsPreviewFollowsItsInspector)
{
    edit(sturdyBarrage(home), "patterns.json");
    const auto bullets = [&] { return bench().property("status").toString().section(u' ', 0, 0).toInt(); };
    ASSERT_TRUE(eventually([&] { return bullets() > 0; }));
    EXPECT_LT(bullets(), 10);
    fill("Count", QStringLiteral("20"));
    EXPECT_TRUE(eventually([&] { return bullets() >= 100; }));
    EXPECT_THAT(bench().editor()->text(), testing::HasSubstr("\"count\": 20"));
}

} // namespace

} // namespace lapidary::test
