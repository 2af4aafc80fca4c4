#pragma once

#include "physics/ConvexShape.h"
#include <span>
#include <vector>

namespace lapidary {

/// A gap up to this wide counts as a contact, so that a resting body does not lose its hold between ticks.
inline constexpr float contactMargin = 0.02F;

using ContactManifold = std::vector<ContactPoint>;

/// Adds all the points at which two shapes touch.
void collideShapes(const ConvexShape& first, const ConvexShape& second, ContactManifold& contacts);

/// The same for a shape and some boxes of a grid. A face that another box covers gives no contact unless
/// `keepsCovered`, which is why nothing snags on the seam between two blocks.
void collideWithBoxes(const ConvexShape& shape, std::span<const FixedBox> boxes, ContactManifold& contacts,
                      bool keepsCovered = false);

/// Keeps, of the points that share a normal, four that lie deep and far apart.
void reduceManifold(ContactManifold& contacts);

} // namespace lapidary
