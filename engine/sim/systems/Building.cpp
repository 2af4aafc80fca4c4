#include "content/Reflect.h"
#include "sim/Blocks.h"
#include "sim/systems/Systems.h"

namespace lapidary {
namespace {

constexpr int ticksBetweenRepeats = 15;
constexpr double effortOfDigging = 0.01;

void announce(World& world, EventKind kind, Entity builder, BlockId block, BlockPos pos)
{
    const std::string& name = world.blocks().type(block).name;
    world.events.push_back(
        {kind, name, {{"entity", builder}, {"block", name}, {"position", toValue(pos, *world.game)}}});
}

void collect(World& world, Entity builder, const Loot& loot)
{
    for (const Stack& stack : loot)
        give(world, builder, stack);
}

bool canCarry(Inventory inventory, const Loot& loot, const ItemTable& items)
{
    return std::ranges::all_of(loot,
                               [&](const Stack& stack) { return inventory.add(stack, items).count == 0; });
}

void dig(World& world, Entity digger, const BlockHit& hit)
{
    if (!world.blocks().type(hit.state).breakable)
        return;
    // A block stays while the digger cannot carry all that is stored in it.
    const auto* stored = world.entities.find<Inventory>(blockEntity(world, hit.pos));
    if (stored && !canCarry(world.entities.get<Inventory>(digger), stored->stacks, world.game->items))
        return;
    announce(world, EventKind::BlockDug, digger, world.blocks()[hit.state].block, hit.pos);
    collect(world, digger, changeBlock(world, hit.pos, BlockState::Air));
    give(world, digger, dropOf(*world.game, hit.state));
    tire(world, digger, effortOfDigging);
}

/// Stores the stack in hand, or with an empty hand takes the last one out.
void trade(Inventory& carried, Inventory& stored, const ItemTable& items)
{
    Stack& hand = carried.stacks[carried.selected];
    if (hand.count > 0) {
        hand = stored.add(hand, items);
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
    if (controls.use.pressed)
        announce(world, EventKind::BlockUsed, user, world.blocks()[hit.state].block, hit.pos);

    // Crouching builds against a block that would otherwise open. Opening never repeats.
    if (!controls.crouch.held && (type.slots > 0 || type.has(Property::Open))) {
        if (controls.use.pressed && type.slots > 0)
            trade(inventory, world.entities.edit<Inventory>(wakeBlockEntity(world, hit.pos)),
                  world.game->items);
        if (controls.use.pressed && type.has(Property::Open))
            collect(world, user, toggleBlock(world, hit.pos));
        return;
    }
    const BlockId held = world.game->items[inventory.stacks[inventory.selected].item].block;
    if (held == BlockId::Air)
        return;
    if (const auto pos = placeBlock(world, held, hit, world.entities.get<Transform>(user).yaw)) {
        inventory.take(inventory.selected, 1);
        announce(world, EventKind::BlockPlaced, user, held, *pos);
    }
}

void announceUse(World& world, Entity user)
{
    const auto& inventory = world.entities.get<Inventory>(user);
    if (const Stack held = inventory.stacks[inventory.selected]; held.count > 0) {
        const std::string& name = world.game->items[held.item].name;
        world.events.push_back({EventKind::ItemUsed, name, {{"entity", user}, {"item", name}}});
    }
}

void pick(World& world, Entity picker, const BlockHit& hit)
{
    auto& inventory = world.entities.edit<Inventory>(picker);
    const ItemId item = world.game->items.ofBlock(world.blocks()[hit.state].block);
    const auto found = std::ranges::find(inventory.stacks, item, &Stack::item);
    if (item != ItemId::None && found != inventory.stacks.end())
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
        if (isDead(world, entity) || !world.isAwake(entity))
            continue;
        // The player may just have stepped into another column.
        world.terrain.require(blockAt(world.entities.get<Transform>(entity).position).column(), 1);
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
        if (controls.use.pressed)
            announceUse(world, entity);
        act(uses, use);
    }
}

} // namespace lapidary
