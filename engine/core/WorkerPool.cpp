#include "core/WorkerPool.h"

#include "core/Zones.h"

#include <algorithm>

namespace lapidary {

WorkerPool::WorkerPool(int threads)
{
    for (int i = 0; i < threads; ++i)
        m_threads.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

int WorkerPool::defaultThreads()
{
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, maxThreads);
}

WorkerPool::Ticket WorkerPool::enqueue(std::int64_t priority, Task task)
{
    Ticket ticket;
    {
        const std::scoped_lock lock(m_mutex);
        ticket = {priority, ++m_serial};
        m_queue.emplace(ticket, std::move(task));
    }
    m_wake.notify_one();
    return ticket;
}

WorkerPool::Task WorkerPool::withdraw(Ticket ticket)
{
    const std::scoped_lock lock(m_mutex);
    auto entry = m_queue.extract(ticket);
    return entry ? std::move(entry.mapped()) : Task{};
}

WorkerPool::Task WorkerPool::withdrawFirst()
{
    const std::scoped_lock lock(m_mutex);
    return m_queue.empty() ? Task{} : std::move(m_queue.extract(m_queue.begin()).mapped());
}

void WorkerPool::work(const std::stop_token& stop)
{
    nameThread("workers");
    while (!stop.stop_requested()) {
        if (const Task task = withdrawFirst()) {
            task();
            continue;
        }
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, stop, [this] { return !m_queue.empty(); });
    }
}

} // namespace lapidary
