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

/// A contact point between a body and a fixed box, perhaps with a small gap.
struct ContactPoint {
    /// The point on the box.
    btVector3 point;
    /// The normal, which points out of the box.
    btVector3 normal;
    /// Negative if they overlap.
    float distance = 0;
};

struct ContactManifold {
    /// A gap up to this wide counts, so that a resting body does not lose its hold between ticks.
    static constexpr float margin = 0.02F;

    std::array<ContactPoint, 4> points;
    int count = 0;

    /// Adds a point. When the manifold is full, the deepest stay.
    void add(const ContactPoint& contact);
};

/// The contacts between a body, whose `bounds` include the margin, and one of the boxes round it. A face that
/// another box covers gives no contact, which is why nothing snags on the seam between two blocks.
[[nodiscard]] ContactManifold findContacts(const BodyDef& def, const btTransform& place,
                                           const FixedBox& bounds, std::span<const FixedBox> boxes,
                                           std::size_t index);

} // namespace lapidary
