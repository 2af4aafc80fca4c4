#include "core/Files.h"
#include "engine/sim/RulesFixture.h"
#include "gameplay/character/Character.h"
#include "gameplay/input/PlayerInput.h"
#include "storage/LoadState.h"
#include "storage/StateWriter.h"

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Scripting : public RulesFixture {
protected:
    /// Goes on from a save, with the game's files as they are now.
    void reopen()
    {
        std::vector<std::string> notices;
        simulation = std::make_unique<Simulation>(
            loadState({stateToValue(simulation->keyframe(), {})}, *load(), notices).world, 2, workers);
    }
};

TEST_F(Scripting, ARepeatingTimerKeepsItsTrueRate)
{
    declare(R"("variables": {"due": "integer"})");
    for (const double seconds : {0.125, 60.0 / 140, 0.04, 0.35, 0.004}) {
        start("on('start', function() game.startTimer('t', " + std::to_string(seconds * 140) +
              " / 140, {repeats = true}) end)"
              "on('timer', function(event) vars.due = vars.due + 1 assert(event.count == vars.due) end)");
        run(1800);
        reopen();
        EXPECT_THAT(run(1801), IsEmpty());
        EXPECT_NEAR(variable("due").number(), 60 / seconds, std::max(0.5, 0.5 / 60 / seconds)) << seconds;
    }
    EXPECT_THAT(
        printed(
            "game.startTimer('t', 0.05, {times = 2}) end) on('timer', function(event) print(event.count)"),
        IsEmpty());
    EXPECT_THAT(run(60), ElementsAre("1", "2"));
}

TEST_F(Scripting, APressIsSeenByTheRulesOfItsTickAndARulesOwnByTheNextSystems)
{
    declare(R"("actions": {"hop": {}})");
    start(
        R"(on('tick', function() if game.player().controls.jump.pressed then print('pressed', game.tick()) end end)
        on('action', function() game.player().controls.jump = {pressed = true} end)
        on('land', function(event) if event.fall > 1 then print('landed') end end))");
    run(3);
    EXPECT_THAT(run(60, {{actions::jump, 1}, {actions::jump, 0}}), ElementsAre("pressed 3", "landed"));
    EXPECT_THAT(run(60, {{.kind = actions::named, .x = 1, .name = "hop"}}),
                ElementsAre("pressed 63", "pressed 64", "landed"));
    EXPECT_THAT(
        run(60, {{actions::jump, 1}, {actions::jump, 0}, {.kind = actions::named, .x = 1, .name = "hop"}}),
        ElementsAre("pressed 123", "pressed 124", "landed"));
}

