#include "core/Files.h"
#include "engine/sim/PhysicsFixture.h"
#include "physics/ShapeQueries.h"
#include "support/Games.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

using RigidBodies = PhysicsFixture;

TEST_F(RigidBodies, TwentyCratesStandAwakeThroughRebuildsAndSavesAndThenSleep)
{
    EXPECT_EQ(physics(R"(
        local stack = {}
        for level = 0, 19 do stack[level + 1] = put(5 + 0.03 * math.sin(level * 7), 10 + level, 5 + 0.03 * math.cos(level * 5)) end
        local top = where(stack[20])
        for second = 1, 30 do
            stack[1].body.calm = 0
            step(61)
            if second % 10 == 0 then t.reopen() end
            near(where(stack[20]), top, 0.15)
        end
        t.waitUntil(function() return stack[20].body.asleep end, 4))"),
              "");
}

TEST_F(RigidBodies, APouredHeapOfFiveHundredSleepsWithoutOverlaps)
{
    start(R"(on("start", function()
            game.fill(vec(3, 10, 3), vec(12, 40, 12), "rock")
            game.fill(vec(4, 10, 4), vec(11, 40, 11), "air")
        end)
        on("tick", function()
            local shapes = { "box", "box", "box", "sphere", "capsule", "cylinder" }
            local tick = game.tick()
            for index = 2 * tick, tick < 250 and 2 * tick + 1 or -1 do
                game.spawn("box", vec(4.7 + index % 6 * 1.3, 20, 4.7 + index // 6 % 6 * 1.3), { body = {
                    shape = shapes[math.random(6)], size = { 0.7, 0.8, 0.7 }, velocity = { 0, -3, 0 },
                    spin = { math.random(-200, 200), 0, math.random(-200, 200) } } })
            end
        end))");
    run(300);
    for (int second = 0; second < 40 && !areAllAsleep(); ++second)
        run(ticksPerSecond);
    ASSERT_EQ(bodies().size(), 500);
    EXPECT_TRUE(areAllAsleep());
    std::vector<ConvexPart> parts;
    for (const Entity entity : bodies()) {
        const auto& body = world().entities.get<Body>(entity);
        parts.push_back(placePart(plainPartOf(body), body.poseAt(world().entities.get<Transform>(entity))));
        const Vec3& centre = parts.back().pose.centre;
        EXPECT_EQ(Box({4.3, 10.3, 4.3}, {11.7, 20, 11.7}).nearestTo(centre), centre);
        for (const ConvexPart& other : std::span(parts).first(parts.size() - 1)) {
            if (glm::distance(other.pose.centre, centre) < 1.3) {
                EXPECT_GT(gapBetween(parts.back(), other).distance, -0.05);
            }
        }
    }
}

TEST_F(RigidBodies, NoneGoesThroughAnotherAtAnySpeed)
{
    EXPECT_EQ(physics(R"(
        local shapes = { "box", "sphere", "capsule", "cylinder" }
        for round = 1, 12 do
            local pairs = {}
            for lane = 1, 16 do
                local size = 0.0625 + math.random() ^ 3
                local closing = round % 2 == 0 and -math.random(0, 120) or 0
                local wall = put(9, 20, lane * 5 - 40, { body = { size = { 0.0625, 4, 4 }, mass = 1e5, gravity = 0, upright = true, velocity = { closing, 0, 0 }, asleep = closing == 0 } })
                local shot = put(3 + math.random() * 2, 22 - size / 2, lane * 5 - 40, { body = { shape = shapes[lane % 4 + 1], size = size, mass = 1, gravity = 0,
                    velocity = { math.random(40, 120), 0, 0 }, spin = { 0, math.random(-2000, 2000), math.random(-2000, 2000) } } })
                pairs[lane] = { wall, shot }
            end
            for tick = 1, 10 do
                step()
                for _, pair in ipairs(pairs) do
                    local apart = where(pair[2]) - where(pair[1])
                    t.expect(apart.x < 0 or math.abs(apart.z) > 1.5 or math.abs(apart.y - 2) > 1.5, "a shot is behind its wall in round " .. round)
                end
            end
            for _, pair in ipairs(pairs) do game.remove(pair[1]) game.remove(pair[2]) end
        end)"),
              "");
}

TEST_F(RigidBodies, ABarrelRollsOnItsSideAndStandsOnItsEnd)
{
    EXPECT_EQ(physics(R"(
        local lying = put(3, 10, 5, { body = { shape = "cylinder", size = 1, velocity = { 6, 0, 0 }, rotation = { x = 0.7071, w = 0.7071 } } })
        local standing = put(3, 10.5, -5, { body = { shape = "cylinder", size = { 1, 1.4, 1 } } })
        local above = put(3.1, 12.2, -5, { body = { shape = "cylinder", size = { 1, 1.4, 1 } } })
        t.wait(1)
        near(lying.body.spin.z, -math.deg(lying.body.velocity.x / 0.5), 10, "it rolls without slipping:")
        t.expect(lying.body.velocity.x > 2.5, "it rolls on")
        near(where(lying).y, 10, 0.01)
        t.waitUntil(function() return above.body.asleep end, 4)
        near(where(above), vec(3.1, 11.4, -5), 0.03))"),
              "");
}

