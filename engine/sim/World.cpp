#include "sim/World.h"

#include "physics/RigidWorld.h"
#include "sim/timelines/Director.h"

namespace lapidary {

World::World(std::shared_ptr<const Game> definitions, Ground ground, WorkerPool& workers)
    : game(std::move(definitions)), terrain(std::make_shared<ColumnSource>(game, std::move(ground)), workers),
      variables(*game), bullets{std::vector<Flock>(game->patterns.size())}, soundsFreeAt(game->sounds.size())
{
}

World::~World() = default;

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

bool World::isHeard(EventKind kind, Entity subject) const
{
    const auto* identity = entities.find<Identity>(subject);
    return identity && hears && hears(kind, identity->prefab);
}

void World::refuse(Limit limit)
{
    if (warned[static_cast<std::size_t>(limit)])
        return;
    warned.set(static_cast<std::size_t>(limit));
    const std::string most = limit == Limit::OfEntities ? std::to_string(maxEntities) + " entities"
                                                        : std::to_string(maxBullets) + " bullets";
    effects.push_back({Effect::Kind::Fault, "the world has reached the limit of " + most +
                                                ", and makes no more until some are gone"});
}

std::uint64_t World::draw()
{
    Random numbers(random);
    const std::uint64_t number = numbers.next();
    random = numbers.state();
    return number;
}

namespace {

/// Unless `own` is nothing, it stands for those of the components that the game declares.
Entity makeEntity(World& world, const Identity& identity, const Vec3& position,
                  const ComponentValues& components, const Value& own)
{
    Entities& entities = world.entities;
    if (entities.count() >= maxEntities) {
        world.refuse(World::Limit::OfEntities);
        return {};
    }
    const Entity entity = entities.create();
    entities.add(entity, identity);
    entities.add(entity, Transform{});
    if (!own.isNothing())
        entities.add(entity, OwnComponents{own});
    for (const auto& [component, value] : components) {
        if (own.isNothing() || component < engineComponentTypes().size())
            writeComponent(entities, entity, component, value, *world.game);
    }

    auto& transform = entities.edit<Transform>(entity);
    transform.position = position;
    transform.mend();
    if (entities.find<Walker>(entity))
        entities.edit<Walker>(entity).fallFrom = transform.position.y;
    if (const auto* respawn = entities.find<Respawn>(entity); respawn && respawn->position == Vec3())
        entities.edit<Respawn>(entity).position = transform.position;
    if (world.isHeard(EventKind::Spawn, entity))
        world.raise(EventKind::Spawn, entity, {{"entity", entity}});
    return entity;
}

} // namespace

Entity spawn(World& world, const Prefab& prefab, const Vec3& position)
{
    return makeEntity(world, {prefab.name}, position, prefab.components, prefab.own);
}

Entity spawn(World& world, const Identity& identity, const Vec3& position, const ComponentValues& components)
{
    return makeEntity(world, identity, position, components, {});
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
    } else if (world.entities.find<Swarm>(entity)) {
        auto& swarm = world.entities.edit<Swarm>(entity);
        add(swarm.velocity, 1 / swarm.weight);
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

void startPhaseTimeline(World& world)
{
    try {
        if (const std::optional timeline = world.currentPhase().timeline)
            startTimeline(world, *timeline);
    } catch (const Error& error) {
        world.effects.push_back({Effect::Kind::Fault, error.what()});
    }
}

void changePhase(World& world, std::size_t phase)
{
    const std::string& name = world.game->phases[phase].name;
    if (phase < Phase::playing) {
        world.effects.push_back({phase == Phase::title ? Effect::Kind::Title : Effect::Kind::Pause});
    } else if (name != world.phase) {
        if (const std::optional timeline = world.currentPhase().timeline)
            stopTimeline(world, *timeline);
        announcePhase(world, std::exchange(world.phase, name), name);
        startPhaseTimeline(world);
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
