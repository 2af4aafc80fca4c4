#include "sim/SimulationThread.h"

namespace lapidary {

SimulationThread::SimulationThread(std::unique_ptr<Simulation> simulation, bool running)
    : m_simulation(std::move(simulation)), m_orders{{}, running, {}, {}},
      m_published{m_simulation->snapshot(), Clock::now()}, m_thread([this](const std::stop_token& stop) {
          try {
              run(stop);
          } catch (...) {
              const std::scoped_lock lock(m_mutex);
              m_failure = std::current_exception();
              m_obeyed.notify_all();
          }
      })
{
}

void SimulationThread::send(const Action& action)
{
    const std::scoped_lock lock(m_mutex);
    m_orders.actions.push_back(action);
}

void SimulationThread::setRunning(bool running)
{
    const std::scoped_lock lock(m_mutex);
    m_orders.running = running;
}

void SimulationThread::interrupt(std::size_t shellPhase)
{
    const std::scoped_lock lock(m_mutex);
    m_orders.running = false;
    m_orders.interruption = shellPhase;
}

void SimulationThread::halt(std::size_t shellPhase)
{
    interrupt(shellPhase);
    std::unique_lock lock(m_mutex);
    m_obeyed.wait(lock, [this] { return m_failure || (!m_orders.interruption && !m_busy); });
}

void SimulationThread::setViewRadius(int radius)
{
    const std::scoped_lock lock(m_mutex);
    m_orders.viewRadius = radius;
}

SimulationThread::Published SimulationThread::latest() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_failure)
        std::rethrow_exception(m_failure);
    return m_published;
}

std::vector<Effect> SimulationThread::takeEffects()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_effects, {});
}

SimulationThread::Orders SimulationThread::takeOrders()
{
    const std::scoped_lock lock(m_mutex);
    m_busy = true;
    return std::exchange(m_orders, {{}, m_orders.running, {}, {}});
}

void SimulationThread::obey(Orders orders)
{
    const auto tell = [this](std::size_t phase, double entered) {
        m_waiting.push_back({.kind = ActionKind::Shell,
                             .x = entered,
                             .name = m_simulation->world().game->phases[phase].name});
    };
    const auto step = [&] { m_simulation->step(std::exchange(m_waiting, {})); };
    if (orders.viewRadius)
        m_simulation->setViewRadius(*orders.viewRadius);
    if (m_told && (orders.running || orders.interruption.value_or(*m_told) != *m_told))
        tell(*std::exchange(m_told, std::nullopt), 0);
    std::ranges::move(orders.actions, std::back_inserter(m_waiting));

    if (orders.interruption) {
        if (!m_told && m_simulation->hearsOf(*orders.interruption)) {
            tell(*(m_told = orders.interruption), 1);
            step();
        } else if (std::ranges::any_of(m_waiting, [](const Action& action) {
                       return action.kind == ActionKind::Shell || action.kind == ActionKind::Named;
                   })) {
            step();
        }
        m_simulation->save();
    } else if (orders.running) {
        step();
    } else {
        m_simulation->loadSurroundings();
    }
}

void SimulationThread::run(const std::stop_token& stop)
{
    constexpr auto period = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
    // After a longer stall, such as a suspend, the game goes on from where it was instead of racing ahead.
    constexpr auto longestCatchUp = period * 15;

    // Held until the view has let go of them, so that freeing them costs this thread and not a frame.
    std::array<std::shared_ptr<const Snapshot>, 4> recent;

    for (auto due = Clock::now() + period; !stop.stop_requested(); due += period) {
        std::this_thread::sleep_until(due);
        const auto start = Clock::now();
        if (start - due > longestCatchUp)
            due = start;
        const std::uint64_t tick = m_simulation->world().tick;
        obey(takeOrders());

        Published published{m_simulation->snapshot(), due, Clock::now() - start};
        std::shift_left(recent.begin(), recent.end(), 1);
        recent.back() = published.snapshot;
        std::vector<Effect> effects = m_simulation->takeEffects();
        const std::scoped_lock lock(m_mutex);
        if (published.snapshot->tick == tick)
            published.due = m_published.due;
        std::swap(m_published, published);
        std::ranges::move(effects, std::back_inserter(m_effects));
        m_busy = false;
        m_obeyed.notify_all();
    }
}

} // namespace lapidary
