#include "devtools/DebugContext.h"

#include "core/Files.h"
#include "core/Zones.h"

#include <QDateTime>
#include <QLocale>

namespace lapidary {

std::filesystem::path DebugContext::freshPath(const char* folder, const char* ending) const
{
    const std::string now = QDateTime::currentDateTime().toString(u"yyyy-MM-dd_HH-mm-ss").toStdString();
    std::error_code ignored;
    std::filesystem::path path;
    for (int number = 1; path.empty() || std::filesystem::exists(path, ignored); ++number)
        path =
            folders.userFolder / folder / (now + (number == 1 ? "" : '_' + std::to_string(number)) + ending);
    return path;
}

void AnalysisJob::start(Work work)
{
    cancel();
    m_job =
        m_context->workers.start(0, [work = std::move(work), task = m_task, analyzer = &m_context->analyzer] {
            nameThread(nullptr);
            return work(*analyzer, *task);
        });
}

void AnalysisJob::cancel()
{
    std::exchange(m_task, std::make_shared<Task>())->cancel();
    m_job = {};
}

void AnalysisJob::poll()
{
    try {
        if (m_job.isFinished())
            m_job.take()();
    } catch (const Error& error) {
        m_context->tell(error.what(), true);
    }
}

std::string clockText(std::uint64_t ticks)
{
    constexpr std::uint64_t ticksPerMinute = std::uint64_t{60} * ticksPerSecond;
    const double seconds = static_cast<double>(ticks % ticksPerMinute) * secondsPerTick;
    return std::to_string(ticks / ticksPerMinute) + (seconds < 10 ? ":0" : ":") + decimalText(seconds, 2);
}

std::string decimalText(double value, int decimals)
{
    return QLocale(QLocale::English).toString(value, 'f', decimals).toStdString();
}

} // namespace lapidary
