#pragma once

#include "worldgen/Caves.h"

namespace lapidary {

/// Statistics of a generated column.
struct ColumnFacts {
    /// The index of each pillar's biome, at 16 z + x.
    std::array<std::uint8_t, cellsPerLayer> biomes{};
    /// The trees whose trunk stands in this column.
    int trees = 0;
    /// The cells of ground before caves, and how many of them the caves took.
    int groundCells = 0;
    int caveCells = 0;
};

struct GeneratedColumn {
    SectionStack sections;
    ColumnFacts facts;
};

/// Makes the blocks of the world. A column is a pure function of the settings, the seed and its position, and
/// nothing is ever written across a border. Safe on any thread.
class Generator {
public:
    /// The settings and the table must outlive the generator.
    Generator(const WorldSettings& settings, const BlockTable& blocks, std::uint64_t seed);

    [[nodiscard]] GeneratedColumn generate(ColumnPos pos) const;
    [[nodiscard]] const Biome& biomeAt(int x, int z) const;
    [[nodiscard]] const Landscape& landscape() const { return m_landscape; }

    /// The spawn point: a free cell on dry, open ground, as near the origin as there is one.
    [[nodiscard]] BlockPos findStart() const;

private:
    const BlockTable* m_blocks;
    Landscape m_landscape;
    Caves m_caves;
};

} // namespace lapidary
