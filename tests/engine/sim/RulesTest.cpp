#include "content/CoreComponents.h"
#include "engine/sim/RulesFixture.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Figure.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Health.h"
#include "gameplay/survival/PlayerStatus.h"
#include "gameplay/survival/Survival.h"
#include "sim/SimulationThread.h"

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Events = RulesFixture;
using Api = RulesFixture;
using Phases = RulesFixture;

TEST_F(Events, RulesRunInTheOrderOfFilesAndLinesWhateverTheyNarrowTo)
{
    write("rules/A.lua", "on('message', 'Ping', function() print('a') end)");
    write("rules/z/late.LUA", "on('message', function(event) print('z', event.name, event.data.n) end)");
    start(R"(on('message', function() print('any') end)
        on('message', 'other', function() print('never') end)
        on('message', 'ping', function(event) event.data.n = 0 end)
        on('start', function() game.send('ping', {n = 7}) print('sent') end))");
    EXPECT_THAT(run(3), ElementsAre("sent", "a", "any", "z ping 7"));
}

TEST_F(Events, TimersFireOnTheirTickRepeatAndStop)
{
    start(R"(on('start', function()
            game.startTimer('once', 1)
            game.startTimer('once', 0.5)
            game.startTimer('beat', 0.2, {repeats = true, data = 'x'})
        end)
        on('timer', function(event) print(event.name, game.tick(), event.data) end)
        on('timer', 'once', function() game.stopTimer('beat') end))");
    EXPECT_THAT(run(200), ElementsAre("beat 12 x", "beat 24 x", "once 30 nil"));
}

TEST_F(Events, BuildingTellsOfBlocksAndItems)
{
    start(R"(for _, name in ipairs { 'blockDug', 'blockPlaced', 'blockUsed' } do
            on(name, 'rock', function(event) print(name, event.position.y, event.entity.name) end)
        end
        on('itemGained', function(event) print('gained', event.item, event.count) end)
        on('itemUsed', 'rock', function() print('used') end))");
    run(2, {{actions::look, 0, -45}});
    EXPECT_THAT(run(1, {{actions::dig, 1}, {actions::dig, 0}}),
                ElementsAre("blockDug 9 player", "gained rock 1"));
    EXPECT_THAT(run(1, {{actions::use, 1}}),
                ElementsAre("used", HasSubstr("blockUsed"), "blockPlaced 9 player"));
}

TEST_F(Events, WalkingThroughThingsTellsOfEachMeetingOnce)
{
    start(R"(on('start', function() game.spawn('zone', {0.5, 10, -3}) game.spawn('crate', {0.5, 10, -8}) end)
        on('triggerEnter', 'zone', function(event) print('in', event.entity.prefab) end)
        on('triggerLeave', function(event) print('out', event.trigger.prefab) end)
        on('collision', function(event) print(event.entity.prefab, 'meets', event.other.prefab) end))");
    EXPECT_THAT(run(200, {{actions::move, 0, 1}}),
                ElementsAre("in player", "out zone", "player meets crate", "crate meets player"));
}

TEST_F(Events, ContactsEqualThoseOfComparingAllPairs)
{
    start("on('collision', function(event) print(event.entity.id, event.other.id) end)");
    checkProperty(10, 60, [&](Random& random, int count) -> std::string {
        simulation = std::make_unique<Simulation>(world().game, StartOptions{.viewRadius = 2}, workers);
        const Prefab& crate = *world().game->prefabs.find("crate");
        std::map<std::uint64_t, Vec3> places;
        for (int made = 0; made < count; ++made) {
            const Vec3 at(random.between(0, 12) / 2.0, 20 + random.between(0, 4) / 2.0,
                          random.between(-3, 3) / 2.0); // across a border of the sweep's strips
            places[spawn(world(), {crate.name}, at, crate.components).id()] = at;
        }
        std::multiset<std::string> expected;
        for (const auto& [a, here] : places) {
            for (const auto& [b, there] : places) {
                if (a != b && std::max({std::abs(here.x - there.x), std::abs(here.y - there.y),
                                        std::abs(here.z - there.z)}) < 1)
                    expected.insert(std::to_string(a) + " " + std::to_string(b));
            }
        }
        const Lines lines = run(3);
        return std::multiset(lines.begin(), lines.end()) == expected ? "" : "the collisions differ";
    });
}

