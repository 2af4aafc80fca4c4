#pragma once

#include "worldgen/Draft.h"
#include "worldgen/Landscape.h"

#include <optional>

namespace lapidary {

/// One of the game's structures, where a biome has put it.
struct Scattered {
    const Structure* structure = nullptr;
    /// Its lowest corner, from the corner of the column that asked.
    BlockPos corner;

    /// Whether a place in that column's measure lies on or beside its ground.
    bool isNear(BlockPos pos) const;
};

/// What comes near a column. Each square of 64 blocks has at most one, which follows from its own seed.
std::optional<Scattered> findScattered(const Landscape& landscape, ColumnPos pos);

/// Clears its box, sets its blocks, and carries its lowest ones down to the ground.
void buildScattered(Draft& draft, const Scattered& scattered, const BlockTable& blocks);

} // namespace lapidary
