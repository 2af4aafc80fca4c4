#include "engine/sim/Player.h"
#include "gameplay/combat/Health.h"
#include "gameplay/survival/Needs.h"
#include "gameplay/survival/Survival.h"

namespace lapidary::test {
namespace {

class Walking : public Player {
protected:
    inline static const Action forward{actions::move, 0, 1};

    /// The blocks covered in a second, once the speed has settled.
    double speed(std::initializer_list<Action> actions)
    {
        run(60, actions);
        const Vec3 start = position();
        run(60);
        const Vec3 moved = position() - start;
        return std::sqrt(moved.x * moved.x + moved.z * moved.z);
    }

    int healthAfterFalling(double height)
    {
        position().y = own<Walker>().fallFrom = ground + height;
        own<Health>().points = 20;
        run(150);
        return own<Health>().points;
    }
};

TEST_F(Walking, EachGaitHasItsSpeedAndDiagonalsAreNoFaster)
{
    EXPECT_NEAR(speed({forward}), 4.4, 0.01);
    EXPECT_LT(position().z, -8);
    EXPECT_NEAR(speed({{actions::move, 1, 1}}), 4.4, 0.01);
    EXPECT_NEAR(speed({forward, {actions::sprint, 1}}), 6.6, 0.01);
    EXPECT_NEAR(speed({{actions::crouch, 1}}), 1.45, 0.01);
    EXPECT_NEAR(speed({{actions::crouch, 0}, {actions::toggleFlight}}), 20, 0.01);
    EXPECT_EQ(speed({{actions::move, 0, 0}}), 0);
}

TEST_F(Walking, AJumpClearsOneBlockAndNotTwo)
{
    fill({0, ground, -3}, {0, ground, -2}, stateOf("stone"));
    fill({0, ground, -4}, {0, ground + 2, -4}, stateOf("stone"));
    run(60, {forward});
    EXPECT_EQ(position(), Vec3(0.5, ground, -1 + 0.3125));
    run(200, {{actions::jump, 1}});
    run(60, {{actions::jump, 0}});
    EXPECT_EQ(position(), Vec3(0.5, ground + 1, -3 + 0.3125));
}

TEST_F(Walking, StairsAreClimbedWithoutJumping)
{
    for (int step = 0; step < 3; ++step)
        fill({0, ground + step, -2 - step}, {0, ground + step, -2 - step},
             stateOf("plank_stairs", {{Property::Facing, 2}}));
    fill({0, ground + 2, -12}, {0, ground + 2, -5}, stateOf("planks"));
    run(100, {forward});
    EXPECT_EQ(position().y, ground + 3);
}

TEST_F(Walking, CrouchingKeepsToALedgeAndFitsUnderASlab)
{
    fill({0, ground + 1, -1}, {0, ground + 1, -1}, stateOf("plank_slab", {{Property::Half, 1}}));
    fill({-2, ground - 3, -6}, {2, ground - 1, -2}, BlockState::Air);
    run(200, {forward, {actions::crouch, 1}});
    EXPECT_EQ(position().y, ground);
    EXPECT_LT(position().z, -1);

    run(5, {{actions::move, 0, 0}, {actions::crouch, 0}});
    EXPECT_TRUE(own<Walker>().crouching) << "there is no room to stand";
}

TEST_F(Walking, FallsHurtFromFourBlocksUnlessTheyEndInWater)
{
    EXPECT_EQ(healthAfterFalling(3), 20);
    EXPECT_EQ(healthAfterFalling(4), 19);
    EXPECT_EQ(healthAfterFalling(13), 10);
    fill({0, ground, 0}, {0, ground, 0}, stateOf("water"));
    EXPECT_EQ(healthAfterFalling(60), 20);
}

TEST_F(Walking, ADeadlyFallRespawnsThePlayerAboveWhateverWasBuiltThere)
{
    const Vec3 home = own<Respawn>().position;
    fill(blockAt(home), blockAt(home).offset(0, 2, 0), stateOf("stone"));
    position().x += 500;
    EXPECT_EQ(healthAfterFalling(40), 0);
    run(3 * ticksPerSecond);
    EXPECT_EQ(own<Health>().points, 20);
    EXPECT_EQ(position(), home + Vec3(0, 3, 0));
}

TEST_F(Walking, APlayerNeverRespawnsOverADrop)
{
    const Vec3 home = own<Respawn>().position;
    fill(blockAt(home).offset(0, -15, 0), blockAt(home), BlockState::Air);
    own<Health>().points = 0;
    run(5 * ticksPerSecond);
    EXPECT_EQ(own<Health>().points, 20);
    EXPECT_EQ(position(), home - Vec3(0, 15, 0));
}

TEST_F(Walking, ASwimmerSinksRisesAndClimbsOut)
{
    fill({-2, ground - 6, -2}, {2, ground - 1, 2}, stateOf("water"));
    run(200);
    EXPECT_TRUE(own<Walker>().swimming);
    EXPECT_LT(position().y, ground - 2);
    run(200, {{actions::jump, 1}});
    EXPECT_GT(own<Walker>().eyeAt(position()).y, ground);
    run(150, {forward});
    EXPECT_LT(position().z, -3);
    EXPECT_GE(position().y, ground);
}

TEST_F(Walking, FlightHoldsItsHeight)
{
    run(60, {{actions::toggleFlight}, {actions::jump, 1}});
    run(60, {{actions::jump, 0}});
    const double height = position().y;
    run(60);
    EXPECT_GT(height, ground + 8);
    EXPECT_EQ(position().y, height);
}

TEST_F(Walking, EffortSpendsFullnessAndTheFedHeal)
{
    own<Health>().points = 18;
    run(20 * ticksPerSecond, {forward, {actions::sprint, 1}});
    EXPECT_EQ(own<Health>().points, 20);
    EXPECT_EQ(own<Fullness>().points, 18);
}

TEST_F(Walking, NumbersThatMakeNoSenseDoNoHarm)
{
    constexpr double infinite = std::numeric_limits<double>::infinity();
    run(5, {{actions::look, std::nan(""), 0},
            {actions::move, infinite, 0},
            {actions::selectSlot, 1e30},
            {actions::selectSlot, -1},
            {actions::cycleRow, -0x1p100}});
    EXPECT_EQ(position(), Vec3(0.5, ground, 0.5));
    EXPECT_EQ(own<Inventory>().selected, 0);
}

} // namespace
} // namespace lapidary::test
