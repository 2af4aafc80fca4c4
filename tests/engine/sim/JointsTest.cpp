#include "animation/Poses.h"
#include "core/Files.h"
#include "core/Text.h"
#include "engine/sim/PhysicsFixture.h"
#include "formats/ModelFile.h"
#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/Joint.h"
#include "support/Games.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

using Joints = PhysicsFixture;

TEST_F(Joints, AWalkerPushesADoorOpenUpToItsLimitAndItsSpringShutsIt)
{
    EXPECT_EQ(physics(R"(
        local door = put(0.5, 10.05, -2, { body = { size = { 1.6, 2, 0.15 }, mass = 20 }, joint = { kind = "hinge", at = { -0.8, 1, 0 }, limits = { -10, 80 }, stiffness = 0.3, damping = 1 } })
        t.hold("forward")
        local widest = 0
        t.waitUntil(function()
            widest = math.max(widest, door.joint.travel)
            return at().z < -5
        end, 6)
        t.release("forward")
        t.expect(widest > 45 and widest < 82, "it opened by " .. widest)
        t.wait(5)
        near(where(door), vec(0.5, 10.05, -2), 0.06))"),
              "");
}

TEST_F(Joints, APendulumKeepsItsLengthAndItsPeriod)
{
    EXPECT_EQ(physics(R"(
        local bob = put(6, 15, 5, { body = { shape = "sphere", size = 0.2 }, joint = { kind = "rope", at = { 0, 0.1, 0 }, toAt = { -1, 5.1, 0 } } })
        local swings = {}
        for tick = 1, 400 do
            local before = where(bob).x
            step()
            near(where(bob):distance(vec(5, 20, 5)), math.sqrt(26), 0.01)
            if (before - 5) * (where(bob).x - 5) < 0 then swings[#swings + 1] = tick end
        end
        near((swings[3] - swings[1]) / 60, 2 * math.pi * math.sqrt(math.sqrt(26) / 20), 0.04)
        bob.joint.limits = { 2, 9 }
        bob.joint.motor = { speed = -2 }
        t.wait(3)
        near(bob.joint.length, 2, 0)
        near(bob.joint.travel, 2, 0.05))"),
              "");
}

TEST_F(Joints, AChainHoldsABallOfFiftyTimesALinkAcrossRebuilds)
{
    EXPECT_EQ(physics(R"(
        local last
        for link = 1, 10 do
            last = put(5 + (link - 0.5) * 0.6, 25, 5, { body = { size = { 0.6, 0.2, 0.2 }, mass = 10 }, joint = { kind = "point", to = last, at = { -0.3, 0.1, 0 } } })
        end
        local ball = put(11.5, 24.6, 5, { body = { shape = "sphere", mass = 500 }, joint = { kind = "point", to = last, at = { -0.5, 0.5, 0 } } })
        for tick = 1, 900 do
            step()
            if tick == 200 then t.reopen() end
            t.expect(where(ball):distance(vec(5, 24.6, 5)) < 6.5 * 1.05 and where(ball).y < 24.7, "it has neither stretched nor gained energy in tick " .. tick)
        end)"),
              "");
}

TEST_F(Joints, MotorsSpringsAndWeldsDoWhatTheySay)
{
    EXPECT_EQ(physics(R"(
        local fan = put(5, 15, 5, { joint = { kind = "hinge", at = { 0, 0.5, 0 }, motor = { speed = 5 } } })
        local lift = put(8, 15, 5, { joint = { kind = "slider", limits = { 0, 3 }, motor = { speed = 2, force = 300 } } })
        local weak = put(11, 15, 5, { joint = { kind = "slider", limits = { -1, 3 }, motor = { speed = 2, force = 150 } } })
        local hung = put(14, 15, 5, { joint = { kind = "spring", at = { 0, 0.5, 0 }, toAt = { 0, 3, 0 }, stiffness = 1 } })
        local post = game.spawn("post", vec(5, 15, -5))
        local sign = put(7, 15, -5, { joint = { to = post, at = { -2, 0, 0 } } })
        t.wait(8)
        near(fan.joint.travel, 40, 1)
        near(where(lift), vec(8, 18, 5), 0.02)
        near(where(weak), vec(11, 14, 5), 0.02)
        near(where(hung).y, 15 - 20 / (2 * math.pi) ^ 2, 0.02)
        near(where(sign), vec(7, 15, -5), 0.01)
        t.expect(sign.body.asleep and lift.body.asleep, "what rests sleeps")
        post.transform.position = vec(5, 16, -5)
        t.wait(1)
        near(where(sign), vec(7, 16, -5), 0.02))"),
              "");
}

TEST_F(Joints, OneBreaksPastItsStrengthAndABadOneIsReleased)
{
    start(R"(on("start", function()
            game.spawn("box", vec(3, 15, 3), { name = "strong", joint = { kind = "point", at = { 0, 1, 0 }, breaksAt = 220 } })
            game.spawn("box", vec(6, 15, 3), { name = "weak", joint = { kind = "point", at = { 0, 1, 0 }, breaksAt = 180 } })
            game.spawn("box", vec(9, 15, 3), { name = "orphan", joint = { to = game.spawn("post", vec(9, 17, 3), { name = "post" }) } })
            game.spawn("box", vec(12, 15, 3), { name = "selfish", joint = { to = "selfish" } })
            game.spawn("box", vec(15, 15, 3), { joint = { to = "nobody" } })
        end)
        on("tick", function() if game.tick() == 200 then game.remove(game.find("post")) end end)
        on("jointBroke", function(event) print(event.entity.name, math.floor(event.force + 0.5), event.entity.joint) end))");
    EXPECT_THAT(run(300), testing::ElementsAre(testing::EndsWith("it joins an entity to itself"),
                                               testing::EndsWith(R"(no entity called "nobody")"),
                                               "weak 200 nil", "orphan 0 nil"));
    for (const Entity entity : bodies())
        EXPECT_NEAR(world().positionOf(entity).y, world().entities.find<Joint>(entity) ? 15 : 10, 0.02);
    EXPECT_EQ(world().entities.countOf<Joint>(), 1);
}

