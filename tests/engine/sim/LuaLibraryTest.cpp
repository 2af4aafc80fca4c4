#include "engine/sim/RulesFixture.h"
#include "sim/rules/GlobalNames.h"
#include "sim/rules/Rules.h"
#include "sim/rules/Sandbox.h"

#include <lualib.h>

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Lua 5.4 itself, with all of its library.
class RealLua {
public:
    RealLua() { luaL_openlibs(m_lua.get()); }

    /// The text that a chunk returns, or `error`.
    std::string run(const std::string& source)
    {
        lua_State* lua = m_lua.get();
        lua_settop(lua, 0);
        return luaL_dostring(lua, source.c_str()) == LUA_OK ? lua_tostring(lua, -1) : "error";
    }

private:
    std::unique_ptr<lua_State, void (*)(lua_State*)> m_lua{luaL_newstate(), lua_close};
};

/// Shows values alike in both. Our own sines and powers agree to ten digits, and not to the last bit.
constexpr auto showAll = R"lua(
function shown(...)
    local parts = table.pack(...)
    for index = 1, parts.n do
        local value = parts[index]
        if math.type(value) == 'float' then
            parts[index] = value ~= value and 'nan' or math.abs(value) < 1e-10 and '0f' or ('%.10gf'):format(value)
        elseif type(value) == 'table' then
            parts[index] = '{' .. shown(value[0], value[1], value[2], value[3], value[4], value[5], value[6], value[7], value.n) .. '}'
        else
            parts[index] = type(value) == 'string' and ('%q'):format(value) or type(value) == 'function' and 'f' or tostring(value)
        end
    end
    return table.concat(parts, ' ', 1, parts.n)
end
function after(list, change) return shown(change(list)), list end
function all(...)
    local found = {}
    for a, b in ... do found[#found + 1] = shown(a, b) end
    return table.concat(found, ';')
end
)lua";

