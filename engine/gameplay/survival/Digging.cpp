#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Controls.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/combat/Health.h"
#include "gameplay/pointer/Pointing.h"
#include "gameplay/survival/Blocks.h"
#include "gameplay/survival/Builder.h"
#include "gameplay/survival/Survival.h"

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

void breakBlock(World& world, Entity digger, const BlockHit& hit)
{
    // Where nothing can lie on the ground, a block stays while the digger cannot carry all that is stored in
    // it.
    const auto* stored = world.entities.find<Inventory>(wakeBlockEntity(world, hit.pos));
    const auto& inventory = world.entities.get<Inventory>(digger);
    if (stored && !world.game->prefabs.find(dropPrefab) &&
        !canCarry(inventory, stored->stacks, world.game->items))
        return;

    announceBlock(world, events::blockDug, digger, hit.state, hit.pos);
    const bool harvests = canHarvest(*world.game, hit.state, inventory.held().item);
    release(world, changeBlock(world, hit.pos, BlockState::Air), hit.pos, digger);
    if (harvests)
        release(world, yieldOf(world, hit.state), hit.pos, digger);
    addExhaustion(world, digger, effortOfDigging);
    if (world.game->traitsOf(hit.state).hardness > 0)
        wearHeldItem(world, digger);
}

/// Returns whether it is still at work on the block.
bool dig(World& world, Entity digger, const BlockHit& hit)
{
    auto& builder = world.entities.edit<Builder>(digger);
    const BlockTraits& block = world.game->traitsOf(hit.state);
    if (block.hardness == 0) {
        builder.wait = builder.swing = swingTicks;
        breakBlock(world, digger, hit);
        return false;
    }

    const ItemTraits& tool = world.game->traitsOf(world.entities.get<Inventory>(digger).held().item);
    const auto* before = world.entities.find<Digging>(digger);
    const double progress = (before && before->pos == hit.pos ? before->progress : 0) +
                            (suits(tool, block) ? tool.speed : 1) * secondsPerTick / block.hardness;
    if (progress > 1 - 1e-9) {
        builder.wait = ticksBetweenBlocks;
        breakBlock(world, digger, hit);
        return false;
    }
    if (builder.swing == 0) {
        builder.swing = swingTicks;
        announceBlock(world, events::blockHit, digger, hit.state, hit.pos);
    }
    world.entities.add(digger, Digging{hit.pos, progress});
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
    const AimRay ray = aimRayOf(world, builder, world.entities.get<Builder>(builder).reach);
    return castRay(world.terrain.columns(), world.blocks(), ray.origin, ray.direction, ray.reach);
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
        if (other == builder || !hittable || glm::distance(entities.get<Transform>(other).position, eye) > 8)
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
        const auto hit = aimOf(world, builder);
        if (victim != Entity{} && rested)
            strike(world, builder, victim);
        else if (victim == Entity{} && hit && world.blocks().type(hit->state).breakable)
            digging = dig(world, builder, *hit);
        else if (button.pressed && world.entities.get<Builder>(builder).swing == 0)
            world.entities.edit<Builder>(builder).swing = swingTicks;
    }
    if (!digging)
        world.entities.remove<Digging>(builder);
}

} // namespace lapidary
