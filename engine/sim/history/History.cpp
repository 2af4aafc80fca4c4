#include "sim/history/History.h"

#include "sim/history/HistoryMemory.h"

#include <unordered_set>

namespace lapidary {

History::History(HistorySegment first, std::size_t budget) : m_budget(budget)
{
    const std::uint64_t tick = first.first();
    m_branches.push_back({.forkedAt = tick, .open = std::move(first)});
}

Branch* History::find(int id)
{
    const auto found = std::ranges::find(m_branches, id, &Branch::id);
    return found == m_branches.end() ? nullptr : &*found;
}

Branch& History::fork(const Branch& from, std::uint64_t tick, std::string cause, const Branch* kept)
{
    const std::size_t index = from.indexAt(tick);
    Branch& branch = m_branches.emplace_back(
        Branch{++m_lastId,
               std::move(cause),
               tick,
               {from.closed.begin(), from.closed.begin() + static_cast<std::ptrdiff_t>(index)},
               from[index]});
    branch.open.cutAt(tick);
    if (m_branches.size() > maxBranches)
        m_branches.erase(std::ranges::find_if(
            m_branches, [&](const Branch& old) { return &old != &from && &old != kept; }));
    measureMemory();
    return branch;
}

void History::beginSegment(Branch& branch, Keyframe next, const Branch* kept)
{
    HistorySegment segment{std::move(next), {}};
    segment.fingerprints.reserve(ticksBetweenKeyframes + 1);
    segment.fingerprints.push_back(branch.open.fingerprints.back());
    segment.bytes = bytesBeyond(segment.start, branch.open.start);
    std::swap(segment, branch.open);

    segment.actions.shrink_to_fit();
    segment.events.shrink_to_fit();
    const std::size_t ticks = bytesOfTicks(segment);
    segment.bytes += ticks;
    m_bytes += ticks + branch.open.bytes;
    branch.closed.push_back(std::make_shared<HistorySegment>(std::move(segment)));
    trim(branch, kept);
}

void History::measureMemory()
{
    std::unordered_set<const HistorySegment*> seen;
    m_bytes = 0;
    for (const Branch& branch : m_branches) {
        for (std::size_t index = 0; index < branch.size(); ++index)
            m_bytes += seen.insert(&branch[index]).second ? branch[index].bytes : 0;
    }
}

void History::trim(Branch& growing, const Branch* kept)
{
    while (m_bytes > m_budget && !growing.closed.empty()) {
        const std::shared_ptr oldest = growing.closed.front();
        bool wereAlike = true;
        for (auto branch = m_branches.begin(); branch != m_branches.end();) {
            const bool isAlike = !branch->closed.empty() && branch->closed.front() == oldest;
            wereAlike = wereAlike && isAlike;
            if (!isAlike && &*branch != kept) {
                branch = m_branches.erase(branch);
                continue;
            }
            if (!branch->closed.empty())
                branch->closed.pop_front();
            ++branch;
        }
        m_bytes -= oldest->bytes;
        if (!wereAlike)
            measureMemory();
    }
}

} // namespace lapidary
