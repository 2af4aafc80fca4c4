#include "engine/Property.h"
#include "engine/sim/PlayFixture.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/character/Solids.h"

namespace lapidary::test {
namespace {

using testing::HasSubstr;

class Movement : public PlayFixture {
protected:
    Movement()
    {
        write(
            "blocks.json",
            R"({"blocks": {"rock": {"texture": "rock"}, "glass": {"texture": "rock"}, "plank": {"texture": "rock", "oneWay": true}, "vine": {"texture": "rock", "climbable": true},
            "ice": {"texture": "rock", "slippery": true}, "spring": {"texture": "rock", "bouncy": 20}}})");
    }

    /// Whether a walker's box is inside any solid block.
    bool isBuried(Entity walker)
    {
        const Box box = bodyOf(world().entities, walker);
        return std::ranges::any_of(
            obstaclesIn(CellRange::of(box), world().terrain.columns(), world().blocks()),
            [&](const Box& wall) { return wall.overlaps(box); });
    }
};

TEST_F(Movement, CoyoteTimeAndTheJumpBufferLastExactlyTheirTicks)
{
    drawMap(*this, "side",
            {"............", "............", "P...........", "###.........", "............", "............",
             "............", "............", "############"});
    for (const int late : {1, 4, 5}) {
        prefab("player", R"("walker": {"coyoteTicks": 4, "bufferTicks": 4})");
        const std::string jumps = late <= 4 ? "true" : "false";
        EXPECT_EQ(
            play("step(2) t.hold('right') t.waitUntil(function() return not me.walker.onGround end) step(" +
                 std::to_string(late - 1) +
                 ") t.press('jump') step() t.expectEqual(me.walker.velocity.y > 0, " + jumps + ")"),
            "")
            << late;
        // The first fall counts the ticks until the landing, and the second presses so many before it.
        EXPECT_EQ(play("local function drop() me.transform.position = {8, 13, 0.5} me.walker.velocity = {0, "
                       "0, 0} me.walker.onGround = false end drop() local ticks = 0 "
                       "repeat step() ticks = ticks + 1 until me.walker.onGround drop() step(ticks - " +
                       std::to_string(late) + ") t.press('jump') step(" + std::to_string(late + 1) +
                       ") t.expectEqual(me.walker.velocity.y > 0, " + jumps + ")"),
                  "")
            << late;
    }
}

TEST_F(Movement, ATapJumpsLowerThanAHoldAndAirJumpsAreCounted)
{
    prefab("player",
           R"("walker": {"jumpSpeed": 12, "gravity": 24, "jumpCut": 0.5, "airJumps": 1, "bufferTicks": 3})");
    EXPECT_EQ(
        play(
            R"(local function top() local best = 0 repeat step() best = math.max(best, at().y - 10) until me.walker.onGround return best end
        step(2) t.hold('jump') t.expect(math.abs(top() - 3) < 0.15, 'v * v / 2g')
        step(5) t.expect(me.walker.onGround, 'holding does not jump again') t.release('jump') step()
        t.press('jump') t.expect(top() < 1)
        t.hold('jump') step(20) t.release('jump') step() t.hold('jump') step() t.expectEqual(me.walker.velocity.y, 12) t.reopen()
        step(20) t.release('jump') step() t.hold('jump') step() t.expect(me.walker.velocity.y < 5, 'no third jump'))"),
        "");
}

TEST_F(Movement, AHeadThatClipsACornerSlidesPastOnlyIfItsWalkerSaysSo)
{
    const std::string jump = "game.setBlock({1, 12, 0}, 'rock') me.transform.position = {0.8, 10, 0.5} "
                             "step(2) t.press('jump') step(15) ";
    EXPECT_EQ(play(jump + "t.expect(at().y < 10.2)"), "");
    prefab("player", R"("walker": {"cornerSlide": 0.25})");
    EXPECT_EQ(play(jump + "t.expect(at().y > 11 and at().x < 0.7 and at().x > 0.6)"), "");
}

