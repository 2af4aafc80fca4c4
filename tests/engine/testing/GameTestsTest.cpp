#include "testing/GameTests.h"

#include "core/Files.h"
#include "engine/sim/RulesFixture.h"
#include "gameplay/input/PlayerInput.h"
#include "gameplay/survival/Bot.h"
#include "sim/history/TimeMachine.h"
#include "storage/Replay.h"
#include "testing/RecordedTest.h"

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class GameTests : public RulesFixture {
protected:
    GameTests()
    {
        declare(
            R"("variables": {"coins": "integer", "owned": {"type": "list", "of": "text"}}, "actions": {"buy": {}, "honk": {}})");
        write("rules/main.lua",
              "function price() return 30 end\non('action', 'buy', function(event)\n"
              "vars.coins = vars.coins - price() table.insert(vars.owned, event.value.item) end)\n"
              "on('action', 'honk', function() vars.coins = vars.coins + math.random(99) end)");
    }

    /// Each test's name, and after it any failure without the game's folder.
    Lines outcomes(const std::shared_ptr<const Game>& game, const TestRunOptions& options = {})
    {
        Task task;
        results = runGameTests(game, options, workers, task);
        Lines lines;
        for (const TestResult& result : results)
            lines.push_back(result.name + (result.failure ? ' ' + result.failure->text().substr(
                                                                      pathText(game->folder).size() + 1)
                                                          : ""));
        return lines;
    }

    std::vector<TestResult> results;
};

TEST_F(GameTests, ThoseOfTheBundledGamesPass)
{
    for (const char* name :
         {"barrage", "blank", "counterweight", "wildlands", "../templates/defence", "../templates/demolition",
          "../templates/explorer", "../templates/platformer", "../templates/village"}) {
        const std::shared_ptr game = loadGame(wildlandsFolder().parent_path() / name);
        EXPECT_THAT(outcomes(game), testing::AllOf(testing::SizeIs(testing::Ge(2)),
                                                   testing::Each(testing::Not(HasSubstr(".lua:")))))
            << name;
        EXPECT_EQ(textOf(lintGameTests(*game, {})), "");
    }
}

TEST_F(GameTests, OutputAndEffectsHaveTheirLimits)
{
    write("rules/noise.lua",
          "on('tick', function() for i = 1, 50 do game.toast(game.tick() .. ':' .. i) end end)");
    write("tests/a.lua", R"(test('loud', function(t)
        for i = 1, 1002 do print(i) if i % 4 == 0 then t.wait(1 / 60) end end
        t.wait(0.1)
        t.expectEqual(#t.effects().toasts, 10000)
    end))");
    EXPECT_THAT(outcomes(load()), ElementsAre("loud"));
    ASSERT_EQ(results.front().output.size(), 1001);
    EXPECT_THAT(results.front().output.back(), HasSubstr("the rest are left out"));
}

TEST_F(GameTests, ATestPlaysKeepsStateAndIsToldWhereItFails)
{
    write("tests/a.lua", R"(count = 0
        test('shop', {level = 'yard', seed = 1}, function(t)
            count = count + 1
            vars.coins = 100
            local box = game.spawn('crate', {0.5, 10, -5})
            t.send('buy', {item = 'hat'})
            t.reopen()
            t.expectEqual({vars.coins, vars.owned, count, box.health.points}, {100 - price(), {'hat'}, 1, 3})
            t.point({9, 11, 0.5})
            t.hold('forward')
            t.press('jump')
            t.wait(0.5)
            t.expect(game.player().transform.position.x > 1.5 and game.player().transform.position.y > 10 and game.tick() == 32)
        end)
        test('wrong', function(t)
            t.expectEqual(count, 0)
            t.expectEqual(vars.owned, {'hat'}, 'owned')
        end)
        test('rule', function(t) t.send('buy') end)
        test('patience', function(t) t.waitUntil(function() return false end, 0.5) end)
        test('endless', function(t) while true do end end)
        test('slow', function(t) t.wait(4000) end)
        test('level', {level = 'moon'}, function(t) end))");
    write("tests/b.lua", "\nif then");
    EXPECT_THAT(
        outcomes(load()),
        ElementsAre(HasSubstr("tests/b.lua tests/b.lua:2: unexpected symbol"), "shop",
                    R"(wrong tests/a.lua:17: owned: expected {"hat"}, but it is {})",
                    HasSubstr("rule rules/main.lua:3: attempt to index"),
                    HasSubstr("patience tests/a.lua:20: what the test waits for has not come within 0.5"),
                    HasSubstr("endless tests/a.lua:21: this ran past its budget"),
                    HasSubstr("slow tests/a.lua:22: this goes past the limit"),
                    HasSubstr(R"(level tests/a.lua:23: there is no level "moon")")));
    std::filesystem::remove(path / "tests/b.lua");
    EXPECT_THAT(outcomes(load(), {.filter = "SHO"}), ElementsAre("shop"));
    EXPECT_THAT(outcomes(load(), {.filter = "test"}), IsEmpty());
}

