#include "core/Powers.h"
#include "engine/sim/RulesFixture.h"
#include "sim/rules/Rules.h"

namespace lapidary::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Sandboxed : public RulesFixture {
protected:
    Sandboxed() { declare(R"("variables": {"ticks": "integer"})"); }

    /// The source starts on line 2. It must be reported once, and another rule must go on.
    void expectStopped(const std::string& source, int line, const char* cause)
    {
        start("on('tick', function() vars.ticks = vars.ticks + 1 end)\n" + source);
        EXPECT_THAT(run(5), ElementsAre(AllOf(StartsWith("rules/main.lua:" + std::to_string(line) + ": "),
                                              HasSubstr(cause))))
            << source;
        EXPECT_EQ(variable("ticks"), 5) << source;
    }

    void expectStoppedInTick(const std::string& body, const char* cause)
    {
        expectStopped("on('tick', function() " + body + " end)", 2, cause);
    }
};

TEST_F(Sandboxed, NothingLeadsToFilesTheClockOrOtherCode)
{
    for (const std::string& name :
         splitWords("io os load loadfile dofile require package debug coroutine _G pcall xpcall "
                    "rawset rawget setmetatable getmetatable collectgarbage"))
        expectStoppedInTick("local x = " + name, "there is no");
    EXPECT_THAT(printed("print(string.dump, math.randomseed, ('').dump, tostring({}), ('%s'):format(print))"),
                ElementsAre("nil nil nil table function"));
    write("rules/main.lua", "\x1bLua");
    EXPECT_THAT(faults(), HasSubstr("binary chunk"));
}

TEST_F(Sandboxed, ARuleThatFailsIsNamedWithTheLineOfTheFailure)
{
    expectStopped("local function helper()\nreturn nil + 1\nend\non('tick', function() helper() end)", 3,
                  "arithmetic on a nil value");
    expectStoppedInTick("error({})", "an error without a message");
    expectStoppedInTick("print(ticks)", R"(did you mean "vars.ticks"?)");
    expectStoppedInTick("table.insert({}, 5, 1)", "outside the list");
    expectStoppedInTick("vars.ticks = 1 / 0", "must be finite");
    expectStoppedInTick("local t = {} t[1] = t game.send('x', t)", "nested deeper");
}

TEST_F(Sandboxed, WhatRunsAwayIsStoppedWhereverItLoops)
{
    for (const char* body :
         {"while true do end", "local function f() return f() end f()", "string.rep('', 1e15)",
          "local s = ('a'):rep(60000) while true do s:byte(1, -1) end", "table.concat({}, '', 1, 1e15)",
          "table.unpack({}, 1, 1e15)", "for x = 1, 1e9 do game.block({x * 99, 5, 0}) end",
          "while true do game.startTimer('a', 1) end",
          "local t = {} for i = 1, 14 do t = {t, t, t, t} end game.send('x', t)"})
        expectStoppedInTick(body, "budget of steps");
    for (const char* body : {"local s = 'x' while true do s = s .. s end",
                             "local s = ('x'):rep(60000) while true do local t = s .. 'y' end"})
        expectStoppedInTick(body, "budget of memory");
    expectStoppedInTick("local function f() return 1 + f() end f()", "");
    expectStoppedInTick("('a'):rep(9000):find('.-.-.-.-b')", "too many repeats");
    expectStoppedInTick("game.startTimer('t', 1, {data = {('a'):rep(5000)}})", "at most 4 KiB");
}

TEST_F(Sandboxed, ARuleThatFeedsItselfIsStopped)
{
    const std::string spark = "\non('start', function() game.send('x') game.give(game.player(), 'coin') end)";
    expectStopped("on('message', function() game.send('x') end)" + spark, 2, "feeds itself");
    expectStopped("on('message', function() game.send('x') game.send('x') end)" + spark, 2, "feeds itself");
    expectStopped("on('spawn', function() game.spawn('zone', {0, 0, 0}) end)", 2, "feeds itself");
    expectStopped(
        "on('itemGained', function(e) game.take(e.entity, 'coin') game.give(e.entity, 'coin') end)" + spark,
        2, "feeds itself");
}

TEST_F(Sandboxed, HiddenStateIsStoppedWhereverItHides)
{
    expectStopped("on('tick', function()\ncount = 1 end)", 3, R"(setting "count" would keep hidden state)");
    expectStopped("local seen = {deep = {}}\non('tick', function()\ntable.insert(seen.deep, 1) end)", 4,
                  "hidden state");
    expectStopped("local count = 0\non('tick', function() count = count + 1 end)", 3,
                  R"(this changes "count")");
    expectStopped("local n = 1\nfunction bump() n = 1.0 end\non('tick', function() bump() end)", 4,
                  R"(this changes "n")");
    expectStopped("local last\nlocal t = {f = function() last = 1 end}\non('tick', function() t.f() end)", 4,
                  R"(this changes "last")");
    expectStopped("local step = pairs({1, 2})\non('tick', function() step() end)", 3, "hidden state");
    expectStoppedInTick("math.mine = 1", "hidden state");
    expectStoppedInTick("on('tick', print)", "hidden state");
    write("rules/main.lua",
          "local word = ('a b'):gmatch('%a')\non('tick', function() word() end)\nlocal e = _ENV");
    EXPECT_THAT(faults(),
                AllOf(HasSubstr(":2: an iterator of string.gmatch"), HasSubstr(":3: rules cannot use _ENV")));
}

