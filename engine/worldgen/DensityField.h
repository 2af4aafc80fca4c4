#pragma once

#include "worldgen/GroundShape.h"

namespace lapidary {

/// Ground wherever the world's density is above 0. That is sampled on the lattice, and interpolated between
/// its points.
class DensityField final : public GroundShape {
public:
    DensityField(const Landscape& landscape, ColumnPos pos);

    [[nodiscard]] std::vector<GroundSurface> surfacesAt(int x, int z) const override;
    [[nodiscard]] LaidGround lay(int leastHeight) const override;

private:
    /// Cells of ground above each other, from `low` to `high`.
    struct Run {
        int low = 0;
        int high = 0;
    };
    struct Covered {
        const Biome* biome = nullptr;
        /// For each run.
        std::vector<std::pair<GroundSurface, BlockState>> surfacesAndSoils;
    };

    [[nodiscard]] float at(std::size_t point, int layer) const
    {
        return m_values[point * latticeHeights.size() + layer];
    }
    /// From the lowest up.
    [[nodiscard]] std::vector<Run> runsAt(int x, int z) const;
    [[nodiscard]] Covered cover(int x, int z, std::span<const Run> runs) const;
    [[nodiscard]] bool isSteep(const LatticePlace& place, int y, float chance) const;

    const Landscape* m_landscape;
    BlockPos m_origin;
    std::uint64_t m_seed;
    std::vector<LandSample> m_land;
    std::vector<float> m_values;
    /// No ground lies outside of these layers.
    int m_firstLayer = 0;
    int m_lastLayer = 0;
};

} // namespace lapidary
