#include "engine/sim/PhysicsFixture.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

class Vehicles : public PhysicsFixture {
protected:
    Vehicles()
    {
        prefab(
            "car",
            R"("body": {"mass": 400, "parts": [{"size": [1.6, 0.5, 2.8], "at": [0, 0.85, 0]}]}, "vehicle": {"seat": [0, 1.1, 0], "wheels": [
            {"at": [-0.9, 0.5, -1.1], "radius": 0.5, "steers": true}, {"at": [0.9, 0.5, -1.1], "radius": 0.5, "steers": true},
            {"at": [-0.9, 0.5, 1.1], "radius": 0.5}, {"at": [0.9, 0.5, 1.1], "radius": 0.5}]})");
    }
};

TEST_F(Vehicles, APlayerGetsInDrivesOverAStepSteersBrakesAndGetsOut)
{
    EXPECT_EQ(physics(R"(
        game.fill(vec(-9, 10, -14), vec(9, 10, -10), "step")
        local car = game.spawn("car", vec(2.5, 10.5, 0.5))
        t.waitUntil(function() return car.body.asleep end, 5)
        near(where(car), vec(2.5, 10, 0.5), 0.03)
        t.press("use")
        step(3)
        t.expectEqual(car.vehicle.driver, me)
        t.hold("forward")
        t.wait(0.5)
        near(car.body.velocity.z, -5, 0.5, "it has its power:")
        t.waitUntil(function() return at().z < -30 end, 5)
        near(car.body.velocity.z, -14, 0.5)
        near(at(), where(car) + vec(0, 1.1, 0), 0.1)
        near(at().x, 2.5, 0.5)
        t.reopen()
        t.hold("forward")
        t.hold("right")
        t.waitUntil(function() return car.body.velocity.x > 7 end, 3)
        t.expect(me.transform.yaw > 25 and me.transform.yaw < 100, "the view has turned with it")
        t.release("forward")
        t.release("right")
        t.hold("jump")
        t.waitUntil(function() return car.body.velocity:length() < 0.1 end, 1.5)
        t.release("jump")
        t.press("use")
        t.wait(0.5)
        t.expectEqual(car.vehicle.driver, nil)
        near(at().y, 10, 0)
        near(at():distance(where(car)), 1.7, 0.4))"),
              "");
}

TEST_F(Vehicles, ABoatFloatsLevelAndSailsAndItsDriverOutlivesIt)
{
    EXPECT_EQ(physics(R"(
        game.fill(vec(-40, 6, -60), vec(40, 9, -2), "water")
        local boat = put(0, 10, -6, { body = { size = { 2, 0.8, 4 }, mass = 200, buoyancy = 3 }, vehicle = { topSpeed = 6 } })
        t.wait(3)
        near(boat.body.rotation.w, 1, 0.001)
        near(where(boat).y, 9.6, 0.15)
        t.expect(game.ride(me, boat) and not game.ride(game.spawn("post", at()), boat), "it has one seat")
        t.hold("forward")
        t.wait(3)
        near(boat.body.velocity, vec(0, 0, -6), 0.5)
        t.hold("left")
        t.wait(1.5)
        t.expect(boat.body.velocity.x < -3, "it has turned left")
        game.remove(boat)
        t.waitUntil(function() return me.walker.swimming end, 2))"),
              "");
}

TEST_F(Vehicles, APlayerWhoCannotBuildCanStillUseOne)
{
    prefab("player", R"("walker": {})");
    EXPECT_TRUE(load()->actions.find("use")->enabled);
    std::filesystem::remove(path / "prefabs/car.json");
    EXPECT_FALSE(load()->actions.find("use")->enabled);
}

TEST_F(Vehicles, OneThatDrivesOffTheLevelFallsOutWithItsDriver)
{
    write(
        "levels/yard.json",
        R"({"start": [0.5, 6, 0.5], "blocks": [{"block": "rock", "from": [0, 5, 0]}, {"block": "rock", "from": [3, 0, 3]}]})");
    start(R"(
        on("start", function()
            game.ride(game.player(), game.spawn("car", vec(-5, 6, 0)))
            game.spawn("box", vec(8, 14, 0))
            game.spawn("box", vec(3.5, 3, 3.5))
        end)
        on("fellOut", function(event) print(event.entity.prefab) end))");
    EXPECT_EQ(run(3 * ticksPerSecond), (Lines{"car", "player", "box"}));
}

TEST_F(Vehicles, OneDrivesOnASideViewMap)
{
    std::string cells;
    for (int cell = 0; cell < 60 * 8; ++cell)
        cells += std::string(cell == 0 ? "" : ",") + (cell >= 60 * 7 ? '1' : '0');
    std::filesystem::remove(path / "levels/yard.json");
    write(
        "levels/yard.tmx",
        R"(<map version="1.10" orientation="orthogonal" width="60" height="8" tilewidth="16" tileheight="16">
        <properties><property name="view" value="side"/></properties>
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"><image source="../assets/textures/rock.png" width="16" height="16"/></tileset>
        <layer id="1" name="ground" width="60" height="8"><properties><property name="solid" type="bool" value="true"/></properties><data encoding="csv">)" +
            cells + R"(</data></layer>
        <objectgroup id="2" name="things"><object id="1" type="spawn" x="64" y="112"><point/></object></objectgroup></map>)");
    EXPECT_EQ(physics(R"(
        local start = at()
        local car = game.spawn("car", start + vec(3, 0.2, 0))
        local arm = put(start.x, start.y + 4, start.z, { body = { size = { 2, 0.2, 1 } }, joint = { kind = "hinge", at = { -1, 0.1, 0 }, limits = { -30, 0 } } })
        game.ride(me, car)
        t.hold("right")
        t.wait(2)
        t.expect(where(car).x > start.x + 15, "it has driven right")
        near(where(car).z, start.z, 0)
        near(where(car).y, start.y, 0.05)
        near(arm.joint.travel, -30, 1))"),
              "");
}

} // namespace
} // namespace lapidary::test
