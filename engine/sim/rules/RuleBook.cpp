#include "sim/rules/RuleBook.h"

#include "core/Files.h"
#include "sim/Feature.h"
#include "sim/rules/Api.h"
#include "sim/rules/Library.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/NameCheck.h"
#include "sim/rules/StateAccess.h"

namespace lapidary {
namespace {

constexpr std::int64_t stepsToLoad = 20'000'000;
constexpr std::size_t maxRules = 100'000;

int missingGlobal(lua_State* lua)
{
    const std::string name = takeText(lua, 2, "a name");
    const bool isVariable = Sandbox::contextOf(lua).game->variables.find(name) != nullptr;
    throw Error("there is no " + inQuotes(name) +
                (isVariable ? "; did you mean " + inQuotes("vars." + name) + "?"
                            : suggestion(name, namesIn(lua, 1))));
}

} // namespace

RuleBook::RuleBook(const Game& game, Faults& faults) : callables(game.expressions.size()), m_faults(&faults)
{
    context.game = &game;
    const auto attempt = [&](const Place& place, auto work) {
        std::int64_t budget = stepsToLoad;
        if (const auto failure = sandbox.run(budget, work)) {
            const Place where = placeOf(*failure, place);
            faults.add(where.file, where.line, failure->cause);
        }
    };
    const Place folder{pathText(game.folder / "rules")};
    LoadTimeState kept;
    attempt(folder, [&](lua_State* lua) { open(lua, kept); });
    for (std::size_t index = 0; index < game.rules.size(); ++index) {
        checkNamesInRules(game.rules[index], game, faults);
        attempt(game.rules[index].place, [&](lua_State* lua) {
            Sandbox::load(lua, index, game.rules[index].text);
            lua_call(lua, 0, 0);
        });
    }
    for (std::size_t index = game.expressions.size(); index < callables.size(); ++index) {
        attempt(callables[index].place, [&](lua_State* lua) {
            lua_rawgeti(lua, LUA_REGISTRYINDEX, callables[index].function);
            callables[index].captures = kept.watch(lua);
        });
    }

    std::vector<std::string> globals;
    attempt(folder, [&](lua_State* lua) {
        lua_pushglobaltable(lua);
        globals = namesIn(lua, -1);
        seal(lua, kept);
    });
    for (std::size_t index = 0; index < game.expressions.size(); ++index) {
        const LuaSource& source = game.expressions[index];
        callables[index].place = source.place;
        checkNamesInExpression(source, game, globals, faults);
        attempt(source.place, [&](lua_State* lua) {
            Sandbox::load(lua, game.rules.size() + index, "return " + source.text);
            pushExpressionScope(lua);
            lua_setupvalue(lua, -2, 1);
            callables[index].function = luaL_ref(lua, LUA_REGISTRYINDEX);
        });
    }
    notify(&Hooks::checkGame, game, faults);
    m_faults = nullptr;
}

void RuleBook::open(lua_State* lua, LoadTimeState& kept)
{
    openLibrary(lua);
    openState(lua);
    openApi(lua);
    lua_pushlightuserdata(lua, this);
    lua_pushcclosure(lua, guarded<on>, 1);
    lua_setglobal(lua, "on");
    kept.trustLibrary(lua);
    for (const char* name : {"math", "string", "table"}) {
        lua_getglobal(lua, name);
        freezeTable(lua, Frozen::Kept);
    }
}

void RuleBook::seal(lua_State* lua, LoadTimeState& kept)
{
    sharedCaptures = kept.watchGlobals(lua);
    kept.freeze(lua);
    lua_pushglobaltable(lua);
    freezeTable(lua, Frozen::Kept, guarded<missingGlobal>);
}

int RuleBook::on(lua_State* lua)
{
    auto& book = *static_cast<RuleBook*>(lua_touserdata(lua, lua_upvalueindex(1)));
    if (!book.m_faults)
        throw Error("on() works only as the files load; a rule that came and went would be hidden state");
    if (book.callables.size() >= book.context.game->expressions.size() + maxRules)
        throw Error("the game has more than the limit of " + std::to_string(maxRules) + " rules");
    try {
        book.subscribe(lua);
    } catch (const Error& error) {
        const Place place = book.placeOf(Sandbox::whereIs(lua), {});
        book.m_faults->add(place.file, place.line, error);
    }
    return 0;
}

void RuleBook::subscribe(lua_State* lua)
{
    const EventKind kind = eventKindNamed(takeText(lua, 1, "the event"));
    if (lua_gettop(lua) > 3 || !lua_isfunction(lua, -1))
        throw Error("write on(event, function) or on(event, name, function)");

    std::vector<std::size_t>* subscribers = &m_subscribers[kind.index()].ofAll;
    if (lua_gettop(lua) == 3) {
        const std::string subject = takeText(lua, 2, "the name");
        checkSubject(*kind, subject, *context.game);
        subscribers = &m_subscribers[kind.index()].ofOne[foldCase(subject)];
    }
    subscribers->push_back(callables.size());
    callables.push_back({luaL_ref(lua, LUA_REGISTRYINDEX), placeOf(Sandbox::whereIs(lua), {})});
}

std::vector<std::size_t> RuleBook::listeners(EventKind kind, const std::string& subject) const
{
    const Subscribers& subscribers = m_subscribers[kind.index()];
    if (subscribers.ofOne.empty())
        return subscribers.ofAll;
    const auto found = subscribers.ofOne.find(foldCase(subject));
    if (found == subscribers.ofOne.end())
        return subscribers.ofAll;
    if (subscribers.ofAll.empty())
        return found->second;
    std::vector<std::size_t> rules;
    std::ranges::merge(subscribers.ofAll, found->second, std::back_inserter(rules));
    return rules;
}

bool RuleBook::hasListeners(EventKind kind, const std::string& subject) const
{
    const Subscribers& subscribers = m_subscribers[kind.index()];
    return !subscribers.ofAll.empty() ||
           (!subscribers.ofOne.empty() && subscribers.ofOne.contains(foldCase(subject)));
}

Place RuleBook::placeOf(const Sandbox::Failure& failure, const Place& otherwise) const
{
    const std::vector<LuaSource>& files = context.game->rules;
    return failure.chunk && *failure.chunk < files.size()
               ? Place{files[*failure.chunk].place.file, failure.line}
               : otherwise;
}

} // namespace lapidary
