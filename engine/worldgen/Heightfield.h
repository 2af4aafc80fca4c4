#pragma once

#include "worldgen/GroundShape.h"

#include <bit>

namespace lapidary {

/// The ground at one x and z, before caves are carved.
struct Pillar {
    const Biome* biome = nullptr;
    /// Every cell below this is ground.
    int base = 0;
    /// Which of the cells from `base` up are ground too.
    std::uint64_t overhang = 0;
    BlockState top = BlockState::Air;
    BlockState soil = BlockState::Air;

    /// The y of the highest ground.
    [[nodiscard]] int surface() const { return base + static_cast<int>(std::bit_width(overhang)) - 1; }
    [[nodiscard]] bool isGround(int y) const
    {
        return y < base || (y - base < 64 && ((overhang >> (y - base)) & 1) != 0);
    }
};

/// Ground up to the landscape's height, with cliffs.
class Heightfield final : public GroundShape {
public:
    Heightfield(const Landscape& landscape, ColumnPos pos);

    [[nodiscard]] std::vector<GroundSurface> surfacesAt(int x, int z) const override;
    [[nodiscard]] LaidGround lay(int leastHeight) const override;

    /// `x` and `z` are as for a LatticePlace.
    [[nodiscard]] Pillar pillar(int x, int z) const;
    /// The smooth height, which is the pillar's wherever water is near.
    [[nodiscard]] float height(int x, int z) const;

private:
    using Place = LatticePlace;
    static constexpr int spacing = Place::spacing;
    static constexpr int points = Place::points;

    [[nodiscard]] GroundSurface surfaceOf(const Pillar& ground) const;
    void sampleCliffs();
    void addCliffs(const Place& place, const LandSample& land, Pillar& pillar) const;
    void cover(const Place& place, const LandSample& land, float chance, Pillar& pillar) const;

    const Landscape* m_landscape;
    BlockPos m_origin;
    std::uint64_t m_seed;
    LatticePoints m_points;
    std::vector<LandSample> m_lattice;
    /// Noise at each lattice point, in layers from `m_firstLayer` up; empty without cliffs.
    std::vector<float> m_cliffs;
    int m_firstLayer = 0;
};

} // namespace lapidary
