#include "gameplay/survival/Blocks.h"

#include "gameplay/bodies/BodyTracker.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Walker.h"
#include "gameplay/survival/BlockOwned.h"
#include "gameplay/survival/Drops.h"
#include "gameplay/survival/Survival.h"

#include "gameplay/bodies/Collapse.h"
#include <deque>

namespace lapidary {
namespace {

int sideIndex(Face side)
{
    return static_cast<int>(std::ranges::find(sideFaces, side) - sideFaces.begin());
}

bool isSturdy(World& world, BlockPos pos, Face face)
{
    return (world.blocks()[world.terrain.block(pos)].sturdyFaces & bitOf(face)) != 0;
}

/// Where the other part of a block that is two high lies.
BlockPos otherPart(const BlockTable& blocks, const BlockChange& block)
{
    return block.pos.next(blocks.value(block.state, Property::Part) == 0 ? Face::Up : Face::Down);
}

bool isSupported(World& world, const BlockChange& block)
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

BlockState joinedToNeighbours(World& world, BlockChange block)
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

bool lacksOtherPart(World& world, const BlockChange& block)
{
    const BlockTable& blocks = world.blocks();
    if (!blocks.type(block.state).has(Property::Part))
        return false;
    const BlockState other = world.terrain.block(otherPart(blocks, block));
    return blocks[other].block != blocks[block.state].block ||
           blocks.value(other, Property::Part) == blocks.value(block.state, Property::Part);
}

/// With no entity, the cell loses its entry.
void indexBlockEntity(World& world, BlockPos pos, Entity entity)
{
    const auto put = [&index = world.cache<BlockEntityIndex>().entities, pos](Entity owned) {
        const Entity before = std::exchange(index[pos], owned);
        if (owned == Entity{})
            index.erase(pos);
        return before;
    };
    world.undo.add([put, before = put(entity)] { put(before); });
}

/// Makes the entity of the block in a cell, with its slots and its prefab's components. Unless it is
/// `needed`, a block that has neither gets none.
Entity addBlockEntity(World& world, BlockPos pos, bool isNeeded)
{
    const BlockState state = world.terrain.block(pos);
    const int slots = world.blocks().type(state).slots;
    const PrefabRef prefab = world.game->traitsOf(state).entity;
    if (slots == 0 && !prefab && !isNeeded)
        return {};
    if (world.entities.count() >= maxEntities && slots == 0) {
        world.refuse(maxEntities, "entities");
        return {};
    }
    Entity entity = prefab ? spawn(world, world.game->prefabs[prefab.index()], footOfBlock(pos)) : Entity{};
    entity = entity == Entity{} ? world.entities.create() : entity;
    indexBlockEntity(world, pos, entity);
    world.entities.add(entity, BlockOwned{pos});
    if (slots > 0)
        world.entities.add(entity, Inventory{slots, Stacks(slots)});
    return entity;
}

/// Schedules block updates for the liquids and the falling blocks round a cell.
void unsettle(World& world, BlockPos pos)
{
    const auto stirs = [&](BlockPos cell) {
        const BlockTraits& traits = world.game->traitsOf(world.terrain.block(cell));
        return traits.flows || traits.falls;
    };
    if (stirs(pos) || std::ranges::any_of(allFaces, [&](Face face) { return stirs(pos.next(face)); }))
        world.undo.append(world.unsettled, pos);
}

bool bearsLess(const Game& game, BlockState state, BlockState before)
{
    return !game.blocks[state].solid || (game.traitsOf(before).bears && !game.traitsOf(state).bears);
}

void write(World& world, const BlockChange& change, Stacks& loot)
{
    const BlockTable& blocks = world.blocks();
    const BlockState before = world.terrain.block(change.pos);
    if (before == change.state || !change.pos.inWorld())
        return;
    const bool sameBlock = blocks[before].block == blocks[change.state].block;
    if (!sameBlock && blocks.type(before).slots > 0)
        wakeBlockEntity(world, change.pos);
    if (const Entity owned = sameBlock ? Entity{} : blockEntity(world, change.pos); owned != Entity{}) {
        if (const auto* stored = world.entities.find<Inventory>(owned))
            std::ranges::copy(stored->stacks, std::back_inserter(loot));
        removeBlockEntity(world, change.pos);
    }
    world.terrain.setBlock(change.pos, change.state);
    if (!sameBlock)
        addBlockEntity(world, change.pos, false);
    world.cache<BodyTracker>().disturb(change.pos.section(), world.undo);
    if (world.game->collapses && blocks[before].solid && bearsLess(*world.game, change.state, before))
        noteUndermined(world, change.pos, before);
    unsettle(world, change.pos);
}

/// What a block becomes, given its neighbours.
BlockState settled(World& world, const BlockChange& block, Stacks& loot)
{
    if (lacksOtherPart(world, block))
        return BlockState::Air; // the other part gave the drop
    if (isSupported(world, block))
        return joinedToNeighbours(world, block);
    std::ranges::copy(yieldOf(world, block.state), std::back_inserter(loot));
    return BlockState::Air;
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

/// Whether a box within a body's bounds meets one of its parts.
bool overlapsParts(const Entities& entities, Entity entity, const Box& box)
{
    const auto& body = entities.get<Body>(entity);
    const BodyPose pose = body.poseAt(entities.get<Transform>(entity));
    return !body.geometry || std::ranges::any_of(body.geometry->parts, [&](const ConvexPart& part) {
        return part.boundsAt(pose).overlaps(box);
    });
}

bool isUnobstructed(const World& world, const BlockChange& block)
{
    const StateInfo& info = world.blocks()[block.state];
    const auto isInTheWay = [&](Entity entity) {
        const auto* walker = world.entities.find<Walker>(entity);
        if (!walker && !world.entities.find<Body>(entity))
            return false;
        // A body at rest lies a little inside what it rests on.
        const Box body = walker ? walker->boxAt(world.entities.get<Transform>(entity).position)
                                : bodyOf(world.entities, entity).grown(-0.05);
        return std::ranges::any_of(info.boxes, [&](const ShapeBox& box) {
            return placeBox(box, block.pos).overlaps(body) &&
                   (walker || overlapsParts(world.entities, entity, placeBox(box, block.pos).grown(-0.05)));
        });
    };
    return !info.solid ||
           std::ranges::none_of(
               targetsIn(world, Box{cornerOf(block.pos), cornerOf(block.pos) + 1.0}.grown(1)), isInTheWay);
}

/// A block and, if it is two high, its other part in the same state.
std::vector<BlockChange> withOtherPart(const BlockTable& blocks, const BlockChange& block)
{
    if (!blocks.type(block.state).has(Property::Part))
        return {block};
    const int other = 1 - blocks.value(block.state, Property::Part);
    return {block, {otherPart(blocks, block), blocks.with(block.state, Property::Part, other)}};
}

} // namespace

Stacks yieldOf(World& world, BlockState state)
{
    const BlockTraits& traits = world.game->traitsOf(state);
    Stacks stacks = traits.loot.empty() ? Stacks() : rollLoot(traits.loot, Random(world.draw()));
    if (traits.drop != ItemId::None)
        stacks.push_back({traits.drop, 1});
    return stacks;
}

void release(World& world, const Stacks& stacks, BlockPos pos, Entity to)
{
    if (world.game->prefabs.find(dropPrefab))
        return dropStacks(world, stacks, middleOf(pos));
    for (const Stack& stack : stacks)
        give(world, to, stack);
}

Stacks changeBlocks(World& world, std::span<const BlockChange> changes)
{
    Stacks loot;
    std::deque<BlockPos> changed;
    for (const BlockChange& change : changes) {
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

Stacks changeBlock(World& world, BlockPos pos, BlockState state)
{
    return changeBlocks(world, std::array{BlockChange{pos, state}});
}

void fillBlocks(World& world, const Fill& box)
{
    const BlockType& type = world.blocks().type(box.block);
    const BlockTraits& traits = world.game->traitsOf(box.block);
    const bool isInert = !type.needsSupport && type.properties.empty() && type.slots == 0 && !traits.entity &&
                         !traits.falls && !traits.flows;
    const CellRange inner{box.low.offset(1, 1, 1), box.high.offset(-1, -1, -1)};
    for (BlockPos pos = box.low; pos.y <= box.high.y; ++pos.y) {
        for (pos.z = box.low.z; pos.z <= box.high.z; ++pos.z) {
            for (pos.x = box.low.x; pos.x <= box.high.x; ++pos.x) {
                // All the neighbours of an inner cell are replaced too, so they need not settle.
                if (isInert && inner.contains(pos) && (pos.x & 15) != 0 &&
                    blockEntity(world, pos) == Entity{})
                    world.terrain.setBlock(pos, box.block);
                else
                    changeBlock(world, pos, box.block);
            }
        }
    }
}

bool hasRoom(World& world, const BlockChange& block)
{
    const BlockState before = world.terrain.block(block.pos);
    return block.pos.inWorld() && world.blocks().type(before).replaceable && before != block.state &&
           isUnobstructed(world, block);
}

void overwriteBlocks(World& world, std::span<const BlockChange> changes)
{
    for (const BlockChange& change : changes) {
        if (const BlockState before = world.terrain.block(change.pos);
            world.blocks()[before].form != Form::Liquid)
            dropStacks(world, yieldOf(world, before), middleOf(change.pos));
    }
    dropStacks(world, changeBlocks(world, changes), middleOf(changes.front().pos));
}

std::optional<BlockPos> placeBlock(World& world, BlockId block, const BlockHit& hit, double yaw)
{
    const BlockTable& blocks = world.blocks();
    // Aiming at grass or the like means the ground that it stands on.
    const bool inPlace = blocks.type(hit.state).replaceable;
    BlockHit against = hit;
    against.face = inPlace ? Face::Up : hit.face;
    BlockChange change{inPlace ? hit.pos : hit.pos.next(hit.face), oriented(blocks, block, against, yaw)};
    change.state = joinedToNeighbours(world, change);

    const std::vector<BlockChange> parts = withOtherPart(blocks, change);
    if (!isSupported(world, change) ||
        !std::ranges::all_of(parts, [&](const BlockChange& part) { return hasRoom(world, part); }))
        return std::nullopt;
    overwriteBlocks(world, parts);
    return change.pos;
}

Stacks toggleBlock(World& world, BlockPos pos)
{
    const BlockTable& blocks = world.blocks();
    const BlockState state = world.terrain.block(pos);
    const std::vector<BlockChange> parts = withOtherPart(
        blocks, {pos, blocks.with(state, Property::Open, 1 - blocks.value(state, Property::Open))});
    const bool free =
        std::ranges::all_of(parts, [&](const BlockChange& part) { return isUnobstructed(world, part); });
    return free ? changeBlocks(world, parts) : Stacks();
}

Entity wakeBlockEntity(World& world, BlockPos pos, bool isNeeded)
{
    const Entity made = blockEntity(world, pos) == Entity{} ? addBlockEntity(world, pos, isNeeded) : Entity{};
    if (Inventory* inventory =
            world.entities.find<Inventory>(made) ? &world.entities.edit<Inventory>(made) : nullptr) {
        // The loot is seeded by the position alone, as if it had always been there.
        Random random(deriveSeed(world.seed, pos.x, pos.y, pos.z));
        for (const Stack& stack :
             rollLoot(world.game->traitsOf(world.terrain.block(pos)).contents, Random(random.next()))) {
            const int first = random.below(inventory->size);
            inventory->add(stack, world.game->items, first, first + inventory->size);
        }
    }
    return blockEntity(world, pos);
}

void removeBlockEntity(World& world, BlockPos pos)
{
    const Entity owned = blockEntity(world, pos);
    indexBlockEntity(world, pos, {});
    if (!world.entities.find<Identity>(owned))
        return world.entities.destroy(owned);
    world.entities.remove<BlockOwned>(owned);
    world.removed.insert(owned);
}

Entity blockEntity(const World& world, BlockPos pos)
{
    const auto& owned = world.cache<BlockEntityIndex>().entities;
    const auto found = owned.find(pos);
    return found == owned.end() ? Entity{} : found->second;
}

} // namespace lapidary
