#pragma once

#include "authoring/document/Panels.h"

#include <glm/geometric.hpp>

namespace lapidary {

/// The small squares on a canvas by which something is moved, resized or turned. `Id` tells a tool which is
/// which.
template <typename Id>
class Handles {
public:
    struct Handle {
        Id id;
        /// In the points of the canvas.
        Vec2 at;
        Overlay::Tone tone;
    };

    /// How near the pointer must be to take one, and how large each is drawn. Both are in points.
    Handles(double reach, double radius) : m_reach(reach), m_radius(radius) {}

    void add(Id id, const Vec2& at, Overlay::Tone tone = Overlay::Tone::Selection)
    {
        m_handles.push_back({std::move(id), at, tone});
    }
    [[nodiscard]] const std::vector<Handle>& all() const { return m_handles; }

    /// The nearest handle within reach of a point. Of several as near, the first.
    [[nodiscard]] std::optional<Id> under(const Vec2& point) const
    {
        const auto distance = [&](const Handle& handle) { return glm::distance(handle.at, point); };
        const auto nearest = std::ranges::min_element(m_handles, {}, distance);
        return nearest != m_handles.end() && distance(*nearest) <= m_reach ? std::optional(nearest->id)
                                                                           : std::nullopt;
    }

    void draw(Overlay& overlay) const
    {
        for (const Handle& handle : m_handles)
            overlay.handle(handle.at, handle.tone, m_radius);
    }

private:
    double m_reach;
    double m_radius;
    std::vector<Handle> m_handles;
};

} // namespace lapidary
