#pragma once

#include "gameplay/camera/CameraRig.h"

#include <QVariant>

namespace lapidary {

/// What the properties `entity` and `position` of an item point at.
class WorldTarget {
public:
    WorldTarget() = default;
    /// `entity` is an id or a name. Without one, `position` is anything with `x`, `y` and `z`.
    WorldTarget(const QVariant& entity, const QVariant& position);

    /// Where it is drawn in a frame. A name is looked up again, once a tick, while its entity is missing.
    [[nodiscard]] std::optional<Vec3> placeIn(const ViewFrame& frame);
    [[nodiscard]] Entity entity() const { return m_entity; }

private:
    Entity m_entity;
    std::string m_name;
    std::optional<std::uint64_t> m_soughtAt;
    std::optional<Vec3> m_place;
};

} // namespace lapidary
