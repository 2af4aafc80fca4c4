#pragma once

#include "sim/Simulation.h"
#include "sim/history/History.h"

namespace lapidary {

/// A tick that did not come out as it was recorded.
struct Divergence {
    [[nodiscard]] std::string describe() const;

    std::uint64_t tick = 0;
    /// As `Fingerprint::differenceFrom` gives them.
    std::string parts;
};

/// Records the ticks of a simulation, and takes it to any of them.
///
/// The *present* is the end of the branch that the player is living. Only there is anything saved or earned,
/// so whatever is looked at or computed elsewhere leaves no trace until `resume`.
class TimeMachine {
public:
    /// The simulation must outlive it, and nothing else may step or restore that.
    explicit TimeMachine(Simulation& simulation, std::size_t budget = History::defaultBudget);
    TimeMachine(const TimeMachine&) = delete;
    TimeMachine& operator=(const TimeMachine&) = delete;
    ~TimeMachine();

    /// Loads a replay's input, before any tick. There is then no present.
    void follow(std::shared_ptr<const InputScript> script);
    /// The sink gets all segments so far at once, and each one of the present as it closes. It must outlive
    /// the machine.
    void setSink(SegmentSink* sink);
    /// Gives the sink the segment that is still open.
    void flush();

    [[nodiscard]] Simulation& simulation() { return *m_simulation; }
    [[nodiscard]] const History& history() const { return m_history; }
    /// The branch and the tick that the simulation is at.
    [[nodiscard]] const Branch& branch() const { return *m_branch; }
    [[nodiscard]] std::uint64_t tick() const { return m_simulation->world().tick; }
    /// The branch that the player is on. Null in a replay that nobody has taken over.
    [[nodiscard]] const Branch* lived() const { return m_lived; }
    [[nodiscard]] bool isPresent() const { return m_branch == m_lived && tick() == m_branch->computed(); }
    /// The earliest divergence that has been seen on this branch.
    [[nodiscard]] const std::optional<Divergence>& divergence() const { return m_divergence; }
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot();

    /// Runs and records a tick. It must be the present.
    void advance(std::span<const Action> actions);
    /// Runs the next tick of the branch. Returns false if it has none.
    bool stepOn();
    /// Goes to the nearest computed tick, by running those from the keyframe before it. Their effects are
    /// discarded.
    void seek(std::uint64_t tick);
    /// Switches to the nearest tick of another branch, if that still exists.
    void visit(int branch);
    void returnToPresent();

    /// Makes this tick the present, on a new branch unless it is the end of one. It runs a tick that tells
    /// the world so.
    void resume();
    /// Forks a branch in which an action is switched off or on again, and goes to its tick. All later ticks
    /// are yet to be computed. `index` counts among the actions that lead on from the tick.
    void switchAction(std::uint64_t tick, std::size_t index);
    /// Replaces the rules from this tick on, with a value as for actions::rules. In the past, that forks a
    /// branch.
    void setRules(Value files);

private:
    void record(std::span<const Action> actions);
    void mark(const Event& event, std::size_t rules);
    void jumpTo(const Branch& branch, std::uint64_t tick, bool isOnIt);
    void check(const Fingerprint& expected,
               const Fingerprint::PartSet& knownParts = Fingerprint::everyPart());
    void forkWith(InputScript script, std::string cause);
    void tellSink(const Branch* before);

    Simulation* m_simulation;
    History m_history;
    Branch* m_branch;
    Branch* m_lived;
    /// The fingerprint of the simulation's current state.
    Fingerprint m_fingerprint;
    std::optional<Divergence> m_divergence;
    /// The rules that the present should have.
    Value m_rules;
    bool m_recording = false;
    SegmentSink* m_sink = nullptr;
};

} // namespace lapidary
