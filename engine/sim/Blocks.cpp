#include "sim/Blocks.h"

#include <deque>

namespace lapidary {
namespace {

struct Change {
    BlockPos pos;
    BlockState state;
};

int sideIndex(Face side)
{
    return static_cast<int>(std::ranges::find(sideFaces, side) - sideFaces.begin());
}

bool isSturdy(World& world, BlockPos pos, Face face)
{
    return (world.blocks()[world.terrain.block(pos)].sturdyFaces & bitOf(face)) != 0;
}

/// Where the other part of a block that is two high lies.
BlockPos otherPart(const BlockTable& blocks, const Change& block)
{
    return block.pos.next(blocks.value(block.state, Property::Part) == 0 ? Face::Up : Face::Down);
}

bool isSupported(World& world, const Change& block)
{
    const BlockTable& blocks = world.blocks();
    if (!blocks.type(block.state).needsSupport || blocks.value(block.state, Property::Part) == 1)
        return true;
    const bool onWall = blocks.value(block.state, Property::Wall) == 1;
    const Face towards =
        onWall ? opposite(sideFaces[blocks.value(block.state, Property::Facing)]) : Face::Down;
    const BlockPos support = block.pos.next(towards);
    const bool stacked =
        blocks[block.state].form == Form::Plant && world.terrain.block(support) == block.state;
    return stacked || isSturdy(world, support, opposite(towards));
}

BlockState joined(World& world, Change block)
{
    const BlockTable& blocks = world.blocks();
    for (std::size_t side = 0; side < sideFaces.size(); ++side) {
        if (!blocks.type(block.state).has(joinProperties[side]))
            continue;
        const BlockPos next = block.pos.next(sideFaces[side]);
        const bool joins = isSturdy(world, next, opposite(sideFaces[side])) ||
                           blocks.type(world.terrain.block(next)).has(joinProperties[(side + 2) % 4]);
        block.state = blocks.with(block.state, joinProperties[side], joins ? 1 : 0);
    }
    return block.state;
}

bool lacksOtherPart(World& world, const Change& block)
{
    const BlockTable& blocks = world.blocks();
    if (!blocks.type(block.state).has(Property::Part))
        return false;
    const BlockState other = world.terrain.block(otherPart(blocks, block));
    return blocks[other].block != blocks[block.state].block ||
           blocks.value(other, Property::Part) == blocks.value(block.state, Property::Part);
}

void write(World& world, const Change& change, Loot& loot)
{
    const BlockTable& blocks = world.blocks();
    const bool sameBlock = blocks[world.terrain.block(change.pos)].block == blocks[change.state].block;
    world.terrain.setBlock(change.pos, change.state);
    if (sameBlock || !change.pos.inWorld())
        return;
    if (const auto* stored = world.entities.find<Inventory>(blockEntity(world, change.pos)))
        loot.insert(loot.end(), stored->stacks.begin(), stored->stacks.end());
    world.entities.destroy(blockEntity(world, change.pos));
    world.blockEntities.erase(change.pos);
    wakeBlockEntity(world, change.pos);
}

/// What a block becomes, given its neighbours.
BlockState settled(World& world, const Change& block, Loot& loot)
{
    if (lacksOtherPart(world, block))
        return BlockState::Air; // the other part gave the drop
    if (isSupported(world, block))
        return joined(world, block);
    loot.push_back(dropOf(*world.game, block.state));
    return BlockState::Air;
}

Loot changeBlocks(World& world, std::span<const Change> changes)
{
    Loot loot;
    std::deque<BlockPos> changed;
    for (const Change& change : changes) {
        write(world, change, loot);
        changed.push_back(change.pos);
    }
    for (; !changed.empty(); changed.pop_front()) {
        for (const Face face : allFaces) {
            const BlockPos pos = changed.front().next(face);
            const BlockState before = world.terrain.block(pos);
            if (const BlockState after = settled(world, {pos, before}, loot); after != before) {
                write(world, {pos, after}, loot);
                changed.push_back(pos);
            }
        }
    }
    return loot;
}

BlockState oriented(const BlockTable& blocks, BlockId block, const BlockHit& hit, double yaw)
{
    const bool sideways = axisOf(hit.face) != 1;
    const bool onWall = sideways && blocks.type(block).has(Property::Wall);
    const bool high = sideways ? hit.point.y > 0.5 : hit.face == Face::Down;

    BlockState state = blocks.defaultState(block);
    state = blocks.with(state, Property::Facing, sideIndex(onWall ? hit.face : opposite(sideOfYaw(yaw))));
    state = blocks.with(state, Property::Wall, onWall ? 1 : 0);
    state = blocks.with(state, Property::Half, high ? 1 : 0);
    return blocks.with(state, Property::Axis, axisValues[axisOf(hit.face)]);
}

bool clearsWalkers(const World& world, const Change& block)
{
    const StateInfo& info = world.blocks()[block.state];
    const auto isInTheWay = [&](Entity entity) {
        const Box body =
            world.entities.get<Walker>(entity).boxAt(world.entities.get<Transform>(entity).position);
        return std::ranges::any_of(
            info.boxes, [&](const ShapeBox& box) { return placeBox(box, block.pos).overlaps(body); });
    };
    return !info.solid || std::ranges::none_of(world.entities.with<Walker, Transform>(), isInTheWay);
}

bool hasRoom(World& world, const Change& block)
{
    const BlockState before = world.terrain.block(block.pos);
    return block.pos.inWorld() && world.blocks().type(before).replaceable && before != block.state &&
           clearsWalkers(world, block);
}

/// A block and, if it is two high, its other part in the same state.
std::vector<Change> withOtherPart(const BlockTable& blocks, const Change& block)
{
    if (!blocks.type(block.state).has(Property::Part))
        return {block};
    const int other = 1 - blocks.value(block.state, Property::Part);
    return {block, {otherPart(blocks, block), blocks.with(block.state, Property::Part, other)}};
}

} // namespace

Stack dropOf(const Game& game, BlockState state)
{
    return {game.items.ofBlock(game.blocks.type(state).drop.value_or(game.blocks[state].block)), 1};
}

Loot changeBlock(World& world, BlockPos pos, BlockState state)
{
    return changeBlocks(world, std::array{Change{pos, state}});
}

std::optional<BlockPos> placeBlock(World& world, BlockId block, const BlockHit& hit, double yaw)
{
    const BlockTable& blocks = world.blocks();
    // Aiming at grass or the like means the ground that it stands on.
    const bool inPlace = blocks.type(hit.state).replaceable;
    BlockHit against = hit;
    against.face = inPlace ? Face::Up : hit.face;
    Change change{inPlace ? hit.pos : hit.pos.next(hit.face), oriented(blocks, block, against, yaw)};
    change.state = joined(world, change);

    const std::vector<Change> parts = withOtherPart(blocks, change);
    if (!isSupported(world, change) ||
        !std::ranges::all_of(parts, [&](const Change& part) { return hasRoom(world, part); }))
        return std::nullopt;
    changeBlocks(world, parts);
    return change.pos;
}

Loot toggleBlock(World& world, BlockPos pos)
{
    const BlockTable& blocks = world.blocks();
    const BlockState state = world.terrain.block(pos);
    const std::vector<Change> parts = withOtherPart(
        blocks, {pos, blocks.with(state, Property::Open, 1 - blocks.value(state, Property::Open))});
    const bool free =
        std::ranges::all_of(parts, [&](const Change& part) { return clearsWalkers(world, part); });
    return free ? changeBlocks(world, parts) : Loot();
}

Entity wakeBlockEntity(World& world, BlockPos pos)
{
    const int slots = world.blocks().type(world.terrain.block(pos)).slots;
    if (slots > 0 && !world.blockEntities.contains(pos)) {
        const Entity entity = world.blockEntities[pos] = world.entities.create();
        world.entities.add(entity, BlockOwned{pos});
        world.entities.add(entity, Inventory{slots, std::vector<Stack>(slots)});
    }
    return blockEntity(world, pos);
}

Entity blockEntity(const World& world, BlockPos pos)
{
    const auto found = world.blockEntities.find(pos);
    return found == world.blockEntities.end() ? Entity{} : found->second;
}

} // namespace lapidary
