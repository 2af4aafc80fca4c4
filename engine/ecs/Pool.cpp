#include "ecs/Pool.h"

#include <atomic>
#include <stdexcept>

namespace lapidary {

Watcher Watcher::make()
{
    static std::atomic<unsigned> next{Pool::firstWatcherLog};
    const unsigned slot = next++;
    if (slot >= most)
        throw std::logic_error("the program has too many watchers");
    return Watcher(slot);
}

bool Pool::log(std::uint32_t index, Marks wanted)
{
    const unsigned missing = wanted & ~m_marks[index];
    const bool needsUndo = (missing & 1U << undoLog) != 0;
    if (needsUndo && m_logs[undoLog].empty())
        m_journal->pools.push_back(this);
    for (unsigned rest = missing; rest != 0; rest &= rest - 1)
        m_logs[std::countr_zero(rest)].push_back(index);
    m_marks[index] |= wanted;
    return needsUndo;
}

void Pool::collectChanges(Watcher watcher, IndexSet& changed)
{
    const auto add = [&](std::uint32_t index) { changed.insert(index); };
    if ((m_active & 1U << watcher.m_slot) == 0)
        m_owners.forEach(add);
    m_active |= 1U << watcher.m_slot;
    drain(watcher.m_slot, add);
}

} // namespace lapidary
