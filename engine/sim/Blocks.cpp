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

/// What a block becomes, given its neighbours.
BlockState settled(World& world, const Change& block)
{
    const BlockTable& blocks = world.blocks();
    if (blocks.type(block.state).has(Property::Part)) {
        const BlockState other = world.terrain.block(otherPart(blocks, block));
        if (blocks[other].block != blocks[block.state].block ||
            blocks.value(other, Property::Part) == blocks.value(block.state, Property::Part))
            return BlockState::Air;
    }
    return isSupported(world, block) ? joined(world, block) : BlockState::Air;
}

void write(World& world, const Change& change)
{
    const BlockTable& blocks = world.blocks();
    const bool sameBlock = blocks[world.terrain.block(change.pos)].block == blocks[change.state].block;
    world.terrain.setBlock(change.pos, change.state);
    if (sameBlock || !change.pos.inWorld())
        return;
    world.entities.destroy(blockEntity(world, change.pos));
    world.blockEntities.erase(change.pos);
    if (const int slots = blocks.type(change.state).slots; slots > 0) {
        const Entity entity = world.blockEntities[change.pos] = world.entities.create();
        world.entities.add(entity, BlockOwned{change.pos});
        world.entities.add(entity, Inventory{std::vector<Stack>(slots)});
    }
}

void changeBlocks(World& world, std::span<const Change> changes)
{
    std::deque<BlockPos> changed;
    for (const Change& change : changes) {
        write(world, change);
        changed.push_back(change.pos);
    }
    for (; !changed.empty(); changed.pop_front()) {
        for (const Face face : allFaces) {
            const BlockPos pos = changed.front().next(face);
            const BlockState before = world.terrain.block(pos);
            if (const BlockState after = settled(world, {pos, before}); after != before) {
                write(world, {pos, after});
                changed.push_back(pos);
            }
        }
    }
}

BlockState oriented(const BlockTable& blocks, BlockId block, const BlockHit& hit, double yaw)
{
    constexpr std::array valueOfAxis{1, 0, 2};
    const bool sideways = axisOf(hit.face) != 1;
    const bool onWall = sideways && blocks.type(block).has(Property::Wall);
    const bool high = sideways ? hit.point.y > 0.5 : hit.face == Face::Down;

    BlockState state = blocks.defaultState(block);
    state = blocks.with(state, Property::Facing, sideIndex(onWall ? hit.face : opposite(sideOfYaw(yaw))));
    state = blocks.with(state, Property::Wall, onWall ? 1 : 0);
    state = blocks.with(state, Property::Half, high ? 1 : 0);
    return blocks.with(state, Property::Axis, valueOfAxis[axisOf(hit.face)]);
}

bool hasRoom(World& world, const Change& block)
{
    const BlockState before = world.terrain.block(block.pos);
    if (!block.pos.inWorld() || !world.blocks().type(before).replaceable || before == block.state)
        return false;
    const StateInfo& info = world.blocks()[block.state];
    const auto isInTheWay = [&](Entity entity) {
        const Box body =
            world.entities.get<Walker>(entity).boxAt(world.entities.get<Transform>(entity).position);
        return std::ranges::any_of(
            info.boxes, [&](const ShapeBox& box) { return placeBox(box, block.pos).overlaps(body); });
    };
    return !info.solid || std::ranges::none_of(world.entities.with<Walker, Transform>(), isInTheWay);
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

void changeBlock(World& world, BlockPos pos, BlockState state)
{
    changeBlocks(world, std::array{Change{pos, state}});
}

bool placeBlock(World& world, BlockId block, const BlockHit& hit, double yaw)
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
        return false;
    changeBlocks(world, parts);
    return true;
}

bool toggleBlock(World& world, BlockPos pos)
{
    const BlockTable& blocks = world.blocks();
    const BlockState state = world.terrain.block(pos);
    if (!blocks.type(state).has(Property::Open))
        return false;
    changeBlocks(world, withOtherPart(blocks, {pos, blocks.with(state, Property::Open,
                                                                1 - blocks.value(state, Property::Open))}));
    return true;
}

Entity blockEntity(const World& world, BlockPos pos)
{
    const auto found = world.blockEntities.find(pos);
    return found == world.blockEntities.end() ? Entity{} : found->second;
}

} // namespace lapidary
