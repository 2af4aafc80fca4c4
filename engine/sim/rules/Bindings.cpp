#include "sim/rules/Bindings.h"

#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleRuns.h"

namespace lapidary {
namespace {

/// Each entity adds a little to the budget, or a crowd would use it up.
std::int64_t budgetFor(const IndexSet& members)
{
    constexpr std::int64_t stepsForEntity = 500;
    return stepsPerTick + stepsForEntity * static_cast<std::int64_t>(members.size());
}

void insertAll(IndexSet& into, const IndexSet& all)
{
    all.forEach([&](std::uint32_t index) { into.insert(index); });
}

} // namespace

Bindings::Bindings(const Game& game)
{
    for (const Prefab& prefab : game.prefabs) {
        for (const Prefab::Binding& binding : prefab.bindings) {
            m_bounds.push_back({&binding});
            m_watch.follow(poolOf(binding.component));
        }
    }
    m_watch.follow(Identity::id);
    std::span<Bound> rest = m_bounds;
    for (const Prefab& prefab : game.prefabs) {
        m_ofPrefab.push_back(rest.first(prefab.bindings.size()));
        rest = rest.subspan(prefab.bindings.size());
    }
}

void Bindings::keep(const World& world, Bound& bound, std::uint32_t index, std::optional<Result> result)
{
    Result& kept = bound.results[index];
    const auto reader = static_cast<InputWatch::Reader>(&bound - m_bounds.data()) << 32 | index;
    m_watch.subscribe(reader, kept.inputs, result ? result->inputs : std::span<const Input>(), world);
    bound.steps += (result ? result->steps : 0) - kept.steps;
    if (result)
        kept = std::move(*result);
    else
        bound.results.erase(index);
}

void Bindings::noteMember(const World& world, Bound& bound, std::uint32_t index)
{
    const bool isMember = hasComponent(world.entities, world.entities.at(index), bound.binding->component);
    if (isMember && !bound.members.contains(index) && !bound.isShared)
        bound.stale.insert(index);
    bound.members.set(index, isMember);
    bound.unwritten.set(index, isMember);
    if (!isMember) {
        bound.stale.erase(index);
        keep(world, bound, index, std::nullopt);
    }
}

void Bindings::noteIdentity(const World& world, std::uint32_t index)
{
    m_ofEntity.resize(std::max<std::size_t>(m_ofEntity.size(), index + 1));
    for (Bound& bound : std::exchange(m_ofEntity[index], {})) {
        for (IndexSet* set : {&bound.members, &bound.stale, &bound.unwritten})
            set->erase(index);
        keep(world, bound, index, std::nullopt);
    }
    const auto* identity = world.entities.find<Identity>(world.entities.at(index));
    if (const auto prefab = identity ? world.game->prefabs.indexOf(identity->prefab) : std::nullopt)
        m_ofEntity[index] = m_ofPrefab[*prefab];
    for (Bound& bound : m_ofEntity[index])
        noteMember(world, bound, index);
}

void Bindings::poll(const World& world)
{
    m_watch.poll(
        world,
        [this](InputWatch::Reader reader) {
            Bound& bound = m_bounds[reader >> 32];
            if (const auto index = static_cast<std::uint32_t>(reader); index == everyone)
                bound.isSharedStale = true;
            else
                bound.stale.insert(index);
        },
        [this, &world](std::size_t pool, std::uint32_t index) {
            if (pool == Identity::id)
                return noteIdentity(world, index);
            for (Bound& bound : index < m_ofEntity.size() ? m_ofEntity[index] : std::span<Bound>()) {
                if (poolOf(bound.binding->component) == pool)
                    noteMember(world, bound, index);
            }
        });
    if (std::exchange(m_isFresh, false))
        world.entities.ownersOf(Identity::id).forEach([&](std::uint32_t index) {
            noteIdentity(world, index);
        });
}

bool Bindings::evaluate(RuleBook& book, World& world, Bound& bound, std::uint32_t index, Result& result)
{
    RuleContext& context = book.context;
    context.self = world.entities.at(index);
    context.hasReadSelf = false;
    context.inputs = &result.inputs;
    const std::uint64_t random = world.random;
    std::int64_t budget = budgetFor(bound.members) - bound.steps;
    result.steps = budget;
    const auto failure = runCallable(book, world, bound.binding->expression, budget, [&](lua_State* lua) {
        lua_call(lua, 0, 1);
        result.value = lua_isnil(lua, -1) ? false : takeValue(lua, -1);
    });
    ++m_evaluations;
    context.self = {};
    context.inputs = nullptr;
    result.steps -= budget;
    result.isIndividual = context.hasReadSelf || world.random != random;
    std::ranges::sort(result.inputs);
    result.inputs.erase(std::ranges::unique(result.inputs).begin(), result.inputs.end());
    if (!failure)
        return true;
    world.random = random;
    result.value.reset();
    reportFailure(book, world, bound.binding->expression, *failure);
    return !failure->overBudget;
}

bool Bindings::evaluateShared(RuleBook& book, World& world, Bound& bound)
{
    Result& before = bound.results[everyone];
    bound.steps -= std::exchange(before.steps, 0);
    const std::uint64_t random = world.random;
    Result result;
    if (!evaluate(book, world, bound, bound.members.first(), result))
        return false;
    bound.isShared = !result.isIndividual;
    bound.isSharedStale = false;
    if (!bound.isShared) {
        world.random = random;
        insertAll(bound.stale, bound.members);
    } else if (result.value != before.value) {
        insertAll(bound.unwritten, bound.members);
    }
    keep(world, bound, everyone, bound.isShared ? std::optional(std::move(result)) : std::nullopt);
    return true;
}

bool Bindings::evaluateStale(RuleBook& book, World& world, Bound& bound)
{
    bound.stale.forEach(
        [&](std::uint32_t index) { bound.steps -= std::exchange(bound.results[index].steps, 0); });
    bool isWithinBudget = true;
    bound.stale.forEach([&](std::uint32_t index) {
        Result result;
        if (bound.isShared ||
            !(isWithinBudget = isWithinBudget && evaluate(book, world, bound, index, result)))
            return;
        // All members read the same until they ask for `self`. So if one never did, none would.
        bound.isShared = !result.isIndividual;
        bound.unwritten.insert(index);
        keep(world, bound, bound.isShared ? everyone : index, std::move(result));
    });
    if (bound.isShared) {
        bound.members.forEach([&](std::uint32_t index) { keep(world, bound, index, std::nullopt); });
        insertAll(bound.unwritten, bound.members);
    }
    if (isWithinBudget)
        bound.stale.clear();
    return isWithinBudget;
}

bool Bindings::write(RuleBook& book, World& world, Bound& bound)
{
    const bool isAnyDue = bound.unwritten.size() > 0;
    bound.unwritten.forEach([&](std::uint32_t index) {
        const std::optional<Value>& value = bound.results.at(bound.isShared ? everyone : index).value;
        try {
            if (value)
                changeField(world.entities, world.entities.at(index), bound.binding->component,
                            bound.binding->field, *value, *world.game);
        } catch (const Error& error) {
            reportFailure(book, world, bound.binding->expression, {.cause = error.what()});
        }
    });
    bound.unwritten.clear();
    return isAnyDue;
}

void Bindings::apply(RuleBook& book, World& world)
{
    bool mustPoll = true;
    for (Bound& bound : m_bounds) {
        if (std::exchange(mustPoll, false))
            poll(world);
        const std::size_t expression = bound.binding->expression;
        if (bound.members.size() == 0 || isSuspended(world, expression))
            continue;
        const std::uint64_t random = world.random;
        const bool isEvaluated =
            (!bound.isShared || !bound.isSharedStale || evaluateShared(book, world, bound)) &&
            (bound.isShared || evaluateStale(book, world, bound));
        if (isEvaluated && bound.steps <= budgetFor(bound.members)) {
            mustPoll = write(book, world, bound);
            continue;
        }
        world.random = random;
        suspend(world, expression);
        reportFailure(book, world, expression, {.cause = "this ran past its budget of steps"});
    }
}

} // namespace lapidary