TEST_F(Movement, BlocksAreOneWayClimbableSlipperyAndBouncy)
{
    EXPECT_EQ(
        play(
            R"(game.setBlock({0, 10, -1}, 'plank') t.hold('forward') step(40) t.release() t.expect(at().z < -1.5, 'it walks through') step(20)
        me.transform.position = {0.5, 10, -0.5} step(2) t.press('jump') step(60) t.expectEqual(at().y, 11)
        t.hold('crouch') t.press('jump') step(40) t.expectEqual(at().y, 10))"),
        "");
    EXPECT_EQ(play(R"(game.fill({0, 10, -2}, {0, 15, -9}, 'rock') game.fill({0, 10, -1}, {0, 15, -1}, 'vine')
        t.hold('forward') t.waitUntil(function() return at().y > 13 end) t.release() step(10)
        local height = at().y step(30) t.expect(me.walker.climbing and at().y == height, 'it hangs') t.reopen()
        t.hold('forward') t.waitUntil(function() return at().z < -2 end) t.release() step(30) t.expectEqual(at().y, 16)
        me.transform.position = {0.5, 16, -0.5} step(5) t.expectEqual(at().y, 16)
        t.hold('crouch') step(130) t.expectEqual(at().y, 10) t.expectEqual(me.health.points, me.health.most))"),
              "");
    EXPECT_EQ(
        play(
            R"(local function skid() me.transform.position = {0.5, 10, 0.5} step(2) me.walker.velocity = {4, 0, 0} step(200) return at().x - 0.5 end
        local short = skid() game.fill({0, 9, 0}, {9, 9, 0}, 'ice') t.expect(skid() > 9 * short, short .. ' against ' .. skid()))"),
        "");
    EXPECT_EQ(play(R"(game.setBlock({0, 9, 0}, 'spring') me.transform.position = {0.5, 30, 0.5}
        t.waitUntil(function() return me.walker.velocity.y == 20 end) step(40) t.expect(at().y > 15.5) t.expectEqual(me.health.points, me.health.most))"),
              "");
}

TEST_F(Movement, ASideViewHasLaddersPlanksSpringsWallsAndAPit)
{
    drawMap(
        *this, "side",
        {"..........", "..........", "###H#=....", "...H......", "...H......", "P..H......", "######^~.."});
    write("rules/a.lua", "on('fellOut', function() game.toast('gone') end)");
    EXPECT_EQ(
        play(
            R"(t.expectEqual(at(), vec(0.5, 9, 0.5)) t.hold('left') step(20) t.release() t.expectEqual(at().x, me.walker.halfWidth) t.expectEqual(me.transform.yaw, 270)
        t.hold('right') t.waitUntil(function() return at().x > 2.8 end) t.release() t.hold('forward') step(120) t.release() step(10)
        t.expect(at().y == 13 and me.walker.onGround and at().x > 3.3, 'drawn into the hole, and onto the top')
        t.hold('back') step(100) t.release() t.expectEqual(at().y, 9)
        me.transform.position = {5.5, 13, 7} step(5) t.expectEqual(at(), vec(5.5, 13, 0.5))
        t.hold('back') step(5) t.expectEqual(at().y, 13) t.press('jump') step(60) t.release() t.expectEqual(at().y, 9)
        t.hold('right') t.waitUntil(function() return me.walker.velocity.y == 16 end) step(150) t.expectEqual(t.effects().toasts, {'gone'}))"),
        "");
}

TEST_F(Movement, AFlatMapHasIceAndLayersAndObjectsHaveSurfaces)
{
    drawMap(
        *this, "flat", {"P.........", "~~~~~~~~~~", ".........."},
        R"(<objectgroup id="3"><properties><property name="bouncy" value="9"/></properties><object id="1" x="0" y="32" width="16" height="16"/></objectgroup>)");
    EXPECT_EQ(
        play(
            R"(local function skid(z) me.transform.position = {0.5, 1, z} step(2) me.walker.velocity = {4, 0, 0} step(200) return at().x - 0.5 end
        t.expect(skid(1.5) > 9 * skid(0.5))
        me.transform.position = {0.5, 1, 2.5} step(3) t.expect(me.walker.velocity.y > 7))"),
        "");
}

TEST_F(Movement, WalkersKeepToTheLineOfASlopeInBothDirections)
{
    drawMap(*this, "side",
            {"................", "................", "....../#\\.......", "....ab###\\......",
             "P../######\\.....", "################"});
    const auto groundAt = [](double x) {
        return 9 +
               std::clamp(std::min({x - 3, 1 + (x - 4) / 2 + std::max(0.0, x - 6) / 2, 11 - x}), 0.0, 3.0);
    };
    checkProperty(12, 2, [&](Random& random, int) -> std::string {
        const double half = random.range(2, 8) / 16.0;
        prefab("player", R"("walker": {"stepHeight": )" + std::to_string(random.below(2) * 0.5) +
                             R"(, "walkSpeed": )" + std::to_string(random.range(1, 14)) +
                             R"(, "halfWidth": )" + std::to_string(half) + "}");
        start("");
        run(2);
        for (const double way : {1, -1}) {
            run(1, {{actions::move, way}});
            for (int tick = 0; way > 0 ? world().positionOf(world().player).x < 13
                                       : world().positionOf(world().player).x > 1;
                 ++tick) {
                run(1);
                const Box box = bodyOf(world().entities, world().player);
                const double expected = box.low.x < 8 && box.high.x > 7
                                            ? 12
                                            : std::max(groundAt(box.low.x), groundAt(box.high.x));
                if (tick > 2000 || !world().entities.get<Walker>(world().player).onGround ||
                    std::abs(box.low.y - expected) > 0.001)
                    return "at x = " + numberText(box.middle().x) + " it is at " + numberText(box.low.y) +
                           ", not " + numberText(expected);
            }
        }
        return {};
    });
}

