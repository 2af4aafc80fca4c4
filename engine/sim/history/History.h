#pragma once

#include "sim/history/Branch.h"

#include <list>

namespace lapidary {

/// The branches of a world, within a budget of memory. At the budget, old keyframes are thinned out, which
/// loses no tick. Only when none can be do the oldest segments go, and a branch goes with the segment in
/// which it left the one that is growing.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{128} << 20;
    static constexpr std::size_t maxBranches = 16;
    /// Thinning leaves keyframes at most so many ticks apart, and at most this share of their age.
    static constexpr std::uint64_t maxKeyframeGap = 20 * ticksBetweenKeyframes;
    static constexpr double maxGapPerAge = 1.0 / 16;

    History(HistorySegment first, std::size_t budget);

    /// The branches, oldest first. A reference to one is good until it is dropped.
    [[nodiscard]] const std::list<Branch>& branches() const { return m_branches; }
    /// Null if it has gone.
    [[nodiscard]] Branch* find(int id);
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }
    [[nodiscard]] std::size_t budget() const { return m_budget; }

    /// Forks a branch at a tick. To make room it may drop any branch but those two and `kept`.
    Branch& fork(const Branch& from, std::uint64_t tick, std::string cause, const Branch* kept);
    /// Closes a branch's last segment, and begins the next with a keyframe. Neither it nor `kept` is dropped.
    void beginSegment(Branch& branch, Keyframe next, const Branch* kept);

private:
    void measureMemory();
    /// Drops the keyframe that leaves the smallest gap for its age. Returns false if none may go.
    bool thin(std::uint64_t now);
    /// Whether each branch that has a segment goes on with the same closed one.
    [[nodiscard]] bool isAlwaysFollowed(const HistorySegment& segment, const HistorySegment& next) const;
    void forgetOldest(Branch& growing, const Branch* kept);

    std::list<Branch> m_branches;
    int m_lastId = 1;
    std::size_t m_budget;
    std::size_t m_bytes = 0;
};

} // namespace lapidary
