#include "content/LevelFiles.h"
#include "engine/sim/ScriptedFixture.h"
#include "sim/rules/Rules.h"
#include "support/DrawnMap.h"
#include "support/EditorHarness.h"

namespace lapidary::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Doors : public ScriptedFixture {
protected:
    Doors()
    {
        declare(R"("keeps": true, "sky": {"daySeconds": 240, "startHour": 8},
            "variables": {"here": {"type": "integer", "scope": "level"}, "starts": {"type": "list", "of": "text"}})");
        write("prefabs/door.json", R"({"components": {"portal": {"open": false}}})");
        writeRoom("cellar", R"("entities": [{"prefab": "crate", "name": "stairs", "at": [4.5, 10, 4.5]}])");
        write("rules/a.lua", R"(
            on('start', function(e)
                table.insert(vars.starts, string.format('%s %s %.0f %s', e.level, e.first, e.away, e.at))
                if e.first then game.startTimer('count', 1, {repeats = true}) end
            end)
            on('timer', 'count', function() vars.here = vars.here + 1 end))");
    }

    void writeRoom(const std::string& name, const std::string& members) const
    {
        write(
            "levels/" + name + ".json",
            R"({"start": [0.5, 10, 0.5], "blocks": [{"block": "rock", "from": [-20, 9, -20], "to": [20, 9, 20]}], )" +
                members + '}');
    }

    /// `yard` and `east`, of 4 by 3 cells, lie side by side. The top row of `east` is walled.
    void writeWorld() const
    {
        std::filesystem::remove(path / "levels/yard.json");
        writePlainTileset(path);
        write("levels/yard.tmx", plainMap(4, 3, ""));
        write("levels/east.tmx", plainMap(4, 3, "17,17,17,17,1,1,1,1,1,1,1,1"));
        write("levels/land.world", R"({"type": "world", "maps": [{"fileName": "yard.tmx", "x": 0, "y": 0},
                                                                 {"fileName": "east.tmx", "x": 64, "y": 16}]})");
    }
};

TEST_F(Doors, ALevelThatKeepsIsFoundAsItWasLeftWithItsTimersStoppedMeanwhile)
{
    EXPECT_EQ(failureOf(R"(
        local crate = game.spawn('crate', {3.5, 10, 3.5}, {name = 'mine', health = {points = 2}})
        game.setBlock({2, 10, 2}, 'glass[open=true]')
        t.wait(2.5)
        game.setLevel('cellar', {at = 'stairs'})
        t.wait(10)
        t.expect(not game.exists(crate) and game.block({2, 10, 2}) == 'air', 'another level')
        t.expectEqual({game.player().transform.position.x, vars.here}, {4.5, 9})
        t.reopen()
        game.setLevel('yard')
        t.wait(0.2)
        t.expect(game.exists(crate) and game.find('mine') == crate, 'the same entity')
        t.expectEqual({crate.health.points, vars.here, select(2, game.block({2, 10, 2}))}, {2, 2, 'glass[open=true]'})
        t.wait(0.5)
        t.expectEqual(vars.here, 3)
        t.expectEqual(vars.starts, {'yard true 0 nil', 'cellar true 0 stairs', 'yard false 10 nil'}))"),
              "");
}

TEST_F(Doors, OneThatIsResetOrDoesNotKeepStartsAfresh)
{
    writeRoom("maze", R"("keeps": false)");
    EXPECT_EQ(failureOf(R"(
        local function visit(level)
            game.setLevel(level)
            t.wait(0.1)
            local found = game.block({2, 10, 2})
            game.setBlock({2, 10, 2}, 'rock')
            return found
        end
        t.expectEqual({visit('maze'), visit('cellar'), visit('maze'), visit('cellar')}, {'air', 'air', 'air', 'rock'})
        game.resetLevel('cellar')
        t.expectEqual({visit('yard'), visit('cellar')}, {'air', 'air'})
        game.resetLevel('yard')
        t.expectEqual({visit('yard'), visit('cellar')}, {'air', 'rock'}))"),
              "");
}

