#include "core/Trace.h"

#include "core/Text.h"

#include <algorithm>
#include <map>

namespace lapidary {

void Trace::add(std::span<const TimedZone> zones, std::int64_t now)
{
    constexpr std::size_t most = 1'000'000;
    const std::int64_t oldest = now - std::int64_t{seconds} * 1'000'000'000;
    m_zones.insert(m_zones.end(), zones.begin(), zones.end());
    while (!m_zones.empty() && (m_zones.front().end < oldest || m_zones.size() > most))
        m_zones.pop_front();
    while (!m_figures.empty() && m_figures.front().time < oldest)
        m_figures.pop_front();
}

void Trace::count(const char* name, double value, std::int64_t now)
{
    m_figures.push_back({name, value, now});
}

std::vector<Trace::Total> Trace::totals(std::int64_t since) const
{
    // The thread's name, and then those of the zones from the outermost in.
    using Path = std::vector<std::string_view>;
    std::map<Path, Total> totals;
    std::map<int, Path> paths;
    // Backwards, a zone comes before those inside it.
    for (auto zone = m_zones.rbegin(); zone != m_zones.rend() && zone->end >= since; ++zone) {
        Path& path = paths.try_emplace(zone->threadNumber, Path{zone->thread}).first->second;
        if (std::ssize(path) <= zone->depth)
            continue; // the one that it lies in has not ended
        path.resize(zone->depth + 1);
        path.emplace_back(zone->name);
        Total& total = totals[path];
        if (total.calls++ == 0)
            total = {zone->thread, zone->name, zone->depth, 1};
        const double ms = static_cast<double>(zone->end - zone->start) / 1e6;
        total.ms += ms;
        total.longestMs = std::max(total.longestMs, ms);
    }
    std::vector<Total> listed;
    for (auto& entry : totals)
        listed.push_back(std::move(entry.second));
    return listed;
}

std::string Trace::toJson() const
{
    std::vector zones(m_zones.begin(), m_zones.end());
    std::ranges::stable_sort(zones, {},
                             [](const TimedZone& zone) { return std::pair(zone.start, zone.depth); });
    std::int64_t first = zones.empty() ? 0 : zones.front().start;
    if (!m_figures.empty() && (zones.empty() || m_figures.front().time < first))
        first = m_figures.front().time;
    const auto microseconds = [](std::int64_t time) { return numberText(static_cast<double>(time) / 1000); };

    std::string json = R"({"displayTimeUnit":"ms","traceEvents":[)"
                       "\n"
                       R"({"ph":"M","pid":1,"name":"process_name","args":{"name":"Lapidary"}})";
    const auto begin = [&](const char* phase, const char* name) -> std::string& {
        return json += std::string(",\n{\"ph\":\"") + phase + R"(","pid":1,"name":")" + name + "\",";
    };
    std::map<int, const char*> threads;
    for (const TimedZone& zone : zones) {
        const std::string thread = "\"tid\":" + std::to_string(zone.threadNumber);
        if (threads.emplace(zone.threadNumber, zone.thread).second)
            begin("M", "thread_name") += thread + R"(,"args":{"name":")" + zone.thread + "\"}}";
        begin("X", zone.name) += thread + ",\"ts\":" + microseconds(zone.start - first) +
                                 ",\"dur\":" + microseconds(zone.end - zone.start) + '}';
    }
    for (const Figure& figure : m_figures) {
        begin("C", figure.name) += "\"ts\":" + microseconds(figure.time - first) + R"(,"args":{"value":)" +
                                   numberText(figure.value) + "}}";
    }
    return json + "\n]}\n";
}

} // namespace lapidary
