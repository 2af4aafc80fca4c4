#include "sim/SimulationThread.h"

#include "core/Zones.h"

namespace lapidary {

SimulationThread::SimulationThread(std::unique_ptr<Simulation> simulation, bool running,
                                   const SimulationTask& prepare)
    : m_simulation(std::move(simulation)), m_playhead(*m_simulation), m_requests{{}, running, false, {}}
{
    if (prepare)
        prepare(m_playhead);
    m_published = {m_playhead.machine().snapshot(), Clock::now(), {}, m_playhead.status()};
    m_thread = std::jthread([this](const std::stop_token& stop) {
        try {
            run(stop);
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            m_failure = std::current_exception();
            m_idle.notify_all();
        }
    });
}

void SimulationThread::send(const Action& action)
{
    post([action](Playhead& playhead) { playhead.queue(action); });
}

void SimulationThread::post(SimulationTask task)
{
    const std::scoped_lock lock(m_mutex);
    m_requests.tasks.push_back(std::move(task));
}

void SimulationThread::setInspected(bool inspected)
{
    const std::scoped_lock lock(m_mutex);
    m_requests.inspected = inspected;
}

void SimulationThread::setRunning(bool running)
{
    const std::scoped_lock lock(m_mutex);
    m_requests.running = running;
}

void SimulationThread::interrupt(std::size_t shellPhase)
{
    const std::scoped_lock lock(m_mutex);
    m_requests.running = false;
    m_requests.interruption = shellPhase;
}

void SimulationThread::halt(std::size_t shellPhase)
{
    interrupt(shellPhase);
    std::unique_lock lock(m_mutex);
    m_idle.wait(lock, [this] { return m_failure || (!m_requests.interruption && !m_busy); });
}

void SimulationThread::setViewRadius(int radius)
{
    post([radius](Playhead& playhead) { playhead.machine().simulation().setViewRadius(radius); });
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

SimulationThread::Requests SimulationThread::takeRequests()
{
    const std::scoped_lock lock(m_mutex);
    m_busy = true;
    return std::exchange(m_requests, {{}, m_requests.running, m_requests.inspected, {}});
}

void SimulationThread::tell(std::size_t shellPhase, bool begins)
{
    m_playhead.queue({.kind = actions::shell,
                      .x = begins ? 1.0 : 0.0,
                      .name = m_simulation->world().game->phases[shellPhase].name});
}

void SimulationThread::stopFor(std::size_t shellPhase)
{
    m_playhead.returnToPresent();
    if (!m_playhead.machine().isPresent())
        return;
    if (!m_told && m_simulation->hearsOf(shellPhase))
        tell(*(m_told = shellPhase), true);
    if (std::ranges::any_of(m_playhead.queued(), [](const Action& action) {
            return action.kind == actions::shell || action.kind == actions::named;
        }))
        m_playhead.advance();
    m_simulation->save();
    m_playhead.machine().flush();
}

void SimulationThread::dispatch(const Requests& requests)
{
    if (m_told && (requests.running || requests.interruption.value_or(*m_told) != *m_told))
        tell(*std::exchange(m_told, std::nullopt), false);
    for (const SimulationTask& task : requests.tasks)
        task(m_playhead);
    if (requests.interruption)
        stopFor(*requests.interruption);
    else
        m_playhead.update(requests.running);
}

void SimulationThread::run(const std::stop_token& stop)
{
    nameThread("simulation");
    constexpr auto period = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
    // After a longer stall, such as a suspend, the game goes on from where it was instead of racing ahead.
    constexpr auto longestCatchUp = period * 15;

    // Keep the recent snapshots until the view has released them, so that freeing them costs this thread and
    // not a frame.
    std::array<std::shared_ptr<const Snapshot>, 4> recent;
    std::shared_ptr<const Inspection> inspection;

    for (auto due = Clock::now() + period; !stop.stop_requested(); due += period) {
        std::this_thread::sleep_until(due);
        const auto start = Clock::now();
        if (start - due > longestCatchUp)
            due = start;
        const std::uint64_t tick = m_simulation->world().tick;
        const Requests requests = takeRequests();
        dispatch(requests);

        Published published{m_playhead.machine().snapshot(), due, Clock::now() - start, m_playhead.status()};
        if (!requests.inspected)
            inspection.reset();
        else if (!inspection || published.snapshot->tick != tick || !requests.tasks.empty())
            inspection = std::make_shared<Inspection>(m_playhead.inspect());
        published.inspection = inspection;
        std::shift_left(recent.begin(), recent.end(), 1);
        recent.back() = published.snapshot;
        std::vector<Effect> effects = m_playhead.takeEffects();
        const std::scoped_lock lock(m_mutex);
        if (published.snapshot->tick == tick)
            published.due = m_published.due;
        std::swap(m_published, published);
        std::ranges::move(effects, std::back_inserter(m_effects));
        m_busy = false;
        m_idle.notify_all();
    }
}

} // namespace lapidary
