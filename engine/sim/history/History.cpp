#include "sim/history/History.h"

#include "sim/history/HistoryMemory.h"

#include <unordered_set>

namespace lapidary {
namespace {

std::shared_ptr<const HistorySegment> closedBefore(HistorySegment segment, const Keyframe& next)
{
    segment.fingerprints.shrink_to_fit();
    segment.actions.shrink_to_fit();
    segment.events.shrink_to_fit();
    segment.subjects.shrink_to_fit();
    // By the benchmark `history`, the heap holds up to a sixteenth more than is counted.
    segment.bytes = (bytesOfTicks(segment) + bytesBeyond(segment.start, next)) * 17 / 16;
    return std::make_shared<HistorySegment>(std::move(segment));
}

} // namespace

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
    std::swap(segment, branch.open);
    branch.closed.push_back(closedBefore(std::move(segment), branch.open.start));
    m_bytes += branch.closed.back()->bytes;

    while (m_bytes > m_budget && !branch.closed.empty()) {
        if (!thin(branch.computed()))
            forgetOldest(branch, kept);
    }
}

void History::measureMemory()
{
    std::unordered_set<const HistorySegment*> seen;
    m_bytes = 0;
    for (const Branch& branch : m_branches) {
        for (const std::shared_ptr<const HistorySegment>& segment : branch.closed)
            m_bytes += seen.insert(segment.get()).second ? segment->bytes : 0;
    }
}

bool History::isAlwaysFollowed(const HistorySegment& segment, const HistorySegment& next) const
{
    return std::ranges::all_of(m_branches, [&](const Branch& branch) {
        const std::size_t index = branch.indexAt(segment.first());
        return &branch[index] != &segment || &branch[index + 1] == &next;
    });
}

bool History::thin(std::uint64_t now)
{
    const Branch* best = nullptr;
    std::size_t bestIndex = 0;
    double least = maxGapPerAge;
    for (const Branch& branch : m_branches) {
        for (std::size_t index = 1; index < branch.closed.size() && branch[index].last() < now; ++index) {
            const HistorySegment& before = branch[index - 1];
            const HistorySegment& after = branch[index];
            const std::uint64_t gap = after.last() - before.first();
            const double share = static_cast<double>(gap) / static_cast<double>(now - after.last());
            // A segment lies in one visit to a level.
            if (gap <= maxKeyframeGap && share < least &&
                after.start.source->isOfSameVisit(*before.start.source) && isAlwaysFollowed(before, after)) {
                best = &branch;
                bestIndex = index - 1;
                least = share;
            }
        }
    }
    if (!best)
        return false;

    const std::shared_ptr before = best->closed[bestIndex];
    const std::shared_ptr after = best->closed[bestIndex + 1];
    HistorySegment both = *before;
    both.append(*after);
    const std::shared_ptr merged = closedBefore(std::move(both), (*best)[bestIndex + 2].start);
    m_bytes = m_bytes + merged->bytes - before->bytes - after->bytes;
    for (Branch& branch : m_branches) {
        if (const std::size_t index = branch.indexAt(before->first()); &branch[index] == before.get())
            *branch.closed.erase(branch.closed.begin() + static_cast<std::ptrdiff_t>(index)) = merged;
    }
    return true;
}

void History::forgetOldest(Branch& growing, const Branch* kept)
{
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

} // namespace lapidary
