#include "gameplay/combat/Explosion.h"

#include "content/Reflect.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/survival/Blocks.h"
#include "physics/Obstacles.h"

#include "gameplay/bodies/VoxelBodies.h"
#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr double strongestThrow = 16;
constexpr float keptShare = 0.3F;
constexpr int debrisPerRadius = 6;

/// The share of its corners and its middle that the blast reaches.
double exposureOf(const World& world, const Box& box, const Vec3& centre)
{
    int reached = 0;
    for (unsigned corner = 0; corner <= 8; ++corner) {
        const Vec3 side = Vec3(corner & 1U, corner >> 1 & 1U, corner >> 2 & 1U) - 0.5;
        const Vec3 point = box.middle() + (corner < 8 ? side * 0.8 * (box.high - box.low) : Vec3());
        reached += isClearBetween(world.terrain.columns(), world.blocks(), centre, point) ? 1 : 0;
    }
    return reached / 9.0;
}

void strike(World& world, const Blast& blast)
{
    const Entities& entities = world.entities;
    for (const Entity entity : collidersIn(world, Box{blast.centre, blast.centre}.grown(2 * blast.radius))) {
        const Box box = bodyOf(entities, entity);
        const double nearness =
            1 - glm::distance(box.nearestTo(blast.centre), blast.centre) / (2 * blast.radius);
        if (nearness <= 0 || world.removed.contains(entity) ||
            glm::distance(box.middle(), blast.centre) > 2 * blast.radius + 4)
            continue;
        const double force = nearness * exposureOf(world, box, blast.centre);
        hurt(world, entity, static_cast<int>(std::lround(blast.damage * force)), DamageCause::Explosion,
             blast.source);
        if (force > 0)
            push(world, entity,
                 (directionOf(box.middle() - blast.centre) + Vec3(0, 0.3, 0)) * (strongestThrow * force));
    }
}

void throwDebris(World& world, const Blast& blast, std::span<const BlockChange> broken, Random& random)
{
    const Game& game = *world.game;
    const int count =
        std::min(static_cast<int>(broken.size()), static_cast<int>(blast.radius * debrisPerRadius));
    for (int piece = 0; piece < count; ++piece) {
        const BlockChange& block = broken[random.below(static_cast<int>(broken.size()))];
        const Vec3 from = middleOf(block.pos);
        const Vec3 outwards = directionOf(from - blast.centre) * Vec3(5, 0, 5);
        const Entity entity = launch(world, game.prefabs.find(debrisPrefab), from,
                                     outwards + jitter(random, 3) + Vec3(0, 8 + blast.radius, 0));
        setFigure(world, entity, game.items.ofBlock(game.blocks[block.state].block));
        if (world.entities.find<Body>(entity))
            world.entities.edit<Body>(entity).spin = jitter(random, 500);
    }
}

/// Whether the blast breaks a block that lies so far from it. If so, it may add the block's drops to a heap.
bool breaks(World& world, const Blast& blast, BlockState state, double distance, Random& random, Stacks& heap)
{
    const Game& game = *world.game;
    const BlockType& type = game.blocks.type(state);
    if (!type.breakable || type.form == Form::Liquid ||
        distance >= blast.radius * (1 - game.traitsOf(state).toughness) * random.range(0.85F, 1))
        return false;
    if (random.chance(keptShare) && game.blocks.value(state, Property::Part) == 0)
        gatherStacks(heap, yieldOf(world, state), game.items);
    return true;
}

/// Blows a hole into each body of voxels, and throws its pieces.
void carveBodies(World& world, const Blast& blast, Random& random, Stacks& heap)
{
    Entities& entities = world.entities;
    for (const Entity entity : collidersIn(world, Box{blast.centre, blast.centre}.grown(blast.radius))) {
        const auto* body = entities.find<Body>(entity);
        if (!body || !body->hasVoxels() || !entities.find<BodyVoxels>(entity))
            continue;
        const std::shared_ptr geometry = body->geometry;
        const Vec3 centre =
            body->poseAt(entities.get<Transform>(entity)).toLocal(blast.centre) - geometry->gridCorner();
        std::vector<BlockPos> holes;
        geometry->voxels.forEach([&](BlockPos cell, BlockState state) {
            if (const double distance = glm::distance(middleOf(cell), centre);
                distance < blast.radius && breaks(world, blast, state, distance, random, heap))
                holes.push_back(cell);
        });
        std::vector pieces{entity};
        if (!holes.empty())
            gatherStacks(heap, removeFromBody(world, entity, holes, &pieces), world.game->items);
        for (const Entity piece : pieces) {
            // It gives as much momentum as to the stone that would fill half its radius.
            const Box bounds = bodyOf(entities, piece);
            auto& thrown = entities.edit<Body>(piece);
            BodyMotion motion = thrown.motionAt(entities.get<Transform>(piece));
            const double mass = std::min(thrown.mass, 100 * blast.radius * blast.radius * blast.radius);
            applyImpulse(thrown, motion,
                         (directionOf(bounds.middle() - blast.centre) + Vec3(0, 0.3, 0)) *
                             (mass * strongestThrow / 2),
                         (bounds.middle() + bounds.nearestTo(blast.centre)) / 2.0);
            thrown.setVelocities(motion);
            thrown.wake();
        }
    }
}

void carve(World& world, const Blast& blast)
{
    const Game& game = *world.game;
    Random random(world.draw());
    std::vector<BlockChange> holes;
    std::vector<BlockChange> cubes;
    Stacks heap;
    CellRange::of(Box{blast.centre, blast.centre}.grown(blast.radius)).forEach([&](BlockPos pos) {
        const BlockState state = world.terrain.columns().block(pos);
        if (!breaks(world, blast, state, glm::distance(middleOf(pos), blast.centre), random, heap))
            return;
        holes.push_back({pos, BlockState::Air});
        if (game.blocks.type(state).form == Form::Cube)
            cubes.push_back({pos, state});
    });
    carveBodies(world, blast, random, heap);
    gatherStacks(heap, changeBlocks(world, holes), game.items);
    dropStacks(world, heap, blast.centre);
    throwDebris(world, blast, cubes, random);
}

} // namespace

void explode(World& world, const Blast& blast)
{
    world.events.push_back({events::explosion,
                            {},
                            {{"position", toValue(blast.centre, *world.game)},
                             {"radius", blast.radius},
                             {"source", blast.source}}});
    if (blast.radius <= 0)
        return;
    world.terrain.require(blockAt(blast.centre).column(),
                          floorToInt((2 * blast.radius + 12) / sectionSize) + 1);
    strike(world, blast);
    carve(world, blast);
}

} // namespace lapidary