TEST_F(Joints, CheckNamesWhatCannotHold)
{
    const auto faultOf = [this](const std::string& components) {
        write("levels/yard.json",
              R"({"start": [0, 10, 0], "entities": [{"prefab": "post", "name": "gate", "at": [1, 10, 1]},
            {"prefab": "box", "name": "door", "at": [0, 10, 0], "components": {)" +
                  components + "}}]}");
        return faults();
    };
    EXPECT_EQ(faultOf(R"("joint": {"to": "Gate"})"), "no error");
    EXPECT_THAT(faultOf(R"("joint": {"to": "gait"})"),
                testing::AllOf(testing::HasSubstr("yard.json:2"), testing::HasSubstr("leads nowhere")));
    EXPECT_THAT(faultOf(R"("joint": {"to": "door"})"), testing::HasSubstr("the entity itself"));
    EXPECT_THAT(faultOf(R"("joint": {"kind": "hinge", "axis": [0, 0, 0]})"), testing::HasSubstr("axis"));
    EXPECT_THAT(faultOf(R"("joint": {"limits": [-90, 90]})"), testing::HasSubstr("a fixed joint"));
    EXPECT_THAT(faultOf(R"("joint": {"kind": "hinge", "limits": [0, 270]})"), testing::HasSubstr("180"));
    EXPECT_THAT(faultOf(R"("joint": {"kind": "rope"})"), testing::HasSubstr("has no length"));
    EXPECT_THAT(faultOf(R"("body": {"shape": "voxels"})"), testing::HasSubstr("needs a \"structure\""));
    EXPECT_THAT(faultOf(R"("body": {"size": [20, 1, 1]})"), testing::HasSubstr("at most 16 blocks"));
    EXPECT_THAT(faultOf(R"("body": {"size": [2, 1]})"), testing::HasSubstr("three numbers, not 2"));
    EXPECT_THAT(faultOf(R"("attached": {"to": "gate", "node": "hand"})"), testing::HasSubstr("has no model"));
    EXPECT_THAT(faultOf(R"("body": {"shape": "hull"})"), testing::HasSubstr("needs a \"model\""));
    write("prefabs/post.json", R"({"children": [{"prefab": "post"}]})");
    EXPECT_THAT(faultOf(""), testing::HasSubstr("among its own children"));
}

TEST_F(Joints, APrefabIsABridgeThatSagsUnderAWalker)
{
    prefab(
        "plank",
        R"("body": {"size": [2, 0.2, 0.9], "mass": 15}, "joint": {"kind": "hinge", "axis": [1, 0, 0], "at": [0, 0.1, 0.5]})");
    std::string children =
        R"({"prefab": "post", "components": {"joint": {"kind": "hinge", "from": "p8", "axis": [1, 0, 0], "at": [0, 0.1, -0.5]}}})";
    for (int plank = 1; plank <= 8; ++plank)
        children += R"(, {"prefab": "plank", "name": "p)" + std::to_string(plank) + R"(", "at": [0, 0, )" +
                    numberText(0.5 - plank) + R"(], "components": {"joint": {"to": ")" +
                    (plank == 1 ? "parent" : 'p' + std::to_string(plank - 1)) + R"("}}})";
    write("prefabs/bridge.json", R"({"children": [)" + children + "]}");
    EXPECT_EQ(physics(R"(
        game.fill(vec(2, 2, -9), vec(9, 9, 9), "air")
        game.spawn("bridge", vec(2, 9.8, 6), { transform = { yaw = 90 } })
        game.spawn("bridge", vec(2, 9.8, 0.5), { transform = { yaw = 90 } })
        me.transform.yaw = 90
        t.wait(1)
        t.hold("forward")
        local lowest = 10
        t.waitUntil(function()
            lowest = math.min(lowest, at().y)
            return at().x > 11
        end, 4)
        t.expect(lowest > 9.3 and lowest < 10, "it sagged to " .. lowest)
        t.release("forward")
        t.waitUntil(function() return game.query { prefab = "plank", near = vec(6, 10, 0.5) }[1].body.asleep end, 10))"),
              "");
}