/// A call of the library in which each `$` and a letter has become a value of that kind, or now and then of
/// another.
std::string anyCall(Random& random)
{
    static const std::map<char, std::vector<std::string>> values{
        {'i', splitWords("0 1 2 3 4 5 -1 -2 7 2.0 '2'")},
        {'n', splitWords("0 1 -1 0.5 -0.5 2 8 10 1000 0.125 -2.5 3.75 1e-3 7.0 '3' 255")},
        {'s',
         splitWords("''|'a'|'hello world'|'a,b,,c'|'  x1 '|'0x1F'|'1e2'|'Grüße'|'12'|'a\\0b'|'(x(y))'", "|")},
        {'p',
         splitWords("'a'|'%w+'|'(%a)(%d?)'|'^%s*(.-)%s*$'|'[^,]*'|'()l+'|'%b()'|''|'.'|'%'|'%f[%w]%w'", "|")},
        {'f', splitWords("'%d'|'%5.2f'|'%s'|'%q'|'%-4s.'|'%x'|'%g %s'|'%%'|'%c'|'%i'|'%10.3s'|'%a'", "|")},
        {'l', splitWords("{}|{1}|{3,1,2}|{'b','a','c','a'}|{5,4,3,2,1}|{1.5,-2,1}", "|")},
        {'v', splitWords("nil true false 1 2.5 'x' '%1'")}};
    static const std::vector forms =
        splitWords("math.abs($n)|math.ceil($n)|math.floor($n)|math.fmod($n,$n)|math.modf($n)|math.sqrt($n)|"
                   "math.max($n,$n,$n)|"
                   "math.min($n,$n)|math.tointeger($n)|math.type($v)|math.ult($i,$i)|math.deg($n)|math.rad($"
                   "n)|math.sin($n)|math.cos($n)|"
                   "math.tan($n)|math.asin($n)|math.acos($n)|math.atan($n)|math.atan($n,$n)|math.exp($n)|"
                   "math.log($n)|math.log($n,$n)|"
                   "math.log(2^$i,2)%1==0|math.log(10^$i,10)//1|($n)^$n|-($n)^$i^2|#$s|#$l+1|"
                   "string.byte($s,$i,$i)|string.byte($s)|string.char($i,65)|string.find($s,$p,$i)|string."
                   "find($s,$p,1,true)|"
                   "string.match($s,$p)|string.gsub($s,$p,$v)|string.gsub($s,$p,string.upper,$i)|all(string."
                   "gmatch($s,$p))|string.len($s)|"
                   "string.lower($s)|string.upper($s)|string.reverse($s)|string.sub($s,$i,$i)|string.rep($s,$"
                   "i,$v)|string.format($f,$n,$s)|"
                   "string.format($f,$v,$v)|string.format($f,$s)|utf8.len($s)|utf8.char($i,228)|utf8."
                   "codepoint($s,$i)|utf8.offset($s,$i)|"
                   "all(utf8.codes($s))|table.concat($l,$s)|table.concat($l,'',$i,$i)|table.unpack($l)|table."
                   "unpack($l,$i,$i)|table.pack($v,$v)|"
                   "after($l,function(l) return table.insert(l,$v) end)|after($l,function(l) return "
                   "table.insert(l,$i,$v) end)|"
                   "after($l,function(l) return table.insert(l) end)|after($l,function(l) return "
                   "table.insert(l,1,2,3) end)|"
                   "after($l,function(l) return table.remove(l) end)|after($l,function(l) return "
                   "table.remove(l,$i) end)|"
                   "after($l,function(l) return table.move(l,$i,$i,$i) "
                   "end)|table.move($l,$i,$i,$i,$l)|after($l,table.sort)|"
                   "after($l,function(l) return table.sort(l,function(a,b) return a>b end) "
                   "end)|all(ipairs($l))|all(pairs($l))|all(next,$l)|"
                   "next($l)|next({4,5},math.random(1,1))|select($i,1,2,3)|select('#',$v,$v)|tonumber($s)|"
                   "tonumber($v)|tonumber($s,16)|"
                   "tonumber()|tostring($v)|tostring()|type($v)|assert($v,$s)",
                   "|");
    const auto pick = [&](const std::vector<std::string>& from) {
        return from[random.below(static_cast<int>(from.size()))];
    };
    std::string call = pick(forms);
    for (std::size_t at = call.find('$'); at != std::string::npos; at = call.find('$', at)) {
        const std::string value =
            pick(values.at(call[at + 1] != 'l' && random.chance(0.08F) ? 'v' : call[at + 1]));
        call.replace(at, 2, value);
        at += value.size();
    }
    return call;
}

using Library = RulesFixture;

TEST_F(Library, ItGivesWhatLuaItselfGivesAndFailsWhereThatFails)
{
    start(showAll);
    RealLua real;
    real.run(showAll + std::string("return ''"));
    checkProperty(60, 200, [&](Random& random, int calls) -> std::string {
        std::string differences;
        for (; calls > 0; --calls) {
            const std::string call = "shown(" + anyCall(random) + ')';
            std::string ours = "error";
            static_cast<void>(errorOf([&] { return ours = simulation->rules().ask(world(), call).text(); }));
            if (const std::string theirs = real.run("return " + call); ours != theirs)
                differences += call + " gives " + ours + ", and in Lua " + theirs + '\n';
        }
        return differences;
    });
}

