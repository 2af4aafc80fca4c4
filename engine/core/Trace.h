#pragma once

#include "core/Zones.h"

#include <deque>
#include <span>
#include <string>

namespace lapidary {

/// The zones and the figures of the last seconds.
class Trace {
public:
    static constexpr int seconds = 10;

    /// The time of all zones with one name, in the same zones of threads with one name.
    struct Total {
        std::string thread;
        std::string name;
        int depth = 0;
        int calls = 0;
        double ms = 0;
        double longestMs = 0;
    };

    /// It forgets what is too old by `now`.
    void add(std::span<const TimedZone> zones, std::int64_t now);
    /// The name must be a literal.
    void count(const char* name, double value, std::int64_t now);

    /// In the order in which they ended.
    [[nodiscard]] const std::deque<TimedZone>& zones() const { return m_zones; }
    /// Of those that began since then, by thread, and each before those inside it.
    [[nodiscard]] std::vector<Total> totals(std::int64_t since) const;
    /// In the Trace Event Format, which Perfetto opens.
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
