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
    /// The simulation must outlive it, and only it may move that.
    explicit TimeMachine(Simulation& simulation, std::size_t budget = History::defaultBudget);
    TimeMachine(const TimeMachine&) = delete;
    TimeMachine& operator=(const TimeMachine&) = delete;
    ~TimeMachine();

    /// For a replay, before any tick: these follow, and there is no present.
    void follow(std::shared_ptr<const Script> script);
    /// It gets all so far at once, and each chapter of the present as that closes. It must outlive the
    /// machine.
    void setSink(ChapterSink* sink);
    /// Gives it the rest.
    void flush();

    [[nodiscard]] Simulation& simulation() { return *m_simulation; }
    [[nodiscard]] const History& history() const { return m_history; }
    /// The branch and the tick that the simulation is at.
    [[nodiscard]] const Branch& branch() const { return *m_branch; }
    [[nodiscard]] std::uint64_t tick() const { return m_simulation->world().tick; }
    /// Null in a replay that nobody has taken over.
    [[nodiscard]] const Branch* lived() const { return m_lived; }
    [[nodiscard]] bool isPresent() const { return m_branch == m_lived && tick() == m_branch->computed(); }
    /// The earliest that has been seen on this branch.
    [[nodiscard]] const std::optional<Divergence>& divergence() const { return m_divergence; }
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot();

    /// Runs and records a tick. It must be the present.
    void advance(std::span<const Action> actions);
    /// Runs the next tick of the branch. Returns false if it has none.
    bool stepOn();
    /// Goes to the nearest tick that has been computed, by running fewer than lie between two keyframes. Of
    /// what they show and play, nothing is left.
    void seek(std::uint64_t tick);
    /// At the nearest tick of another branch, if that is still there.
    void visit(int branch);
    void returnToPresent();

    /// Makes this tick the present, on a new branch unless it is the end of one. It runs a tick that tells
    /// the world so.
    void resume();
    /// Goes to the tick of an action on a new branch, where that is off or on again, and all later ones are
    /// yet to be computed. `index` counts among the actions that lead on from the tick.
    void switchAction(std::uint64_t tick, std::size_t index);
    /// The rules from here on, as actions::rules has them. Elsewhere than in the present, that makes such
    /// a branch.
    void setRules(Value files);

private:
    void record(std::span<const Action> actions);
    void mark(const Event& event, std::size_t rules);
    void jumpTo(const Branch& branch, std::uint64_t tick, bool isOnIt);
    void check(const Fingerprint& expected);
    void forkWith(Script script, std::string cause);
    void tellSink(const Branch* before);

    Simulation* m_simulation;
    History m_history;
    Branch* m_branch;
    Branch* m_lived;
    /// Of the simulation's state.
    Fingerprint m_print;
    std::optional<Divergence> m_divergence;
    /// Those that the present should have.
    Value m_rules;
    bool m_recording = false;
    ChapterSink* m_sink = nullptr;
};

} // namespace lapidary