TEST_F(Doors, TheClockRunsOnOnlyInAGameThatKeeps)
{
    const auto walk = [&](const std::string& expected) {
        return failureOf(R"(game.setHour(23) t.wait(20) game.setLevel('cellar') t.wait(0.1)
            t.expectEqual({game.day(), math.floor(game.hour() + 0.5)}, )" +
                         expected + ')');
    };
    EXPECT_EQ(walk("{2, 1}"), "");
    EXPECT_EQ(failureOf(R"(for day = 2, 40 do
            game.setHour(20) game.setHour(7) t.expectEqual({game.day(), game.hour() // 1}, {day, 7}) t.wait(0.05)
        end)"),
              "");
    write("rules/a.lua", "");
    declare(R"("sky": {"daySeconds": 240, "startHour": 8})");
    EXPECT_EQ(walk("{1, 8}"), "");
}

TEST_F(Doors, APortalLeadsThereAndDoesNotThrowBackWhoeverArrivesInOne)
{
    const auto door = [](const char* position, const std::string& to) {
        return std::string(R"("entities": [{"prefab": "door", "name": "door", "at": )") + position +
               R"(, "components": {"portal": {"level": ")" + to + R"(", "at": "door", "open": true}}}])";
    };
    writeRoom("yard", door("[0.5, 10, -3.5]", "cellar"));
    writeRoom("cellar", door("[7.5, 10, 7.5]", "yard"));
    EXPECT_EQ(failureOf(R"(
        local function go(action, level)
            t.hold(action) t.waitUntil(function() return game.level() == level end) t.release(action) t.wait(1)
            t.expectEqual(game.level(), level)
        end
        go('forward', 'cellar')
        t.expect(game.player().transform.position:distance(vec(7.5, 10, 7.5)) < 0.5, 'at the door')
        game.find('door').portal.open = false
        t.hold('forward') t.wait(0.6) t.release('forward') t.hold('back') t.wait(1.2) t.release('back')
        t.expectEqual(game.level(), 'cellar')
        game.find('door').portal.open = true
        go('forward', 'yard'))"),
              "");
}

TEST_F(Doors, OneThatLeadsNowhereIsAFault)
{
    const auto faultsWith = [&](const std::string& portal) {
        writeRoom("yard", "\n\"entities\": [{\"prefab\": \"door\", \"at\": [3, 10, 3], \"components\": "
                          "{\"portal\": " +
                              portal + "}}]");
        return faults();
    };
    EXPECT_THAT(faultsWith(R"({"level": "cellar", "at": "stair"})"),
                AllOf(HasSubstr("yard.json:2: this portal leads nowhere"), HasSubstr(R"("stairs")")));
    EXPECT_THAT(faultsWith(R"({"level": "celar"})"), HasSubstr(R"(there is no level "celar")"));
    EXPECT_THAT(faultsWith(R"({"open": true})"), HasSubstr(R"(it needs a "level")"));
    EXPECT_EQ(faultsWith(R"({"level": "cellar", "at": "stairs"})"), "no error");
    write("levels/cellar.json", "{");
    EXPECT_THAT(faults(), testing::Not(HasSubstr("nowhere")));
    writeRoom("cellar", R"("entities": [{"prefab": "crate", "name": "stairs", "at": [4, 10, 4]}])");
    write("rules/a.lua", "\non('tick', function() game.setLevel('cellar', {at = 'roof'}) end)");
    EXPECT_THAT(faults(), AllOf(HasSubstr("a.lua:2:"), HasSubstr(R"("roof")")));
}

TEST_F(Doors, MapsThatAdjoinAreCrossedWhereThereIsRoom)
{
    writeWorld();
    EXPECT_EQ(failureOf(R"(
        local function walk(action, z)
            game.player().transform.position = {x = 2, z = z}
            t.hold(action) t.wait(0.8) t.release(action) t.wait(0.3)
            return game.level()
        end
        t.expectEqual({walk('right', 0.5), walk('right', 1.5), walk('left', 2.5)}, {'yard', 'yard', 'yard'})
        t.expectEqual(walk('right', 2.5), 'east')
        t.expectEqual(game.player().transform.position.z, 1.5)
        t.expect(game.player().transform.position.x < 2.5, 'near the edge')
        t.expectEqual({walk('left', 2.5), walk('left', 1.5)}, {'east', 'yard'}))"),
              "");
}

TEST_F(Doors, ACrossingKeepsTheSpeedAndIsBlockedByASolidEntity)
{
    writeWorld();
    EXPECT_EQ(failureOf(R"(
        for start = 1, 1.07, 0.01 do
            game.setLevel('yard') t.wait(0.1)
            game.player().transform.position = {x = start, z = 2.5}
            t.hold('right') t.waitUntil(function() return game.level() == 'east' end) t.release('right')
            t.expect(game.player().walker.velocity.x > 4, 'at full speed')
        end
        game.spawn('crate', {0.5, 1, 1.5}, {hitbox = {solid = true}})
        game.setLevel('yard') t.wait(0.1)
        game.player().transform.position = {x = 2, z = 2.5}
        t.hold('right') t.wait(1)
        t.expectEqual(game.level(), 'yard'))"),
              "");
}

TEST_F(Doors, InASideViewAllClimbTogetherFallTheWholeWayAndRespawnOnTheGround)
{
    declare(R"("players": 2)");
    write("rules/a.lua", "on('fellOut', function(e) game.damage(e.entity, 99) end)");
    write("prefabs/player.json",
          R"({"components": {"walker": {"height": 0.9}, "health": {}, "respawn": {"delay": 10}}})");
    drawMap(*this, "side", {"      ", "      ", "      ", "      ", " H  P ", "#H# ##"});
    std::filesystem::rename(path / "levels/yard.tmx", path / "levels/top.tmx");
    drawMap(*this, "side", {" H    ", " H    ", " H    ", " H    ", " H  P ", "##  ##"});
    write(
        "levels/land.world",
        R"({"type": "world", "maps": [{"fileName": "top.tmx", "x": 0, "y": 0}, {"fileName": "yard.tmx", "x": 0, "y": 96}]})");
    EXPECT_EQ(failureOf(R"(
        local player = game.player()
        t.join(2) t.wait(0.1)
        player.transform.position = {x = 1.5}
        t.hold('forward') t.waitUntil(function() return game.level() == 'top' end)
        for _ = 1, 60 do t.wait(1 / 60) t.expectEqual(game.level(), 'top') end
        t.release('forward') t.leave(2)
        player.transform.position = {y = 10} t.wait(0.5)
        game.damage(player, 99) t.wait(1)
        t.expectEqual({game.level(), player.health.dead, player.transform.position.x}, {'top', false, 1.5})

        player.transform.position = {x = 3.5, y = 12}
        t.waitUntil(function() return game.level() == 'yard' end)
        t.expect(player.walker.fallFrom > 17, 'the fall goes on')
        t.waitUntil(function() return player.health.dead end) t.wait(1)
        t.expectEqual(player.transform.position, vec(4.5, 9, 0.5)))"),
              "");
}

TEST_F(Doors, APlayerReturnsToOpenGroundWithTheirTweensAndRespawnsInADoorWithoutUsingIt)
{
    write("prefabs/player.json", R"({"components": {"health": {}, "respawn": {"delay": 10}}})");
    writeRoom(
        "cellar",
        R"("entities": [{"prefab": "door", "name": "door", "at": [7.5, 10, 7.5], "components": {"portal": {"level": "yard", "open": true}}}])");
    EXPECT_EQ(failureOf(R"(
        local player = game.player()
        player.transform.position = {x = 5}
        game.fill({0, 10, 0}, {0, 12, 0}, 'rock')
        game.tween(player, {walker = {walkSpeed = 9}, transform = {position = {x = -9}}}, 1)
        game.setLevel('cellar', {at = 'door'}) t.wait(1.2)
        t.expectEqual({player.walker.walkSpeed, player.transform.position.x}, {9, 7.5})
        player.transform.position = {x = 2} t.wait(0.1)
        game.damage(player, 99) t.wait(1)
        t.expectEqual({game.level(), player.transform.position.x}, {'cellar', 7.5})
        game.setLevel('yard') t.wait(0.1)
        t.expectEqual(player.transform.position, vec(0.5, 13, 0.5)))"),
              "");
}

TEST_F(Doors, ALevelIsReadWhenItIsNeededAsItWasWhenTheGameOpened)
{
    writeWorld();
    write("levels/broken.json", "{");
    const auto game = loadGame(path, checkRules, LevelLoading::OnDemand);
    EXPECT_EQ(game->levelsRead().size(), 1);
    std::filesystem::remove_all(path / "levels");
    EXPECT_EQ(game->findLevel("east")->map->bounds()->high.x, 4);
    EXPECT_EQ(game->levelsRead().size(), 2);
    EXPECT_THAT(errorOf([&] { return game->findLevel("broken"); }), HasSubstr("broken.json:1"));
    EXPECT_EQ(labelOfLevel(*game, "broken"), "Broken");
}

} // namespace
} // namespace lapidary::test