TEST_F(RigidBodies, AWalkerClimbsATiltedBodyAndSlipsOffASteepOne)
{
    EXPECT_EQ(physics(R"(
        me.transform.yaw = 90
        local ramp = put(5, 11.3, 0.5, { body = { size = { 8, 0.2, 3 }, kinematic = true, rotation = tilt(22) } })
        t.hold("forward")
        t.waitUntil(function() return at().x > 6 end, 3)
        t.release("forward")
        t.wait(0.5)
        t.expect(me.walker.onGround, "it stands")
        near(at().y, 11.4 + 0.108 + (at().x + 0.3125 - 5) * math.tan(math.rad(22)), 0.03)
        local stood = at()
        t.wait(1)
        near(at(), stood, 0.001)
        ramp.body.rotation = tilt(70)
        me.transform.position = vec(5, 16, 0.5)
        t.waitUntil(function() return at().y == 10 end, 4)
        t.hold("forward")
        t.wait(1)
        t.expect(at().y < 10.7, "it is too steep to climb"))"),
              "");
}

TEST_F(RigidBodies, AKinematicBodyCarriesAndTurnsWhatStandsOnIt)
{
    EXPECT_EQ(physics(R"(
        local deck = put(0.5, 12, 0.5, { body = { size = { 6, 0.5, 6 }, kinematic = true } })
        local cargo = put(2, 12.5, 2)
        me.transform.position = vec(-1, 12.6, 0.5)
        game.push(deck, vec(5, 0, 0))
        game.impulse(deck, vec(50, 0, 0))
        t.wait(3)
        deck.mover = { path = { vec(6.5, 14, 0.5) }, speed = 2, mode = "once" }
        t.wait(4)
        near(at(), vec(5, 14.5, 0.5), 0.05)
        near(where(cargo), vec(8, 14.5, 2), 0.25)
        deck.body.spin = vec(0, -90, 0)
        t.wait(1)
        near(at(), vec(6.5, 14.5, -1), 0.15)
        near(me.transform.yaw, 90, 4))"),
              "");
}

TEST_F(RigidBodies, AHeavyBodyShovesAWalkerAside)
{
    EXPECT_EQ(physics(R"(
        local ram = put(-4, 10, 0.5, { body = { size = 2, mass = 2000, friction = 0, velocity = { 5, 0, 0 } } })
        t.wait(2)
        t.expect(where(ram).x > 4 and at().x > where(ram).x + 1.2, "the walker is ahead of it"))"),
              "");
}

TEST_F(RigidBodies, FlowingWaterCarriesBodiesAndWalkers)
{
    EXPECT_EQ(physics(R"(
        game.fill(vec(-3, 10, -2), vec(12, 10, 2), "rock")
        game.fill(vec(-2, 10, -1), vec(11, 10, 1), "air")
        local crate = put(1.5, 10, -0.5, { body = { size = 0.5 } })
        t.wait(3)
        game.fill(vec(-2, 10, -1), vec(-2, 10, 1), "water")
        t.wait(5)
        t.expect(where(crate).x > 4, "the crate has gone downstream")
        t.expect(at().x > 3, "so has the player"))"),
              "");
}

TEST_F(RigidBodies, GravityIsScaledByTheBodyAndTheLevel)
{
    write("levels/yard.json", R"({"start": [0.5, 10, 0.5], "gravityScale": 0.25})");
    EXPECT_EQ(physics(R"(
        local plain, light, still = put(3, 30, 3), put(6, 30, 3, { body = { gravity = 0.5 } }), put(9, 30, 3, { body = { gravity = 0 } })
        me.transform.position = vec(0, 30, 0)
        step(31)
        near(plain.body.velocity.y, -2.5, 0.1)
        near(light.body.velocity.y, -1.25, 0.1)
        near(where(still).y, 30, 0)
        near(me.walker.velocity.y, -32 / 60 * 30 / 4, 0.01))"),
              "");
}

TEST_F(RigidBodies, ACompoundKeepsItsHollowAndALongBodyLiesOnTheBottomOfTheWorld)
{
    EXPECT_EQ(physics(R"(
        local table = put(5, 10.2, 5, { body = { parts = { { size = { 3, 0.2, 2 }, at = { 0, 1.4, 0 } }, { size = { 0.2, 1.3, 2 }, at = { 1.4, 0.65, 0 } },
            { shape = "cylinder", size = { 0.3, 1.3, 0.3 }, at = { -1.3, 0.65, 0.7 } }, { shape = "capsule", size = { 0.3, 1.3, 0.3 }, at = { -1.3, 0.65, -0.7 } } } } })
        local under, over = put(5, 10, 5), put(5, 13, 5)
        game.fill(vec(-30, 1, -9), vec(-8, 9, 9), "air")
        local pole = put(-19, 1, 0, { body = { size = { 1, 12, 1 }, rotation = tilt(90) } })
        t.wait(4)
        near(where(table), vec(5, 10, 5), 0.02)
        near(where(under), vec(5, 10, 5), 0.01)
        near(where(over).y, 11.5, 0.02)
        t.reopen()
        t.expectEqual(game.ray(vec(5, 11.15, 0), vec(0, 0, 1), 20), nil)
        near(game.ray(vec(-19, 8, 0), vec(0, -1, 0)).point.y, 2, 0.02))"),
              "");
}

