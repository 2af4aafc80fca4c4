#include "sim/history/Branch.h"

namespace lapidary {

std::span<const Action> HistorySegment::actionsAt(std::uint64_t tick) const
{
    return std::ranges::equal_range(actions, tick, {}, &Action::tick);
}

std::shared_ptr<const AchievementProgress> HistorySegment::achievementsAt(std::uint64_t tick) const
{
    const auto later = std::ranges::upper_bound(achievementProgress, tick, {},
                                                [](const auto& entry) { return entry.first; });
    return later == achievementProgress.begin() ? start.achievementProgress : std::prev(later)->second;
}

void HistorySegment::cutAt(std::uint64_t tick)
{
    fingerprints.resize(tick - first() + 1);
    std::erase_if(actions, [&](const Action& action) { return action.tick >= tick; });
    std::erase_if(events, [&](const EventMark& event) { return first() + event.offset >= tick; });
    std::erase_if(achievementProgress, [&](const auto& entry) { return entry.first > tick; });
}

void HistorySegment::append(const HistorySegment& next)
{
    if (achievementsAt(last()) != next.start.achievementProgress)
        achievementProgress.emplace_back(last(), next.start.achievementProgress);
    for (EventMark event : next.events) {
        event.subject += static_cast<std::uint32_t>(subjects.size());
        event.offset += static_cast<std::uint16_t>(last() - first());
        events.push_back(event);
    }
    fingerprints.pop_back();
    const auto join = [&](auto list) {
        (this->*list).insert((this->*list).end(), (next.*list).begin(), (next.*list).end());
    };
    join(&HistorySegment::fingerprints);
    join(&HistorySegment::actions);
    join(&HistorySegment::subjects);
    join(&HistorySegment::achievementProgress);
}

std::span<const Action> InputScript::actionsAt(std::uint64_t tick) const
{
    return std::ranges::equal_range(actions, tick, {}, &Action::tick);
}

std::size_t Branch::indexAt(std::uint64_t tick) const
{
    if (tick >= open.first())
        return closed.size();
    const auto later = std::ranges::upper_bound(closed, tick, {}, &HistorySegment::first);
    return later == closed.begin() ? 0 : static_cast<std::size_t>(later - closed.begin()) - 1;
}

InputScript Branch::scriptFrom(std::uint64_t tick) const
{
    InputScript rest{tick, last()};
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
