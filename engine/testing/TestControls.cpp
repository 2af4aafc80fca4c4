#include "testing/TestControls.h"

#include "gameplay/survival/Survival.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/Library.h"
#include "testing/TestWorld.h"

namespace lapidary {
namespace {

/// The part that is easier in Lua. Its name keeps its lines out of tracebacks.
constexpr std::string_view controlsSource = R"lua(
local t, yield, ticksOf, show, refuseColon = ...
local function same(a, b)
    if type(a) == "number" and type(b) == "number" and a ~= b and (math.type(a) == "float" or math.type(b) == "float") then
        return math.abs(a - b) / math.max(1, math.abs(a), math.abs(b)) <= 1e-9
    elseif type(a) ~= "table" or type(b) ~= "table" then
        return a == b
    elseif a.x ~= nil and b.x == nil and #b == 3 then
        b = { x = b[1], y = b[2], z = b[3] }
    end
    for key, value in pairs(a) do
        if not same(value, b[key]) then return false end
    end
    for key in pairs(b) do
        if a[key] == nil then return false end
    end
    return true
end

function t.wait(seconds)
    refuseColon(seconds)
    if type(seconds) ~= "number" then
        error("write t.wait(seconds)")
    end
    local ticks = ticksOf(seconds)
    if ticks > 0 then yield(ticks) end
end

function t.reopen(first)
    refuseColon(first)
    yield()
end

function t.waitUntil(condition, seconds)
    refuseColon(condition)
    if type(condition) ~= "function" or type(seconds or 10) ~= "number" then
        error("write t.waitUntil(function() return ... end, seconds)")
    end
    for _ = 1, ticksOf(seconds or 10) do
        if condition() then return true end
        yield(1)
    end
    return condition() and true or error("what the test waits for has not come within " .. (seconds or 10) .. " s")
end

function t.expect(condition, message)
    refuseColon(condition)
    if not condition then
        error(message and "expected: " .. tostring(message) or "this expectation does not hold")
    end
end

function t.expectEqual(actual, expected, message)
    refuseColon(actual)
    if not same(actual, expected) then
        error((message and tostring(message) .. ": " or "") .. "expected " .. show(expected) .. ", but it is " .. show(actual))
    end
end
)lua";

TestWorld& worldOf(lua_State* lua)
{
    return **static_cast<TestWorld**>(lua_touserdata(lua, lua_upvalueindex(1)));
}

/// Its second upvalue is `t`.
int refuseColon(lua_State* lua)
{
    if (lua_rawequal(lua, 1, lua_upvalueindex(2)) != 0)
        throw Error("the functions of t are called with a dot, not a colon");
    return 0;
}

template <auto Function>
int control(lua_State* lua)
{
    refuseColon(lua);
    return Function(lua);
}

int missing(lua_State* lua)
{
    throw Error(noSuch("function of t called", takeText(lua, 2, "a function's name"), namesIn(lua, 1)));
}

std::string takeInput(lua_State* lua)
{
    std::string action = takeText(lua, 1, "the action");
    if (action == "move" && !gameOf(lua).actions.find(action))
        throw Error(R"(to move, hold "forward", "back", "left" or "right", or write t.send("move", x, y))");
    return action;
}

int hold(lua_State* lua)
{
    worldOf(lua).hold(takePlayer(lua, 2), takeInput(lua), luaL_optnumber(lua, 3, 1));
    return 0;
}

int release(lua_State* lua)
{
    if (lua_gettop(lua) == 0)
        worldOf(lua).releaseAll();
    else
        worldOf(lua).hold(takePlayer(lua, 2), takeInput(lua), 0);
    return 0;
}

int press(lua_State* lua)
{
    worldOf(lua).press(takePlayer(lua, 2), takeInput(lua));
    return 0;
}

int join(lua_State* lua)
{
    worldOf(lua).seat(takePlayer(lua, 1));
    return 0;
}

int leave(lua_State* lua)
{
    if (takePlayer(lua, 1) == 1)
        throw Error("player 1 cannot leave");
    worldOf(lua).leave(takePlayer(lua, 1));
    return 0;
}

int point(lua_State* lua)
{
    worldOf(lua).point(takePlayer(lua, 2), takeVector(lua, 1));
    return 0;
}

int click(lua_State* lua)
{
    const std::string button = lua_isnoneornil(lua, 2) ? "left" : takeText(lua, 2, "the button");
    const auto* known = std::ranges::find(pointerButtonNames, button);
    if (known == pointerButtonNames.end())
        throw Error(R"(the button is "left", "right" or "middle", not )" + inQuotes(button));
    if (!lua_isnoneornil(lua, 1))
        worldOf(lua).point(takePlayer(lua, 3), takeVector(lua, 1));
    worldOf(lua).click(takePlayer(lua, 3), static_cast<PointerButton>(known - pointerButtonNames.begin()));
    return 0;
}

int send(lua_State* lua)
{
    const std::string name = takeText(lua, 1, "the action");
    const Value value = takeValue(lua, 2);
    if (const ActionType* type = actionTypeNamed(name)) {
        worldOf(lua).send({.kind = *type,
                           .x = value.as<bool>() && value.flag() ? 1 : value.number(),
                           .y = luaL_optnumber(lua, 3, 0),
                           .value = type->form == ActionType::Form::Record ? value : Value()});
        return 0;
    }
    const Named<InputAction>& known = gameOf(lua).actions;
    worldOf(lua).send(
        {.kind = actions::named, .x = 1, .name = known[known.require(name, "action")].name, .value = value});
    return 0;
}

int craft(lua_State* lua)
{
    const ItemId item = takeItem(lua, 1);
    const std::vector<Recipe>& recipes = gameOf(lua).recipes;
    const auto recipe = std::ranges::find(recipes, item, &Recipe::item);
    if (recipe == recipes.end())
        throw Error("no recipe makes " + inQuotes(gameOf(lua).items[item].name));
    worldOf(lua).send({actions::craft, static_cast<double>(recipe - recipes.begin()),
                       static_cast<double>(takeCount(lua, 2))});
    return 0;
}

int effects(lua_State* lua)
{
    std::map<Effect::Kind, Value::List> lists;
    for (const Effect& effect : worldOf(lua).takeShown())
        lists[effect.kind].emplace_back(effect.text);
    return answer(lua, Value::Record{{"screens", lists[Effect::Kind::Screen]},
                                     {"sounds", lists[Effect::Kind::Sound]},
                                     {"toasts", lists[Effect::Kind::Toast]}});
}

int earned(lua_State* lua)
{
    return answer(lua, worldOf(lua).hasEarned(takeText(lua, 1, "the achievement")));
}

int sendRecorded(lua_State* lua)
{
    const std::string kind = takeText(lua, 1, "the kind of action");
    const auto type = std::ranges::find(actionTypes(), kind, &ActionType::name);
    if (type == actionTypes().end())
        throw Error("there is no kind of action " + inQuotes(kind));
    const Value fields = takeOptions(lua, 2, "x:number y:number name:string value:any player:integer");
    worldOf(lua).send({*type, fields["x"].number(), fields["y"].number(), 0, fields["name"].text(),
                       fields["value"], false,
                       static_cast<int>(numberOption(fields, "player", 1, {1, maxPlayers}, gameOf(lua)))});
    return 0;
}

int ticksOf(lua_State* lua)
{
    constexpr double longestWait = 1e9;
    const double seconds = takeSeconds(lua, 1, longestWait, "a wait's");
    lua_pushinteger(lua, seconds > 0 ? std::max<lua_Integer>(1, std::llround(seconds * ticksPerSecond)) : 0);
    return 1;
}

int yield(lua_State* lua)
{
    return lua_yield(lua, lua_gettop(lua));
}

} // namespace