TEST_F(Joints, WhatIsAttachedFollowsGoesThroughDoorsAndGoesWithItsParent)
{
    declare(R"("keeps": true)");
    write("levels/hall.json", R"({"start": [3, 1, 3]})");
    EXPECT_EQ(physics(R"(
        local sword = put(9, 10, 9, { name = "sword", body = { size = 0.25 }, attached = { to = "player", offset = { 1, 1, 0 } } })
        local box = put(5, 15, 5, { body = { spin = { 0, 0, 90 }, gravity = 0 } })
        local flag = game.spawn("post", vec(0, 0, 0), { attached = { to = box, offset = { 0, 2.5, 0 } } })
        local tip = game.spawn("post", vec(0, 0, 0), { attached = { to = flag, offset = { 0, 1, 0 } } })
        me.transform.yaw = 90
        t.wait(1)
        near(where(sword), at() + vec(0, 1, 1), 0.001)
        near(where(flag):distance(vec(5, 15.5, 5)), 2, 0.001)
        near(where(tip), vec(5, 15.5, 5) + (where(flag) - vec(5, 15.5, 5)) * 1.5, 0.001)
        t.expect(where(flag).x < 3.5, "it has turned with the box")
        game.remove(box)
        step(3)
        t.expect(not game.exists(flag) and not game.exists(tip), "both are gone")
        for _, level in ipairs { "hall", "yard", "hall" } do
            game.setLevel(level)
            step(3)
            t.expectEqual(#game.query { prefab = "box" }, 1)
            near(where(sword):distance(at()), math.sqrt(2), 0.01)
        end)"),
              "");
}

TEST_F(Joints, WhatIsAttachedToANodeIsWhereTheModelDrawsThat)
{
    write("assets/models/hero.glb",
          readFile(wildlands()->folder / "../../templates/explorer/assets/models/hero.glb", 4));
    const std::shared_ptr file = load()->models[0].file;
    const AnimatedModel& hero = file->model;
    const Clip& walk = *std::ranges::find(hero.clips, "walk", &Clip::name);
    const std::size_t node = walk.tracks.back().node;
    const auto joint = std::ranges::find(hero.joints, node, &SkinJoint::node);
    ASSERT_NE(joint, hero.joints.end());
    start(R"(on("start", function()
        local hero = game.spawn("post", vec(5, 10, 5), { model = { file = "hero", clip = "walk", blend = 0 }, transform = { yaw = 180 } })
        game.spawn("post", vec(0, 0, 0), { attached = { to = hero, offset = { 0, 1, 0 }, node = ")" +
          hero.nodes[node].name + R"(" } }) end))");
    for (int tick = 0; tick < 20; ++tick) {
        EXPECT_EQ(run(1), Lines());
        const glm::mat4 drawn =
            jointMatrices(hero, &walk,
                          static_cast<float>(tick * secondsPerTick))[joint - hero.joints.begin()] *
            glm::inverse(joint->inverseBind);
        EXPECT_LT(glm::distance(world().positionOf(world().entities.with<Attached>().at(0)),
                                Vec3(5, 10, 5) + Vec3(drawn[3] + glm::normalize(drawn[1]))),
                  0.01)
            << tick;
    }
}

TEST_F(Joints, PrefabsAndAttachmentsHaveTheirLimits)
{
    const auto withChildren = [this](std::size_t count) {
        write("prefabs/many.json", R"({"children": [)" +
                                       joined(std::vector<std::string>(count, R"({"prefab": "post"})"), ",") +
                                       "]}");
        return faults();
    };
    EXPECT_THAT(withChildren(256), testing::HasSubstr("limit of 256"));
    EXPECT_EQ(withChildren(255), "no error");
    start(R"(on("start", function()
            local last = game.spawn("post", vec(0, 10, 0))
            for link = 1, 17 do last = game.spawn("post", vec(0, 10, 0), { attached = { to = last } }) end
            game.spawn("box", vec(0, 10, 0), { name = "hen", attached = { to = "egg" } })
            game.spawn("box", vec(0, 10, 0), { name = "egg", attached = { to = "hen" } })
        end))");
    EXPECT_THAT(run(5),
                testing::AllOf(testing::SizeIs(2), testing::Each(testing::HasSubstr("a chain of over 16"))));
    EXPECT_EQ(world().entities.countOf<Attached>(), 17);
}

} // namespace
} // namespace lapidary::test
