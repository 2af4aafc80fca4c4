#pragma once

#include "core/SpatialHash.h"
#include "sim/World.h"

namespace lapidary {

/// Finds entities by the position in their Transform. A world keeps one among its caches.
class PlaceIndex {
public:
    /// Takes in what has moved since the last call.
    PlaceIndex& update(const Entities& entities);

    /// The indices of the entities in an area. It is kept up as they move, until the area is another.
    [[nodiscard]] const IndexSet& within(const std::shared_ptr<const AwakeArea>& area);
    /// Adds those within a distance of a point, and some that are a little farther.
    void collectNear(const Vec3& centre, double distance, IndexSet& found) const;

private:
    /// A cell of the first lies within one column. The second serves wide searches.
    SpatialHash m_fine{4};
    SpatialHash m_coarse{32};
    std::shared_ptr<const AwakeArea> m_area;
    IndexSet m_inArea;
    IndexSet m_changed;
};

} // namespace lapidary
