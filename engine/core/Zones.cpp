#include "core/Zones.h"

#include <chrono>
#include <mutex>
#include <utility>

namespace lapidary {
namespace {

struct EndedZones {
    std::mutex mutex;
    std::vector<TimedZone> zones;
};

EndedZones& endedZones()
{
    static EndedZones ended;
    return ended;
}

struct ZoneThread {
    int number = 0;
    const char* name = "main";
    int depth = 0;
};

ZoneThread& thisThread()
{
    static std::atomic<int> count = 0;
    thread_local ZoneThread thread{++count};
    return thread;
}

} // namespace

void Zone::begin(const char* name)
{
    m_name = name;
    ++thisThread().depth;
    m_start = zoneClock();
}

void Zone::end()
{
    constexpr std::size_t most = 1'000'000;
    ZoneThread& thread = thisThread();
    const TimedZone zone{m_name, thread.name, thread.number, --thread.depth, m_start, zoneClock()};
    EndedZones& ended = endedZones();
    const std::scoped_lock lock(ended.mutex);
    if (thread.name && ended.zones.size() < most)
        ended.zones.push_back(zone);
}

std::vector<TimedZone> Zone::take()
{
    EndedZones& ended = endedZones();
    const std::scoped_lock lock(ended.mutex);
    return std::exchange(ended.zones, {});
}

void nameThread(const char* name)
{
    thisThread().name = name;
}

std::int64_t zoneClock()
{
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace lapidary
