#pragma once

#include "authoring/document/Panels.h"
#include "core/Task.h"

#include <deque>
#include <future>

namespace lapidary {

/// Runs long work on another thread, one job at a time, with progress and a way to cancel.
class JobQueue {
public:
    /// The callback that it returns is to be run on the GUI thread.
    using Work = std::function<Callback(Task&)>;

    struct Job {
        std::string title;
        std::shared_ptr<Task> task;
        std::future<Callback> result;

        /// Runs what the work has returned, or rethrows what it has thrown.
        void conclude();
    };

    /// `queued` is called for each new job. Its owner should then call `startNext` soon. `awaiting` is called
    /// when `awaited` changes.
    JobQueue(Callback queued, Callback awaiting)
        : m_onQueued(std::move(queued)), m_onAwaiting(std::move(awaiting))
    {
    }

    void add(const std::string& title, Work work);
    /// Does work that no edit may come between, such as a save, on another thread and returns when that has
    /// ended. Meanwhile the window goes on drawing, and its input waits. It rethrows what the work throws.
    void await(const std::string& title, const Callback& work);
    /// The title of such work, once it has taken more than a moment; or empty.
    [[nodiscard]] const std::string& awaited() const { return m_awaited; }
    /// Returns whether it has started one.
    bool startNext();
    /// The job that was running, once it has ended.
    [[nodiscard]] std::optional<Job> takeFinished();
    /// Asks the running job to stop, and drops those that wait.
    void cancel();

    /// Null unless one runs.
    [[nodiscard]] const Job* running() const { return m_running ? &*m_running : nullptr; }
    /// Of the one that runs or is about to. Empty if it is idle.
    [[nodiscard]] std::string title() const;
    [[nodiscard]] bool isIdle() const { return !m_running && m_waiting.empty(); }

private:
    Callback m_onQueued;
    Callback m_onAwaiting;
    std::string m_awaited;
    std::deque<std::pair<std::string, Work>> m_waiting;
    std::optional<Job> m_running;
};

} // namespace lapidary
