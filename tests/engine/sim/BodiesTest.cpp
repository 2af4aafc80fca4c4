#include "engine/Property.h"
#include "engine/sim/WildlandsFixture.h"
#include "gameplay/combat/Behaviours.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/combat/Explosion.h"
#include "gameplay/combat/Health.h"
#include "physics/RigidWorld.h"

namespace lapidary::test {

namespace {

using Bodies = WildlandsFixture;

constexpr std::array shapes{BodyShape::Box, BodyShape::Sphere, BodyShape::Capsule};

Body bodyLike(const BodyDef& build, const Vec3& velocity = {})
{
    Body body;
    static_cast<BodyDef&>(body) = build;
    body.velocity = velocity;
    return body;
}

TEST_F(Bodies, EachShapeRestsOnTheGroundAndWakesWhenThatIsDugAway)
{
    for (int index = 0; index < 3; ++index) {
        const BlockPos under{4 * index + 3, ground - 1, -1};
        const Entity entity =
            add(bodyLike({shapes[index], {0.5, 0.5, 0.5}}), middleOf(under) + Vec3(0, 4, 0));
        EXPECT_LT(runUntil([&] { return of<Body>(entity).asleep; }), 5 * ticksPerSecond);
        EXPECT_NEAR(placeOf(entity).y, ground, 0.03);
        fill(under.offset(0, -2, 0), under, BlockState::Air);
        run(90);
        EXPECT_NEAR(placeOf(entity).y, ground - 3, 0.05);
    }
}

TEST_F(Bodies, AStackStandsThroughManyRebuildsAndDropsWhenItsFootGoes)
{
    std::vector<Entity> crates;
    for (int level = 0; level < 7; ++level)
        crates.push_back(add(level == 6 ? "barrel" : "crate", {4 + 0.02 * level, ground + level, 4}));
    run(20 * ticksPerSecond);
    EXPECT_TRUE(of<Body>(crates[6]).asleep);
    EXPECT_LT(glm::distance(placeOf(crates[6]), Vec3(4.12, ground + 6 * 0.95, 4)), 0.1);

    hurt(world(), crates[0], 99, DamageCause::Rule);
    run(ticksPerSecond);
    EXPECT_NEAR(placeOf(crates[1]).y, ground, 0.3);
    EXPECT_GE(lying("planks"), 2);
}

TEST_F(Bodies, FrictionAndBounceAreWhatThePrefabSays)
{
    const Entity sliding = add(bodyLike({.size = {1, 0.5, 1}, .friction = 0.25}, {10, 0, 0}), {2, ground, 4});
    const Entity ball = add(bodyLike({.shape = BodyShape::Sphere, .bounce = 0.7}), {-4, ground + 8, 4});
    runUntil([&] { return of<Body>(ball).velocity.y > 0; });
    runUntil([&] { return of<Body>(ball).velocity.y < 0; });
    EXPECT_NEAR(placeOf(ball).y - ground, 0.7 * 0.7 * 8, 0.7);
    run(120);
    EXPECT_NEAR(placeOf(sliding).x - 2, 10 * 10 / (2 * 0.25 * RigidWorld::gravity), 1);
}

TEST_F(Bodies, NothingSnagsOnSeamsOfBlocksOrSlabsOrAlongAWall)
{
    fill({-30, ground, 8}, {30, ground, 12}, stateOf("stone_slab"));
    fill({-30, ground, 15}, {30, ground + 2, 15}, stateOf("stone"));
    // Holes beside the way keep the floor from being one box.
    for (int x = -30; x < 30; x += 3)
        fill({x, ground - 1, 20}, {x, ground - 1, 20}, BlockState::Air);
    for (const BodyShape shape : shapes) {
        for (const Vec3& start : {Vec3(-25, ground, 4), Vec3(-25, ground + 0.5, 10), Vec3(-25, ground, 14.6),
                                  Vec3(-25, ground, 21.2)}) {
            const Entity entity = add(bodyLike({.shape = shape,
                                                .size = {0.8, 0.9, 0.8},
                                                .friction = 0,
                                                .upright = shape == BodyShape::Capsule},
                                               {12, 0, 0}),
                                      start);
            double highest = 0;
            for (int tick = 0; tick < 180; ++tick) {
                run(1);
                highest = std::max(highest, placeOf(entity).y - start.y);
            }
            EXPECT_GT(of<Body>(entity).velocity.x, 12 * 0.85)
                << static_cast<int>(shape) << " at z " << start.z;
            EXPECT_LT(highest, 0.02) << static_cast<int>(shape) << " at z " << start.z;
            world().entities.destroy(entity);
        }
    }
}

TEST_F(Bodies, NoneGetsOutOfARoomWithThinWallsAtAnySpeed)
{
    fill({4, ground + 2, 4}, {10, ground + 8, 10}, stateOf("glass"));
    fill({5, ground + 3, 5}, {9, ground + 7, 9}, BlockState::Air);
    const Box room{{5, ground + 3, 5}, {10, ground + 8, 10}};
    checkProperty(150, 1, [&](Random& random, int) {
        const Vec3 size = glm::abs(jitter(random, random.chance(0.5F) ? 0.2 : 1.5)) + 0.0625;
        Body body = bodyLike({.shape = shapes[random.below(3)], .size = size, .bounce = random.unit()},
                             directionOf(jitter(random, 1)) * double{random.range(20, 120)});
        body.spin = jitter(random, 1500);
        const Entity entity = add(body, room.middle() + jitter(random, 1));
        std::string fault;
        for (int tick = 0; tick < 40; ++tick) {
            run(1);
            if (const Vec3 centre = of<Body>(entity).centreAt(placeOf(entity));
                room.nearestTo(centre) != centre)
                fault = "its middle was in the wall in tick " + std::to_string(tick);
        }
        world().entities.destroy(entity);
        return fault;
    });
}

TEST_F(Bodies, AWalkerPushesACrateStandsOnItAndCannotMoveABoulder)
{
    const Entity crate = add("crate", {0.5, ground, -1.5});
    run(3 * ticksPerSecond, {{actions::move, 0, 1}});
    EXPECT_LT(placeOf(crate).z, -4);
    EXPECT_NEAR(position().z - placeOf(crate).z, 0.3125 + 0.475, 0.1);

    run(30, {{actions::move}});
    position() = snapToGrid(placeOf(crate) + Vec3(0, 2, 0));
    run(4 * ticksPerSecond);
    EXPECT_NEAR(position().y, ground + 0.95, 0.05);

    const Entity boulder = add(bodyLike({.size = {2, 2, 2}, .mass = 2000}), {0.5, ground, -12});
    run(4 * ticksPerSecond, {{actions::move, 0, 1}});
    EXPECT_NEAR(placeOf(boulder).z, -12, 0.05);
    EXPECT_GT(position().z, -11);
}

TEST_F(Bodies, WhatIsBuriedComesUpAndWhatIsLightFloats)
{
    const Entity apple = dropStack(world(), {itemOf("apple"), 1}, {6.5, ground + 0.3, 6.5}, {}, 0);
    run(200);
    fill({6, ground, 6}, {6, ground, 6}, stateOf("stone"));
    fill({-9, ground - 5, 3}, {-5, ground - 1, 7}, stateOf("water"));
    const Entity crate = add("crate", {-8, ground - 5, 4});
    const Entity stone = add(bodyLike({}), {-5.5, ground, 6.5});
    run(8 * ticksPerSecond);
    EXPECT_NEAR(placeOf(apple).y, ground + 1, 0.03);
    EXPECT_NEAR(placeOf(crate).y, ground - 0.7, 0.2);
    EXPECT_NEAR(placeOf(stone).y, ground - 5, 0.03);
}

TEST_F(Bodies, SandFallsAsAPillarAndBreaksOnATorch)
{
    fill({3, ground + 11, 3}, {4, ground + 11, 3}, stateOf("stone"));
    fill({3, ground + 12, 3}, {3, ground + 17, 3}, stateOf("sand"));
    fill({4, ground + 12, 3}, {4, ground + 12, 3}, stateOf("gravel"));
    fill({4, ground, 3}, {4, ground, 3}, stateOf("torch"));
    run(30);
    EXPECT_TRUE(all("falling").empty());
    fill({3, ground + 11, 3}, {4, ground + 11, 3}, BlockState::Air);
    run(30);
    EXPECT_EQ(all("falling").size(), 7);
    run(120);
    for (int height = 0; height < 18; ++height)
        EXPECT_EQ(at({3, ground + height, 3}), height < 6 ? "sand" : "air") << height;
    EXPECT_EQ(lying("gravel"), 1);
    EXPECT_TRUE(all("falling").empty());
}

TEST_F(Bodies, SandBreaksOnAWalkerOrACrateAndACrateFallsWhenTheWalkerUnderItLeaves)
{
    add("crate", {3.5, ground, 3.5});
    for (const int along : {0, 3})
        fill({along, ground + 4, along}, {along, ground + 4, along}, stateOf("sand"));
    run(5 * ticksPerSecond);
    EXPECT_EQ(std::tuple(at({0, ground, 0}), carried("sand"), lying("sand"), all("falling").size()),
              std::tuple("air", 1, 1, 0U));

    const Entity hat = add("crate", position() + Vec3(0, 2, 0));
    run(5 * ticksPerSecond);
    EXPECT_GT(placeOf(hat).y, ground + 1.7);
    run(2 * ticksPerSecond, {{actions::move, 0, 1}});
    EXPECT_LT(placeOf(hat).y, ground + 0.3);
}

TEST_F(Bodies, AThrownPebbleHurtsWhatItHitsButNotThroughAWall)
{
    const Entity target = add("woolback", {0.5, ground, -6});
    world().entities.remove<Wander>(target);
    world().entities.remove<Flee>(target);
    hand() = {itemOf("pebble"), 2};
    lookAt(placeOf(target) + Vec3(0, 1.4, 0));
    click(actions::use);
    run(60);
    EXPECT_EQ(of<Health>(target).points, 6);
    EXPECT_LT(placeOf(target).z, -6.3);

    fill({-1, ground, -5}, {1, ground + 3, -5}, stateOf("glass"));
    click(actions::use);
    run(60);
    EXPECT_EQ(of<Health>(target).points, 6);
    EXPECT_TRUE(all("pebble").empty());
    EXPECT_EQ(hand().count, 0);
}

TEST_F(Bodies, AnExplosionCarvesHurtsByDistanceAndCoverAndThrowsThings)
{
    const Vec3 centre(12.5, ground + 0.5, 12.5);
    fill({9, ground, 10}, {9, ground + 3, 14}, stateOf("bedrock"));
    fill({12, ground, 13}, {12, ground, 13}, stateOf("chest"));
    of<Inventory>(blockEntity(world(), {12, ground, 13})).stacks[3] = {itemOf("gold_ingot"), 7};
    const Entity near = add("lurcher", centre + Vec3(4.5, -0.5, 0));
    const Entity far = add("lurcher", centre + Vec3(0, -0.5, -7));
    const Entity covered = add("lurcher", centre + Vec3(-4.5, -0.5, 0));
    const Entity keg = add("powder_keg", centre + Vec3(5, -0.5, 4));
    explode(world(), {centre, 4, 20});

    EXPECT_EQ(of<Health>(near).points, 16 - 10);
    EXPECT_EQ(of<Health>(far).points, 16 - 3);
    EXPECT_EQ(of<Health>(covered).points, 16);
    EXPECT_GT(of<Walker>(near).velocity.x, 5);
    EXPECT_EQ(at({12, ground - 2, 12}), "air");
    EXPECT_EQ(at({12, ground - 5, 12}), "stone");
    EXPECT_EQ(at({9, ground, 12}), "bedrock");
    EXPECT_EQ(lying("gold_ingot"), 7);
    EXPECT_GT(lying("cobblestone"), 3);
    EXPECT_GT(all("debris").size(), 10);
    run(40);
    EXPECT_FALSE(exists(keg)) << "it is set off in turn";
    run(300);
    EXPECT_TRUE(all("debris").empty());
}

} // namespace

} // namespace lapidary::test
