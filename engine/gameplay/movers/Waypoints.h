#pragma once

#include "content/CoreComponents.h"
#include "content/MapLevel.h"
#include "gameplay/movers/Mover.h"

namespace lapidary {

/// The points that a Path stands for in a level, whose map may be null.
class Waypoints {
public:
    Waypoints(const Path& path, const MapLevel* map)
        : m_listed(path.value), m_isSideView(map && map->isSideView())
    {
        if (map && !m_listed.isList())
            m_named = map->pathNamed(m_listed.text());
    }

    [[nodiscard]] int count() const
    {
        return static_cast<int>(m_listed.isList() ? m_listed.size() : m_named.size());
    }

    /// It counts from 1.
    [[nodiscard]] Vec3 at(int number) const
    {
        if (!m_listed.isList())
            return m_named[number - 1];
        const Value& point = m_listed.at(number - 1);
        return snapToGrid({point["x"].number(), std::clamp(point["y"].number(), 0.0, flightCeiling),
                           m_isSideView ? sideMapDepth : point["z"].number()});
    }

private:
    Value m_listed;
    std::span<const Vec3> m_named;
    bool m_isSideView;
};

} // namespace lapidary
