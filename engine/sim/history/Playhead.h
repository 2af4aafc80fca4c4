#pragma once

#include "sim/history/TimeMachine.h"

#include <chrono>

namespace lapidary {

/// The history of a world, as the tools show it. It is safe on any thread.
struct Inspection {
    struct Listed {
        int id = 0;
        std::string cause;
        std::uint64_t forkedAt = 0;
        std::uint64_t last = 0;
        bool isLived = false;
    };

    Keyframe state;
    Branch branch;
    std::vector<Listed> branches;
    std::size_t bytes = 0;
    std::size_t budget = 0;
    std::optional<Divergence> divergence;
    /// The status of the watch expression: its fault, or when it came true.
    std::string watchNote;
    bool watchFailed = false;
};

/// Playback control: decides which ticks a time machine runs in each sixtieth of a second.
class Playhead {
public:
    static constexpr double slowest = 1.0 / 16;
    static constexpr double fastest = 8;

    struct Status {
        bool isPresent = true;
        bool isHeld = false;
        /// Whether it is on its way to a tick.
        bool isBusy = false;
        double speed = 1;

        bool operator==(const Status&) const = default;
    };

    /// The simulation must outlive it.
    explicit Playhead(Simulation& simulation) : m_machine(simulation) {}

    [[nodiscard]] TimeMachine& machine() { return m_machine; }
    [[nodiscard]] Status status() const
    {
        return {m_machine.isPresent(), m_held, m_goal.has_value(), m_speed};
    }
    [[nodiscard]] Inspection inspect();

    /// Queues an action for the next tick of the present.
    void queue(Action action);
    /// Like `queue`, but the tick runs even if time is paused.
    void queueAndStep(Action action);
    [[nodiscard]] const std::vector<Action>& queued() const { return m_queued; }
    /// Runs that tick at once.
    void advance();
    /// Does the work of one sixtieth of a second. Unless it is `running`, the present stands still.
    void update(bool running);
    /// The effects since the last call. While the past plays these are only sounds and pictures, and during a
    /// seek only faults.
    [[nodiscard]] std::vector<Effect> takeEffects();

    /// Pauses or unpauses time. Unpaused in the past, it plays what was recorded, and pauses again at the
    /// end.
    void hold(bool held);
    void setSpeed(double speed) { m_speed = std::clamp(speed, slowest, fastest); }
    /// These pause time. A step forwards from the present runs a new tick.
    void goTo(std::uint64_t tick);
    void step(int ticks);
    void returnToPresent();
    void resume();
    /// These two then compute all that follows.
    void switchAction(std::uint64_t tick, std::size_t index);
    void setRules(Value files);

    /// Sets a watch expression, which pauses time when it turns true. An empty one removes it.
    void watch(std::string expression);
    /// Makes an Effect::Kind::Log of the value of an expression, or of its fault.
    void print(const std::string& expression);

private:
    using Clock = std::chrono::steady_clock;

    void seekTowardsGoal(Clock::time_point deadline);
    void play(Clock::time_point deadline);
    void gather(std::initializer_list<Effect::Kind> only);
    /// Returns whether it has just turned true.
    bool askWatch();

    TimeMachine m_machine;
    std::vector<Action> m_queued;
    std::vector<Effect> m_effects;
    bool m_held = false;
    double m_speed = 1;
    /// The ticks that are due, and the new ones that were asked for while it is held.
    double m_due = 0;
    int m_steps = 0;
    std::optional<std::uint64_t> m_goal;
    std::string m_watched;
    bool m_watchWasTrue = false;
    bool m_watchFailed = false;
    std::string m_watchNote;
};

} // namespace lapidary
