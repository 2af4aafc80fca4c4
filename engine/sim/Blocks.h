#pragma once

#include "physics/Raycast.h"
#include "sim/World.h"

/// How blocks are put into the world and taken out, and how their neighbours answer. All of it follows from a
/// block's properties and shape.
namespace lapidary {

/// What blocks stored, and the drops of those that lost their support.
using Loot = std::vector<Stack>;

[[nodiscard]] Stack dropOf(const Game& game, BlockState state);

/// Sets a block, with the entity that it owns, and then settles the blocks round it: those that join their
/// neighbours are rejoined, and those that have lost their support or their other part go.
Loot changeBlock(World& world, BlockPos pos, BlockState state);

/// Places a block against what was hit, turned to suit that side and the `yaw` of whoever places it. Returns
/// where; or nothing, and changes nothing, if there is no room or support, or a walker is in the way.
std::optional<BlockPos> placeBlock(World& world, BlockId block, const BlockHit& hit, double yaw);

/// Opens or closes a block, with its other part, unless that would swing it into a walker.
Loot toggleBlock(World& world, BlockPos pos);

/// The entity that the block at a position owns, if any.
[[nodiscard]] Entity blockEntity(const World& world, BlockPos pos);
/// The same, but a generated block, which has none until it is first used, gets its entity.
Entity wakeBlockEntity(World& world, BlockPos pos);

} // namespace lapidary
