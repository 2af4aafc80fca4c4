#include "sim/World.h"

#include "physics/RigidWorld.h"

namespace lapidary {

double World::days() const
{
    return startDays + static_cast<double>(played - levelSince) * secondsPerTick / game->sky.daySeconds;
}

int World::lightAt(BlockPos pos)
{
    constexpr double nightDimming = 11;
    const double sun = sineCosine((days() - 0.25) * 360).sine;
    const auto dimming = static_cast<int>(std::lround(nightDimming * std::clamp(0.4 - 3 * sun, 0.0, 1.0)));
    terrain.require(pos.column(), 1);
    terrain.relight();
    return std::max(terrain.columns().light(LightChannel::Block, pos),
                    terrain.columns().light(LightChannel::Sky, pos) - dimming);
}

AwakeArea World::awakeArea() const
{
    return {blockAt(entities.get<Transform>(player).position).column()};
}

bool World::isAwake(Entity entity) const
{
    return awakeArea().contains(entities.get<Transform>(entity).position);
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
        if (entity == world.player)
            world.effects.push_back({.kind = Effect::Kind::Pickup,
                                     .item = stack.item,
                                     .amount = static_cast<double>(stack.count - left)});
    }
    return left;
}

void push(World& world, Entity entity, const Vec3& velocity)
{
    constexpr double lightMass = 50;
    const auto add = [&](Vec3& to, double share) {
        to = glm::clamp(to + velocity * share, -RigidWorld::fastest, RigidWorld::fastest);
    };
    if (world.entities.find<Walker>(entity)) {
        auto& walker = world.entities.edit<Walker>(entity);
        add(walker.velocity, 1);
        walker.onGround = walker.onGround && velocity.y <= 0;
    } else if (world.entities.find<Body>(entity)) {
        auto& body = world.entities.edit<Body>(entity);
        add(body.velocity, std::min(1.0, lightMass / body.mass));
        body.wake();
    }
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
