#pragma once

#include "scene/WorldScene.h"
#include "sim/SimulationThread.h"
#include "sim/history/Inquirer.h"

#include <QPointer>

namespace lapidary {

/// The world that the tools look at, as it is in this frame.
struct Subject {
    /// What stays the same while it is open.
    struct Whereabouts {
        /// Replays and traces go into folders in this.
        std::filesystem::path userFolder;
        /// As a replay names it: empty for a bundled game, whose files are not written either.
        std::string gameFolder;
    };

    void post(SimulationThread::Errand errand) const
    {
        if (simulation)
            simulation->post(std::move(errand));
    }
    /// A path in one of those folders that no file has, named after this moment.
    [[nodiscard]] std::filesystem::path freshPath(const char* folder, const char* ending) const;

    /// Null while no world is open.
    SimulationThread* simulation = nullptr;
    Whereabouts whereabouts;
    QPointer<WorldScene> scene;
    std::shared_ptr<const Snapshot> snapshot;
    Playhead::Status status;
    /// Null for a moment after the tools have opened.
    std::shared_ptr<const Inspection> seen;
    CameraPose camera;
    /// Of the whole process.
    double cpuMs = 0;
    double memoryMiB = 0;

    /// For a line in the console, which also shows for a while under the view.
    std::function<void(const std::string& text, bool isFault)> tell;
    /// Only the pool's one thread uses the inquirer.
    Inquirer inquirer;
    WorkerPool workers{1};
};

/// One question at a time, which is answered on the tools' own thread.
class Inquiry {
public:
    /// What it returns is called on the GUI thread. An Error that it throws is told.
    using Work = std::function<std::function<void()>(Inquirer&, Task&)>;

    /// The subject must outlive it.
    explicit Inquiry(Subject& subject) : m_subject(&subject) {}
    Inquiry(const Inquiry&) = delete;
    Inquiry& operator=(const Inquiry&) = delete;
    ~Inquiry() { cancel(); }

    /// In place of the last.
    void start(Work work);
    void cancel();
    /// Takes the answer, if it has come.
    void poll();
    [[nodiscard]] bool isOpen() const { return m_job.isPending(); }
    [[nodiscard]] double share() const { return m_task->share(); }

private:
    Subject* m_subject;
    std::shared_ptr<Task> m_task = std::make_shared<Task>();
    Job<std::function<void()>> m_job;
};

/// Such as `1:02.50`.
[[nodiscard]] std::string clockText(std::uint64_t ticks);
/// With so many decimals, or with commas between the thousands.
[[nodiscard]] std::string decimalText(double value, int decimals);

} // namespace lapidary