std::span<const TestControl> testControls()
{
    static constexpr auto all = std::to_array<TestControl>({
        {"hold", "action:string player:integer? strength:number?",
         "Holds an input action from the next tick on, with a strength from 0 to 1. The `player` is 1 at "
         "first. One who has not joined does so."},
        {"release", "action:string? player:integer?",
         "Lets it go, or with no action all of them, as opening a menu does."},
        {"press", "action:string player:integer?", "Holds it for the next tick only."},
        {"join", "player:integer", "Lets a player join in the next tick."},
        {"leave", "player:integer", "Lets one leave."},
        {"point", "position:Vector player:integer?",
         "Moves the [pointer](pointer.md) to a position. Where the mouse turns the view or aims, it does "
         "that."},
        {"click", "position:Vector? button:string? player:integer?",
         "Points there, and presses a button of the pointer for the next tick. That is `left` at first."},
        {"send", "action:string value:any y:number?", "Sends an action, as a screen's `Actions.send` does."},
        {"craft", "item:string times:integer?",
         "Follows the first recipe for an item, as the inventory does."},
        {"wait", "seconds:number",
         "Runs the game for so long. Only here and in the next two does time pass."},
        {"waitUntil", "condition:function seconds:number?",
         "Runs it until a function gives something true, and fails after `seconds`, which are 10 at first."},
        {"reopen", "",
         "Saves the world, closes it and opens it again. Input or changes that are waiting get a tick "
         "first."},
        {"expect", "condition:any message:string?", "Fails unless the condition holds."},
        {"expectEqual", "actual:any expected:any message:string?",
         "Fails unless the two are equal, and shows both. Tables are compared by their contents, and "
         "fractions to nine digits."},
        {"effects", "",
         "Gives the lists `sounds`, `toasts` and `screens`: what was played, said and opened since its last "
         "call."},
        {"earned", "achievement:string", "Whether this test's play has earned an achievement."},
        {"action", "kind:string fields:table?",
         "Sends any action of a recording, with its `x`, `y`, `name`, `value` and `player`."},
    });
    return all;
}

