#pragma once

#include "sim/history/Playhead.h"

namespace lapidary {

/// Runs a simulation at 60 ticks a second on a thread of its own, and keeps its history. Its methods are safe
/// on any thread, and only `halt` waits for a tick.
class SimulationThread {
public:
    using Clock = std::chrono::steady_clock;
    using SimulationTask = std::function<void(Playhead&)>;

    struct Published {
        std::shared_ptr<const Snapshot> snapshot;
        /// When its tick was due.
        Clock::time_point due;
        /// How long its tick took.
        Clock::duration cost{};
        Playhead::Status status = {};
        /// Null unless it is being inspected. It is the same object for as long as nothing happens.
        std::shared_ptr<const Inspection> inspection = {};
    };

    /// `prepare` runs before the first snapshot is taken.
    explicit SimulationThread(std::unique_ptr<Simulation> simulation, bool running = true,
                              const SimulationTask& prepare = {});

    /// Queues an action for the next tick.
    void send(const Action& action);
    /// Queues a task for the thread to run before the next tick, in order with the actions.
    void post(SimulationTask task);
    void setInspected(bool inspected);

    /// While it is not running no tick does, but terrain still streams in.
    void setRunning(bool running);
    /// Stops running for one of the shell's phases, returns to the present, and saves. If any rule hears of
    /// that phase, one more tick tells of it, and the next tick tells of its end.
    void interrupt(std::size_t shellPhase);
    /// Like `interrupt`, but waits until it is done.
    void halt(std::size_t shellPhase);
    void setViewRadius(int radius);

    /// The newest snapshot. Rethrows whatever stopped the simulation.
    [[nodiscard]] Published latest() const;
    /// The effects since the last call, in order.
    [[nodiscard]] std::vector<Effect> takeEffects();

private:
    /// What other threads have asked for.
    struct Requests {
        std::vector<SimulationTask> tasks;
        bool running = false;
        bool inspected = false;
        std::optional<std::size_t> interruption;
    };

    void run(const std::stop_token& stop);
    [[nodiscard]] Requests takeRequests();
    void dispatch(const Requests& requests);
    void tell(std::size_t shellPhase, bool begins);
    void stopFor(std::size_t shellPhase);

    std::unique_ptr<Simulation> m_simulation;
    /// Only the simulation's thread uses the playhead, and the shell's phase that the rules were last told
    /// of.
    Playhead m_playhead;
    std::optional<std::size_t> m_told;

    mutable std::mutex m_mutex;
    std::condition_variable m_idle;
    Requests m_requests;
    bool m_busy = false;
    Published m_published;
    std::vector<Effect> m_effects;
    std::exception_ptr m_failure;
    std::jthread m_thread;
};

} // namespace lapidary
