#include "storage/Autosaver.h"

#include "core/Zones.h"

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace lapidary {

Autosaver::Autosaver(WorldFile& file, Profile* profile, std::uint64_t firstTick,
                     std::unique_ptr<Database> profileLock)
    : m_file(&file), m_profile(profile), m_firstTick(firstTick), m_profileLock(std::move(profileLock)),
      m_thread([this](const std::stop_token& stop) { run(stop); })
{
}

Autosaver::~Autosaver()
{
    flush();
}

void Autosaver::keep(Keyframe keyframe)
{
    // Do not notify the thread, which would cost the tick more than the keyframe did. It polls.
    const std::scoped_lock lock(m_mutex);
    m_hasCheckpoint = m_hasCheckpoint || keyframe.isCheckpoint;
    m_queue.push_back(std::move(keyframe));
}

void Autosaver::setThumbnail(std::string png)
{
    const std::scoped_lock lock(m_mutex);
    m_thumbnail = std::move(png);
}

std::string Autosaver::flush()
{
    std::unique_lock lock(m_mutex);
    m_changed.notify_all();
    m_changed.wait(lock, [this] { return m_queue.empty() && !m_busy; });
    return m_failure;
}

std::string Autosaver::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

void Autosaver::write(std::vector<Keyframe> keyframes)
{
    for (Keyframe& keyframe : keyframes) {
        while (!m_unwritten.empty() && (keyframe.isCheckpoint || !m_unwritten.back().isCheckpoint))
            m_unwritten.pop_back();
        m_unwritten.push_back(std::move(keyframe));
    }
    // Neither file waits for the other, should one of them be unwritable.
    std::exception_ptr failure;
    try {
        if (const std::shared_ptr achievementProgress = m_unwritten.back().achievementProgress;
            m_profile && achievementProgress)
            m_profile->save(*achievementProgress);
    } catch (const Error&) {
        failure = std::current_exception();
    }
    const bool cheated = m_unwritten.back().latest().globals.cheated;
    writeWorld();
    if (failure)
        std::rethrow_exception(failure);
    if (!m_profile || cheated)
        return;
    const std::vector grants = m_profile->claimRewards(m_file->identity());
    const std::scoped_lock lock(m_mutex);
    m_grants.insert(m_grants.end(), grants.begin(), grants.end());
}

std::vector<Action> Autosaver::takeGrants()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_grants, {});
}

void Autosaver::writeWorld()
{
    m_file->save(m_unwritten);
    const Keyframe last = std::move(m_unwritten.back());
    m_unwritten.clear();
    if (m_profile && last.latest().globals.tick > m_firstTick)
        m_profile->save(last.latest().variables);
}

void Autosaver::run(const std::stop_token& stop)
{
#ifdef __linux__
    // Lower the thread's priority below ticks and frames. On Linux this applies to the calling thread alone.
    setpriority(PRIO_PROCESS, 0, 10);
#endif
    nameThread("saver");
    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        if (!m_changed.wait_for(lock, stop, std::chrono::milliseconds(100),
                                [this] { return !m_queue.empty(); }))
            continue;
        std::vector<Keyframe> keyframes = std::exchange(m_queue, {});
        if (!m_thumbnail.empty())
            m_file->setThumbnail(std::exchange(m_thumbnail, {}));
        m_busy = true;
        lock.unlock();
        std::string failure;
        try {
            const Zone zone("saving");
            write(std::move(keyframes));
        } catch (const std::exception& error) {
            failure = error.what();
        }
        lock.lock();
        m_failure = std::move(failure);
        m_busy = false;
        m_changed.notify_all();
    }
}

} // namespace lapidary
