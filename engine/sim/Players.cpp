#include "sim/Players.h"

namespace lapidary {
namespace {

void addPlayer(World& world, int number)
{
    const Prefab& prefab = world.game->prefabs[world.game->player];
    const Transform first = world.entities.get<Transform>(world.player);
    const Entity entity =
        spawn(world, {prefab.name, "player" + std::to_string(number)}, first.position, prefab.components);
    if (entity == Entity{})
        return;
    world.entities.edit<Transform>(entity).yaw = first.yaw;
    world.guests.resize(std::max<std::size_t>(world.guests.size(), number - 1));
    world.guests[number - 2] = entity;
    world.events.push_back({events::playerJoined, {}, {{"player", number}, {"entity", entity}}});
}

} // namespace

void seatPlayers(World& world)
{
    for (const Entity entity : world.entities.with<Action>()) {
        const ActionKind kind = world.entities.get<Action>(entity).kind;
        const int number = world.entities.get<Action>(entity).player;
        const bool isPresent = world.playerAt(number) != Entity{};
        if (kind == actions::join && !isPresent && number <= world.game->players)
            addPlayer(world, number);
        else if (kind == actions::leave && isPresent && number > 1)
            removePlayer(world, number);
    }
}

void removePlayer(World& world, int number)
{
    SparseList<Entity>& guests = world.undo.edit(world.guests);
    const Entity entity = std::exchange(guests[number - 2], {});
    while (!guests.empty() && guests.back() == Entity{})
        guests.pop_back();
    world.removed.insert(entity);
    world.events.push_back({events::playerLeft, {}, {{"player", number}, {"entity", entity}}});
}

} // namespace lapidary
