#include "engine/sim/Player.h"
#include "gameplay/achievements/AchievementProgress.h"

#include <cmath>

namespace lapidary::test {

namespace {

/// Plays the tutorial's game from its opening, by actions alone.
class Counterweight : public Player {
protected:
    Counterweight() : Player(puzzle(), {.viewRadius = 2, .timeline = puzzle()->opening})
    {
        simulation.track(AchievementProgress(puzzle()));
    }

    static const std::shared_ptr<const Game>& puzzle()
    {
        static const auto game = loadGame(wildlandsFolder().parent_path() / "counterweight");
        return game;
    }

    std::int64_t variable(const char* name)
    {
        return world().variables[puzzle()->variables.require(name, "variable")].integer();
    }
    int earned() { return simulation.snapshot()->achievementProgress->earned(); }

    /// Goes straight, pushes what is in the way, and then rests. It stops where the level or the game ends.
    void walkTo(double x, double z, bool jumps = false)
    {
        const std::string level = world().level;
        for (int tick = 0; tick < 600 && world().level == level && world().phase == "playing"; ++tick) {
            const double east = x - position().x;
            const double north = position().z - z;
            const double distance = std::hypot(east, north);
            if (distance < 0.1)
                break;
            const double scale = std::max(distance, 0.5);
            run(1, {{actions::look, 0, 0},
                    {actions::move, east / scale, north / scale},
                    {actions::jump, jumps && tick == 0 ? 1.0 : 0.0}});
        }
        run(30, {{actions::move}, {actions::jump}});
    }

    void watchTheOpening()
    {
        EXPECT_FALSE(world().timelines.empty());
        run(6 * ticksPerSecond);
        EXPECT_TRUE(world().timelines.empty());
    }

    void solveTheGarden()
    {
        EXPECT_EQ(variable("platesLeft"), 2);
        walkTo(20.5, 17);
        walkTo(20.5, 13.3);
        EXPECT_EQ(variable("platesLeft"), 1);

        // The other crate goes north, and then west.
        walkTo(17, 14);
        walkTo(17, 17);
        walkTo(15.5, 17);
        walkTo(15.5, 13.3);
        walkTo(17, 14);
        walkTo(17, 12.5);
        walkTo(13.3, 12.5);
        EXPECT_EQ(variable("platesLeft"), 0);

        walkTo(16.5, 12.5);
        walkTo(16.5, 9.5);
        walkTo(16.5, 4.5);
    }

    void solveTheCourt()
    {
        // The crate is a step up to the terrace, from which the weight falls onto its plate.
        EXPECT_EQ(variable("platesLeft"), 2);
        walkTo(-3.5, 7);
        walkTo(-3.5, 2.4);
        walkTo(-3.5, 1.5, true);
        walkTo(-3.5, 0.4, true);
        walkTo(-4.6, 0.4);
        walkTo(-4.6, -1.5);
        walkTo(-1.2, -1.5);
        walkTo(-6, 1.5);
        EXPECT_EQ(variable("platesLeft"), 1);

        walkTo(4.7, 1.5);
        EXPECT_EQ(variable("platesLeft"), 0);
        walkTo(0.5, -5);
        walkTo(0.5, -9.5);
    }
};

TEST_F(Counterweight, PushingWinsItAndEarnsEveryAchievement)
{
    watchTheOpening();
    EXPECT_EQ(earned(), 0);
    solveTheGarden();
    ASSERT_EQ(world().level, "court");
    EXPECT_EQ(earned(), 1);
    solveTheCourt();
    EXPECT_EQ(world().phase, "won");
    EXPECT_EQ(variable("restarts"), 0);
    EXPECT_EQ(earned(), 3);
    for (const Effect& effect : simulation.takeEffects())
        EXPECT_NE(effect.kind, Effect::Kind::Fault) << effect.text;
}

TEST_F(Counterweight, TheGateStaysShutAndStartingAgainCostsAnAchievement)
{
    watchTheOpening();
    walkTo(16.5, 12.5);
    walkTo(16.5, 4.5);
    EXPECT_GT(position().z, 9.5);

    run(30, {{.kind = actions::named, .x = 1, .name = "restart"}});
    solveTheGarden();
    ASSERT_EQ(world().level, "court");
    solveTheCourt();
    EXPECT_EQ(world().phase, "won");
    EXPECT_EQ(variable("restarts"), 1);
    EXPECT_EQ(earned(), 2);
}

} // namespace

} // namespace lapidary::test