TEST_F(Movement, AMoverKeepsItsSpeedRoundCornersInEachMode)
{
    write("rules/a.lua", "on('pathEnd', function(event) game.toast(event.entity.name) end)");
    EXPECT_EQ(
        play(
            R"(local function make(mode, wait) return game.spawn('zone', {0, 20, 0}, {name = mode, mover = {path = {{0, 20, 0}, {3, 20, 0}, {3, 20, 4}}, speed = 7, mode = mode, wait = wait}}) end
        local loop, back, once = make('loop'), make('pingPong', 0.5), make('once')
        local function isAt(entity, place) return entity.transform.position:distance(place) < 0.13 end
        step(30) t.expect(isAt(loop, {3, 20, 0.5})) t.reopen() step(60)
        t.expect(isAt(once, {3, 20, 4}) and once.mover.arrived) t.expect(isAt(back, {3, 20, 4})) t.expect(isAt(loop, {0.9, 20, 1.2}))
        t.expectEqual(#t.effects().toasts, 3) step(30) t.expect(isAt(back, {3, 20, 0.5}))
        once.mover.path = {{3, 27, 4}} step(61) t.expect(isAt(once, {3, 27, 4})))"),
        "");
}

TEST_F(Movement, APathOfAMapIsFoundByNameAndCheckedWithItsLine)
{
    const std::string objects =
        "\n<objectgroup id=\"3\"><object id=\"1\" name=\"Road\" x=\"16\" y=\"32\"><polyline points=\"0,0 "
        "64,0\"/></object>\n"
        R"(<object id="2" name="guard" x="16" y="32"><properties><property name="prefab" value="guard"/></properties><point/></object></objectgroup>)";
    drawMap(*this, "side", {"........", "P.......", "########"}, objects);
    prefab("guard", R"("walker": {}, "mover": {"path": "road", "mode": "pingPong"})");
    EXPECT_EQ(play("local guard = game.find('guard') t.waitUntil(function() return "
                   "guard.transform.position.x > 4.8 end, 2.2) "
                   "t.waitUntil(function() return guard.transform.position.x < 1.2 end, 2.2) "
                   "t.expectEqual(guard.transform.yaw, 270)"),
              "");
    prefab("guard", R"("mover": {"path": "raod"})");
    EXPECT_THAT(faults(), HasSubstr(R"(yard.tmx:3: there is no path "raod"; did you mean "road"?)"));
}

TEST_F(Movement, APlatformCarriesWithoutSlipAndNeverCrushesAnyoneIntoAnything)
{
    prefab("lift", R"("hitbox": {"size": [3, 0.5, 3]}, "mover": {})");
    prefab("man", R"("walker": {})");
    EXPECT_EQ(
        play(
            R"(local lift = game.spawn('lift', {0.5, 12, 0.5}, {mover = {path = {{9, 19, 4}, {-3, 11, 0}}, speed = 9}}) me.transform.position = {1, 12.5, 1}
        local crate = game.spawn('crate', {-0.3, 12.5, 0}, {body = {size = {0.5, 0.5, 0.5}}})
        for _ = 1, 400 do step() t.expect(me.walker.onGround) t.expectEqual(at() - lift.transform.position, vec(0.5, 0.5, 0.5)) end
        t.expect(crate.transform.position:distance(lift.transform.position + vec(-0.8, 0.5, -0.5)) < 0.2, 'the crate rides too'))"),
        "");

    int waits = 0;
    checkProperty(12, 400, [&](Random& random, int ticks) -> std::string {
        std::string setUp =
            "game.fill({-4, 10, -4}, {4, 16, 4}, 'rock') game.fill({-3, 10, -3}, {3, 15, 3}, 'air') ";
        const auto place = [&](float low, float high) {
            return '{' + std::to_string(random.range(-2.5F, 3.5F)) + ',' +
                   std::to_string(random.range(low, high)) + ',' + std::to_string(random.range(-2.5F, 3.5F)) +
                   '}';
        };
        for (int man = 0; man < 6; ++man)
            setUp += "game.spawn('man', " + place(10, 12) +
                     ", {walker = {solid = " + (man < 4 ? "true" : "false") + "}, wander = {rest = 5}}) ";
        setUp += "game.spawn('lift', {0, 15, 0}, {name = 'lift', mover = {speed = " +
                 std::to_string(random.range(1, 20)) + ", path = {" + place(10, 15) + ',' + place(10, 12) +
                 ',' + place(10, 15) + "}}}) ";
        start("on('start', function() " + setUp + " end) on('moverBlocked', function() print('waits') end)");
        run(1);
        const Entity lift = world().entities.at(*world().entities.names().called("lift").begin());
        for (int tick = 0; tick < ticks; ++tick) {
            waits += static_cast<int>(run(1).size());
            for (const Entity walker : world().entities.with<Walker>()) {
                if (isBuried(walker) ||
                    bodyOf(world().entities, walker).overlaps(platformBoxOf(world().entities, lift)))
                    return "a walker is crushed at tick " + std::to_string(tick);
            }
        }
        return {};
    });
    EXPECT_GT(waits, 0);
}

TEST_F(Movement, ASolidWalkerBlocksIsStoodOnAndIsMet)
{
    prefab("man", R"("walker": {"solid": true, "height": 1})");
    write("rules/a.lua", "on('collision', 'player', function() game.toast('met') end)");
    EXPECT_EQ(
        play(
            R"(local man = game.spawn('man', {0.5, 10, -2}) t.hold('forward') step(60) t.release() t.expectEqual(at().z, -1.375) t.expectEqual(t.effects().toasts, {'met'})
        me.transform.position = {0.5, 13, -2} step(60) t.expectEqual(at().y, 11)
        man.walker.solid = false step(60) t.expectEqual(at().y, 10))"),
        "");
}

TEST_F(Movement, WhateverASystemMovesMeetsAllThatItPassesAndATeleportNothing)
{
    write("rules/a.lua", "on('triggerEnter', function(event) game.toast(event.entity.name) end)");
    EXPECT_EQ(play(R"(game.spawn('zone', {10, 20, 0}, {trigger = {size = {0.01, 1, 1}}})
        local function shot(name, changes) changes.name = name changes.hitbox = {size = {0.1, 0.1, 0.1}} return game.spawn('crate', {0.7, 20.5, 0}, changes) end
        game.tween(shot('tween', {}), {transform = {position = {900, 20.5, 0}}}, 0.05) step(5)
        shot('mover', {mover = {path = {{30, 20.5, 0}}, speed = 120, carries = false}}) step(20)
        shot('glider', {glider = {velocity = {120, 0, 0}, acceleration = 0}}) step(20)
        local put = shot('put', {}) step() put.transform.position = {20, 20.5, 0} step(2)
        game.spawn('zone', {0, 30, 0}) -- This one clips its corner, in through one face and out through another.
        game.spawn('crate', {0.4, 31, -1.4}, {name = 'corner', hitbox = {size = {0.1, 0.1, 0.1}}, glider = {velocity = {60, 0, 60}, acceleration = 0}}) step(3)
        t.expectEqual(t.effects().toasts, {'tween', 'mover', 'glider', 'corner'}))"),
              "");
}

TEST_F(Movement, LandingOnALaddersTopNamesTheLadder)
{
    write("rules/a.lua", "on('land', function(event) game.toast(event.block) end)");
    EXPECT_EQ(play("game.setBlock({0, 10, 0}, 'vine') me.transform.position = {0.5, 12, 0.5} step(40) "
                   "t.expectEqual(t.effects().toasts, {'rock', 'vine'})"),
              "");
}

TEST_F(Movement, APlayerMayBeAShipOrNothingAtAll)
{
    drawMap(*this, "side", {"......#.", "P.....#.", "......#.", "........"});
    prefab("player", R"("glider": {"speed": 6}, "hitbox": {"size": [1, 1, 1]})");
    EXPECT_EQ(
        play(
            R"(t.expect(not me.walker) step(30) t.expectEqual(at().y, 10) t.hold('right') step(120) t.expectEqual(at().x, 5.5) t.reopen()
        t.hold('back') step(120) t.expectEqual(at(), vec(7.5, 8, 0.5)))"),
        "");
    prefab("player", R"("glider": {"bounds": {"from": [0, 0, 0], "to": [3, 0, 0]}})");
    EXPECT_EQ(
        play("t.hold('right') step(90) t.expectEqual({at().x, at().y, me.glider.velocity.x}, {3, 10, 0})"),
        "");
    prefab("player", R"("walker": false)");
    EXPECT_EQ(
        play("t.expect(not me.walker) t.hold('right') step(9) t.reopen() t.expectEqual(game.input('move'), "
             "vec(1, 0, 0)) game.setLevel('yard') step(2) t.expectEqual(at(), vec(0.5, 10, 0.5))"),
        "");
}

TEST_F(Movement, BulletsBodiesRaysPathsAndChasersWorkUpright)
{
    drawMap(*this, "side",
            {"..........#.", "..........#.", "######H...#.", "......H...#.", ".===..H...#.", "P.....H...#.",
             "############"});
    write("patterns.json", R"({"patterns": {"one": {"speed": 20, "damage": 1}}})");
    prefab("foe", R"("health": {"most": 9}, "target": {"team": 1, "radius": 0.3, "height": 2})");
    prefab("hound", R"("walker": {"height": 0.9}, "chase": {"patience": 9999})");
    EXPECT_EQ(play(R"(local before, behind = game.spawn('foe', {8, 9, 0}), game.spawn('foe', {11.5, 9, 0})
        game.fire('one', {4, 10.7, 0}, {yaw = 90}) game.fire('one', {4, 11.6, 0}, {yaw = 90}) game.fire('one', {9, 10, 0}, {yaw = 90}) game.fire('one', {8, 14, 0}, {yaw = 180}) step(3) t.reopen() step(30)
        t.expectEqual({before.health.points, behind.health.points, game.bullets()}, {7, 9, 0})
        local hit = game.ray({2.5, 9.5, 0.5}, {0, 1, 0}) t.expectEqual(hit.point.y, 12) t.expectEqual(game.ray({2.5, 11.5, 0.5}, {0, -1, 0}).point.y, 11)
        local crate = game.spawn('crate', {2.5, 11.2, 0}, {body = {size = {0.5, 0.5, 0.5}, velocity = {0, 0, 9}, spin = {300, 300, 0}}}) step(90)
        t.expect(math.abs(crate.transform.position.y - 11) < 0.05 and crate.transform.position.z == 0.5 and math.abs(crate.body.rotation.x) < 1e-6, 'it rests on the plank')
        local way = game.path({8.5, 9, 0.5}, {0.5, 13, 0.5}, {height = 1}) t.expectEqual(way[#way], vec(0.5, 13, 0.5))
        me.transform.position = {0.5, 13, 0.5} local hound = game.spawn('hound', {9, 9, 0}, {chase = {target = me}})
        t.waitUntil(function() return hound.transform.position:distance(at()) < 2 end)
        me.transform.position = {9, 9, 0.5} t.waitUntil(function() return hound.transform.position:distance(at()) < 2 end)
        me.transform.position = {0.5, 13, 0.5} hound.walker = {halfWidth = 0.4, stepHeight = 0} t.waitUntil(function() return hound.transform.position:distance(at()) < 2 end))"),
              "");
}

TEST_F(Movement, FallingOutOfABuiltLevelIsToldOnce)
{
    write("levels/yard.json",
          R"({"start": [0.5, 41, 0.5], "blocks": [{"block": "rock", "from": [0, 40, 0]}]})");
    write("rules/a.lua", "on('fellOut', function(event) "
                         "game.toast(tostring(math.ceil(event.entity.transform.position.y))) end)");
    EXPECT_EQ(play("t.hold('forward') step(300) t.expectEqual(t.effects().toasts, {'32'})"), "");
}

TEST_F(Movement, GraceSparesAndATurretTurnsToItsFoe)
{
    write("patterns.json", R"({"patterns": {"one": {"speed": 30, "damage": 1, "every": 1}}})");
    prefab("foe", R"("health": {"most": 9, "grace": 30}, "target": {"team": 1})");
    prefab("gun", R"("emitter": {"pattern": "one", "firing": true, "turns": true, "range": 9})");
    EXPECT_EQ(play(R"(local foe, gun = game.spawn('foe', {9, 10, 5}), game.spawn('gun', {5, 10, 5}) step(80)
        t.expectEqual({gun.transform.yaw, foe.health.points}, {90, game.prefab('foe').health.most - 3}))"),
              "");
}

TEST_F(Movement, ASideViewPastItsLimitsIsRefused)
{
    drawMap(*this, "side", std::vector<std::string>(249, "#"));
    EXPECT_THAT(faults(), HasSubstr("more than the limit of 248 rows"));
}

} // namespace
} // namespace lapidary::test
