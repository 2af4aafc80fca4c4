#include "sim/rules/Rules.h"

#include "core/Zones.h"
#include "sim/System.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleBook.h"
#include "sim/rules/StateAccess.h"

namespace lapidary {
namespace {

/// Whether an event is dropped because one of its entities has been removed.
bool isObsolete(const World& world, const Event& event)
{
    return event.kind->needsItsEntities && std::ranges::any_of(event.fields, [&](const auto& field) {
               return world.removed.contains(field.second.entity());
           });
}

} // namespace

Rules::Rules(std::shared_ptr<const Game> game) : m_game(std::move(game))
{
    Faults faults;
    m_book = std::make_unique<RuleBook>(*m_game, faults);
    faults.raise();
    m_hasBindings =
        std::ranges::any_of(m_game->prefabs, [](const Prefab& prefab) { return !prefab.bindings.empty(); });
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
}

const Place& Rules::placeOf(std::size_t rule) const
{
    return m_book->callables[rule].place;
}

void checkRules(const Game& game, Faults& faults)
{
    const RuleBook book(game, faults);
}

bool Rules::hears(EventKind kind, const std::string& subject) const
{
    return m_book->hasListeners(kind, subject);
}

void Rules::report(World& world, std::size_t callable, const Place& place, const std::string& cause,
                   bool overBudget)
{
    if (overBudget && m_observing) {
        m_book->callables[callable].retired = true;
    } else if (overBudget) {
        std::erase_if(world.suspensions,
                      [&](const Suspension& suspension) { return suspension.until <= world.tick; });
        world.suspensions.push_back({callable, world.tick + suspensionTicks});
    }
    if (!std::exchange(m_book->callables[callable].reported, true))
        world.effects.push_back({Effect::Kind::Fault, place.error(cause).text()});
}

template <typename Work>
void Rules::run(World& world, std::size_t callable, Work work)
{
    if (std::ranges::any_of(world.suspensions, [&](const Suspension& suspension) {
            return suspension.callableIndex == callable && suspension.until > world.tick;
        }))
        return;
    RuleBook::Callable& code = m_book->callables[callable];
    RuleContext& context = m_book->context;
    context.world = &world;
    context.readOnly = callable < m_game->expressions.size();
    context.borrowed.clear();
    if (const std::pair now(m_era, world.tick); std::exchange(code.budgetTick, now) != now)
        code.budget = stepsPerTick;

    const auto failure = m_book->sandbox.run(code.budget, [&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, code.function);
        work(lua);
    });
    if (failure)
        report(world, callable, m_book->placeOf(*failure, code.place), failure->cause, failure->overBudget);
    if (code.captures.empty() && m_book->sharedCaptures.empty())
        return;

    std::string changed;
    std::int64_t budget = 0;
    m_book->sandbox.run(budget, [&](lua_State* lua) {
        changed = std::max(LoadTimeState::restore(lua, code.captures),
                           LoadTimeState::restore(lua, m_book->sharedCaptures));
    });
    if (!changed.empty()) {
        report(world, callable, code.place,
               "this changes " + inQuotes(changed) +
                   ", which would keep hidden state between events; keep it in a variable or a component",
               true);
    }
}

void Rules::answer(World& world, const Event& event, std::size_t rule, std::size_t& raised)
{
    const std::size_t before = world.events.size();
    run(world, rule, [&](lua_State* lua) {
        lua_createtable(lua, 0, static_cast<int>(event.fields.size()));
        for (const auto& [name, value] : event.fields) {
            pushValue(lua, value);
            lua_setfield(lua, -2, name.c_str());
        }
        lua_call(lua, 1, 0);
        returnVariables(lua);
    });

    const std::span added = std::span(world.events).subspan(before);
    if (!added.empty() && (event.depth >= maxChainLength || raised + added.size() > maxEvents)) {
        world.events.resize(before);
        return report(world, rule, m_book->callables[rule].place,
                      "this feeds itself: rules set each other off more than " +
                          std::to_string(maxChainLength) + " times in a row, or raise more than " +
                          std::to_string(maxEvents) + " events in a tick",
                      true);
    }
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
    if (!m_hasBindings)
        return;
    for (const Entity entity : world.entities.with<Identity>()) {
        const Prefab* prefab = m_game->prefabs.find(world.entities.get<Identity>(entity).prefab);
        m_book->context.self = entity;
        for (const Prefab::Binding& binding :
             prefab ? prefab->bindings : std::span<const Prefab::Binding>()) {
            if (!hasComponent(world.entities, entity, binding.component, *m_game))
                continue;
            // Each entity adds a little to the budget, or a crowd would use it up.
            constexpr int stepsForEntity = 500;
            m_book->callables[binding.expression].budget += stepsForEntity;
            run(world, binding.expression, [&](lua_State* lua) {
                lua_call(lua, 0, 1);
                const Value::Record change{{binding.field, lua_isnil(lua, -1) ? false : takeValue(lua, -1)}};
                changeComponent(world.entities, entity, binding.component, change, *m_game);
            });
        }
    }
    m_book->context.self = {};
}

bool Rules::holds(World& world, std::size_t expression)
{
    bool result = false;
    run(world, expression, [&](lua_State* lua) {
        lua_call(lua, 0, 1);
        result = lua_toboolean(lua, -1) != 0;
    });
    return result;
}

Value Rules::observe(World& world, std::size_t expression, const Event* event)
{
    Value result;
    if (m_book->callables[expression].retired)
        return result;
    m_observing = true;
    const std::uint64_t random = world.random;
    m_book->context.event = event;
    // Each event has the whole budget, or a crowd of them would use it up.
    m_book->callables[expression].budgetTick.reset();
    run(world, expression, [&](lua_State* lua) {
        lua_call(lua, 0, 1);
        if (world.random != random)
            throw Error("a criterion can only read, and math.random would change the world");
        const int type = lua_type(lua, -1);
        result = type == LUA_TNUMBER || type == LUA_TSTRING ? takeValue(lua, -1)
                                                            : Value(lua_toboolean(lua, -1) != 0);
    });
    m_book->context.event = nullptr;
    world.random = random;
    m_observing = false;
    return result;
}

Value Rules::ask(World& world, const std::string& expression)
{
    RuleBook& book = *m_book;
    book.context.world = &world;
    book.context.readOnly = true;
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
