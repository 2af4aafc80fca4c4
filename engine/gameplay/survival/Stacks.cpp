#include "gameplay/character/Character.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/survival/BlockOwned.h"
#include "gameplay/survival/Builder.h"
#include "gameplay/survival/Crafting.h"
#include "gameplay/survival/Drops.h"
#include "gameplay/survival/Survival.h"

namespace lapidary {

namespace {

/// A slot of the player, or of the block that they have opened.
struct Slot {
    Inventory* inventory = nullptr;
    int index = 0;

    [[nodiscard]] Stack& stack() const { return inventory->stacks[index]; }
};

/// A count of 0 or less stands for all.
int countOf(double given, int all)
{
    return given >= 1 && given < all ? static_cast<int>(given) : all;
}

class Hands {
public:
    Hands(World& world, Entity player)
        : m_world(world), m_player(player), m_own(world.entities.edit<Inventory>(player))
    {
        const auto* builder = world.entities.find<Builder>(player);
        if (builder && world.entities.find<BlockOwned>(builder->opened) &&
            world.entities.find<Inventory>(builder->opened))
            m_opened = &world.entities.edit<Inventory>(builder->opened);
    }

    void dispatch(const Action& action)
    {
        if (action.kind == actions::craft)
            return craft(action.x, action.y);
        if (action.kind == actions::moveStack)
            return move(slotAt(action.value["from"]), slotAt(action.value["to"]),
                        action.value["count"].number());
        const auto slot = slotAt(action.x == -1 ? m_own.selected : action.x);
        if (slot && action.kind == actions::quickMove)
            quickMove(*slot);
        else if (slot && action.kind == actions::dropStack)
            drop(*slot, countOf(action.y, slot->stack().count));
    }

private:
    [[nodiscard]] std::optional<Slot> slotAt(const Value& given) const
    {
        const double number = given.as<double>() || given.as<std::int64_t>() ? given.number() : -1;
        if (number >= 0 && number < m_own.size)
            return Slot{&m_own, static_cast<int>(number)};
        if (m_opened && number >= firstContainerSlot && number < firstContainerSlot + m_opened->size)
            return Slot{m_opened, static_cast<int>(number) - firstContainerSlot};
        return std::nullopt;
    }

    /// A whole stack changes places with one of another item. A part of one does not.
    void move(const std::optional<Slot>& from, const std::optional<Slot>& to, double wanted) const
    {
        if (!from || !to || &from->stack() == &to->stack())
            return;
        const Stack source = from->stack();
        const int count = countOf(wanted, source.count);
        if (to->stack().count == 0 || (to->stack().item == source.item && to->stack().wear == source.wear)) {
            const Stack left = to->inventory->add({source.item, count, source.wear}, m_world.game->items,
                                                  to->index, to->index + 1);
            from->inventory->take(from->index, count - left.count);
        } else if (count == source.count) {
            std::swap(from->stack(), to->stack());
        }
    }

    /// Between the player and what is open, or else between the hotbar and the other rows.
    void quickMove(const Slot& slot)
    {
        const ItemTable& items = m_world.game->items;
        const int first = m_own.hotbarStart();
        const int end = std::min(first + hotbarSize, m_own.size);
        Stack& stack = slot.stack();
        if (m_opened)
            stack = (slot.inventory == &m_own ? *m_opened : m_own).add(stack, items);
        else if (slot.index >= first && slot.index < end)
            stack = m_own.add(stack, items, end, first + m_own.size);
        else
            stack = m_own.add(stack, items, first, end);
    }

    /// Returns false if it cannot lie on the ground.
    [[nodiscard]] bool toss(const Stack& stack) const
    {
        constexpr int ticksOutOfReach = 90;
        const auto& transform = m_world.entities.get<Transform>(m_player);
        const Vec3 velocity = lookDirection(transform.yaw, transform.pitch) * 5.0 + Vec3(0, 1.5, 0);
        return dropStack(m_world, stack, eyeOf(m_world.entities, m_player) - Vec3(0, 0.3, 0), velocity,
                         ticksOutOfReach) != Entity{};
    }

    void drop(const Slot& slot, int count) const
    {
        if (toss({slot.stack().item, count, slot.stack().wear}))
            slot.inventory->take(slot.index, count);
    }

