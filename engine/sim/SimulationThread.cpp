#include "sim/SimulationThread.h"

namespace lapidary {

SimulationThread::SimulationThread(std::unique_ptr<Simulation> simulation)
    : m_simulation(std::move(simulation)), m_published{m_simulation->snapshot(), Clock::now()},
      m_thread([this](const std::stop_token& stop) {
          try {
              run(stop);
          } catch (...) {
              const std::scoped_lock lock(m_mutex);
              m_failure = std::current_exception();
          }
      })
{
}

void SimulationThread::send(const Action& action)
{
    const std::scoped_lock lock(m_mutex);
    m_actions.push_back(action);
}

SimulationThread::Published SimulationThread::latest() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_failure)
        std::rethrow_exception(m_failure);
    return m_published;
}

void SimulationThread::run(const std::stop_token& stop)
{
    constexpr auto period = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
    // After a longer stall, such as a suspend, the game goes on from where it was instead of racing ahead.
    constexpr auto longestCatchUp = period * 15;

    std::vector<Action> actions;
    for (auto due = Clock::now() + period; !stop.stop_requested(); due += period) {
        std::this_thread::sleep_until(due);
        const auto start = Clock::now();
        if (start - due > longestCatchUp)
            due = start;
        actions.clear();
        {
            const std::scoped_lock lock(m_mutex);
            actions.swap(m_actions);
        }
        m_simulation->step(actions);

        // The snapshot that this replaces is freed after the lock is released.
        Published published{m_simulation->snapshot(), due, Clock::now() - start};
        const std::scoped_lock lock(m_mutex);
        std::swap(m_published, published);
    }
}

} // namespace lapidary
