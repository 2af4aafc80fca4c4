#include "gameplay/bodies/VoxelBodies.h"

#include "gameplay/bodies/BodyShapes.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/survival/Blocks.h"
#include "physics/ShapeQueries.h"
#include "sim/World.h"
#include <algorithm>
#include <map>

namespace lapidary {
namespace {

using Cargoes = std::vector<BodyVoxels::Cargo>;

CellRange cellsAround(std::span<const BlockPos> cells)
{
    Box box{cornerOf(cells.front()), cornerOf(cells.front())};
    for (const BlockPos pos : cells)
        box = box.around({cornerOf(pos), cornerOf(pos)});
    return CellRange::of(box);
}

BlockPos cellFrom(BlockPos low, BlockPos pos)
{
    return pos.offset(-low.x, -low.y, -low.z);
}

/// Gives a new entity its blocks, and puts their middle at a pose.
void fillBody(World& world, Entity entity, VoxelGrid grid, Cargoes cargo, const BodyPose& pose)
{
    setBodyVoxels(world.entities, entity, std::move(grid), std::move(cargo), *world.game);
    auto& body = world.entities.edit<Body>(entity);
    body.setPose(pose, world.entities.edit<Transform>(entity));
    body.wake();
}

Entity spawnRubble(World& world, const Vec3& position)
{
    const Prefab* prefab = world.game->prefabs.find(rubblePrefab);
    // A game may have a prefab of that name for another use.
    const std::size_t component = world.game->components.require(Body::name, "component");
    const bool fits = prefab && prefab->components.contains(component) &&
                      prefab->components.at(component)["shape"] == "voxels";
    const Entity entity = fits ? spawn(world, *prefab, position) : spawn(world, Identity{}, position, {});
    if (entity != Entity{} && !fits)
        world.entities.add(entity, Body());
    return entity;
}

/// Takes out what is stored in the cells that a test picks.
template <typename Test>
Cargoes takeCargo(Cargoes& cargo, Test&& picks)
{
    const auto taken =
        std::ranges::stable_partition(cargo, [&](const BodyVoxels::Cargo& one) { return !picks(one.cell); });
    Cargoes found(taken.begin(), taken.end());
    cargo.erase(taken.begin(), taken.end());
    return found;
}

void unload(const Cargoes& cargo, Stacks& loot)
{
    for (const BodyVoxels::Cargo& one : cargo)
        std::ranges::copy(one.stacks, std::back_inserter(loot));
}

/// A body whose blocks are being changed.
class BodyCutter {
public:
    BodyCutter(World& world, Entity entity)
        : grid(world.entities.get<Body>(entity).geometry->voxels),
          cargo(world.entities.get<BodyVoxels>(entity).cargo), m_world(world), m_entity(entity),
          m_body(world.entities.get<Body>(entity)),
          m_motion(m_body.motionAt(world.entities.get<Transform>(entity)))
    {
    }

    /// Makes a body of each group but the first, which stays. What is not solid becomes loot.
    std::vector<Entity> split(std::span<const std::vector<BlockPos>> groups, Stacks& loot)
    {
        std::vector<Entity> pieces;
        bool hasRest = false;
        for (const std::vector<BlockPos>& group : groups) {
            if (std::ranges::none_of(group,
                                     [this](BlockPos pos) { return m_world.blocks()[grid[pos]].solid; })) {
                for (const BlockPos pos : group) {
                    std::ranges::copy(yieldOf(m_world, grid[pos]), std::back_inserter(loot));
                    grid.set(pos, BlockState::Air);
                }
            } else if (const Entity piece = std::exchange(hasRest, true) ? breakOff(group) : Entity{};
                       piece != Entity{}) {
                pieces.push_back(piece);
            }
        }
        unload(takeCargo(cargo, [this](BlockPos cell) { return grid[cell] == BlockState::Air; }), loot);
        if (hasRest) {
            // It keeps its whole grid, so that its joints stay where they are.
            setBodyVoxels(m_world.entities, m_entity, std::move(grid), std::move(cargo), *m_world.game);
            inheritMotion(m_entity);
        } else {
            retireBody(m_world, m_entity);
        }
        return pieces;
    }

    VoxelGrid grid;
    Cargoes cargo;

private:
    void inheritMotion(Entity entity)
    {
        auto& body = m_world.entities.edit<Body>(entity);
        const Vec3 centre =
            body.poseAt(m_world.entities.get<Transform>(entity)).toWorld(body.geometry->centreOfMass);
        body.setVelocities({.velocity = velocityAt(m_body, m_motion, centre), .spin = m_motion.spin});
        body.wake();
    }

    Entity breakOff(std::span<const BlockPos> group)
    {
        const CellRange range = cellsAround(group);
        const Vec3 middle = m_motion.pose.toWorld(m_body.geometry->gridCorner() +
                                                  (cornerOf(range.low) + cornerOf(range.high) + 1.0) / 2.0);
        const Entity piece = spawnRubble(m_world, middle);
        if (piece == Entity{})
            return piece;
        VoxelGrid own(cellFrom(range.low, range.high).offset(1, 1, 1));
        for (const BlockPos pos : group) {
            own.set(cellFrom(range.low, pos), grid[pos]);
            grid.set(pos, BlockState::Air);
        }
        Cargoes carried = takeCargo(
            cargo, [&](BlockPos cell) { return own[cellFrom(range.low, cell)] != BlockState::Air; });
        for (BodyVoxels::Cargo& one : carried)
            one.cell = cellFrom(range.low, one.cell);
        auto& body = m_world.entities.edit<Body>(piece);
        std::tie(body.friction, body.bounce, body.gravity, body.solid, body.settles) =
            std::tie(m_body.friction, m_body.bounce, m_body.gravity, m_body.solid, m_body.settles);
        fillBody(m_world, piece, std::move(own), std::move(carried), {middle, m_motion.pose.orientation});
        inheritMotion(piece);
        m_world.events.push_back({events::bodySplit, {}, {{"entity", m_entity}, {"piece", piece}}});
        return piece;
    }

