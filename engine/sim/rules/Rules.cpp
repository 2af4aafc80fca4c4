#include "sim/rules/Rules.h"

#include "core/Zones.h"
#include "sim/System.h"
#include "sim/TileEdits.h"
#include "sim/Transaction.h"
#include "sim/rules/Bindings.h"
#include "sim/rules/ChangeLog.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/NameCheck.h"
#include "sim/rules/RuleBook.h"
#include "sim/rules/RuleRuns.h"
#include "sim/rules/VariableAccess.h"

namespace lapidary {
namespace {

/// Whether an event is dropped because one of its entities has been removed, or its block replaced.
bool isObsolete(World& world, const Event& event)
{
    if (event.kind->stillHolds && !event.kind->stillHolds(world, event))
        return true;
    return event.kind->needsItsEntities && std::ranges::any_of(event.fields, [&](const auto& field) {
               return world.removed.contains(field.second.entity());
           });
}

void fail(RuleBook& book, World& world, std::size_t callable, const Sandbox::Failure& failure)
{
    if (failure.overBudget)
        suspend(world, callable);
    reportFailure(book, world, callable, failure);
}

} // namespace

Rules::Rules(std::shared_ptr<const Game> game) : m_game(std::move(game))
{
    Faults faults;
    m_book = std::make_unique<RuleBook>(*m_game, faults);
    faults.raise();
    restart();
}

Rules::~Rules() = default;

Value rulesToValue(std::span<const LuaSource> files)
{
    Value::List list;
    for (const LuaSource& file : files)
        list.emplace_back(Value::Record{{"file", file.place.file}, {"text", file.text}});
    return list;
}

std::vector<LuaSource> rulesFromValue(const Value& files)
{
    std::vector<LuaSource> sources;
    for (const Value& file : files.list()) {
        LuaSource& source = sources.emplace_back();
        source.place.file = file["file"].text();
        source.text = file["text"].text();
    }
    return sources;
}

std::shared_ptr<const Game> withRules(const Game& game, const Value& files)
{
    auto edition = std::make_shared<Game>(game);
    edition->rules = rulesFromValue(files);
    return edition;
}

void Rules::replace(const Value& files)
{
    if (files == m_replacement)
        return;
    std::shared_ptr edition = files.isNothing() ? m_game : withRules(*m_game, files);
    Faults faults;
    auto book = std::make_unique<RuleBook>(*edition, faults);
    faults.raise();
    m_book = std::move(book);
    m_edition = std::move(edition);
    m_replacement = files;
    restart();
}

void Rules::restart()
{
    ++m_era;
    m_bindings = std::make_unique<Bindings>(*m_game);
}

std::uint64_t Rules::bindingEvaluations() const
{
    return m_bindings->evaluations();
}

const Place& Rules::placeOf(std::size_t rule) const
{
    return m_book->callables[rule].place;
}

void checkRules(const Game& game, Faults& faults)
{
    const RuleBook book(game, faults);
}

void lintRules(const Game& game, Faults& faults)
{
    RuleBook book(game, faults);
    const std::vector known = book.knownNames();
    for (const LuaSource& source : game.rules)
        lintSource(source, book.context, known, faults);
}

bool Rules::hears(EventKind kind, const std::string& subject) const
{
    return m_book->hasListeners(kind, subject);
}

std::int64_t& Rules::budgetOf(const World& world, std::size_t callable, std::int64_t steps)
{
    RuleBook::Callable& code = m_book->callables[callable];
    if (const std::pair now(m_era, world.tick); std::exchange(code.budgetTick, now) != now)
        code.budget = steps;
    return code.budget;
}

void Rules::answer(World& world, const Event& event, std::size_t rule, std::size_t& raised)
{
    if (isSuspended(world, rule))
        return;
    const std::size_t before = world.events.size();
    m_book->context.earlierStops = event.earlierStops;
    Transaction transaction(world);
    std::int64_t& budget = budgetOf(world, rule, event.kind == events::start ? stepsToLoad : stepsPerTick);
    std::optional failure = runCallable(*m_book, world, rule, budget, [&](lua_State* lua) {
        lua_createtable(lua, 0, static_cast<int>(event.fields.size()));
        for (const auto& [name, value] : event.fields) {
            pushValue(lua, value);
            lua_setfield(lua, -2, name.c_str());
        }
        lua_call(lua, 1, 0);
        returnVariables(lua);
        applyTileEdits(world);
    });

    const std::span added = std::span(world.events).subspan(before);
    if (!failure && !added.empty() && (event.depth >= maxChainLength || raised + added.size() > maxEvents)) {
        failure = {.cause = "this feeds itself: rules set each other off more than " +
                            std::to_string(maxChainLength) + " times in a row, or raise more than " +
                            std::to_string(maxEvents) + " events in a tick",
                   .overBudget = true};
    }
    if (failure)
        return fail(*m_book, world, rule, *failure);
    transaction.commit();
    raised += added.size();
    for (Event& next : added)
        next.depth = event.depth + 1;
}

void Rules::answerEvents(World& world,
                         const std::function<void(const Event&, std::span<const std::size_t>)>& observer)
{
    const bool answers = isOn(world, rulesSystem);
    const Zone zone(rulesSystem);
    std::size_t raised = 0;
    while (!world.events.empty()) {
        for (const Event& event : std::exchange(world.events, {})) {
            if (isObsolete(world, event))
                continue;
            const std::vector rules =
                answers ? m_book->listeners(event.kind, event.subject) : std::vector<std::size_t>();
            observer(event, rules);
            for (const std::size_t rule : rules)
                answer(world, event, rule, raised);
        }
    }
}

void Rules::applyBindings(World& world)
{
    m_bindings->apply(*m_book, world);
}

bool Rules::holds(World& world, std::size_t expression)
{
    if (isSuspended(world, expression))
        return false;
    bool result = false;
    const std::uint64_t random = world.random;
    const auto failure =
        runCallable(*m_book, world, expression, budgetOf(world, expression), [&](lua_State* lua) {
            lua_call(lua, 0, 1);
            result = lua_toboolean(lua, -1) != 0;
        });
    if (failure) {
        world.random = random;
        fail(*m_book, world, expression, *failure);
    }
    return result && !failure;
}

Value Rules::observe(World& world, std::size_t expression, const Event* event)
{
    Value result;
    if (m_book->callables[expression].retired)
        return result;
    const std::uint64_t random = world.random;
    m_book->context.event = event;
    // Each event has the whole budget, or a crowd of them would use it up.
    std::int64_t budget = stepsPerTick;
    const auto failure = runCallable(*m_book, world, expression, budget, [&](lua_State* lua) {
        lua_call(lua, 0, 1);
        if (world.random != random)
            throw Error("a criterion can only read, and math.random would change the world");
        const int type = lua_type(lua, -1);
        result = type == LUA_TNUMBER || type == LUA_TSTRING ? takeValue(lua, -1)
                                                            : Value(lua_toboolean(lua, -1) != 0);
    });
    m_book->context.event = nullptr;
    world.random = random;
    if (failure) {
        m_book->callables[expression].retired = failure->overBudget;
        reportFailure(*m_book, world, expression, *failure);
    }
    return failure ? Value() : result;
}

Value Rules::callGlobal(World& world, const std::string& name, const Value::List& arguments)
{
    Transaction transaction(world);
    beginRun(*m_book, world, false);
    Value result;
    std::int64_t budget = stepsPerTick;
    std::optional failure = m_book->sandbox.run(budget, [&](lua_State* lua) {
        luaL_checkstack(lua, static_cast<int>(arguments.size()) + LUA_MINSTACK, nullptr);
        lua_getglobal(lua, name.c_str());
        for (const Value& argument : arguments)
            pushValue(lua, argument);
        lua_call(lua, static_cast<int>(arguments.size()), 1);
        result = takeValue(lua, -1);
        returnVariables(lua);
        applyTileEdits(world);
    });
    const std::optional hidden = restoreUpvalues(*m_book, {});
    if (failure || hidden) {
        const Sandbox::Failure& cause = failure ? *failure : *hidden;
        const Place place = m_book->placeOf(cause.frames, {});
        throw place.file.empty() ? Error(cause.cause) : Error(place.error(cause.cause));
    }
    transaction.commit();
    return result;
}

void Rules::applyChanges(World& world, const Value& changes)
{
    Transaction transaction(world);
    beginRun(*m_book, world, false);
    std::int64_t budget = 2 * stepsToLoad;
    if (const auto failure = m_book->sandbox.run(budget, [&](lua_State* lua) {
            ChangeLog::apply(lua, changes);
            applyTileEdits(world);
        }))
        world.effects.push_back(m_book->effectOf(*failure, {"tests"}));
    else
        transaction.commit();
}

Value Rules::ask(World& world, const std::string& expression)
{
    RuleBook& book = *m_book;
    beginRun(book, world, true);
    const std::uint64_t random = world.random;
    Value result;
    std::int64_t budget = stepsPerTick;
    const auto failure = book.sandbox.run(budget, [&](lua_State* lua) {
        if (book.questionFunction == LUA_NOREF || book.question != expression) {
            Sandbox::load(lua, std::numeric_limits<int>::max(), "return " + expression);
            pushExpressionScope(lua);
            lua_setupvalue(lua, -2, 1);
            luaL_unref(lua, LUA_REGISTRYINDEX,
                       std::exchange(book.questionFunction, luaL_ref(lua, LUA_REGISTRYINDEX)));
            book.question = expression;
        }
        lua_rawgeti(lua, LUA_REGISTRYINDEX, book.questionFunction);
        lua_call(lua, 0, 1);
        result = takeValue(lua, -1);
    });
    world.random = random;
    // It may have called one of the game's functions.
    budget = 0;
    book.sandbox.run(
        budget, [&](lua_State* lua) { static_cast<void>(LoadTimeState::restore(lua, book.sharedCaptures)); });
    if (failure)
        throw Error(failure->cause);
    return result;
}

} // namespace lapidary
