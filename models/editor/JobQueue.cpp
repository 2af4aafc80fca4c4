#include "editor/JobQueue.h"

#include <QEventLoop>
#include <QScopeGuard>

namespace lapidary {

void JobQueue::Job::conclude()
{
    const Callback then = result.get();
    task->check();
    then();
}

void JobQueue::add(const std::string& title, Work work)
{
    m_waiting.emplace_back(title, std::move(work));
    m_onQueued();
}

void JobQueue::await(const std::string& title, const Callback& work)
{
    using namespace std::chrono_literals;
    QEventLoop loop;
    std::future result = std::async(std::launch::async, [&] {
        const auto wake =
            qScopeGuard([&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
        work();
    });
    if (result.wait_for(25ms) != std::future_status::ready) {
        m_awaited = title;
        m_onAwaiting();
        loop.exec(QEventLoop::ExcludeUserInputEvents);
        m_awaited.clear();
        m_onAwaiting();
    }
    result.get();
}

bool JobQueue::startNext()
{
    if (m_running || m_waiting.empty())
        return false;
    const auto task = std::make_shared<Task>();
    m_running = {
        m_waiting.front().first, task,
        std::async(std::launch::async, [task, work = m_waiting.front().second] { return work(*task); })};
    m_waiting.pop_front();
    return true;
}

std::optional<JobQueue::Job> JobQueue::takeFinished()
{
    const bool hasEnded =
        m_running && m_running->result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return hasEnded ? std::exchange(m_running, std::nullopt) : std::nullopt;
}

std::string JobQueue::title() const
{
    if (m_running)
        return m_running->title;
    return m_waiting.empty() ? std::string() : m_waiting.front().first;
}

void JobQueue::cancel()
{
    m_waiting.clear();
    if (m_running)
        m_running->task->cancel();
}

} // namespace lapidary
