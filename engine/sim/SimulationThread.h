#pragma once

#include "sim/Simulation.h"

#include <chrono>

namespace lapidary {

/// Runs a simulation at 60 ticks a second on a thread of its own. Its methods are safe on any thread, and
/// only `halt` waits for a tick.
class SimulationThread {
public:
    using Clock = std::chrono::steady_clock;

    struct Published {
        std::shared_ptr<const Snapshot> snapshot;
        /// When its tick was due.
        Clock::time_point due;
        /// How long its tick took.
        Clock::duration cost{};
    };

    explicit SimulationThread(std::unique_ptr<Simulation> simulation, bool running = true);

    /// Queues an action for the next tick.
    void send(const Action& action);

    /// While it is not running no tick does, but terrain still streams in.
    void setRunning(bool running);
    /// Stops running for one of the shell's phases, and saves. If any rule hears of that phase, one more tick
    /// tells of it, and the next tick tells of its end.
    void interrupt(std::size_t shellPhase);
    /// The same, but waits until it is done.
    void halt(std::size_t shellPhase);
    void setViewRadius(int radius);

    /// The newest snapshot. Rethrows whatever stopped the simulation.
    [[nodiscard]] Published latest() const;
    /// All since the last call, in order.
    [[nodiscard]] std::vector<Effect> takeEffects();

private:
    /// What other threads have asked for.
    struct Orders {
        std::vector<Action> actions;
        bool running = false;
        std::optional<std::size_t> interruption;
        std::optional<int> viewRadius;
    };

    void run(const std::stop_token& stop);
    [[nodiscard]] Orders takeOrders();
    void obey(Orders orders);

    std::unique_ptr<Simulation> m_simulation;
    /// For the thread alone: what waits for the next tick that runs, and the shell's phase that the rules
    /// know of.
    std::vector<Action> m_waiting;
    std::optional<std::size_t> m_told;

    mutable std::mutex m_mutex;
    std::condition_variable m_obeyed;
    Orders m_orders;
    bool m_busy = false;
    Published m_published;
    std::vector<Effect> m_effects;
    std::exception_ptr m_failure;
    std::jthread m_thread;
};

} // namespace lapidary
