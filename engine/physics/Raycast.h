#pragma once

#include "physics/Collision.h"

#include <functional>
#include <optional>

namespace lapidary {

struct BlockHit {
    BlockPos pos;
    BlockState state = BlockState::Air;
    /// The side of the shape that the ray met.
    Face face = Face::Up;
    /// Where it met it, from the corner of the cell.
    Vec3 point{};

    bool operator==(const BlockHit&) const = default;
};

/// The first block shape within `reach` along a unit `direction`. Rays pass through liquids, and out of any
/// box that they start in. If `counts` is given, they pass through the columns that it refuses.
[[nodiscard]] std::optional<BlockHit> castRay(const ColumnMap& columns, const BlockTable& blocks,
                                              const Vec3& from, const Vec3& direction, double reach,
                                              bool solidOnly = false,
                                              const std::function<bool(ColumnPos)>& counts = {});

/// Whether no solid block lies between two points.
[[nodiscard]] bool isClearBetween(const ColumnMap& columns, const BlockTable& blocks, const Vec3& from,
                                  const Vec3& to);

/// How far along a unit direction a ray enters a box. Infinite if it misses it, or starts inside.
[[nodiscard]] double distanceToBox(const Box& box, const Vec3& from, const Vec3& direction);

} // namespace lapidary
