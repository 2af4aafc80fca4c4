#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Controls.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/combat/Health.h"
#include "gameplay/pointer/Pointing.h"
#include "gameplay/survival/Blocks.h"
#include "gameplay/survival/Builder.h"
#include "gameplay/survival/Survival.h"

#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/VoxelBodies.h"
#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr double effortOfDigging = 0.02;
constexpr double effortOfBlow = 0.03;
constexpr double longestBlow = 3.5;
constexpr int ticksBetweenBlows = 20;
constexpr int ticksBetweenBlocks = 6;

bool suits(const ItemTraits& tool, const BlockTraits& block)
{
    return !block.tool.empty() && sameName(tool.tool, block.tool);
}

bool canCarry(Inventory inventory, const Stacks& stacks, const ItemTable& items)
{
    return std::ranges::all_of(stacks,
                               [&](const Stack& stack) { return inventory.add(stack, items).count == 0; });
}

/// Where nothing can lie on the ground, a block stays while the digger cannot carry all that is stored in it.
bool canTakeAll(const World& world, Entity digger, const Stacks& stored)
{
    return world.game->prefabs.find(dropPrefab) ||
           canCarry(world.entities.get<Inventory>(digger), stored, world.game->items);
}

/// `remove` takes the block away, and gives what it stored.
void harvest(World& world, Entity digger, const BlockHit& hit, const std::function<Stacks()>& remove)
{
    announceBlock(world, events::blockDug, digger, hit.state, hit.pos);
    const bool harvests =
        canHarvest(*world.game, hit.state, world.entities.get<Inventory>(digger).held().item);
    release(world, remove(), hit.pos, digger);
    if (harvests)
        release(world, yieldOf(world, hit.state), hit.pos, digger);
    addExhaustion(world, digger, effortOfDigging);
    if (world.game->traitsOf(hit.state).hardness > 0)
        wearHeldItem(world, digger);
}

void breakBlock(World& world, Entity digger, const BlockHit& hit)
{
    const auto* stored = world.entities.find<Inventory>(wakeBlockEntity(world, hit.pos));
    if (!stored || canTakeAll(world, digger, stored->stacks))
        harvest(world, digger, hit, [&] { return changeBlock(world, hit.pos, BlockState::Air); });
}

/// A block that can be dug: one of the level, or of a body.
struct DigTarget {
    /// Where it is in the level.
    BlockHit hit;
    Entity body = {};
    /// Its place in the level, or in the body's own grid.
    BlockPos cell = hit.pos;
};

void breakTarget(World& world, Entity digger, const DigTarget& target)
{
    if (target.body == Entity{})
        return breakBlock(world, digger, target.hit);
    const BlockHit& hit = target.hit;
    const std::vector<BodyVoxels::Cargo>& cargo = world.entities.get<BodyVoxels>(target.body).cargo;
    const auto stored = std::ranges::find(cargo, target.cell, &BodyVoxels::Cargo::cell);
    if (stored == cargo.end() || canTakeAll(world, digger, stored->stacks))
        harvest(world, digger, hit,
                [&] { return removeFromBody(world, target.body, std::array{target.cell}); });
}

/// Whether one of two is attached to the other, as a sword or a driver is.
bool isAttachedPair(const Entities& entities, Entity one, Entity other)
{
    const auto holds = [&](Entity parent, Entity child) {
        return entities.find<Attached>(child) && entities.get<Attached>(child).to.entity() == parent;
    };
    return holds(one, other) || holds(other, one);
}

std::optional<DigTarget> targetOf(const World& world, Entity builder)
{
    const AimRay ray = aimRayOf(world, builder, world.entities.get<Builder>(builder).reach);
    const std::optional hit =
        castRay(world.terrain.columns(), world.blocks(), ray.origin, ray.direction, ray.reach);
    if (const std::optional inBody =
            castRayAtVoxels(world, ray.origin, ray.direction,
                            hit ? glm::distance(ray.origin, cornerOf(hit->pos) + hit->point) : ray.reach))
        return DigTarget{
            {blockAt(inBody->point - ray.direction / 64.0), inBody->state}, inBody->body, inBody->cell};
    return hit ? std::optional(DigTarget{*hit}) : std::nullopt;
}

