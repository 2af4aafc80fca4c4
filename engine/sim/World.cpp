#include "sim/World.h"

namespace lapidary {

bool World::isNear(ColumnPos column) const
{
    const ColumnPos centre = blockAt(entities.get<Transform>(player).position).column();
    return std::max(std::abs(column.x - centre.x), std::abs(column.z - centre.z)) <= awakeDistance;
}

bool World::isAwake(Entity entity) const
{
    return isNear(blockAt(entities.get<Transform>(entity).position).column());
}

void World::raise(EventKind kind, Entity subject, Value::Record fields)
{
    if (const auto* identity = entities.find<Identity>(subject))
        events.push_back({kind, identity->prefab, std::move(fields)});
}

std::uint64_t World::draw()
{
    Random numbers(random);
    const std::uint64_t number = numbers.next();
    random = numbers.state();
    return number;
}

Entity spawn(World& world, const Identity& identity, const Vec3& position, const ComponentValues& components)
{
    Entities& entities = world.entities;
    if (entities.count() >= maxEntities)
        throw Error("the world already has the limit of " + std::to_string(maxEntities) + " entities");
    const Entity entity = entities.create();
    entities.add(entity, identity);
    entities.add(entity, Transform{});
    for (const auto& [component, value] : components)
        writeComponent(entities, entity, component, value, *world.game);

    auto& transform = entities.edit<Transform>(entity);
    transform.position = position;
    transform.mend();
    if (entities.find<Walker>(entity))
        entities.edit<Walker>(entity).fallFrom = transform.position.y;
    if (const auto* respawn = entities.find<Respawn>(entity); respawn && respawn->position == Vec3())
        entities.edit<Respawn>(entity).position = transform.position;
    world.raise(EventKind::Spawn, entity, {{"entity", entity}});
    return entity;
}

int give(World& world, Entity entity, Stack stack)
{
    if (!world.entities.find<Inventory>(entity))
        return stack.count;
    const int left = world.entities.edit<Inventory>(entity).add(stack, world.game->items).count;
    if (stack.item != ItemId::None && left < stack.count) {
        const std::string& name = world.game->items[stack.item].name;
        world.events.push_back({EventKind::ItemGained,
                                name,
                                {{"entity", entity}, {"item", name}, {"count", stack.count - left}}});
    }
    return left;
}

void announcePhase(World& world, const std::string& from, const std::string& to)
{
    world.events.push_back({EventKind::PhaseLeave, from, {{"phase", from}, {"to", to}}});
    world.events.push_back({EventKind::PhaseEnter, to, {{"phase", to}, {"from", from}}});
}

void changePhase(World& world, std::size_t phase)
{
    const std::string& name = world.game->phases[phase].name;
    if (phase < Phase::playing) {
        world.effects.push_back({phase == Phase::title ? Effect::Kind::Title : Effect::Kind::Pause});
    } else if (name != world.phase) {
        announcePhase(world, std::exchange(world.phase, name), name);
        world.phaseSince = world.tick;
    }
}

void startTimer(World& world, Timer timer)
{
    constexpr std::size_t mostTimers = 1000;
    std::erase_if(world.timers, [&](const Timer& other) {
        return sameName(other.name, timer.name) && other.data == timer.data;
    });
    if (world.timers.size() >= mostTimers)
        throw Error("the limit of " + std::to_string(mostTimers) + " timers are running already");
    const auto place = std::ranges::upper_bound(world.timers, timer.due, {}, &Timer::due);
    world.timers.insert(place, std::move(timer));
}

} // namespace lapidary