TEST_F(Library, EachNameOfLuaIsThereOrIsListedAsLacking)
{
    const std::string names = RealLua().run(R"(local names = {}
        for name in pairs(_G) do names[#names + 1] = name end
        for _, library in ipairs {'math', 'string', 'table', 'utf8'} do
            for name in pairs(_G[library]) do names[#names + 1] = library .. '.' .. name end
        end
        return table.concat(names, ' '))");
    // A build of Lua may keep these for programs of 5.3.
    std::vector lacking =
        splitWords("math.atan2 math.cosh math.frexp math.ldexp math.log10 math.pow math.sinh math.tanh");
    for (const MissingName& entry : missingLuaNames())
        std::ranges::copy(splitWords(entry.names), std::back_inserter(lacking));
    for (const std::string& name : splitWords(names))
        EXPECT_EQ(std::ranges::count(libraryNames(), name) + std::ranges::count(lacking, name), 1) << name;
}

TEST_F(Library, NextGoesOnFromAFieldThatWasClearedAndCostsLittle)
{
    EXPECT_THAT(printed(R"(local fields, seen = {a = 1, b = 2, c = 3, d = 4}, ''
        for key in next, fields do seen = seen .. key fields[key], fields.c = nil, nil end
        local many, count = {}, 0
        for index = 1, 9000 do many['k' .. index] = index end
        for key in next, many do many[key], count = nil, count + 1 end
        print(seen, next(fields), count, next({a = 1, c = 3}, 'b')))"),
                ElementsAre("abd nil 9000 c 3"));
}

TEST_F(Library, PrintShowsTablesEntitiesAndVectors)
{
    EXPECT_THAT(
        printed(R"(local loop = {} loop.me = loop
        local box = game.spawn('crate', {1, 10, 2.5}, {name = 'box'})
        print({1, 'two\n', {x = true}, [9] = 1, ['a b'] = box}, {size = box.hitbox.size}, box.transform.position, loop, 'plain', {[print] = 1}))"),
        ElementsAre(R"({1, "two\n", {x = true}, [9] = 1, ["a b"] = crate "box" #1} {size = vec(1, 1, 1)} )"
                    "vec(1, 10, 2.5) {me = {me = {me = {me = {...}}}}} plain table"));
}

TEST_F(Library, VectorsHaveArithmeticWhereverTheyComeFrom)
{
    declare(R"("variables": {"home": "vector"})");
    start(R"(local up = vec(0, 1, 0)
        on('start', function()
            local place, a = game.player().transform.position, vec(3, 0, 4)
            print(place + up * 2, {1, 1, 1} - up, -a / 2, 2 * a, a * a, place == vec(0.5, 10, 0.5), up == a, type(place))
            print(a:length(), a:normalized(), a:dot({1, 1, 1}), up:cross(a), a:distance(vec()), a:lerp(up, 0.5), vec():normalized())
            vars.home = place
            vars.home.y = 3
            local copy = table.copy(place)
            copy.x = 7
            print(vars.home + up, copy + up, (game.sight(game.player())).y, up:length())
        end)
        on('start', function() up.x = 1 end)
        on('start', function() print(up + 1) end))");
    EXPECT_THAT(
        run(1),
        ElementsAre(
            "vec(0.5, 12, 0.5) vec(1, 0, 1) vec(-1.5, 0, -2) vec(6, 0, 8) vec(9, 0, 16) true false table",
            "5.0 vec(0.6, 0, 0.8) 7.0 vec(4, 0, -3) 5.0 vec(1.5, 0.5, 2) vec(0, 0, 0)",
            "vec(0.5, 4, 0.5) vec(7, 11, 0.5) 11.625 1.0", HasSubstr("hidden state"),
            HasSubstr("a vector is needed")));
}

TEST_F(Library, AGamesOwnNamesKeepTheirMeaning)
{
    start(R"(vec = vec or {}
        function vec.twice(n) return 2 * n end
        function sequence() return 'mine' end
        on('start', function() print(vec.twice(2), sequence(), game.player().transform.position * 2) end))");
    EXPECT_THAT(run(1), ElementsAre("4 mine vec(1, 20, 1)"));
}

TEST_F(Library, AFailureHasItsCallersAndSaysWhatUsedTheSteps)
{
    start("local function inner() return nil + 1 end\nfunction outer()\ninner()\nend\non('start', "
          "function()\nouter() end)\n"
          "on('start', function() for x = 1, 1e9 do\ngame.block({x * 99, 5, 0}) end end)\n"
          "on('start', function()\nwhile true do end end)");
    simulation->step();
    const std::vector effects = simulation->takeEffects();
    ASSERT_EQ(effects.size(), 3);
    EXPECT_THAT(effects[0].logText(),
                testing::EndsWith("\n    at rules/main.lua:1, in inner()\n    at rules/main.lua:3, in outer()"
                                  "\n    at rules/main.lua:6"));
    EXPECT_THAT(effects[1].text, testing::EndsWith("100% in block() at rules/main.lua:8"));
    EXPECT_THAT(effects[2].text, testing::EndsWith("100% at rules/main.lua:10"));
}

TEST_F(Library, WhatAFunctionDoesNotTakeIsAnError)
{
    for (const auto& [call, cause] : std::map<std::string, std::string>{
             {"game.player(1, 2)", "more arguments than game.player(number) takes"},
             {"game.toast('a', 3)", "more arguments than game.toast(text) takes"},
             {"game.startTimer('a', 1, {repeat_ = true})", R"(did you mean "repeats"?)"},
             {"game.startTimer('a', 1, {repeats = 1})", R"("repeats" must be true or false)"},
             {"game.startTimer('a', 1, true)", "must be a table with names"},
             {"game.query{within = 3}", R"(needs the option "near")"},
             {"game.query{with = 3}", "a component's name"},
             {"game.spawn('crate', {0, 0, 0}, 'box')", "must be a table with names"},
             {"game.explode({0, 0, 0}, 1, {source = 'me'})", "must be an entity"},
             {"game.remove(game.player().health)", "not one of its components"},
             {"game.open('Shpo')", R"(there is no screen "Shpo")"},
             {"game.input('jmup')", R"(did you mean "jump"?)"}}) {
        // Through a local, so that loading does not find it first.
        EXPECT_THAT(printed("local game = game " + call), ElementsAre(HasSubstr(cause))) << call;
    }
    EXPECT_THAT(printed("print(game.find('nobody', nil))"), ElementsAre("nil"));
}

TEST_F(Library, CheckFindsMissingNamesByTheirScopesAndTheGameStillLoads)
{
    write("rules/a.lua", R"(local a <const>, b = 1, {key = 1, [shared] = 2}
        function helper(c, ...) for i, v in ipairs(c) do local d = i + v + a print(d) end return b.pcall, ... end
        function b:method() return self, later, math.mine end
        on('tick', function()
            repeat local done = true until done
            if a then local inner = 1 elseif b then print(inner) else goto out end
            ::out::
            local ok = pcall(helper) or require('x')
            print(os.time(), math.pow(2, 3), string.pack, helpr, early(), game.toast('a', 2), d, game.startSequence('intro'))
        end)
        local function early() end)");
    write("rules/0.lua", "shared, later = 1, 2\nfunction math_mine() end\nlocal os = 1");
    EXPECT_EQ(faults(), "no error");
    const std::string found = errorOf([&] { return loadGame(path, lintRules); });
    for (const char* fault :
         {R"(a.lua:3: there is no "math.mine")", R"(a.lua:6: there is no "inner")",
          R"(a.lua:8: there is no "pcall" in rules: a rule that fails)",
          R"(a.lua:8: there is no "require" in rules: every file)",
          R"(a.lua:9: there is no "os" in rules: use game.seconds())",
          "a.lua:9: there is no \"math.pow\" in Lua 5.4; write x ^ y", R"("string.pack" in rules)",
          R"(did you mean "helper"?)", R"(there is no "early")", R"(there is no sequence "intro")",
          "a.lua:9: this gives more arguments", R"(a.lua:9: there is no "d")"})
        EXPECT_THAT(found, HasSubstr(fault));
    EXPECT_EQ(std::ranges::count(found, '\n'), 11) << found;
}

} // namespace
} // namespace lapidary::test
