#pragma once

#include "gameplay/survival/Drops.h"
#include "physics/Raycast.h"

/// Placing and removing blocks, and the updates of their neighbours. All of it follows from a block's
/// properties and shape.
namespace lapidary {

struct BlockChange {
    BlockPos pos;
    BlockState state = BlockState::Air;
};

/// What breaking a block gives: its drop, and its loot by chance.
[[nodiscard]] Stacks yieldOf(World& world, BlockState state);

/// Drops stacks in a cell. In a game where nothing lies on the ground, it gives them to an entity instead.
void release(World& world, const Stacks& stacks, BlockPos pos, Entity to);

/// Sets a block, with the entity that it owns, and then settles the blocks round it: those that join their
/// neighbours are rejoined, and those that have lost their support or their other part go.
/// Returns what the blocks stored, and the drops of those that lost their support.
Stacks changeBlock(World& world, BlockPos pos, BlockState state);
Stacks changeBlocks(World& world, std::span<const BlockChange> changes);

/// The same for a box, but nothing is returned or dropped.
void fillBlocks(World& world, const Fill& box);
/// The same for at least one block, which takes the place of a plant or the like. All that they displace is
/// dropped.
void overwriteBlocks(World& world, std::span<const BlockChange> changes);

/// Whether a block can be placed: its cell is replaceable, and no walker or solid body is where it would be.
[[nodiscard]] bool hasRoom(World& world, const BlockChange& block);

/// Places a block against what was hit, turned to suit that side and the `yaw` of whoever places it. Returns
/// where; or nothing, and changes nothing, if there is no room or support, or a walker or a body is in the
/// way.
std::optional<BlockPos> placeBlock(World& world, BlockId block, const BlockHit& hit, double yaw);

/// Opens or closes a block, with its other part, unless that would swing it into a walker.
Stacks toggleBlock(World& world, BlockPos pos);

/// The entity that the block at a position owns, if any.
[[nodiscard]] Entity blockEntity(const World& world, BlockPos pos);
/// The same, but a generated block, which has none until it is first used, gets its entity and its contents.
/// If one `isNeeded`, so does a block without slots or a prefab.
Entity wakeBlockEntity(World& world, BlockPos pos, bool isNeeded = false);
/// Takes a block's entity away. One that rules know of can be read until the tick ends.
void removeBlockEntity(World& world, BlockPos pos);
/// The middle of a cell's base.
[[nodiscard]] inline Vec3 footOfBlock(BlockPos pos)
{
    return cornerOf(pos) + Vec3(0.5, 0, 0.5);
}

/// The cache of which block owns which entity: an index of the BlockOwned components.
struct BlockEntityIndex {
    std::map<BlockPos, Entity> entities;
};

} // namespace lapidary
