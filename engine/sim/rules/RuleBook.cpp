#include "sim/rules/RuleBook.h"

#include "core/Files.h"
#include "sim/Feature.h"
#include "sim/rules/Advice.h"
#include "sim/rules/Api.h"
#include "sim/rules/EntityAccess.h"
#include "sim/rules/GlobalNames.h"
#include "sim/rules/Library.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/NameCheck.h"
#include "sim/rules/RuleRuns.h"
#include "sim/rules/VariableAccess.h"

namespace lapidary {
namespace {

constexpr std::array libraries{"math", "string", "table", "utf8"};
constexpr std::size_t maxRules = 100'000;

int missingGlobal(lua_State* lua)
{
    const std::string name = takeText(lua, 2, "a name");
    throw Error(missingGlobalText(name, namesIn(lua, 1), gameOf(lua)));
}

} // namespace

RuleBook::RuleBook(const Game& game, Faults& faults) : callables(game.expressions.size()), m_faults(&faults)
{
    context.game = &game;
    for (const LuaSource& source : game.rules)
        m_files.push_back(source.place.file);
    m_files.resize(game.rules.size() + game.expressions.size());
    const auto attempt = [&](const Place& place, auto work) {
        std::int64_t budget = stepsToLoad;
        if (const auto failure = sandbox.run(budget, work)) {
            faults.add(effectOf(*failure, place).diagnostic());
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

    attempt(folder, [&](lua_State* lua) {
        lua_pushglobaltable(lua);
        m_globals = namesIn(lua, -1);
        seal(lua, kept);
    });
    for (std::size_t index = 0; index < game.expressions.size(); ++index) {
        const LuaSource& source = game.expressions[index];
        callables[index].place = source.place;
        checkNamesInExpression(source, game, m_globals, faults);
        attempt(source.place, [&](lua_State* lua) {
            Sandbox::load(lua, game.rules.size() + index, "return " + source.text);
            pushExpressionScope(lua);
            lua_setupvalue(lua, -2, 1);
            callables[index].function = luaL_ref(lua, LUA_REGISTRYINDEX);
        });
    }
    notify(&Hooks::checkGame, game, faults);
    notify(&Hooks::checkCalls, game, m_globals, faults);
    m_faults = nullptr;
}

void RuleBook::open(lua_State* lua, LoadTimeState& kept)
{
    openLibrary(lua);
    openEntities(lua);
    openVariables(lua);
    openApi(lua);
    lua_pushlightuserdata(lua, this);
    lua_pushcclosure(lua, guarded<on>, 1);
    lua_setglobal(lua, "on");
    // A game that assigns one of these itself must find it unset, as in `vec = vec or {}`.
    for (const std::string& name : globalsAssignedIn(context.game->rules)) {
        if (name == "vec" || name == "sequence" || name == "utf8") {
            lua_pushnil(lua);
            lua_setglobal(lua, name.c_str());
        }
    }
    kept.trustLibrary(lua);
    for (const char* name : libraries) {
        if (lua_getglobal(lua, name) == LUA_TTABLE)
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
        const Place place = book.placeOf(Sandbox::framesOf(lua, 1), {});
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
    callables.push_back({luaL_ref(lua, LUA_REGISTRYINDEX), placeOf(Sandbox::framesOf(lua, 1), {})});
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

std::vector<std::string> RuleBook::knownNames(std::span<const LuaSource> others)
{
    std::set assigned = globalsAssignedIn(context.game->rules);
    assigned.merge(globalsAssignedIn(others));
    std::set<std::string> names(m_globals.begin(), m_globals.end());
    std::int64_t budget = stepsToLoad;
    sandbox.run(budget, [&](lua_State* lua) {
        for (const std::string library : libraries) {
            if (assigned.contains(library) || lua_getglobal(lua, library.c_str()) != LUA_TTABLE ||
                !pushContents(lua, -1))
                continue;
            names.insert(library + '.');
            for (const std::string& name : namesIn(lua, -1))
                names.insert(library + '.' + name);
        }
    });
    names.insert(assigned.begin(), assigned.end());
    return {names.begin(), names.end()};
}

std::size_t RuleBook::addChunk(const std::string& file)
{
    m_files.push_back(file);
    return m_files.size() - 1;
}

Place RuleBook::placeOf(std::span<const Sandbox::Frame> frames, const Place& otherwise) const
{
    for (const Sandbox::Frame& frame : frames) {
        if (frame.chunk < m_files.size() && !m_files[frame.chunk].empty())
            return {m_files[frame.chunk], frame.line};
    }
    return otherwise;
}

Effect RuleBook::effectOf(const Sandbox::Failure& failure, const Place& otherwise) const
{
    const auto lineOf = [&](const Sandbox::Frame& frame) {
        const Place place = placeOf({&frame, 1}, otherwise);
        return pathText(std::filesystem::path(place.file).lexically_proximate(context.game->folder)) + ':' +
               std::to_string(place.line);
    };
    std::string cause = withAdvice(failure.cause, *context.game);
    std::int64_t spent = 0;
    for (const auto& share : failure.spending)
        spent += share.second;
    constexpr std::size_t mostShares = 3;
    for (std::size_t rank = 0; spent > 0 && rank < std::min(mostShares, failure.spending.size()); ++rank) {
        const auto& [frame, steps] = failure.spending[rank];
        if (rank == 0 || 20 * steps >= spent)
            cause += (rank == 0 ? "; this run spent " : ", ") +
                     std::to_string((100 * steps + spent / 2) / spent) + "% " +
                     (frame.callee.empty() ? "at " : "in " + frame.callee + "() at ") + lineOf(frame);
    }
    if (!failure.spending.empty() && 2 * spent < stepsPerTick)
        cause += ", after earlier runs in the tick had spent most";

    std::string traceback;
    for (const Sandbox::Frame& frame :
         failure.frames.size() > 1 ? failure.frames : std::span<const Sandbox::Frame>())
        traceback +=
            "\n    at " + lineOf(frame) + (frame.function.empty() ? "" : ", in " + frame.function + "()");
    const Place place = placeOf(failure.frames, otherwise);
    return {.kind = Effect::Kind::Fault,
            .text = place.error(cause).text(),
            .details = Value::Record{
                {"cause", cause}, {"file", place.file}, {"line", place.line}, {"traceback", traceback}}};
}

} // namespace lapidary
