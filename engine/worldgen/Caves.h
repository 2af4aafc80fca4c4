#pragma once

#include "worldgen/ColumnBuffer.h"
#include "worldgen/Landscape.h"

#include "worldgen/GroundShape.h"
#include <memory>
#include <mutex>

namespace lapidary {

/// A sphere of air that a cave carves, from the corner of a column. All its numbers are whole sixty-fourths,
/// so that moving it from one column's frame to another's is exact.
struct CaveSphere {
    float x = 0;
    float y = 0;
    float z = 0;
    float radius = 0;
};

/// Branching Perlin worms. Each square of 64 blocks starts its own from its own seed, and a column takes the
/// parts of those that pass through it. Safe on any thread.
class Caves {
public:
    /// The landscape must outlive the caves.
    explicit Caves(const Landscape& landscape) : m_landscape(&landscape) {}

    /// The spheres that come within `margin` blocks of a column.
    [[nodiscard]] std::vector<CaveSphere> near(ColumnPos pos, int margin) const;

private:
    struct System;
    [[nodiscard]] std::shared_ptr<const System> system(int x, int z) const;

    const Landscape* m_landscape;
    // Neighbouring columns need the same worms, so recent ones are kept, each in a slot given by its
    // position.
    static constexpr int cacheWidth = 32;
    mutable std::mutex m_mutex;
    mutable std::array<std::shared_ptr<const System>, std::size_t{cacheWidth} * cacheWidth> m_cache;
};

/// Whether a cell is hollowed out, or nearly so.
[[nodiscard]] bool isNearCave(std::span<const CaveSphere> spheres, int x, int y, int z);

/// Turns the spheres to air, above the lowest layer and where they stay dry. Returns the number of
/// cells that changed.
int carve(ColumnBuffer& buffer, std::span<const CaveSphere> spheres, const DryCells& dry);

} // namespace lapidary
