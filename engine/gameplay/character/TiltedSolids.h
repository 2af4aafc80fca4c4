#pragma once

#include "core/Entity.h"
#include "physics/ShapeQueries.h"
#include <vector>

namespace lapidary {

/// The parts of rigid bodies that are no upright boxes, as a walker meets them.
class TiltedSolids final : public ShapedObstacles {
public:
    /// The least y of the normal of a slope that can be stood on.
    static constexpr double leastRise = 0.6;

    struct Touch {
        Entity entity;
        /// It points at the walker.
        Vec3 normal{};
    };

    /// The part is in the world.
    void add(Entity entity, ConvexPart part);
    [[nodiscard]] bool isEmpty() const { return m_parts.empty(); }

    [[nodiscard]] double sweep(const Box& box, int axis, double distance) const override;
    [[nodiscard]] bool isOnSteepSlope(const Box& box) const override;

    /// All that a box touches.
    [[nodiscard]] std::vector<Touch> touching(const Box& box) const;

private:
    struct Part {
        Entity entity;
        ConvexPart convex;
        Box bounds;
    };

    std::vector<Part> m_parts;
};

} // namespace lapidary
