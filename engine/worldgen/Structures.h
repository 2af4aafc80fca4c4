#pragma once

#include "worldgen/ColumnBuffer.h"
#include "worldgen/GroundShape.h"
#include "worldgen/Landscape.h"

namespace lapidary {

/// A box of one block, from the corner of a column.
struct Piece {
    /// Which cells it may overwrite.
    enum class Over : std::uint8_t { All, Air, Ground };

    BlockPos low;
    BlockPos high;
    BlockState block = BlockState::Air;
    Over over = Over::All;
};

/// Each mine lies inside a square of this many blocks, and each dungeon apart from those inside one of these.
inline constexpr int mineSquare = 128;
inline constexpr int dungeonSquare = 64;

/// The pieces of the mines and dungeons that come near a column, in the order of building. Each square plans
/// its own from its own seed, so every column that one crosses finds the same plan.
[[nodiscard]] std::vector<Piece> findStructures(const Landscape& landscape, const BlockTable& blocks,
                                                ColumnPos pos);

/// Whether a piece takes a cell or one beside it.
[[nodiscard]] bool isNearPiece(std::span<const Piece> pieces, BlockPos pos);

/// Builds them above the lowest layer and where they stay dry.
void build(ColumnBuffer& buffer, std::span<const Piece> pieces, const DryCells& dry);

} // namespace lapidary
