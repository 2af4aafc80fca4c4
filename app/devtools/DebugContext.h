#pragma once

#include "scene/WorldScene.h"
#include "sim/SimulationThread.h"
#include "sim/history/ReplayAnalyzer.h"

#include <QPointer>

namespace lapidary {

/// What the developer's tools share: the world that they inspect, as it is in this frame.
struct DebugContext {
    /// The folders of the open world.
    struct Folders {
        /// Replays and traces go into folders in this.
        std::filesystem::path userFolder;
        /// The game's folder. It is empty for a bundled game, whose files are never written.
        std::string gameFolder;
    };

    void post(SimulationThread::SimulationTask task) const
    {
        if (simulation)
            simulation->post(std::move(task));
    }
    /// An unused path in a subfolder of the user's folder, named after the current time.
    [[nodiscard]] std::filesystem::path freshPath(const char* folder, const char* ending) const;

    /// Null while no world is open.
    SimulationThread* simulation = nullptr;
    Folders folders;
    QPointer<WorldScene> scene;
    std::shared_ptr<const Snapshot> snapshot;
    Playhead::Status status;
    /// Null for a moment after the tools have opened.
    std::shared_ptr<const Inspection> seen;
    CameraPose camera;
    /// The usage of the whole process.
    double cpuMs = 0;
    double memoryMiB = 0;

    /// Prints a line in the console, which also shows for a while under the view.
    std::function<void(const std::string& text, bool isFault)> tell;
    /// Only the pool's one thread uses the analyzer.
    ReplayAnalyzer analyzer;
    WorkerPool workers{1};
};

/// Runs one query of the ReplayAnalyzer at a time, on the tools' own thread.
class AnalysisJob {
public:
    /// The function that it returns is called on the GUI thread. An Error that it throws is printed in the
    /// console.
    using Work = std::function<std::function<void()>(ReplayAnalyzer&, Task&)>;

    /// The context must outlive it.
    explicit AnalysisJob(DebugContext& context) : m_context(&context) {}
    AnalysisJob(const AnalysisJob&) = delete;
    AnalysisJob& operator=(const AnalysisJob&) = delete;
    ~AnalysisJob() { cancel(); }

    /// Starts a query, and cancels any that is running.
    void start(Work work);
    void cancel();
    /// Delivers the result, if it is ready.
    void poll();
    [[nodiscard]] bool isOpen() const { return m_job.isPending(); }
    [[nodiscard]] double share() const { return m_task->share(); }

private:
    DebugContext* m_context;
    std::shared_ptr<Task> m_task = std::make_shared<Task>();
    Job<std::function<void()>> m_job;
};

/// Ticks as minutes and seconds, such as `1:02.50`.
[[nodiscard]] std::string clockText(std::uint64_t ticks);
/// A number with so many decimals, or with commas between the thousands.
[[nodiscard]] std::string decimalText(double value, int decimals);

} // namespace lapidary
