#include "gameplay/bodies/VoxelBodies.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/character/Walker.h"
#include "gameplay/survival/Blocks.h"
#include "sim/World.h"
#include <algorithm>

namespace lapidary {
namespace {

/// The rotation by right angles that is nearest to another.
glm::dmat3 squaredUp(const glm::dmat3& axes)
{
    glm::dmat3 best(1);
    double bestFit = -3;
    for (const Face across : allFaces) {
        for (const Face up : allFaces) {
            const Vec3 x = cornerOf(BlockPos().next(across));
            const Vec3 y = cornerOf(BlockPos().next(up));
            const double fit =
                glm::dot(x, axes[0]) + glm::dot(y, axes[1]) + glm::dot(glm::cross(x, y), axes[2]);
            if (axisOf(across) != axisOf(up) && fit > bestFit)
                std::tie(best, bestFit) = std::pair(glm::dmat3(x, y, glm::cross(x, y)), fit);
        }
    }
    return best;
}

/// A block after such a rotation. It is air if the block cannot lie that way, as a door on its side.
BlockState turnedState(BlockState state, const glm::dmat3& turn, const BlockTable& blocks)
{
    if (turn[1].y == 1) {
        for (Vec3 north(0, 0, -1); north != -turn[2]; north = {-north.z, 0, north.x})
            state = blocks.turned(state);
        return state;
    }
    if (const BlockType& type = blocks.type(state); type.needsSupport || type.has(Property::Part))
        return BlockState::Air;
    const Vec3 grain = glm::abs(turn[axisValues[blocks.value(state, Property::Axis)]]);
    return blocks.with(state, Property::Axis, axisValues[grain.x == 1 ? 0 : grain.y == 1 ? 1 : 2]);
}

struct LandedBlock {
    BlockPos cell;
    BlockPos pos;
    BlockState state = BlockState::Air;
    BlockState turned = BlockState::Air;
    /// Whether the body can rest on it. Leaves give way, unless they are all that it has.
    bool isFirm = true;
};

/// How many blocks would find no room.
struct Loss {
    int firm = 0;
    int soft = 0;
};

/// How a body's blocks would lie in the level.
class Landing {
public:
    Landing(World& world, Entity entity, const glm::dmat3& turn) : m_world(world)
    {
        const auto& body = world.entities.get<Body>(entity);
        const BodyGeometry& geometry = *body.geometry;
        // It turns about its centre of mass.
        const Vec3 centre = body.poseAt(world.entities.get<Transform>(entity)).toWorld(geometry.centreOfMass);
        const Vec3 corner = glm::round(centre + turn * (geometry.gridCorner() - geometry.centreOfMass));
        geometry.voxels.forEach([&](BlockPos cell, BlockState state) {
            blocks.push_back({cell, blockAt(corner + turn * middleOf(cell)), state,
                              turnedState(state, turn, world.blocks()),
                              world.game->traitsOf(state).bears && world.blocks()[state].solid});
        });
        if (std::ranges::none_of(blocks, &LandedBlock::isFirm))
            std::ranges::for_each(blocks, [](LandedBlock& block) { block.isFirm = true; });
        for (const Entity other : targetsIn(world, Box{centre, centre}.grown(glm::length(body.size)))) {
            if (const auto* walker = world.entities.find<Walker>(other))
                m_walkers.push_back(walker->boxAt(world.positionOf(other)));
        }
    }

    [[nodiscard]] bool isFree(BlockPos pos) const
    {
        return pos.inWorld() && m_world.blocks().type(m_world.terrain.block(pos)).replaceable;
    }

    /// Nothing if it would hang in the air or bury a walker.
    [[nodiscard]] std::optional<Loss> lossAt(int rise) const
    {
        Loss loss;
        bool isHeld = false;
        for (const LandedBlock& block : blocks) {
            const BlockPos pos = block.pos.offset(0, rise, 0);
            if (!isFree(pos))
                ++(block.isFirm ? loss.firm : loss.soft);
            else if (std::ranges::any_of(m_walkers, [&](const Box& walker) {
                         return placeBox({}, pos).overlaps(walker.grown(-0.05));
                     }))
                return std::nullopt;
            else if (block.isFirm)
                isHeld = isHeld || pos.y == 0 ||
                         m_world.blocks()[m_world.terrain.block(pos.next(Face::Down))].solid;
        }
        return isHeld ? std::optional(loss) : std::nullopt;
    }

