#include "sim/history/Branch.h"

namespace lapidary {

std::span<const Action> Chapter::actionsAt(std::uint64_t tick) const
{
    return std::ranges::equal_range(actions, tick, {}, &Action::tick);
}

std::shared_ptr<const Ledger> Chapter::ledgerAt(std::uint64_t tick) const
{
    const auto later =
        std::ranges::upper_bound(ledgers, tick, {}, [](const auto& entry) { return entry.first; });
    return later == ledgers.begin() ? start.ledger : std::prev(later)->second;
}

void Chapter::cutAt(std::uint64_t tick)
{
    prints.resize(tick - first() + 1);
    std::erase_if(actions, [&](const Action& action) { return action.tick >= tick; });
    std::erase_if(events, [&](const EventMark& event) { return first() + event.offset >= tick; });
    std::erase_if(ledgers, [&](const auto& entry) { return entry.first > tick; });
}

std::span<const Action> Script::actionsAt(std::uint64_t tick) const
{
    return std::ranges::equal_range(actions, tick, {}, &Action::tick);
}

std::size_t Branch::indexAt(std::uint64_t tick) const
{
    if (tick >= open.first())
        return closed.size();
    const auto later = std::ranges::upper_bound(closed, tick, {}, &Chapter::first);
    return later == closed.begin() ? 0 : static_cast<std::size_t>(later - closed.begin()) - 1;
}

Script Branch::scriptFrom(std::uint64_t tick) const
{
    Script rest{tick, last()};
    const auto take = [&](std::span<const Action> actions, std::uint64_t from) {
        std::ranges::copy_if(actions, std::back_inserter(rest.actions),
                             [&](const Action& action) { return action.tick >= from; });
    };
    for (std::size_t index = indexAt(tick); index < size(); ++index)
        take((*this)[index].actions, tick);
    if (script)
        take(script->actions, computed());
    return rest;
}

} // namespace lapidary
