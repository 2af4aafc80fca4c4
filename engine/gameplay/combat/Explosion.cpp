#include "gameplay/combat/Explosion.h"

#include "content/Reflect.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/survival/Blocks.h"
#include "physics/Obstacles.h"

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

/// Adds to a stack of the same item where there is room, so that a crater does not fill with entities.
void gather(Stacks& heap, const Stacks& more, const ItemTable& items)
{
    for (const Stack& stack : more) {
        const auto same = std::ranges::find_if(heap, [&](const Stack& other) {
            return other.item == stack.item && other.count + stack.count <= items[stack.item].stackSize;
        });
        if (same != heap.end())
            same->count += stack.count;
        else if (stack.count > 0)
            heap.push_back(stack);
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

void carve(World& world, const Blast& blast)
{
    const Game& game = *world.game;
    Random random(world.draw());
    std::vector<BlockChange> holes;
    std::vector<BlockChange> cubes;
    Stacks heap;
    CellRange::of(Box{blast.centre, blast.centre}.grown(blast.radius)).forEach([&](BlockPos pos) {
        const BlockState state = world.terrain.columns().block(pos);
        const BlockType& type = game.blocks.type(state);
        if (!type.breakable || type.form == Form::Liquid)
            return;
        const double reach = blast.radius * (1 - game.traitsOf(state).toughness) * random.range(0.85F, 1);
        if (glm::distance(middleOf(pos), blast.centre) >= reach)
            return;
        holes.push_back({pos, BlockState::Air});
        if (type.form == Form::Cube)
            cubes.push_back({pos, state});
        if (random.chance(keptShare) && game.blocks.value(state, Property::Part) == 0)
            gather(heap, yieldOf(world, state), game.items);
    });
    gather(heap, changeBlocks(world, holes), game.items);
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