TEST_F(Events, DamageLeadsToOneDeathAndWhatIsRemovedCanStillBeRead)
{
    start(R"(on('start', function()
            local crate = game.spawn('crate', {5, 10, 5}, {name = 'box'})
            for _ = 1, 3 do game.damage(crate, 2, game.player()) end
        end)
        on('damage', 'crate', function(event) print('hit', event.points, event.source.name) end)
        on('death', function(event) game.remove(event.entity) end)
        on('death', function(event) print('died', event.entity.name, game.exists(event.entity), game.find('box')) end))");
    EXPECT_THAT(run(5), ElementsAre("hit 2 player", "hit 1 player", "died box false nil"));
    EXPECT_EQ(world().entities.count(), 1);
}

TEST_F(Events, AFallLandsOnItsBlockAndAnActionCarriesItsValue)
{
    declare(R"("actions": {"buy": {}})");
    start(
        R"(on('action', 'buy', function(event) game.player().transform.position = {y = event.value.height} end)
        on('release', function(event) print('let go of', event.name) end)
        on('land', 'player', function(event) print(event.block, event.position.y, event.fall) end))");
    run(2);
    EXPECT_THAT(
        run(60, {{.kind = actions::named, .x = 1, .name = "buy", .value = Value::Record{{"height", 12}}},
                 {.kind = actions::named, .name = "buy"}}),
        ElementsAre("let go of buy", "rock 9 2.0"));
}

