#pragma once

#include "core/Maths.h"
#include "voxel/ColumnMap.h"

#include <glm/common.hpp>
#include <optional>

namespace lapidary {

struct Box {
    Vec3 low{};
    Vec3 high{};

    [[nodiscard]] Box moved(const Vec3& by) const { return {low + by, high + by}; }
    [[nodiscard]] Box grown(double by) const { return {low - by, high + by}; }
    /// The least box that holds this and another.
    [[nodiscard]] Box around(const Box& other) const
    {
        return {glm::min(low, other.low), glm::max(high, other.high)};
    }
    [[nodiscard]] Vec3 middle() const { return (low + high) / 2.0; }
    [[nodiscard]] Vec3 nearestTo(const Vec3& point) const { return glm::clamp(point, low, high); }
    bool operator==(const Box&) const = default;
    /// Boxes that only touch do not overlap.
    [[nodiscard]] bool overlapsOn(const Box& other, int axis) const
    {
        return low[axis] < other.high[axis] && high[axis] > other.low[axis];
    }
    [[nodiscard]] bool overlaps(const Box& other) const
    {
        return overlapsOn(other, 0) && overlapsOn(other, 1) && overlapsOn(other, 2);
    }
};

/// A part of a block's shape, in the world.
[[nodiscard]] Box placeBox(const ShapeBox& box, BlockPos pos);

/// Rounds to 65,536ths of a block. Walkers keep their sizes and positions on this grid, so sums are exact:
/// they rest against walls without a tolerance, and move the same at any distance from the origin.
[[nodiscard]] Vec3 snapToGrid(const Vec3& vector);

/// Obstacles that are no upright boxes, such as tilted rigid bodies.
class ShapedObstacles {
public:
    virtual ~ShapedObstacles() = default;

    /// How much of `distance` a box can move along an axis.
    [[nodiscard]] virtual double sweep(const Box& box, int axis, double distance) const = 0;
    /// Whether a box rests on a slope that is too steep to stand on, and on no gentler one.
    [[nodiscard]] virtual bool isOnSteepSlope(const Box& box) const = 0;
};

/// Sweeps boxes through the solid shapes of loaded blocks. Below the world all is solid.
class VoxelCollider {
public:
    /// `others` and `shaped` are solid too, and `ledges` are one-way. All must outlive it.
    VoxelCollider(const ColumnMap& columns, const BlockTable& blocks, std::span<const Box> others = {},
                  std::span<const Box> ledges = {}, const ShapedObstacles* shaped = nullptr)
        : m_columns(&columns), m_blocks(&blocks), m_others(others), m_ledges(ledges), m_shaped(shaped)
    {
    }

    /// From now on, boxes fall through what is one-way, and through the tops of ladders.
    void dropThrough() { m_drops = true; }

    /// How much of `distance` the box can move along an axis. Shapes that it already overlaps do not hold it.
    [[nodiscard]] double sweep(const Box& box, int axis, double distance) const;

    /// How far the box gets, one axis after another, sliding along what it meets.
    [[nodiscard]] Vec3 slide(const Box& box, const Vec3& motion) const;

    /// The same, but climbing a ledge of up to `stepHeight` where that takes it further.
    [[nodiscard]] Vec3 walk(const Box& box, const Vec3& motion, double stepHeight) const;

    [[nodiscard]] bool isInLiquid(const Vec3& point) const;
    /// The y of the surface of the liquid in a cell, which is its top if more lies on it.
    [[nodiscard]] std::optional<double> liquidLevelIn(BlockPos pos) const;
    /// The velocity of the liquid in a cell. It runs to where it is thinner.
    [[nodiscard]] Vec3 currentIn(BlockPos pos) const;
    /// Whether a box overlaps the cell of a climbable block.
    [[nodiscard]] bool isOnLadder(const Box& box) const;
    /// The feel of the blocks that a box stands on.
    [[nodiscard]] Surface surfaceUnder(const Box& box) const;
    /// The y at which a box would rest on a slope, if one is within these distances of its base.
    [[nodiscard]] std::optional<double> slopeNear(const Box& box, double below, double above) const;

private:
    /// Calls `visit(pos, info)` for the cells of the loaded columns that a box touches.
    template <typename Visit>
    void forEachCell(const Box& box, Visit&& visit) const;

    const ColumnMap* m_columns;
    const BlockTable* m_blocks;
    std::span<const Box> m_others;
    std::span<const Box> m_ledges;
    const ShapedObstacles* m_shaped;
    bool m_drops = false;
};

} // namespace lapidary