TEST_F(GameTests, EqualityAllowsForRoundingAndMistakesAreNamed)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"t.expectEqual({0.1 + 0.2, vec(1, 2, 3), math.huge}, {0.3, {1, 2, 3}, math.huge})", ""},
        {"t.hold('forward') t.wait(0.1) t.release() t.wait(0.1) t.expectEqual(game.input('forward'), 0)", ""},
        {"t.expectEqual(1.00000001, 1)", "expected 1, but it is 1.00000001"},
        {"t.expectEqual(math.huge, 1)", "expected 1, but it is inf"},
        {"t.expectEqual(1 << 60, (1 << 60) + 1)", "but it is"},
        {"t.expectEqual(vec(1, 2, 3), {1, 2, 4})", "but it is"},
        {"t:wait(1)", "with a dot"},
        {"t:reopen()", "with a dot"},
        {"t:hold('jump')", "with a dot"},
        {"t:expect(false)", "with a dot"},
        {"t.expectEquals(1, 1)", R"(did you mean "expectEqual")"},
        {"t.hold('move')", R"(t.send("move", x, y))"},
        {"t.hold('honk', 0.5)", "argument 2 is a player's number"}};
    std::string source;
    for (const auto& [body, failure] : cases)
        source += "test('it', function(t) " + body + " end)\n";
    write("tests/a.lua", source);
    const Lines lines = outcomes(load());
    ASSERT_EQ(lines.size(), cases.size());
    for (std::size_t index = 0; index < cases.size(); ++index) {
        EXPECT_EQ(results[index].failure.has_value(), !cases[index].second.empty()) << lines[index];
        EXPECT_THAT(lines[index], HasSubstr(cases[index].second));
    }
}

TEST_F(GameTests, AFailuresReplayHoldsWhatTheTestChangedAndEndsAtThatTick)
{
    write("tests/a.lua", R"(test('fails', function(t)
            for round = 1, 5 do
                vars.coins = math.random(100)
                local box = game.spawn('crate', {math.random(9), 10, 3})
                box.health.points, box.hitbox = 2, nil
                table.insert(vars.owned, 'x' .. round)
                t.press('honk')
                t.wait(0.5)
                t.reopen()
            end
            error(vars.coins)
        end))");
    const std::shared_ptr game = load();
    outcomes(game, {.records = true});
    Replay replay = ReplayReader(results.at(0).replay, "it").read(*game);
    EXPECT_THAT(replay.script->note, HasSubstr("\"fails\" failed here. tests/a.lua:11: "));
    EXPECT_EQ(replay.script->last, results[0].ticks);

    simulation = std::make_unique<Simulation>(std::move(replay.start), 2, workers);
    TimeMachine machine(*simulation);
    machine.follow(replay.script);
    while (machine.stepOn()) {
    }
    EXPECT_FALSE(machine.divergence());
    EXPECT_EQ(variable("coins").describe(), results[0].failure.value_or(Diagnostic()).message);
    EXPECT_EQ(world().entities.count(), 6);
    EXPECT_EQ(variable("owned").size(), 5);
}

TEST_F(GameTests, AnyStretchOfPlayBecomesATestThatPassesUntilTheRulesChange)
{
    simulation = std::make_unique<Simulation>(load(), StartOptions{.seed = 5, .viewRadius = 2}, workers);
    TimeMachine machine(*simulation);
    std::vector<Action> sent;
    PlayerInput input([&](const Action& action) { sent.push_back(action); });
    for (int tick = 0; tick < 400; ++tick) {
        if (tick % 50 < 2)
            input.set(tick % 100 < 50 ? "honk" : "right", "key", 1 - tick % 2);
        if (tick == 2)
            input.releaseAll();
        if (tick == 300)
            sent.push_back({.kind = actions::named,
                            .x = 1,
                            .name = "buy",
                            .value = Value::Record{{"item", "a \"hat\"\n"}, {"end", 1.0}}});
        std::ranges::copy_if(botActions(*world().game, 5, tick), std::back_inserter(sent),
                             [](const Action& action) { return action.kind != actions::named; });
        machine.advance(std::exchange(sent, {}));
    }
    Task task;
    const RecordedTest whole = testOfRecording("whole", machine.branch(), 0, 400, workers, task);
    const RecordedTest part = testOfRecording("part", machine.branch(), 130, 350, workers, task);
    EXPECT_THAT(whole.lua, testing::AllOf(HasSubstr(R"({ level = "yard", seed = 5, started = false })"),
                                          HasSubstr(R"(t.hold("honk"))"), HasSubstr("t.release()"),
                                          testing::Not(HasSubstr("strength"))));
    EXPECT_EQ(whole.replay, "");
    write("tests/whole.lua", whole.lua);
    write("tests/part.lua", part.lua);
    write("tests/part.replay", part.replay);
    EXPECT_THAT(outcomes(load()), ElementsAre("part", "whole"));
    write("rules/z.lua", "function price() return 31 end");
    EXPECT_THAT(outcomes(load()),
                ElementsAre(HasSubstr("vars.coins: expected"), HasSubstr("vars.coins: expected")));
}

} // namespace
} // namespace lapidary::test
