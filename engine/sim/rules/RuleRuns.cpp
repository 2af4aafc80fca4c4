#include "sim/rules/RuleRuns.h"

namespace lapidary {

void beginRun(RuleBook& book, World& world, bool readOnly)
{
    book.context.world = &world;
    book.context.readOnly = readOnly;
    book.context.borrowed.clear();
    book.context.farColumns.clear();
    book.context.hasTraversals = false;
}

std::optional<Sandbox::Failure> restoreUpvalues(RuleBook& book,
                                                std::span<const LoadTimeState::Capture> captures)
{
    if (captures.empty() && book.sharedCaptures.empty())
        return std::nullopt;
    std::string changed;
    std::int64_t budget = 0;
    book.sandbox.run(budget, [&](lua_State* lua) {
        changed =
            std::max(LoadTimeState::restore(lua, captures), LoadTimeState::restore(lua, book.sharedCaptures));
    });
    if (changed.empty())
        return std::nullopt;
    return Sandbox::Failure{
        .cause = "this changes " + inQuotes(changed) +
                 ", which would keep hidden state between events; keep it in a variable or a component",
        .overBudget = true};
}

bool isSuspended(const World& world, std::size_t callable)
{
    return std::ranges::any_of(world.suspensions, [&](const Suspension& suspension) {
        return suspension.callableIndex == callable && suspension.until > world.tick;
    });
}

void suspend(World& world, std::size_t callable)
{
    std::erase_if(world.suspensions,
                  [&](const Suspension& suspension) { return suspension.until <= world.tick; });
    world.suspensions.push_back({callable, world.tick + suspensionTicks});
}

void reportFailure(RuleBook& book, World& world, std::size_t callable, const Sandbox::Failure& failure)
{
    if (!std::exchange(book.callables[callable].reported, true))
        world.effects.push_back(book.effectOf(failure, book.callables[callable].place));
}

} // namespace lapidary
