#pragma once

#include "sim/Simulation.h"

#include <chrono>

namespace lapidary {

/// Runs a simulation at 60 ticks a second on a thread of its own. Its methods are safe on any thread and
/// never wait for a tick.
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

    explicit SimulationThread(std::unique_ptr<Simulation> simulation);

    /// Queues an action for the next tick.
    void send(const Action& action);

    /// The newest snapshot. Rethrows whatever stopped the simulation.
    [[nodiscard]] Published latest() const;

private:
    void run(const std::stop_token& stop);

    std::unique_ptr<Simulation> m_simulation;
    mutable std::mutex m_mutex;
    std::vector<Action> m_actions;
    Published m_published;
    std::exception_ptr m_failure;
    std::jthread m_thread;
};

} // namespace lapidary