std::string signatureOf(const TestControl& control)
{
    return signatureOf(std::string("t.") + control.name, control.parameters);
}

void pushTestControls(lua_State* lua, TestWorld** world)
{
    static constexpr auto natives = std::to_array<luaL_Reg>({{"hold", guarded<control<hold>>},
                                                             {"release", guarded<control<release>>},
                                                             {"press", guarded<control<press>>},
                                                             {"join", guarded<control<join>>},
                                                             {"leave", guarded<control<leave>>},
                                                             {"point", guarded<control<point>>},
                                                             {"click", guarded<control<click>>},
                                                             {"send", guarded<control<send>>},
                                                             {"craft", guarded<control<craft>>},
                                                             {"effects", guarded<control<effects>>},
                                                             {"earned", guarded<control<earned>>},
                                                             {"action", guarded<control<sendRecorded>>},
                                                             {nullptr, nullptr}});
    lua_newtable(lua);
    const int table = lua_gettop(lua);
    lua_pushlightuserdata(lua, static_cast<void*>(world));
    lua_pushvalue(lua, table);
    luaL_setfuncs(lua, natives.data(), 2);
    if (luaL_loadbufferx(lua, controlsSource.data(), controlsSource.size(), "=library", "t") != LUA_OK)
        lua_error(lua);
    lua_pushvalue(lua, -2);
    lua_pushcfunction(lua, yield);
    lua_pushcfunction(lua, guarded<ticksOf>);
    pushShowFunction(lua);
    lua_pushnil(lua);
    lua_pushvalue(lua, table);
    lua_pushcclosure(lua, guarded<refuseColon>, 2);
    lua_call(lua, 5, 0);
    lua_newtable(lua);
    lua_pushcfunction(lua, guarded<missing>);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, table);
}

} // namespace lapidary
