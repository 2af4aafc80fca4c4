#pragma once

#include "worldgen/Landscape.h"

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

/// The ground of a column and of a margin round it, interpolated from a lattice that all columns share. Two
/// columns therefore agree exactly on every pillar that both can see.
class Heightfield {
public:
    static constexpr int margin = maxCrownRadius;

    Heightfield(const Landscape& landscape, ColumnPos pos);

    /// `x` and `z` count from the column's corner, from `-margin` to `15 + margin`.
    [[nodiscard]] Pillar pillar(int x, int z) const;
    /// The smooth height, which is the pillar's wherever water is near.
    [[nodiscard]] float height(int x, int z) const;

private:
    static constexpr int spacing = 4;
    static constexpr int points = (sectionSize + 2 * margin) / spacing + 1;

    struct Place;
    void sampleCliffs();
    void addCliffs(const Place& place, const LandSample& land, Pillar& pillar) const;
    void cover(const Place& place, const LandSample& land, float chance, Pillar& pillar) const;

    const Landscape* m_landscape;
    BlockPos m_origin;
    std::uint64_t m_seed;
    std::vector<int> m_x;
    std::vector<int> m_z;
    std::vector<LandSample> m_lattice;
    /// Noise at each lattice point, in layers from `m_firstLayer` up; empty without cliffs.
    std::vector<float> m_cliffs;
    int m_firstLayer = 0;
};

} // namespace lapidary
