#include "sim/Blocks.h"
#include "sim/systems/Systems.h"

namespace lapidary {
namespace {

constexpr int ticksBetweenRepeats = 15;
constexpr double effortOfDigging = 0.01;

/// Returns false if some of it did not fit.
bool collect(Inventory& inventory, const Loot& loot)
{
    bool fitted = true;
    for (const Stack& stack : loot)
        fitted = inventory.add(stack).count == 0 && fitted;
    return fitted;
}

void dig(World& world, Entity digger, const BlockHit& hit)
{
    if (!world.blocks().type(hit.state).breakable)
        return;
    auto& inventory = world.entities.edit<Inventory>(digger);
    // A block stays while the digger cannot carry all that is stored in it.
    const auto* stored = world.entities.find<Inventory>(blockEntity(world, hit.pos));
    if (Inventory trial = inventory; stored && !collect(trial, stored->stacks))
        return;
    collect(inventory, changeBlock(world, hit.pos, BlockState::Air));
    inventory.add(dropOf(world.blocks(), hit.state));
    tire(world, digger, effortOfDigging);
}

/// Stores the stack in hand, or with an empty hand takes the last one out.
void trade(Inventory& carried, Inventory& stored)
{
    Stack& hand = carried.stacks[carried.selected];
    if (hand.count > 0) {
        hand = stored.add(hand);
        return;
    }
    const auto last = std::find_if(stored.stacks.rbegin(), stored.stacks.rend(),
                                   [](Stack stack) { return stack.count > 0; });
    if (last != stored.stacks.rend())
        std::swap(hand, *last);
}

void use(World& world, Entity user, const BlockHit& hit)
{
    const auto& controls = world.entities.get<Controls>(user);
    auto& inventory = world.entities.edit<Inventory>(user);
    const BlockType& type = world.blocks().type(hit.state);

    // Crouching builds against a block that would otherwise open. Opening never repeats.
    if (!controls.crouch.held && (type.slots > 0 || type.has(Property::Open))) {
        if (controls.use.pressed && type.slots > 0)
            trade(inventory, world.entities.edit<Inventory>(wakeBlockEntity(world, hit.pos)));
        if (controls.use.pressed && type.has(Property::Open))
            collect(inventory, toggleBlock(world, hit.pos));
        return;
    }
    const Stack held = inventory.stacks[inventory.selected];
    if (held.count > 0 && placeBlock(world, held.item, hit, world.entities.get<Transform>(user).yaw))
        inventory.take(inventory.selected, 1);
}

void pick(World& world, Entity picker, const BlockHit& hit)
{
    auto& inventory = world.entities.edit<Inventory>(picker);
    const BlockId block = world.blocks()[hit.state].block;
    const auto found = std::ranges::find(inventory.stacks, block, &Stack::item);
    if (found != inventory.stacks.end())
        inventory.selected = static_cast<int>(found - inventory.stacks.begin());
}

} // namespace

std::optional<BlockHit> aimOf(const World& world, Entity builder)
{
    const auto& transform = world.entities.get<Transform>(builder);
    return castRay(world.terrain.columns(), world.blocks(),
                   world.entities.get<Walker>(builder).eyeAt(transform.position),
                   lookDirection(transform.yaw, transform.pitch), world.entities.get<Builder>(builder).reach);
}

void runBuilders(World& world)
{
    for (const Entity entity : world.entities.with<Builder, Controls, Walker, Transform, Inventory>()) {
        if (isDead(world, entity))
            continue;
        const auto& controls = world.entities.get<Controls>(entity);
        auto& builder = world.entities.edit<Builder>(entity);
        builder.wait = std::max(0, builder.wait - 1);
        const auto fires = [&](const Button& button) {
            return button.pressed || (button.held && builder.wait == 0);
        };
        const bool digs = fires(controls.dig);
        const bool uses = fires(controls.use);
        if (digs || uses)
            builder.wait = ticksBetweenRepeats;

        const auto act = [&](bool wanted, void (*deed)(World&, Entity, const BlockHit&)) {
            if (const auto hit = wanted ? aimOf(world, entity) : std::nullopt)
                deed(world, entity, *hit);
        };
        act(controls.pick, pick);
        act(digs, dig);
        act(uses, use);
    }
}

} // namespace lapidary