    World& m_world;
    Entity m_entity;
    Body m_body;
    BodyMotion m_motion;
};

} // namespace

Entity detachBlocks(World& world, std::span<const BlockPos> cells, bool settles)
{
    if (std::ranges::none_of(cells,
                             [&](BlockPos pos) { return world.blocks()[world.terrain.block(pos)].solid; }))
        return {};
    const CellRange range = cellsAround(cells);
    const Vec3 middle = (cornerOf(range.low) + cornerOf(range.high) + 1.0) / 2.0;
    const Entity entity = spawnRubble(world, middle);
    if (entity == Entity{})
        return entity;

    VoxelGrid grid(cellFrom(range.low, range.high).offset(1, 1, 1));
    Cargoes cargo;
    std::vector<BlockChange> holes;
    for (const BlockPos pos : cells) {
        const BlockState state = world.terrain.block(pos);
        grid.set(cellFrom(range.low, pos), state);
        holes.push_back({pos, BlockState::Air});
        if (const Entity store =
                world.blocks().type(state).slots > 0 ? wakeBlockEntity(world, pos) : Entity{};
            world.entities.find<Inventory>(store)) {
            Stacks& stacks = world.entities.edit<Inventory>(store).stacks;
            cargo.push_back({cellFrom(range.low, pos), std::exchange(stacks, Stacks(stacks.size()))});
        }
    }
    const Stacks loot = changeBlocks(world, holes);
    fillBody(world, entity, std::move(grid), std::move(cargo), {middle});
    if (world.entities.get<Identity>(entity).prefab.empty())
        world.entities.edit<Body>(entity).settles = settles;
    dropStacks(world, loot, middle);
    return entity;
}

Stacks removeFromBody(World& world, Entity entity, std::span<const BlockPos> cells,
                      std::vector<Entity>* pieces)
{
    BodyCutter cutter(world, entity);
    for (const BlockPos cell : cells)
        cutter.grid.set(cell, BlockState::Air);
    Stacks loot;
    const std::vector made = cutter.split(cutter.grid.connectedGroups(), loot);
    if (pieces)
        pieces->insert(pieces->end(), made.begin(), made.end());
    return loot;
}

std::vector<Entity> shatterBody(World& world, Entity entity, int count)
{
    BodyCutter cutter(world, entity);
    std::vector<BlockPos> blocks;
    cutter.grid.forEach([&](BlockPos pos, BlockState) { blocks.push_back(pos); });
    // Halving the largest piece across its longest side gives pieces of a size, which do not interlock.
    Random random(world.draw());
    std::vector<std::span<BlockPos>> parts{blocks};
    while (std::ssize(parts) < count) {
        std::span<BlockPos>& largest = *std::ranges::max_element(parts, {}, &std::span<BlockPos>::size);
        const CellRange range = cellsAround(largest);
        const Vec3 size = cornerOf(range.high) - cornerOf(range.low);
        const int axis = size.y >= std::max(size.x, size.z) ? 1 : size.x >= size.z ? 0 : 2;
        if (size[axis] == 0)
            break;
        const double cut = cornerOf(range.low)[axis] + size[axis] * random.range(0.35F, 0.65F);
        const std::span<BlockPos> beyond =
            std::ranges::stable_partition(largest, [&](BlockPos pos) { return cornerOf(pos)[axis] <= cut; });
        largest = largest.first(largest.size() - beyond.size());
        parts.push_back(beyond);
    }
    std::vector<std::uint16_t> regions(cutter.grid.cells().size());
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const BlockPos pos : parts[part])
            regions[cutter.grid.indexOf(pos)] = static_cast<std::uint16_t>(part);
    }
    Stacks loot;
    std::vector pieces = cutter.split(cutter.grid.connectedGroups(regions), loot);
    dropStacks(world, loot, bodyOf(world.entities, entity).middle());
    pieces.insert(pieces.begin(), entity);
    return pieces;
}

void retireBody(World& world, Entity entity)
{
    world.entities.remove<BodyVoxels>(entity);
    auto& body = world.entities.edit<Body>(entity);
    body.structure = {};
    body.geometry = nullptr;
    body.solid = false;
    body.kinematic = true;
    body.setVelocities({});
    if (!world.isPlayer(entity))
        world.removed.insert(entity);
}

std::optional<BodyBlockHit> castRayAtVoxels(const World& world, const Vec3& from, const Vec3& direction,
                                            double reach)
{
    std::optional<BodyBlockHit> nearest;
    const Vec3 to = from + direction * reach;
    for (const Entity entity : world.entities.countOf<BodyVoxels>() == 0
                                   ? std::vector<Entity>()
                                   : collidersIn(world, Box{from, from}.around({to, to}))) {
        const auto* body = world.entities.find<Body>(entity);
        if (!body || !body->hasVoxels() || !world.entities.find<BodyVoxels>(entity))
            continue;
        const BodyPose pose = body->poseAt(world.entities.get<Transform>(entity));
        if (const std::optional hit =
                castRayAtBody(from, direction, nearest ? nearest->distance : reach, *body->geometry, pose)) {
            const BlockPos cell =
                blockAt(pose.toLocal(hit->point - hit->normal / 64.0) - body->geometry->gridCorner());
            if (const BlockState state = body->geometry->voxels[cell]; state != BlockState::Air)
                nearest = {entity, cell, state, hit->point, hit->distance};
        }
    }
    return nearest;
}

} // namespace lapidary