    std::vector<LandedBlock> blocks;

private:
    World& m_world;
    std::vector<Box> m_walkers;
};

/// Writes the blocks, and drops those that find no room. Returns how many it has written.
int land(World& world, Entity entity, const Landing& landing, int rise)
{
    const std::vector cargo = world.entities.get<BodyVoxels>(entity).cargo;
    const Vec3 middle = bodyOf(world.entities, entity).middle();
    retireBody(world, entity);
    std::vector<BlockChange> changes;
    std::vector<std::pair<BlockPos, const Stacks*>> stores;
    Stacks loot;
    for (const LandedBlock& block : landing.blocks) {
        const BlockPos pos = block.pos.offset(0, rise, 0);
        const auto stored = std::ranges::find(cargo, block.cell, &BodyVoxels::Cargo::cell);
        const bool lands = block.turned != BlockState::Air && landing.isFree(pos);
        if (lands)
            changes.push_back({pos, block.turned});
        else if (world.blocks().value(block.state, Property::Part) == 0)
            gatherStacks(loot, yieldOf(world, block.state), world.game->items);
        if (stored != cargo.end() && lands)
            stores.emplace_back(pos, &stored->stacks);
        else if (stored != cargo.end())
            gatherStacks(loot, stored->stacks, world.game->items);
    }
    gatherStacks(loot, changeBlocks(world, changes), world.game->items);
    for (const auto& [pos, stacks] : stores) {
        const Entity store = wakeBlockEntity(world, pos);
        if (const auto* inventory = world.entities.find<Inventory>(store);
            inventory && inventory->stacks.size() == stacks->size())
            world.entities.edit<Inventory>(store).stacks = *stacks;
        else
            gatherStacks(loot, *stacks, world.game->items);
    }
    dropLoot(world, loot, middle);
    return static_cast<int>(changes.size());
}

} // namespace

bool settleBody(World& world, Entity entity, bool insists)
{
    // The cosine of the most that an axis may turn, and the share of its blocks that may be dropped as items.
    constexpr double leastCosine = 0.9;
    constexpr double mostLoss = 0.15;
    const auto* body = world.entities.find<Body>(entity);
    if (!body || !body->hasVoxels() || !world.entities.find<BodyVoxels>(entity) ||
        world.terrain.source()->map())
        return false;
    const glm::dmat3 axes = glm::mat3_cast(body->orientation(world.entities.get<Transform>(entity).yaw));
    const glm::dmat3 turn = squaredUp(axes);
    if (!insists && std::max({glm::dot(axes[0], turn[0]) * std::abs(turn[0].y),
                              glm::dot(axes[1], turn[1]) * std::abs(turn[1].y),
                              glm::dot(axes[2], turn[2]) * std::abs(turn[2].y)}) < leastCosine)
        return false;

    const Landing landing(world, entity, turn);
    std::optional<std::pair<Loss, int>> best;
    for (const int rise : {0, 1, -1, 2}) {
        if (const std::optional loss = landing.lossAt(rise); loss && (!best || loss->firm < best->first.firm))
            best = {*loss, rise};
        if (best && best->first.firm == 0)
            break;
    }
    const double allowed =
        world.game->prefabs.find(dropPrefab) ? mostLoss * static_cast<double>(landing.blocks.size()) : 0;
    if (!insists && (!best || best->first.firm + 0.1 * best->first.soft > allowed))
        return false;
    const int landed = land(world, entity, landing, best ? best->second : 0);
    world.events.push_back({events::bodySettled, {}, {{"entity", entity}, {"blocks", landed}}});
    return true;
}

void settleResting(World& world, std::vector<Entity> entities)
{
    // So many blocks are written in a tick. The other bodies try again in the next.
    double budget = 1500;
    std::ranges::stable_sort(entities, {},
                             [&](Entity entity) { return bodyOf(world.entities, entity).low.y; });
    for (const Entity entity : entities) {
        const std::shared_ptr geometry = world.entities.get<Body>(entity).geometry;
        if (budget < 0)
            world.entities.edit<Body>(entity).asleep = false;
        else if (settleBody(world, entity, false))
            budget -= geometry->volume;
    }
}

} // namespace lapidary
