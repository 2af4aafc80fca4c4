#include "content/InputActions.h"
#include "content/Reflect.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Model.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/survival/BlockOwned.h"
#include "gameplay/survival/Blocks.h"
#include "gameplay/survival/Builder.h"
#include "gameplay/survival/Needs.h"
#include "gameplay/survival/Survival.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr int ticksBetweenBites = 45;

void announceItem(World& world, EventKind kind, Entity user, ItemId item)
{
    const std::string& name = world.game->items[item].name;
    world.events.push_back({kind, name, {{"entity", user}, {"item", name}}});
}

/// Returns false if the block does not open.
bool open(World& world, Entity user, const BlockHit& hit)
{
    const BlockType& type = world.blocks().type(hit.state);
    const bool showsScreen = type.slots > 0 || world.game->traitsOf(hit.state).station;
    if (!showsScreen && !type.has(Property::Open))
        return false;
    // Opening never repeats.
    if (!world.entities.get<Controls>(user).use.pressed)
        return true;
    if (type.has(Property::Open))
        release(world, toggleBlock(world, hit.pos), hit.pos, user);
    if (showsScreen) {
        const Entity owned = wakeBlockEntity(world, hit.pos);
        world.entities.edit<Builder>(user).opened = world.entities.find<Inventory>(owned) ? owned : Entity{};
        const auto& screen = world.game->actions.find("inventory")->opens;
        if (user == world.player)
            world.effects.push_back({Effect::Kind::Screen, screen ? screen->name : inventoryScreen});
    }
    return true;
}

/// Each of these returns whether the item in hand was used up.
bool eat(World& world, Entity user, ItemId item)
{
    const auto* fullness = world.entities.find<Fullness>(user);
    const int food = world.game->traitsOf(item).food;
    if (food == 0 || !fullness || fullness->points == fullness->most)
        return false;
    world.entities.edit<Fullness>(user).points = std::min(fullness->most, fullness->points + food);
    world.entities.edit<Builder>(user).wait = ticksBetweenBites;
    announceItem(world, events::itemEaten, user, item);
    return true;
}

bool throwItem(World& world, Entity user, ItemId item)
{
    const ItemTraits& traits = world.game->traitsOf(item);
    const auto& transform = world.entities.get<Transform>(user);
    return traits.throws &&
           throwPrefab(world, traits.throws, user, eyeOf(world.entities, user) - Vec3(0, 0.15, 0),
                       lookDirection(transform.yaw, transform.pitch) * traits.throwSpeed) != Entity{};
}

bool place(World& world, Entity user, ItemId item, const std::optional<BlockHit>& hit)
{
    const BlockId block = world.game->items[item].block;
    const auto pos = hit && block != BlockId::Air
                         ? placeBlock(world, block, *hit, world.entities.get<Transform>(user).yaw)
                         : std::nullopt;
    if (pos) {
        announceBlock(world, events::blockPlaced, user, world.terrain.block(*pos), *pos);
        loosenBlock(world, *pos);
    }
    return pos.has_value();
}

void use(World& world, Entity user)
{
    const auto& controls = world.entities.get<Controls>(user);
    const ItemId item = world.entities.get<Inventory>(user).held().item;
    const auto hit = aimOf(world, user);
    world.entities.edit<Builder>(user).wait = swingTicks;
    if (controls.use.pressed && item != ItemId::None) {
        announceItem(world, events::itemUsed, user, item);
        world.events.back().fields.emplace_back("target", victimOf(world, user));
    }
    if (controls.use.pressed && hit)
        announceBlock(world, events::blockUsed, user, hit->state, hit->pos);

    // Crouching builds against a block that would otherwise open.
    if (hit && !controls.crouch.held && open(world, user, *hit))
        return;
    if (eat(world, user, item) || throwItem(world, user, item) || place(world, user, item, hit)) {
        auto& inventory = world.entities.edit<Inventory>(user);
        inventory.take(inventory.selected, 1);
        world.entities.edit<Builder>(user).swing = swingTicks;
    }
}

void pick(World& world, Entity picker)
{
    const auto hit = aimOf(world, picker);
    auto& inventory = world.entities.edit<Inventory>(picker);
    const ItemId item = hit ? world.game->items.ofBlock(world.blocks()[hit->state].block) : ItemId::None;
    const auto found = std::ranges::find(inventory.stacks, item, &Stack::item);
    if (item != ItemId::None && found != inventory.stacks.end())
        inventory.selected = static_cast<int>(found - inventory.stacks.begin());
}

/// Closes a container that is gone or out of reach.
void checkOpened(World& world, Entity entity)
{
    auto& builder = world.entities.edit<Builder>(entity);
    const auto* owner = world.entities.find<BlockOwned>(builder.opened);
    if (!owner || isDead(world, entity) ||
        glm::distance(middleOf(owner->pos), eyeOf(world.entities, entity)) > builder.reach + 2)
        builder.opened = {};
}

} // namespace

void announceBlock(World& world, EventKind kind, Entity entity, BlockState block, BlockPos pos)
{
    const std::string& name = world.blocks().type(block).name;
    world.events.push_back({kind,
                            name,
                            {{"entity", entity},
                             {"block", name},
                             {"material", world.game->traitsOf(block).material},
                             {"position", toValue(pos, *world.game)}}});
}

void runBuilders(World& world)
{
    for (const Entity entity : world.awake<Builder, Controls, Walker, Inventory>()) {
        checkOpened(world, entity);
        auto& builder = world.entities.edit<Builder>(entity);
        builder.wait = std::max(0, builder.wait - 1);
        builder.swing = std::max(0, builder.swing - 1);
        if (isDead(world, entity)) {
            world.entities.remove<Digging>(entity);
            continue;
        }

        const auto& controls = world.entities.get<Controls>(entity);
        const bool uses = controls.use.pressed || (controls.use.held && builder.wait == 0);
        if (controls.pick)
            pick(world, entity);
        swingAt(world, entity);
        if (uses)
            use(world, entity);
        if (world.entities.find<Gait>(entity) && world.entities.get<Builder>(entity).swing == swingTicks)
            world.entities.edit<Gait>(entity).attacking = swingTicks;
    }
}

} // namespace lapidary
