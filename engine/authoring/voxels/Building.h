#pragma once

#include "authoring/voxels/Brushes.h"

namespace lapidary {

// Shapes whose blocks have to face the right way. Each throws Error past the limit of a stroke.

enum class RoofKind : std::uint8_t { Gable, Hip, Shed };

/// A flight that climbs one block with each step, from a cell towards another and as wide as they are apart
/// sideways.
void buildStairs(const Brush& brush, BlockPos from, BlockPos to, bool isFilled);
/// A roof on a rectangle, with its eaves at the rectangle's height. Its ridge runs the longer way; a shed
/// rises towards `far`. Its gables are of what stands under them.
void buildRoof(const Brush& brush, BlockPos near, BlockPos far, RoofKind kind, int overhang);
/// The cells of one flat face of the level: those that join a hit, lie open on its side, and with `isOneKind`
/// are of its block.
[[nodiscard]] std::vector<BlockPos> faceAround(BlockPen& pen, const BlockTable& table, BlockPos start,
                                               Face side, const CellRange& bounds, bool isOneKind);
/// Repeats those cells outwards by some steps, or with a negative number carves them inwards.
void extrudeFace(const Brush& brush, std::span<const BlockPos> cells, Face side, int steps);

} // namespace lapidary