TEST_F(Api, VariablesKeepToTheirTypesAndBounds)
{
    declare(R"("variables": {"timeLeft": {"type": "integer", "initial": 3, "min": 0}, "who": "entity",
        "rows": {"type": "list", "of": {"type": "record", "fields": {"n": "integer", "item": "item"}}}})");
    EXPECT_THAT(printed(R"(vars.timeLeft = vars.TIMELEFT - 10
        vars.who = game.player()
        table.insert(vars.rows, {n = 2})
        table.insert(vars.rows, {n = 1.0, item = 'Coin'})
        table.sort(vars.rows, function(a, b) return a.n < b.n end)
        print(vars.timeLeft, #vars.rows, vars.who == game.player()))"),
                ElementsAre("0 2 true"));
    EXPECT_EQ(variable("rows"), Value(Value::List{Value::Record{{"item", "coin"}, {"n", 1}},
                                                  Value::Record{{"item", ""}, {"n", 2}}}));
    EXPECT_THAT(printed("vars.timeLeft = 5 / 2"),
                ElementsAre(R"(rules/main.lua:1: "timeLeft" must be a whole number, not 2.5)"));
    EXPECT_THAT(printed("vars.rows[1] = {m = 1}"),
                ElementsAre(HasSubstr(R"(there is no field "m"; did you mean "n"?)")));
    EXPECT_THAT(variable("rows").list(), IsEmpty());
}

TEST_F(Api, ComponentsAreReadWrittenAddedAndRemoved)
{
    declare(R"("components": {"chaser": {"speed": {"type": "number", "initial": 2}, "target": "entity"}})");
    EXPECT_THAT(printed(R"(local crate = game.spawn('crate', {1, 10, 2}, {health = {points = 2}})
        print(crate.chaser, crate.health.points, crate.health.most)
        crate.chaser = {target = game.player()}
        crate.transform.position = {x = 4}
        crate.health.points = 99
        crate.hitbox = nil
        print(crate.chaser.speed, crate.chaser.target.name, crate.transform.position.x, crate.transform.position.z)
        crate.chaser.target = nil
        print(crate.health.points, crate.hitbox, crate.chaser.target)
        crate.transform.position.x = 1)"),
                ElementsAre("nil 2 3", "2.0 player 4.0 2.0", "3 nil nil",
                            HasSubstr(":10: setting \"x\" would change only a copy")));
    EXPECT_THAT(printed("print(game.player().helth)"), ElementsAre(HasSubstr(R"(did you mean "health"?)")));
    EXPECT_THAT(printed("game.player().transform = nil"),
                ElementsAre(HasSubstr("cannot do without its transform")));
}

TEST_F(Api, NoValueThatARuleCanWriteBreaksTheSystems)
{
    write("assets/models/rock.glb", readFile(wildlands()->folder / "assets/models/arm.glb", 9));
    start(R"(local extremes = { -1e300, -3, 0, 0.3, 1, 7, 255, 4e9, 1e300 }
        local function wild(value)
            if type(value) == 'number' then
                local number = extremes[math.random(#extremes)]
                return math.type(value) == 'integer' and math.floor(math.max(-9, math.min(number, 4e9))) or number
            elseif type(value) == 'table' then
                local copy = {}
                for key, part in pairs(value) do copy[key] = wild(part) end
                return copy
            end
            return type(value) == 'boolean' and math.random(2) == 1 or type(value) == 'string' and 'rock'
        end
        local names = { 'transform', 'walker', 'controls', 'health', 'fullness', 'respawn', 'inventory', 'builder', 'hitbox', 'trigger', 'light' }
        on('start', function() game.spawn('player', {3, 10, 3}) end)
        on('tick', function()
            for _, entity in ipairs(game.query()) do
                local name = names[math.random(#names)]
                entity[name] = {}
                for field, value in pairs(entity[name]) do entity[name][field] = wild(value) end
            end
        end))");
    for (int tick = 0; tick < 150; ++tick) {
        ASSERT_THAT(run(1, {{actions::cycleRow, 1}, {actions::cycleSlot, 5}}), IsEmpty());
        ASSERT_LE(statusIn(*simulation->snapshot()).hotbar.size(), hotbarSize);
    }
}

TEST_F(Api, AGameKeepsItsOwnComponentWhenTheEngineGainsOneOfThatName)
{
    const std::vector inFirstRelease =
        splitWords("transform controls walker health fullness breath respawn inventory builder figure model "
                   "gait hitbox trigger body projectile explosive pickup loot lifetime wander flee chase "
                   "melee ranged ambush sprite healthBar target emitter swarm collectible");
    for (const ValueType& type : engineComponentTypes()) {
        if (type.name.starts_with('#') || std::ranges::count(inFirstRelease, type.name) > 0)
            continue;
        declare(R"("components": {")" + type.name + R"(": {"fuel": "integer"}})");
        EXPECT_THAT(printed("local me, own = game.player(), '" + type.name +
                            "' me[own] = {fuel = 3} print(me[own].fuel)"),
                    ElementsAre("3"))
            << type.name;
    }
}

TEST_F(Api, QueriesRaysBlocksAndItems)
{
    EXPECT_THAT(printed(R"(local far = game.spawn('crate', {0.5, 11, -9})
        local near = game.spawn('crate', {0.5, 11, -4})
        game.spawn('zone', {0, 10, 0})
        local found = game.query { with = {'health', 'hitbox'}, near = {0, 10, 0} }
        print(#game.query(), #found, found[1] == near, #game.query { prefab = 'crate', near = {0, 10, 0}, within = 5 })
        local hit = game.ray(game.sight(game.player()))
        print(hit.entity == near, hit.distance, game.ray({0, 12, 0}, {0, 1, 0}))
        game.fill({-1, 10, -2}, {1, 12, -2}, 'glass[open=true]')
        hit = game.ray(game.sight(game.player()))
        print(hit.block, hit.before.z, hit.distance, game.block(hit.position))
        game.setBlock({5000, 9, 0}, 'glass')
        print((game.block({5000, 9, 0})), game.ray({5000.5, 40, 0.5}, {0, -2, 0}).distance)
        local me = game.player()
        print(game.give(me, 'coin', 25), game.take(me, 'coin', 21), game.take(me, 'coin', 12), game.count(me, 'coin')))"),
                ElementsAre("4 2 true 1", "true 4.0 nil", "glass -1 1.5 glass glass[open=true]", "glass 30.0",
                            "5 false true 8"));
}

TEST_F(Api, HeapsOfBodiesAndFarColumnsStayBounded)
{
    start(R"(on('start', function() for _ = 1, 1100 do game.spawn('crate', {9, 20, 9}) end end)
        on('tick', function() for step = 1, 10 do game.setBlock({900 + 50 * step, 20, 50 * game.tick()}, 'glass') end end))");
    EXPECT_THAT(run(30), ElementsAre(HasSubstr("collisions of one entity")));
    for (const Entity entity : world().entities.with<Touching>())
        ASSERT_LE(world().entities.get<Touching>(entity).bodies.size(), 1024);
    EXPECT_LT(world().terrain.columns().size(), 400);
    EXPECT_NE(world().terrain.block({950, 20, 0}), BlockState::Air);
}

TEST_F(Phases, APauseLiesOverTheWorldsPhaseAndLosesNoAction)
{
    declare(R"("actions": {"buy": {}})");
    start(R"(on('phaseEnter', function(event) print('+' .. event.phase) end)
        on('phaseLeave', function(event) print('-' .. event.phase) end)
        on('action', function() print('bought') end))");
    run(1);
    SimulationThread thread(std::move(simulation), false);
    thread.halt(Phase::paused);
    thread.send({.kind = actions::named, .x = 1, .name = "buy"});
    thread.halt(Phase::paused);
    thread.halt(Phase::title);
    Lines lines;
    std::ranges::transform(thread.takeEffects(), std::back_inserter(lines), &Effect::text);
    EXPECT_THAT(lines, ElementsAre("+paused", "bought", "-paused", "+title"));
}

TEST_F(Api, WalkersFarFromThePlayerSleep)
{
    write("prefabs/sheep.json", R"({"components": {"walker": {}}})");
    start("on('start', function() game.spawn('sheep', {20, 30, 0}) game.spawn('sheep', {200, 30, 0}) end)");
    run(120);
    const std::vector walkers = world().entities.with<Walker>();
    EXPECT_EQ(world().entities.get<Transform>(walkers[1]).position.y, 10);
    EXPECT_EQ(world().entities.get<Transform>(walkers[2]).position.y, 30);
}

TEST_F(Api, ABindingFollowsItsExpressionAfterTheRules)
{
    declare(R"("variables": {"score": "integer", "wave": {"type": "integer", "initial": 2}})");
    write("prefabs/sign.json",
          R"j({"bind": {"health.most": "twice(score) + 10 * wave + self.transform.position.x",
        "figure.size": "game.remove(self)"}})j");
    start(R"(function twice(n) return 2 * n end
        on('start', function() game.spawn('sign', {100, 10, 0}) end)
        on('tick', function() vars.score = vars.score + 1 game.query { prefab = 'sign' }[1].health.most = 1 end))");
    EXPECT_THAT(run(3),
                ElementsAre("prefabs/sign.json:2: an expression can only read; change the world in a rule"));
    EXPECT_EQ(world().entities.get<Health>(world().entities.with<Figure>().at(0)).most, 126);
}

TEST_F(Phases, ConditionsLeadOnAndAPhaseThatDoesNotRunStillHearsActions)
{
    declare(R"("variables": {"ticks": "integer"}, "actions": {"go": {}}, "firstPhase": "intro", "phases": {
        "intro": {"next": [{"to": "gameOver", "when": false}, {"to": "shop", "when": "phaseSeconds >= 1"}]},
        "shop": {"runs": false}})");
    start(R"(on('tick', function() vars.ticks = vars.ticks + 1 end)
        on('phaseLeave', function(event) print(event.phase, 'to', event.to) end)
        on('phaseEnter', 'shop', function() print('shop at', game.tick()) game.startTimer('t', 0.1) end)
        on('timer', function() print('timer in', game.phase()) end)
        on('action', 'go', function() game.setPhase('playing') end))");
    EXPECT_THAT(run(200, {{actions::move, 0, 1}}),
                ElementsAre("title to intro", "intro to shop", "shop at 60"));
    EXPECT_EQ(variable("ticks"), 61);
    EXPECT_GT(simulation->snapshot()->player.position.z, -5);
    EXPECT_THAT(run(10, {{.kind = actions::named, .x = 1, .name = "go"}}),
                ElementsAre("shop to playing", "timer in playing"));
}

TEST_F(Phases, ANewLevelKeepsThePlayerAndTheWorldsVariablesAlone)
{
    declare(
        R"("variables": {"here": {"type": "integer", "scope": "level", "initial": 1}, "always": "integer"})");
    write(
        "levels/cave.json",
        R"({"start": [7, 1, 7], "yaw": 90, "entities": [{"prefab": "zone", "at": [0, 0, 0], "name": "Gate"}]})");
    start(R"(on('start', 'yard', function()
            vars.here, vars.always = 5, 5
            game.give(game.player(), 'coin')
            game.spawn('crate', {0, 10, 0})
            game.setBlock({7, 0, 7}, 'glass')
            game.startTimer('old', 0.1)
            game.setLevel('cave')
        end)
        on('timer', function() print('stale') end)
        on('start', 'cave', function()
            print(vars.here, vars.always, game.count(game.player(), 'coin'), #game.query(), game.find('gate').prefab, (game.block({7, 0, 7})))
        end))");
    const int turns = simulation->snapshot()->player.turns;
    EXPECT_THAT(run(30), ElementsAre("1 5 1 2 zone air"));
    EXPECT_EQ(world().terrain.editHash(), 0);
    EXPECT_EQ(simulation->snapshot()->player.yaw, 90);
    EXPECT_NE(simulation->snapshot()->player.turns, turns);
}

TEST_F(Phases, OneRunListsTheFaultsOfEveryKindOfFile)
{
    declare(R"(
        "variables": {"score": "intger", "self": "text", "2nd": "text", "lives": {"type": "integer", "initial": "three"}},
        "components": {"health": {}},
        "phases": {"playing": {"next": [{"to": "gameOvr", "when": "scroe > 1"}, {"to": "title", "when": "1 +"}]}},
        "actions": {"dash": {"keys": ["Spcae"]}, "pause": false})");
    write("prefabs/broken.json", "{\n\"components\": {");
    write("prefabs/crate.json", "{\"components\": {\"helth\": {},\n\"health\": {\"most\":\n0, \"poins\": "
                                "1}},\n\"bind\": {\"figure.szie\": 1}}");
    write(
        "levels/two.json",
        R"({"blocks": [{"block": "glass[opne=true]", "from": [0, 300, 0]}], "entities": [{"prefab": "crat", "at": [0, 0]}]})");
    write("rules/a.lua", "on('tik', print)\non('death', 'crat', print)\nfunction f() vars.scor = "
                         "1\ngame.spwan() game.spawn('zon', {}) end");
    write("rules/b.lua", "\n\nif then");
    write("rules/c.lua", "\n\xFF");
    const std::string all = faults();
    for (const char* fault :
         {R"(game.json:2: there is no type "intger"; did you mean "integer"?)",
          R"(game.json:2: a variable cannot be called "self")",
          R"(game.json:2: "2nd" cannot be a name)",
          R"(game.json:2: "lives" must be a whole number, not the text "three")",
          R"(game.json:3: a component cannot be called "health")",
          R"(game.json:4: there is no phase "gameOvr"; did you mean "gameOver"?)",
          R"(game.json:4: there is no variable "scroe"; did you mean "score"?)",
          R"(game.json:4: only the player or a rule can lead to "title")",
          "game.json:4: unexpected symbol near <eof>",
          R"(game.json:5: there is no key "Spcae"; did you mean "Space"?)",
          "game.json:5: players must be able to pause",
          "broken.json:2: expected a name",
          R"(crate.json:1: there is no component "helth"; did you mean "health"?)",
          R"(crate.json:2: "health.most" must be at least 1, not 0)",
          R"(crate.json:3: there is no field of health called "poins"; did you mean "points"?)",
          R"(crate.json:4: there is no field of figure called "szie")",
          R"(two.json:1: the file needs "start")",
          R"(two.json:1: there is no state of glass called "opne")",
          "with y from 0 to 255",
          R"(two.json:1: there is no prefab "crat"; did you mean "crate"?)",
          R"(two.json:1: "at" must be three numbers)",
          R"(a.lua:1: there is no event "tik"; did you mean "tick"?)",
          R"(a.lua:2: there is no prefab "crat")",
          R"(a.lua:3: there is no variable "scor"; did you mean "score"?)",
          R"(a.lua:4: there is no function of game called "spwan")",
          R"(a.lua:4: there is no prefab "zon")",
          "b.lua:3: unexpected symbol near 'then'",
          "c.lua:2: "})
        EXPECT_THAT(all, HasSubstr(fault));
}

TEST_F(Phases, NamesInCommentsStringsAndLocalsAreNoFaults)
{
    write("rules/a.lua", "\xEF\xBB\xBF-- vars.nope\r\n--[==[ game.nope() ]] ]==]\r\nlocal text = 'vars.nope "
                         "\\' ^' .. [[game.nope]]\r\n");
    write("rules/b.lua", "local vars = {mine = 1} return vars.mine");
    write("rules/.#a.lua", "an editor's lock file");
    EXPECT_EQ(faults(), "no error");
}

} // namespace

} // namespace lapidary::test
