#include "engine/Property.h"
#include "engine/sim/PlayFixture.h"
#include "gameplay/character/Character.h"
#include "gameplay/pointer/Pointing.h"
#include "sim/history/TimeMachine.h"

namespace lapidary::test {
namespace {

using testing::HasSubstr;

class Players : public PlayFixture {
protected:
    Players()
    {
        declare(R"("players": 4, "actions": {"honk": {}})");
        write("rules/a.lua",
              R"(on('playerJoined', function(event) game.toast('+' .. event.player .. event.entity.name) end)
            on('playerLeft', function(event) game.toast('-' .. event.player .. ' of ' .. #game.players()) end)
            on('action', 'honk', function(event) game.toast('honk' .. event.player) end))");
    }
};

TEST_F(Players, EachJoinsSteersAndLeavesAlone)
{
    EXPECT_EQ(play(R"(t.hold('forward', 3) t.press('honk', 3) step(30)
        local third = game.player(3)
        t.expect(game.player(2) == nil and third.transform.position.z < -1 and at().z == 0.5)
        t.expectEqual({game.input('forward', 3), game.input('forward'), game.playerOf(third), #game.players()}, {1, 0, 3, 2})
        t.reopen() t.join(2) game.setLevel('yard') step(2) t.expect(game.exists(third) and third.transform.position.z > 0.3, 'all go to the next level')
        t.leave(3) step() game.remove(game.player(2)) step() t.reopen()
        t.expectEqual(t.effects().toasts, {'+3player3', 'honk3', '+2player2', '-3 of 2', '-2 of 1'}) t.expect(not game.exists(third)))"),
              "");
    declare(R"("players": 2, "actions": {"honk": {}})");
    EXPECT_THAT(play("t.press('jump', 3)"), HasSubstr("this game has players 1 to 2, not 3"));
    EXPECT_EQ(play("t.action('player joins', {player = 3}) t.action('named', {name = 'honk', x = 1, player = "
                   "2}) step() t.expectEqual({#game.players(), t.effects().toasts}, {1, {}})"),
              "");
}

TEST_F(Players, CreaturesGoForTheNearestWhoIsAliveWhereverTheyAre)
{
    prefab("bat", R"("swarm": {"speed": 6})");
    prefab("hound", R"("walker": {}, "chase": {})");
    EXPECT_EQ(play(R"(t.join(2) step() local other = game.player(2) other.transform.position = {500, 10, 0}
        local bat, hound = game.spawn('bat', {508, 10, 0}), game.spawn('hound', {492, 10, 0}) step(180)
        t.expect(bat.transform.position:distance(other.transform.position) < 3 and hound.chase.target == other)
        other.health.points = 0 step(60) t.expect(bat.transform.position.x < 498))"),
              "");
}

TEST_F(Players, RewindingHoldsWhateverTheyDoUnderWhateverCamera)
{
    write("rules/b.lua", R"(on('action', 'honk', function(event)
        local views = {'first', 'behind', 'above', 'tilted', 'side', 'fixed'}
        local camera = game.spawn('zone', {math.random(-90, 90), 12, 0}, {camera = {view = views[math.random(6)]}})
        game.setCamera(math.random(3) > 1 and camera or nil, 0.3)
        game.spawn('crate', camera.transform.position, {body = {}})
    end)
    on('pointer', 'press', function(event) if event.before then game.setBlock(event.before, 'glass') end end))");
    checkProperty(4, 400, [&](Random& random, int ticks) -> std::string {
        start("");
        TimeMachine machine(*simulation);
        std::vector hashes{simulation->hash()};
        for (int tick = 0; tick < ticks; ++tick) {
            const Vec3 target(random.range(-60, 60), 5, random.range(-9, 9));
            std::vector<Action> all{{actions::join},
                                    {actions::leave},
                                    {actions::move, random.range(-1, 1), random.range(-1, 1)},
                                    {actions::look, random.range(0, 360), random.range(-90, 0)},
                                    {actions::jump, 1},
                                    {actions::aim, random.range(0, 360), 1},
                                    pointerMoveTo(Segment{{0, 40, 0}, target}),
                                    {actions::pointerButton, 1},
                                    {.kind = actions::named, .x = 1, .name = "honk"}};
            Action action = all[random.below(all.size())];
            action.player = random.between(1, maxPlayers + 1);
            machine.advance(std::vector{action});
            hashes.push_back(simulation->hash());
        }
        for (int seek = 0; seek < 12; ++seek) {
            const std::uint64_t tick = random.below(hashes.size());
            machine.seek(tick);
            if (simulation->hash() != hashes[tick])
                return "it differs at tick " + std::to_string(tick);
        }
        return {};
    });
}

} // namespace
} // namespace lapidary::test
