#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace lapidary {

template <typename Result>
class Job;

/// Runs jobs on a fixed number of threads, lowest priority number first. Safe on any thread.
class WorkerPool {
public:
    static constexpr int maxThreads = 256;

    /// With no threads, a job runs when its result is taken.
    explicit WorkerPool(int threads);

    /// One thread for each processor.
    [[nodiscard]] static int defaultThreads();

    /// `work` must own what it uses, since it may still be running when its job is dropped.
    template <typename Work>
    [[nodiscard]] Job<std::invoke_result_t<Work>> start(std::int64_t priority, Work work)
    {
        auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
        auto result = task->get_future();
        return {this, enqueue(priority, [task] { (*task)(); }), std::move(result)};
    }

private:
    template <typename>
    friend class Job;
    using Ticket = std::pair<std::int64_t, std::uint64_t>;
    using Task = std::function<void()>;

    Ticket enqueue(std::int64_t priority, Task task);
    /// Takes a task off the queue; empty if it has started.
    Task withdraw(Ticket ticket);
    Task withdrawFirst();
    void work(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::map<Ticket, Task> m_queue;
    std::uint64_t m_serial = 0;
    std::vector<std::jthread> m_threads;
};

/// Work in a pool, which must outlive it. Dropping the job cancels work that has not started.
template <typename Result>
class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept
    {
        cancel();
        m_pool = other.m_pool;
        m_ticket = other.m_ticket;
        m_result = std::move(other.m_result);
        return *this;
    }
    ~Job() { cancel(); }

    /// Whether there is a result still to take.
    [[nodiscard]] bool isPending() const { return m_result.valid(); }
    [[nodiscard]] bool isFinished() const
    {
        return isPending() && m_result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

    /// Waits for the result, or rethrows the work's exception. Work that has not started runs on this thread.
    Result take()
    {
        runIfWaiting();
        return m_result.get();
    }

    /// Does the work on this thread, unless it has started.
    void runIfWaiting()
    {
        if (const auto task = m_pool->withdraw(m_ticket))
            task();
    }

    /// Like `take`, but runs other jobs instead of waiting idly.
    Result takeHelping()
    {
        while (!isFinished()) {
            const auto task = m_pool->withdrawFirst();
            if (!task)
                break;
            task();
        }
        return take();
    }

    /// Gives work that has not started another place in the queue.
    void setPriority(std::int64_t priority)
    {
        if (auto task = m_pool->withdraw(m_ticket))
            m_ticket = m_pool->enqueue(priority, std::move(task));
    }

private:
    friend class WorkerPool;
    Job(WorkerPool* pool, WorkerPool::Ticket ticket, std::future<Result> result)
        : m_pool(pool), m_ticket(std::move(ticket)), m_result(std::move(result))
    {
    }

    void cancel()
    {
        if (isPending())
            m_pool->withdraw(m_ticket);
    }

    WorkerPool* m_pool = nullptr;
    WorkerPool::Ticket m_ticket;
    std::future<Result> m_result;
};

} // namespace lapidary
