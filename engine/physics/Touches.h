#pragma once

#include "physics/RigidBody.h"

#include <LinearMath/btAlignedObjectArray.h>
#include <LinearMath/btTransform.h>

namespace lapidary {

/// A box that does not move, measured from the origin of Bullet's world.
struct FixedBox {
    btVector3 low;
    btVector3 high;
};

/// Where a body meets a fixed box, or is about to.
struct Touch {
    /// On the box.
    btVector3 point;
    /// Out of the box.
    btVector3 normal;
    /// Negative if they overlap.
    float distance = 0;
};

struct Touches {
    /// A gap up to this wide counts, so that a resting body does not lose its hold between ticks.
    static constexpr float margin = 0.02F;

    std::array<Touch, 4> points;
    int count = 0;

    /// When it is full, the deepest stay.
    void add(const Touch& touch);
};

/// Where a body, whose `bounds` have the margin in them, meets one of the boxes round it. A face that another
/// of them covers gives no touch, which is why nothing snags on the seam between two blocks.
[[nodiscard]] Touches findTouches(const BodyBuild& build, const btTransform& place, const FixedBox& bounds,
                                  std::span<const FixedBox> boxes, std::size_t index);

} // namespace lapidary