TEST_F(Sandboxed, ConstantsCanBeReadInEveryWay)
{
    start(R"(local waves = {'a', 'b', cost = {3, 4}}
        local nan = 0 / 0
        on('start', function()
            local own = table.copy(waves.cost)
            own[1] = 9
            game.send('x', waves.cost)
            print(#waves, table.concat(waves, '+'), next(waves), select(2, table.unpack(own)), waves.cost[1], nan)
        end))");
    EXPECT_THAT(run(1), ElementsAre("2 a+b 1 4 3 nan"));
}

TEST_F(Sandboxed, ARunawayIsSwitchedOffForAWhileAndAFailureIsNot)
{
    start("on('tick', function() print('runaway') while true do end end)\n"
          "on('tick', function() print('failure') error('no') end)");
    const Lines lines = run(suspensionTicks + 1);
    EXPECT_EQ(std::ranges::count(lines, "runaway"), 2);
    EXPECT_EQ(std::ranges::count(lines, "failure"), suspensionTicks + 1);
    EXPECT_EQ(lines.size(), 2 + suspensionTicks + 1 + 2); // each is reported once
}

TEST_F(Sandboxed, PairsGoInOrderAndSortingIsStable)
{
    EXPECT_THAT(printed(R"(local keys = {}
        for key in pairs { zeta = 1, [10] = 1, alpha = 1, [-1.5] = 1, [2] = 1, [true] = 1, Beta = 1 } do keys[#keys + 1] = tostring(key) end
        print(table.concat(keys, ' '))
        for count = 0, 150, 7 do
            local rows = {}
            for place = 1, count do rows[place] = {rank = math.random(5), place = place} end
            table.sort(rows, function(a, b) return a.rank < b.rank end)
            for i = 2, count do assert(rows[i - 1].rank * 1000 + rows[i - 1].place < rows[i].rank * 1000 + rows[i].place) end
        end
        local list = {1, 2, 3}
        table.insert(list, 1, 0)
        print(table.remove(list, 2), table.remove(list), table.remove({}), table.concat(list)))"),
                ElementsAre("true -1.5 2 10 Beta alpha zeta", "1 3 nil 02"));
}

TEST_F(Sandboxed, LengthsFollowFromContentsAndOrdinaryPatternsWork)
{
    // Lua's own gives 8 for the first, which has its array part, and 1 for the second.
    EXPECT_THAT(printed(R"(local built, grown = {1, nil, nil, nil, nil, nil, nil, 8}, {1, [8] = 8}
        print(#built, #grown, -#'abc', 2^#{1, 2}, #{} + 1, select('#', table.unpack(built)))
        print((('x '):rep(56) .. 'key = value'):match('(%w+)%s*=%s*(%w+)'))
        print((('b'):rep(30) .. '-b c-d'):match('([a-z]+)-[a-z]+ [a-z]+-[a-z]+') ~= nil))"),
                ElementsAre("1 1 -3 4.0 1 1", "key value", "true"));
}

TEST_F(Sandboxed, GoldenMathsIsTheSameOnEveryProcessor)
{
    EXPECT_THAT(printed(R"(print(2 ^ 10, -2 ^ 2, 2 ^ -1, 2 ^ 3 ^ 2, '^')
        local bits = 0
        for _ = 1, 2000 do
            local x = math.random() * 9
            for _, y in ipairs { x ^ 1.7, math.sin(x), math.tan(x), math.exp(x), math.log(x), math.atan(x, -2), math.acos(x / 9) } do
                bits = bits * 31 + math.floor(y * 2 ^ 50 % 2 ^ 52)
            end
        end
        print(bits))"),
                ElementsAre("1024.0 -4.0 0.5 512.0 ^", "8549834396959800610"));
}

TEST(Powers, TheyAgreeWithTheCLibrary)
{
    checkProperty(2000, 1, [](Random& random, int) -> std::string {
        const double x = random.range(-40, 40);
        const double y = random.range(-6, 6);
        const auto near = [](double ours, double theirs) {
            return std::abs(ours - theirs) <= 1e-13 * std::abs(theirs);
        };
        const bool agree = near(exponential(x), std::exp(x)) && near(logarithm(x * x), std::log(x * x)) &&
                           near(power(std::abs(x), y), std::pow(std::abs(x), y)) &&
                           near(arcTangent(y, x), std::atan2(y, x)) &&
                           near(power(x, std::floor(y)), std::pow(x, std::floor(y)));
        return agree ? "" : "they differ at " + numberText(x) + ", " + numberText(y);
    });
    EXPECT_TRUE(std::isnan(power(-2, 0.3)));
    EXPECT_EQ(power(0, 1.5), 0);
    EXPECT_TRUE(std::isinf(exponential(1e300)));
}

} // namespace

} // namespace lapidary::test
