#pragma once

#include "worldgen/ColumnBuffer.h"
#include "worldgen/Landscape.h"

#include <optional>

namespace lapidary {

/// One of the game's structures, where a biome has put it.
struct Scattered {
    const Structure* structure = nullptr;
    /// Its lowest corner, from the corner of the column that asked.
    BlockPos corner;

    /// Whether a position, from that column's corner, lies on or beside the structure's footprint.
    bool isNear(BlockPos pos) const;
};

/// The structure that comes near a column, if any. Each square of 64 blocks has at most one, which follows
/// from its own seed.
std::optional<Scattered> findScattered(const Landscape& landscape, ColumnPos pos);

/// Clears its box, sets its blocks, and carries its lowest ones down to the ground.
void buildScattered(ColumnBuffer& buffer, const Scattered& scattered, const BlockTable& blocks);

} // namespace lapidary