TEST_F(Scripting, LongListsAndMapsActAsPlainTables)
{
    declare(R"("variables": {"rows": {"type": "list", "of": {"type": "record", "fields": {"n": "integer"}}},
        "names": {"type": "map", "of": {"type": "record", "fields": {"n": "integer"}}}}, "actions": {"edit": {}})");
    // It edits the variables and plain copies of them alike. Its message holds the copies.
    start(R"lua(local edits = {
            function(rows, names, n) table.insert(rows, {n = n}) names['k' .. n % 150] = {n = n} end,
            function(rows, names, n) for i = 1, n % 90 do rows[#rows + 1] = {n = i} names['K' .. n * i % 150] = {n = i} end end,
            function(rows, names, n) table.remove(rows) names['k' .. n % 150] = nil end,
            function(rows, names, n) for _ = 1, n % 70 do rows[#rows] = nil end end,
            function(rows, names, n) for key in pairs(names) do if #key % 3 == n % 3 then names[key] = nil end end end,
            function(rows, names, n) if #rows > 0 then local row = table.remove(rows, n % #rows + 1) row.n = 5 table.insert(rows, 1, row) end end,
            function(rows, names, n) if #rows > 0 then rows[n % #rows + 1.0].n = #rows end end,
            function(rows, names, n) local row = names['K' .. n % 150] if row then row.n = row.n + 1 names.copy = row end end,
            function(rows, names, n) table.sort(rows, function(a, b) return a.n < b.n end) end,
            function(rows, names, n) local last = #rows rows[last + 2] = {n = 2} rows[last + 1] = {n = 1} rows.note = 1 rows.note = nil end,
        }
        on('action', function(event)
            local rows, names = table.copy(event.value.rows), table.copy(event.value.names)
            for _, n in ipairs(event.value.edits) do
                edits[n % #edits + 1](vars.rows, vars.names, n // #edits)
                edits[n % #edits + 1](rows, names, n // #edits)
            end
            game.send('plain', {rows = rows, names = names})
        end))lua");
    Value plain;
    checkProperty(10, 60, [&](Random& random, int ticks) -> std::string {
        simulation = std::make_unique<Simulation>(world().game, StartOptions{.viewRadius = 2}, workers);
        simulation->setEventObserver([&](const Event* event, std::span<const std::size_t>) {
            if (event && event->kind == events::message)
                plain = Value(event->fields)["data"];
        });
        for (; ticks > 0; --ticks) {
            const Value edits = Value::List{random.below(9999), random.below(9999), random.below(9999)};
            const Lines faults =
                run(1, {{.kind = actions::named,
                         .x = 1,
                         .name = "edit",
                         .value = Value::Record{
                             {"edits", edits}, {"names", variable("names")}, {"rows", variable("rows")}}}});
            if (!faults.empty())
                return faults.front();
            if (variable("rows") != plain["rows"] || variable("names").record() != plain["names"].record())
                return "a variable differs from the plain table";
        }
        return "";
    });
}

TEST_F(Scripting, OneRecordOfALongListCostsFewStepsAndCopiesOfItAllTheirs)
{
    declare(
        R"("variables": {"shop": {"type": "record", "fields": {"rows": {"type": "list", "of": "vector"}}}})");
    start(R"(on('start', function() for i = 1, 10000 do vars.shop.rows[i] = {i, 0, 0} end end)
        on('tick', function() for i = 1, 2000 do game.send('hit', i) end end)
        on('message', 'hit', function(event) local row = vars.shop.rows[event.data] row.y = row.y + #vars.shop.rows end)
        on('tick', function() local many = {} for i = 1, 9000 do many[i] = vars.shop.rows end game.send('all', many) end))");
    EXPECT_THAT(run(2), ElementsAre(HasSubstr("main.lua:4: this ran past its budget of steps")));
    EXPECT_EQ(variable("shop")["rows"].at(1999)["y"], 20'000.0);
}

TEST_F(Scripting, AMapKeepsItsKeysAsWrittenAndFollowsAnUpdate)
{
    declare(R"("variables": {"met": {"type": "map", "of": "integer", "max": 3, "initial": {"Ann": 1}}},
        "components": {"bag": {"things": {"type": "map", "of": "item"}}})");
    start(R"(on('start', function()
            vars.met.ann, vars.met['Zoë x'] = 2, 3.0
            game.player().bag = {things = {Left = 'Coin'}}
        end)
        on('start', function() vars.met.fourth = 1 end)
        on('start', function() vars.met[1] = 1 end)
        on('start', function() vars.met.Ann = 'one' end)
        on('tick', function() print(vars.met, game.player().bag) end))");
    EXPECT_THAT(run(1),
                ElementsAre(HasSubstr("a map of at most 3 entries"), HasSubstr("only texts as its keys"),
                            HasSubstr(R"("met.Ann" must be a whole number)"),
                            R"({Ann = 1, ["Zoë x"] = 3, ann = 2} {things = {Left = "coin"}})"));
    declare(
        R"("variables": {"met": {"type": "map", "of": "text"}}, "components": {"bag": {"things": {"type": "map", "of": "item"}}},
        "renamed": {"items": {"coin": "gold"}})");
    write("items.json", R"({"items": {"gold": {"texture": "rock"}}})");
    reopen();
    EXPECT_THAT(run(1), ElementsAre(R"({Ann = "1", ["Zoë x"] = "3", ann = "2"} {things = {Left = "gold"}})"));
}

TEST_F(Scripting, ASequenceWaitsLoopsAndGoesOnFromASave)
{
    declare(R"("variables": {"open": "boolean"})");
    start(R"(sequence('gate', {
            function(run) print(run.name, 'begins', game.tick()) end,
            0.5,
            function(run) run.left = run.left - 1 print(run.name, run.left, game.tick()) if run.left > 0 then return 2 end end,
            function() return vars.open or nil end,
            function(run) print(run.name, 'ends', game.tick()) end,
        })
        sequence('stopped', {function() print('once') end, 0.1, function() game.stopSequence('stopped') end, print})
        on('start', function()
            game.startSequence('gate', {name = 'a', left = 2})
            game.startSequence('stopped')
            game.stopSequence('stopped')
            game.startSequence('stopped')
        end)
        on('tick', function() vars.open = game.tick() >= 100 end)
        on('timer', function() print('no timer') end))");
    EXPECT_THAT(run(40), ElementsAre("a begins 0", "once", "a 1 30"));
    reopen();
    EXPECT_THAT(run(100), ElementsAre("a 0 60", "a ends 101"));
    EXPECT_THAT(world().timers, IsEmpty());
}

TEST_F(Scripting, AWaitingSequenceIsLoggedOnce)
{
    start("sequence('waits', {function() return false end}) on('start', function() "
          "game.startSequence('waits') end)");
    Lines steps;
    simulation->setEventObserver([&](const Event* event, std::span<const std::size_t>) {
        if (event && event->kind == events::sequenceStep)
            steps.emplace_back(event->isLogged() ? "logged" : "quiet");
    });
    run(3);
    simulation->setEventObserver({});
    EXPECT_THAT(steps, ElementsAre("logged", "quiet", "quiet"));
}

TEST_F(Scripting, CommonMistakesAreAnsweredWithWhatToWrite)
{
    declare(R"("variables": {"kills": {"type": "map", "of": "integer"}})");
    for (const auto& [body, advice] : std::map<std::string, std::string>{
             {"vec(1, 2, 3):normalize()", R"(did you mean "normalized")"},
             {"print(vec(1, 2, 3) + 1)", "not a number"},
             {"print('at ' .. vec(1, 2, 3))", "tostring gives"},
             {"vars.kills[7] = 1", "vars.kills: a table that is kept"},
             {"game.player().position = {y = 1}", R"(it is a field of "transform")"},
             {"game.tween(game.player(), {transform = {yaw = 1}}, 1, {easing = 'easeOut'})", "outCubic"},
             {"game['wait'](1)", "use sequence()"},
             {"game.startTimer('a', 1, print)", R"(on("timer")"}})
        EXPECT_THAT(printed(body), ElementsAre(HasSubstr(advice))) << body;

    for (const auto& [source, advice] : std::map<std::string, std::string>{
             {"x = 1 != 2", "~="},
             {"x = 1 x += 1", "x = x + 1"},
             {"x = true && false", "and for &&"},
             {"x = true || false", "or for ||"},
             {"// print", "begins with --"},
             {"local util = require('util')", "share their globals"},
             {"function f() game:toast('a') end", "game.toast(text) with a dot"},
             {"function f() game.playSound(f(1, {a = 1}), {x = 1}, {pitch = f({b = 1}), loop = true}) end",
              R"(no option "loop")"},
             {"function f() game.query {prefab = 'crate', naer = 1} end", R"(did you mean "near")"}}) {
        write("rules/main.lua", source);
        const std::string found = errorOf([&] { return loadGame(path, lintRules); });
        EXPECT_THAT(found, testing::AllOf(HasSubstr(advice), testing::Not(HasSubstr("\n"))));
    }
}

TEST_F(Scripting, TweensEaseComposeReplaceAndAreSavedAndRewound)
{
    declare(R"("components": {"glow": {"level": "integer", "label": "text"}})");
    start(R"(on('start', function()
            local box = game.spawn('crate', {500, 10, 0}, {name = 'box'})
            game.tween(box, {transform = {position = {x = 510}, yaw = 90}, glow = {level = 10, label = 'lit'}}, 1, {name = 'slide'})
            game.tween(box, {transform = {position = {z = 8}}}, 1, {easing = 'inQuad', name = 'never'})
        end)
        on('tick', function()
            local box = game.find('box')
            if game.tick() == 30 then
                print(box.transform.position, box.transform.yaw, box.glow)
                game.tween(box, {transform = {position = {z = 0}}}, 0.25, {name = 'back'})
            end
        end)
        on('tweenEnd', 'crate', function(event) print(event.name, game.tick(), event.entity.transform.position, event.entity.glow) end))");
    run(20);
    const Keyframe earlier = simulation->keyframe();
    reopen();
    const Lines lines = run(60);
    EXPECT_THAT(lines, ElementsAre(R"(vec(505, 10, 2) 45.0 {label = "", level = 5})",
                                   R"(back 45 vec(507.5, 10, 0) {label = "", level = 8})",
                                   R"(slide 60 vec(510, 10, 0) {label = "lit", level = 10})"));
    Simulation rewound(earlier, workers);
    for (int tick = 0; tick < 60; ++tick)
        rewound.step();
    EXPECT_EQ(rewound.hash(), simulation->hash());
}

