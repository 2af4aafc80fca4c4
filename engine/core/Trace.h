#pragma once

#include "core/Zones.h"

#include <deque>
#include <span>
#include <string>

namespace lapidary {

/// The profiler's recording: the zones and the counters of the last seconds.
class Trace {
public:
    static constexpr int seconds = 10;

    /// The summed time of all zones with one name, under the same parent zones and thread name.
    struct Total {
        std::string thread;
        std::string name;
        int depth = 0;
        int calls = 0;
        double ms = 0;
        double longestMs = 0;
    };

    /// Adds zones, and forgets those that are too old by `now`.
    void add(std::span<const TimedZone> zones, std::int64_t now);
    /// The name must be a literal.
    void count(const char* name, double value, std::int64_t now);

    /// The zones, in the order in which they ended.
    [[nodiscard]] const std::deque<TimedZone>& zones() const { return m_zones; }
    /// The totals of the zones that began since a time, by thread, and each before those inside it.
    [[nodiscard]] std::vector<Total> totals(std::int64_t since) const;
    /// The trace in the Trace Event Format, which Perfetto opens.
    [[nodiscard]] std::string toJson() const;

private:
    struct Figure {
        const char* name;
        double value;
        std::int64_t time;
    };

    std::deque<TimedZone> m_zones;
    std::deque<Figure> m_figures;
};

} // namespace lapidary
