#pragma once

#include "physics/Collision.h"
#include "sim/ColumnSource.h"
#include "sim/EditedColumns.h"
#include "sim/Entities.h"

namespace lapidary {

/// The blocks of a saved world after an update, which may have buried what stood on the old ones.
class NewGround {
public:
    /// Both must outlive it.
    NewGround(const ColumnSource& source, const EditedColumns& edited) : m_source(&source), m_edited(&edited)
    {
    }

    /// Moves a walker, a swarming creature or a body out of solid blocks, and a respawn point too. Wakes a
    /// body that has lost the block under it.
    void settle(Entities& entities, Entity entity);

private:
    /// `shape` is a box round the origin. Among voxels the way out is upwards; on a tile map it is to the
    /// nearest open ground, since walls there are not meant to be stood on.
    [[nodiscard]] Vec3 wayOut(const Box& shape, const Vec3& position);
    [[nodiscard]] Vec3 nearestOnMap(const Box& shape, const Vec3& position);
    /// The top of the highest solid shape that a box overlaps, if any does.
    [[nodiscard]] std::optional<double> obstacleIn(const Box& box);
    [[nodiscard]] BlockState block(BlockPos pos);

    const ColumnSource* m_source;
    const EditedColumns* m_edited;
    std::map<ColumnPos, Column> m_cache;
};

} // namespace lapidary