TEST_F(RigidBodies, ImpulsesForcesAndCastsObeyMechanics)
{
    EXPECT_EQ(physics(R"(
        local box = put(5, 20, 5, { body = { gravity = 0, mass = 6 } })
        game.impulse(box, vec(0, 0, 12), vec(5.5, 20.5, 5))
        near(box.body.velocity, vec(0, 0, 2), 1e-6)
        near(box.body.spin, vec(0, -math.deg(6), 0), 1e-3)
        local held = put(-5, 20, 5)
        step()
        held.body.velocity = vec(0, 0, 0)
        for tick = 1, 30 do game.force(held, vec(0, 200, 0)) step() end
        near(held.body.velocity.y, 0, 0.05)
        local ground = game.cast(vec(9, 15, 0), vec(0, -1, 0), 10, { size = 2 })
        near(ground.distance, 4, 0.01)
        near(ground.normal, vec(0, 1, 0), 0.01)
        t.expectEqual(ground.block, "rock")
        local ball = put(9, 10, -6, { body = { shape = "sphere", size = 2 } })
        local hit = game.cast(vec(0, 11, -6), vec(1, 0, 0), 20, { shape = "box", size = { 2, 1, 1 } })
        t.expectEqual(hit.entity, ball)
        near(hit.distance, 7, 0.01)
        t.expectEqual(game.cast(vec(0, 11, -6), vec(1, 0, 0), 20, { ignore = ball }), nil))"),
              "");
}

TEST_F(RigidBodies, RulesHearEachHitOnceWithItsStrength)
{
    start(R"(on("start", function() game.spawn("box", vec(5, 15, 5)) end)
        on("bodyHit", "box", function(event) print(math.floor(event.speed + 0.5), math.floor(event.strength / 10 + 0.5), math.floor(event.normal.y + 0.5), event.other) end))");
    // From 5 blocks it lands at the root of 2 * 20 * 5, and it has 10 kg.
    EXPECT_EQ(run(300), Lines{"14 14 1 nil"});
}

TEST_F(RigidBodies, EachPairInAHeapOfHitboxesIsNoticed)
{
    declare(R"("variables": {"met": "integer"})");
    start(R"(on("start", function() for index = 1, 80 do game.spawn("crate", vec(5, 10, 5)) end end)
        on("collision", function() vars.met = vars.met + 1 end))");
    run(3);
    EXPECT_EQ(variable("met").integer(), 80 * 79);
}

TEST_F(RigidBodies, AHullWrapsItsModel)
{
    const std::vector<Vec3> corners{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}, {0, 0, 2}, {0.2, 0.2, 0.2}};
    const BodyGeometry tetrahedron = BodyGeometry::ofParts({hullAround(corners)});
    EXPECT_NEAR(tetrahedron.volume, 8.0 / 6, 1e-5);
    EXPECT_LT(glm::distance(tetrahedron.centreOfMass, Vec3(0.5)), 1e-5);
    EXPECT_NEAR(tetrahedron.inertia[0][0], 2 * 3.0 / 80 * 4, 1e-5);
    EXPECT_EQ(hullAround(std::span(corners).first(3)).shape, BodyShape::Box);

    write("assets/models/barrel.glb", readFile(wildlands()->folder / "assets/models/barrel.glb", 1));
    EXPECT_EQ(physics(R"(
        local barrel = put(5, 11, 5, { body = { shape = "hull" }, model = { file = "barrel", scale = 2 } })
        local box = put(5, 14, 5, { body = { size = 0.5 } })
        t.waitUntil(function() return box.body.asleep end, 5)
        near(where(barrel), vec(5, 10, 5), 0.05)
        near(where(box).y, 11.9, 0.15)
        t.expectEqual(game.ray(vec(5.7, 15, 5.7), vec(0, -1, 0)).block, "rock"))"),
              "");
}

TEST_F(RigidBodies, HundredsInOneSpotSpreadOut)
{
    start(
        R"(on("start", function() for index = 1, 200 do game.spawn("box", vec(9 + math.random() / 9, 10 + math.random() / 9, 9 + math.random() / 9), { body = { shape = "sphere", size = 0.5 } }) end end))");
    EXPECT_EQ(run(120), Lines());
    Box heap{{9, 10, 9}, {9, 10, 9}};
    for (const Entity entity : bodies())
        heap = heap.around({world().positionOf(entity), world().positionOf(entity)});
    EXPECT_THAT(heap.high.x - heap.low.x, testing::AllOf(testing::Gt(3), testing::Lt(40)));
    EXPECT_GT(heap.low.y, 9.9);
}

} // namespace
} // namespace lapidary::test