    /// Crafts a recipe some times, and stops before anything would not fit.
    void craft(double index, double times)
    {
        const Game& game = *m_world.game;
        if (index < 0 || index >= static_cast<double>(game.recipes.size()))
            return;
        const Recipe& recipe = game.recipes[static_cast<std::size_t>(index)];
        if (!isAtStation(recipe, stationsNear(m_world.entities.get<Transform>(m_player).position,
                                              m_world.terrain.columns(), game)))
            return;

        int made = 0;
        for (int left = static_cast<int>(std::clamp<double>(times, 1, maxStackSize)); left > 0; --left) {
            Inventory after = m_own;
            if (!takeNeeds(recipe, after) || after.add({recipe.item, recipe.count}, game.items).count > 0)
                break;
            m_own = std::move(after);
            made += recipe.count;
        }
        const std::string& name = game.items[recipe.item].name;
        if (made > 0)
            m_world.events.push_back(
                {events::itemCrafted, name, {{"entity", m_player}, {"item", name}, {"count", made}}});
    }

    World& m_world;
    Entity m_player;
    Inventory& m_own;
    Inventory* m_opened = nullptr;
};

/// `value + steps` on a ring of `size`.
int cycle(int value, double steps, int size)
{
    return (value + static_cast<int>(std::fmod(steps, size)) + size) % size;
}

void select(Inventory& inventory, const Action& action)
{
    int place = inventory.selected % hotbarSize;
    int row = inventory.selected / hotbarSize;
    if (action.kind == actions::cycleRow)
        row = cycle(row, action.x, inventory.rows());
    else if (action.kind == actions::cycleSlot)
        place = cycle(place, action.x, std::min(hotbarSize, inventory.size - row * hotbarSize));
    else if (action.x >= 0 && action.x < hotbarSize)
        place = static_cast<int>(action.x);
    inventory.selected = std::min(row * hotbarSize + place, inventory.size - 1);
}

} // namespace

void handleStacks(World& world)
{
    Entities& entities = world.entities;
    for (const Entity entity : entities.with<Action>()) {
        const auto& action = entities.get<Action>(entity);
        const Entity player = world.playerAt(action.player);
        if (action.kind == actions::closeContainer && entities.find<Builder>(player))
            entities.edit<Builder>(player).opened = {};
        const bool aboutStacks = action.kind == actions::moveStack || action.kind == actions::quickMove ||
                                 action.kind == actions::dropStack || action.kind == actions::craft;
        if (aboutStacks && entities.find<Inventory>(player) && !isDead(world, player))
            Hands(world, player).dispatch(action);
    }
}

int give(World& world, Entity entity, Stack stack)
{
    if (!world.entities.find<Inventory>(entity))
        return stack.count;
    const int left = world.entities.edit<Inventory>(entity).add(stack, world.game->items).count;
    if (stack.item != ItemId::None && left < stack.count) {
        const std::string& name = world.game->items[stack.item].name;
        world.events.push_back(
            {events::itemGained, name, {{"entity", entity}, {"item", name}, {"count", stack.count - left}}});
        if (world.isPlayer(entity))
            world.effects.push_back({.kind = Effect::Kind::Pickup,
                                     .item = stack.item,
                                     .amount = static_cast<double>(stack.count - left)});
    }
    return left;
}

void wearHeldItem(World& world, Entity entity, int uses)
{
    const auto* inventory = world.entities.find<Inventory>(entity);
    const ItemId item = inventory ? inventory->held().item : ItemId::None;
    const int durability = world.game->traitsOf(item).durability;
    if (durability == 0)
        return;
    auto& own = world.entities.edit<Inventory>(entity);
    if ((own.stacks[own.selected].wear += uses) < durability)
        return;
    own.stacks[own.selected].wear = 0;
    own.take(own.selected, 1);
    const std::string& name = world.game->items[item].name;
    world.events.push_back({events::itemBroke, name, {{"entity", entity}, {"item", name}}});
}

void selectSlots(World& world)
{
    Entities& entities = world.entities;
    for (const Entity entity : entities.with<Action>()) {
        const auto& action = entities.get<Action>(entity);
        const Entity player = world.playerAt(action.player);
        const bool selects = action.kind == actions::selectSlot || action.kind == actions::cycleSlot ||
                             action.kind == actions::cycleRow;
        if (selects && entities.find<Inventory>(player))
            select(entities.edit<Inventory>(player), action);
    }
}

} // namespace lapidary
