#pragma once

#include "core/Task.h"
#include "sim/Simulation.h"
#include "sim/history/Branch.h"
#include "sim/history/StateTree.h"

namespace lapidary {

/// The effects of an action, an event or a whole tick.
struct Explanation {
    /// The fields, if it is an event.
    Value fields;
    /// The rules that ran, each once, in the order in which they first did.
    std::vector<Place> rules;
    std::vector<Difference> differences;
};

struct SystemCost {
    /// The name of its switch.
    const char* system = "";
    /// How much shorter a tick is without it.
    double ms = 0;
};

/// Answers questions about a branch by running its ticks again in a world of its own, so the game never
/// notices. One thread uses it at a time. A tick is named as the one that the question's actions lead on
/// from, and must have run.
class ReplayAnalyzer {
public:
    [[nodiscard]] Explanation explainTick(const Branch& branch, std::uint64_t tick);
    /// Explains an action by running its tick with it and without. `index` counts among the tick's actions.
    [[nodiscard]] Explanation explainAction(const Branch& branch, std::uint64_t tick, std::size_t index);
    /// Explains an event by what its rules did. `index` counts among the tick's marks.
    [[nodiscard]] Explanation explainEvent(const Branch& branch, std::uint64_t tick, std::size_t index);

    /// The latest tick, up to `tick`, whose value at a path is not that of the tick before. Nothing if it has
    /// not changed for as long as the branch remembers.
    [[nodiscard]] std::optional<std::uint64_t> lastChange(const Branch& branch, std::uint64_t tick,
                                                          const StatePath& path, Task& task);

    /// Runs the second before a tick with each system off in turn. Returns the time of a tick with all as
    /// they are, and the cost of each that is on.
    [[nodiscard]] std::pair<double, std::vector<SystemCost>>
    sampleSystemCosts(const Branch& branch, std::uint64_t tick, Task& task);

private:
    Simulation& goTo(const HistorySegment& segment, std::uint64_t tick);
    /// Returns the rules that ran.
    std::vector<Place> run(std::span<const Action> actions);
    [[nodiscard]] std::optional<std::uint64_t> lastChangeIn(const HistorySegment& segment, std::uint64_t tick,
                                                            const StatePath& path);

    WorkerPool m_workers{0};
    std::unique_ptr<Simulation> m_simulation;
};

} // namespace lapidary
