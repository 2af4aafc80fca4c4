#include "engine/sim/ScriptedFixture.h"

namespace lapidary::test {
namespace {

class Growing : public ScriptedFixture {
protected:
    Growing()
    {
        declare(
            R"("keeps": true, "sky": {"daySeconds": 240, "startHour": 0}, "variables": {"ticks": "integer", "log": {"type": "list", "of": "text"}},
            "components": {"furnace": {"fuel": {"type": "integer", "initial": 3}}})");
        write(
            "blocks.json",
            R"({"blocks": {"rock": {"texture": "rock"}, "glass": {"texture": "rock", "states": ["facing"], "hardness": 0.1},
            "moss": {"texture": "rock", "ticksEvery": 4}, "shoot": {"texture": "rock", "ticksEvery": 4},
            "kiln": {"texture": "rock", "entity": "kiln"}}})");
        write("prefabs/kiln.json", R"({"components": {"furnace": {}}})");
        write(
            "levels/cave.json",
            R"({"start": [0.5, 1, 0.5], "blocks": [{"block": "rock", "from": [0, 0, 0], "to": [0, 0, 0]}]})");
        write("rules/a.lua", R"(
            on('blockTick', 'moss', function() vars.ticks = vars.ticks + 1 end)
            on('blockTick', 'shoot', function(e) game.setBlock(e.position, 'moss') end)
            on('blockTimer', function(e) table.insert(vars.log, e.block .. ' ' .. e.position.x) end)
            function expectNear(t, expected)
                t.expect(math.abs(vars.ticks - expected) < 4 * math.sqrt(expected), vars.ticks .. ' are not about ' .. expected)
                vars.ticks = 0
            end)");
    }
};

TEST_F(Growing, RandomTicksComeAtTheirRateAndCatchUpAfterSleep)
{
    EXPECT_EQ(failureOf(R"(
        game.fill({-10, 20, -10}, {9, 20, 9}, 'moss')
        t.wait(20)
        expectNear(t, 2000)

        game.player().transform.position = {500.5, 10, 0.5}
        t.wait(20)
        t.reopen()
        t.expect(vars.ticks < 60, 'asleep')
        game.player().transform.position = {0.5, 10, 0.5}
        t.wait(1)
        expectNear(t, 2100)

        game.setLevel('cave') t.wait(20) t.reopen() game.setLevel('yard') t.wait(1)
        expectNear(t, 2100)

        game.setHour(game.hour() + 3) t.wait(1)
        expectNear(t, 3100)

        game.setHour(game.hour() - 1) t.wait(1)
        expectNear(t, 32 * 400 + 100))"),
              "");
}

TEST_F(Growing, WhatABlockBecomesCatchesUpInItsTurn)
{
    EXPECT_EQ(failureOf(R"(
        game.fill({-10, 20, -10}, {9, 20, 9}, 'shoot')
        game.setHour(4) t.wait(0.5)
        expectNear(t, 400 * 9 + 50))"),
              "");
}

TEST_F(Growing, ABlocksTimerAndComponentsLastAsLongAsItDoes)
{
    EXPECT_EQ(failureOf(R"(
        for x = 1, 4 do game.setBlock({x, 10, 3}, x == 1 and 'kiln' or 'glass') game.startBlockTimer({x, 10, 3}, 5 - x) end
        game.blockEntity({1, 10, 3}).furnace.fuel = 7
        game.setBlock({2, 10, 3}, 'rock')
        game.stopBlockTimer({3, 10, 3})
        t.wait(0.5)
        t.reopen()
        t.expectEqual({game.blockTimer({1, 10, 3}), game.blockTimer({2, 10, 3})}, {3.5})
        game.setLevel('cave') t.wait(10) game.setLevel('yard') t.wait(0.1)
        t.expectEqual(vars.log, {'glass 4', 'kiln 1'})
        t.expectEqual(game.blockEntity({1, 10, 3}).furnace.fuel, 7)
        game.setBlock({1, 10, 3}, 'air') t.wait(0.1)
        t.expectEqual({#game.query(), game.blockEntity({1, 10, 3})}, {1}))"),
              "");
}

TEST_F(Growing, AStampTurnsWithItsBlocksAndCanSpareWhatIsThere)
{
    write(
        "structures/bar.json",
        R"({"voxels": [{"at": [0, 0, 0], "palette": ["rock", "glass[facing=north]"], "runs": "2*1 2 4093*0"}]})");
    EXPECT_EQ(failureOf(R"(
        local function at(x, z) return select(2, game.block({x, 12, z})) end
        game.stamp('bar', {5, 12, 5})
        t.expectEqual({at(4, 5), at(5, 5), at(6, 5)}, {'rock', 'rock', 'glass[facing=north]'})
        game.setBlock({9, 12, 8}, 'moss')
        game.stamp('bar', {9, 12, 9}, {turn = 90, replaces = false})
        t.expectEqual({at(9, 8), at(9, 9), at(9, 10)}, {'moss', 'rock', 'glass[facing=east]'}))"),
              "");
}

TEST_F(Growing, OneTickBuildsAFarIslandThatIsLitWhenItIsReached)
{
    write("rules/b.lua", R"(on('tick', function()
            for y = 0, game.tick() == 5 and 11 or -1 do game.fill({2000 - 2 * y, 60 + y, -2 * y}, {2008 + 2 * y, 60 + y, 8 + 2 * y}, 'rock') end
        end))");
    EXPECT_EQ(failureOf(R"(
        t.wait(0.2)
        t.reopen()
        game.player().transform.position = {2004.5, 73, 4.5}
        t.wait(1)
        t.expectEqual(game.player().transform.position.y, 72)
        t.expectEqual({select(2, game.light({2004, 72, 4})), (select(2, game.light({2004, 59, 4})))}, {15, 0}))"),
              "");
}

TEST_F(Growing, AToolWearsOutAndKeepsItsWearWhereverItGoes)
{
    write("items.json", R"({"items": {"pick": {"texture": "rock", "stackSize": 1, "durability": 3}}})");
    write("prefabs/drop.json", R"({"components": {"pickup": {}, "body": {"solid": false}}})");
    write("rules/b.lua", "on('itemBroke', function(e) table.insert(vars.log, e.item) end)");
    EXPECT_EQ(failureOf(R"(
        local player = game.player()
        game.give(player, 'pick')
        game.setBlock({0, 11, -1}, 'glass')
        t.point({0.5, 11.5, -0.5}) t.hold('dig')
        t.waitUntil(function() return game.block({0, 11, -1}) == 'air' end)
        t.release('dig')
        game.wear(player)
        player.inventory.size = 1
        game.spill(player)
        t.reopen()
        for _, drop in ipairs(game.query {with = 'pickup'}) do
            if drop.pickup.item == 'pick' then drop.transform.position = player.transform.position else game.remove(drop) end
        end
        t.waitUntil(function() return game.count(player, 'pick') == 1 end)
        t.expectEqual({player.inventory.stacks[1].wear, #vars.log}, {2, 0})
        game.wear(player) t.wait(0.1)
        t.expectEqual({game.count(player, 'pick'), vars.log}, {0, {'pick'}}))"),
              "");
}

} // namespace
} // namespace lapidary::test