/// Returns whether it is still at work on the block.
bool dig(World& world, Entity digger, const DigTarget& target)
{
    const BlockHit& hit = target.hit;
    auto& builder = world.entities.edit<Builder>(digger);
    const BlockTraits& block = world.game->traitsOf(hit.state);
    if (block.hardness == 0) {
        builder.wait = builder.swing = swingTicks;
        breakTarget(world, digger, target);
        return false;
    }

    const ItemTraits& tool = world.game->traitsOf(world.entities.get<Inventory>(digger).held().item);
    const auto* before = world.entities.find<Digging>(digger);
    const double progress =
        (before && before->pos == target.cell && before->body == target.body.id() ? before->progress : 0) +
        (suits(tool, block) ? tool.speed : 1) * secondsPerTick / block.hardness;
    if (progress > 1 - 1e-9) {
        builder.wait = ticksBetweenBlocks;
        breakTarget(world, digger, target);
        return false;
    }
    if (builder.swing == 0) {
        builder.swing = swingTicks;
        announceBlock(world, events::blockHit, digger, hit.state, hit.pos);
    }
    world.entities.add(digger, Digging{target.cell, progress, target.body.id()});
    return true;
}

void strike(World& world, Entity striker, Entity victim)
{
    auto& builder = world.entities.edit<Builder>(striker);
    const auto& transform = world.entities.get<Transform>(striker);
    builder.wait = ticksBetweenBlows;
    builder.swing = swingTicks;
    world.raise(events::attack, striker, {{"entity", striker}, {"target", victim}});
    const ItemTraits& weapon = world.game->traitsOf(world.entities.get<Inventory>(striker).held().item);
    hurt(world, victim, builder.damage + weapon.damage, DamageCause::Blow, striker);
    knockBack(world, victim, lookDirection(transform.yaw, 0), builder.knockback);
    addExhaustion(world, striker, effortOfBlow);
    wearHeldItem(world, striker);
}

} // namespace

bool canHarvest(const Game& game, BlockState block, ItemId held)
{
    const BlockTraits& traits = game.traitsOf(block);
    return traits.toolLevel == 0 ||
           (suits(game.traitsOf(held), traits) && game.traitsOf(held).toolLevel >= traits.toolLevel);
}

std::optional<BlockHit> aimOf(const World& world, Entity builder)
{
    const std::optional target = targetOf(world, builder);
    return target && target->body == Entity{} ? std::optional(target->hit) : std::nullopt;
}

Entity victimOf(const World& world, Entity builder)
{
    const Entities& entities = world.entities;
    const auto [eye, direction, reach] =
        aimRayOf(world, builder, std::min(longestBlow, entities.get<Builder>(builder).reach));
    double nearest = reach;
    Entity victim;
    for (const Entity other : targetsIn(world, Box{eye, eye}.grown(nearest + 0.1))) {
        const bool hittable =
            entities.find<Health>(other) ? !isDead(world, other) : entities.find<Body>(other) != nullptr;
        if (other == builder || !hittable || entities.find<BodyVoxels>(other) ||
            isAttachedPair(entities, builder, other) ||
            glm::distance(entities.get<Transform>(other).position, eye) > 8)
            continue;
        const Box box = bodyOf(entities, other).grown(0.1);
        if (const double distance = box.nearestTo(eye) == eye ? 0 : distanceToBox(box, eye, direction);
            distance < nearest) {
            nearest = distance;
            victim = other;
        }
    }
    // Plants do not shield the victim.
    return victim != Entity{} &&
                   isClearBetween(world.terrain.columns(), world.blocks(), eye, eye + direction * nearest)
               ? victim
               : Entity{};
}

void swingAt(World& world, Entity builder)
{
    const Button& button = world.entities.get<Controls>(builder).dig;
    const bool rested = world.entities.get<Builder>(builder).wait == 0;
    bool digging = false;
    if (button.pressed || (button.held && rested)) {
        const Entity victim = victimOf(world, builder);
        const std::optional target = targetOf(world, builder);
        if (victim != Entity{} && rested)
            strike(world, builder, victim);
        else if (victim == Entity{} && target && world.blocks().type(target->hit.state).breakable)
            digging = dig(world, builder, *target);
        else if (button.pressed && world.entities.get<Builder>(builder).swing == 0)
            world.entities.edit<Builder>(builder).swing = swingTicks;
    }
    if (!digging)
        world.entities.remove<Digging>(builder);
}

} // namespace lapidary