TEST_F(Scripting, APathGoesRoundWallsOrIsNil)
{
    EXPECT_THAT(printed(R"(game.fill({3, 10, -2}, {3, 12, 2}, 'rock')
        local way, last = game.path({0.5, 10, 0.5}, {6.2, 11.5, 0.7}), vec(0.5, 10, 0.5)
        for _, point in ipairs(way) do
            assert(game.block(point) == 'air' and point:distance(last) < 1.5)
            last = point
        end
        game.fill({19, 10, -1}, {21, 12, 1}, 'rock')
        game.setBlock({20, 10, 0}, 'air')
        local near = game.path({0, 10, 0}, {20, 10, 0}, {nearest = true})
        print(#way, last, #game.path({0, 10, 0}, {0, 10, 0}), game.path({15, 10, 0}, {20, 10, 0}), near[#near]:distance({20.5, 10, 0.5})))"),
                ElementsAre("8 vec(6.5, 10, 0.5) 0 nil 2.0"));
}

TEST_F(Scripting, NoiseIsSmoothBoundedAndFollowsTheSeed)
{
    const std::string rule = R"(local low, high = 0, 0
        for i = -2000, 2000 do
            local here = game.noise(i, i * 0.37, 5)
            assert(math.abs(here) <= 1 and math.abs(game.noise(i + 0.01, i * 0.37, 5) - here) < 0.04)
            low, high = math.min(low, here), math.max(high, here)
        end
        print(low < -0.9, high > 0.9, game.noise(7) == game.noise(7, 0, 0)) print(game.noise(7)))";
    const Lines first = printed(rule);
    EXPECT_EQ(first.front(), "true true true");
    simulation = std::make_unique<Simulation>(load(), StartOptions{.seed = 2, .viewRadius = 2}, workers);
    EXPECT_NE(run(1).back(), first.back());
}

TEST_F(Scripting, RawInputIsWhatTheDevicesHold)
{
    declare(R"("actions": {"gas": {}})");
    start("on('tick', function() print(game.input('move'), game.input('left'), game.input('jump'), "
          "game.input('gas'), game.input('slot2')) end)");
    std::vector<Action> sent;
    PlayerInput input([&](const Action& action) { sent.push_back(action); });
    const auto seen = [&] {
        simulation->step(std::exchange(sent, {}));
        return run(0).at(0);
    };
    input.set("left", "pad", 0.5);
    input.set("gas", "pad", 0.25);
    input.set("slot2", "key", 1);
    input.set("jump", "key", 1);
    input.set("jump", "key", 0);
    EXPECT_EQ(seen(), "vec(-0.5, 0, 0) 0.5 1.0 0.25 1.0");
    input.set("gas", "pad", 0.75);
    EXPECT_EQ(seen(), "vec(-0.5, 0, 0) 0.5 0.0 0.75 1.0");
    reopen();
    input.set("gas", "pad", 1);
    EXPECT_EQ(seen(), "vec(-0.5, 0, 0) 0.5 0.0 1.0 1.0");
    PlayerInput([&](const Action& action) { sent.push_back(action); }).releaseAll();
    EXPECT_EQ(seen(), "vec(0, 0, 0) 0.0 0.0 0.0 0.0");
    sent = {{.kind = actions::named, .x = 1, .name = "gas"}};
    EXPECT_EQ(seen(), "vec(0, 0, 0) 0.0 0.0 1.0 0.0");
    EXPECT_EQ(seen(), "vec(0, 0, 0) 0.0 0.0 0.0 0.0");
}

TEST_F(Scripting, ALoopIsStateUntilItIsStoppedOrItsEntityGoes)
{
    write("assets/sounds/hum.wav", readFile(wildlands()->sounds.find("hurt")->path, 9));
    start(R"(on('tick', function()
            if game.tick() == 0 then game.spawn('crate', {3, 10, 0}, {name = 'box'}) game.playSound('hum', nil, {loops = true, name = 'wind'}) end
            if game.tick() < 5 then game.playSound('hum', nil, {loops = true, follows = game.find('box'), pitch = 1 + game.tick()}) end
            if game.tick() == 10 then game.remove(game.find('box')) end
            if game.tick() == 20 then game.stopSound('Wind', 2) end
        end))");
    run(8);
    reopen();
    ASSERT_EQ(simulation->snapshot()->sounds.size(), 2);
    EXPECT_EQ(simulation->snapshot()->sounds[1].pitch, 5);
    run(8);
    EXPECT_EQ(simulation->snapshot()->sounds.size(), 1);
    run(8);
    EXPECT_THAT(simulation->snapshot()->sounds, IsEmpty());
}

} // namespace
} // namespace lapidary::test
