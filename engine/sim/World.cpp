#include "sim/World.h"

#include "content/MapLevel.h"
#include "content/PrefabChildren.h"
#include "physics/RigidWorld.h"
#include "sim/Feature.h"
#include "sim/PlaceIndex.h"
#include "sim/Waking.h"

namespace lapidary {

World::World(std::shared_ptr<const Game> definitions, Ground ground, WorkerPool& workers)
    : game(std::move(definitions)), terrain(std::make_shared<ColumnSource>(game, std::move(ground)), workers),
      variables(*game), states(makeFeatureStates(*game))
{
}

World::~World() = default;

std::int64_t World::clock() const
{
    return std::llround(startDays * game->sky.daySeconds * ticksPerSecond) +
           static_cast<std::int64_t>(played - levelSince);
}

int World::lightAt(BlockPos pos)
{
    constexpr double nightDimming = 11;
    const double sun = sineCosine((days() - 0.25) * 360).sine;
    const auto dimming = static_cast<int>(std::lround(nightDimming * std::clamp(0.4 - 3 * sun, 0.0, 1.0)));
    terrain.require(pos.column(), 1);
    terrain.relight();
    return std::max(terrain.columns().blockLight(pos),
                    terrain.columns().light(LightChannel::Sky, pos) - dimming);
}

bool World::isSideView() const
{
    const MapLevel* map = terrain.source()->map();
    return map && map->isSideView();
}

double World::gravityScale() const
{
    const std::optional index = game->levels.indexOf(level);
    return index ? game->level(*index).gravityScale : 1;
}

const std::shared_ptr<const AwakeArea>& World::sharedAwakeArea() const
{
    if (!m_awakeArea)
        m_awakeArea = findAwakeArea(*this, nullptr);
    return m_awakeArea;
}

bool World::renewAwakeArea()
{
    std::shared_ptr area = findAwakeArea(*this, m_awakeArea);
    if (area == m_awakeArea)
        return false;
    m_awakeArea = std::move(area);
    if (!m_awakeArea->isComplete())
        refuse(maxAwakeColumns, "awake columns");
    return true;
}

bool World::isAwake(Entity entity) const
{
    return awakeArea().contains(entities.get<Transform>(entity).position);
}

const IndexSet& World::awakeEntities() const
{
    return cache<PlaceIndex>().update(entities).within(sharedAwakeArea());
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

void World::refuse(std::size_t limit, std::string_view things)
{
    if (m_refused.contains(things))
        return;
    m_refused.emplace(things);
    effects.push_back({Effect::Kind::Fault, "the world has reached the limit of " + std::to_string(limit) +
                                                ' ' + std::string(things) +
                                                ", and makes no more until some are gone"});
}

void World::warnOnce(const std::string& text)
{
    constexpr std::size_t mostWarnings = 64;
    if (m_refused.size() <= mostWarnings && m_refused.insert(text).second)
        effects.push_back({Effect::Kind::Fault, m_refused.size() <= mostWarnings
                                                    ? text
                                                    : "there are more warnings, which are left out"});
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
    if (entities.count() >= maxEntities) {
        world.refuse(maxEntities, "entities");
        return {};
    }
    const Entity entity = entities.create();
    entities.add(entity, identity);
    entities.add(entity, Transform{});
    for (const auto& [component, value] : components)
        writeComponent(entities, entity, component, value, *world.game);

    auto& transform = entities.edit<Transform>(entity);
    transform.position = position;
    if (world.isSideView())
        standOnSideMap(transform);
    transform.sanitize();
    notify(&Hooks::spawned, world, entity);
    if (world.isHeard(events::spawn, entity))
        world.raise(events::spawn, entity, {{"entity", entity}});
    if (const Prefab* prefab = world.game->nestsPrefabs ? world.game->prefabs.find(identity.prefab) : nullptr;
        prefab && !prefab->children.empty()) {
        const Transform parent = entities.get<Transform>(entity);
        std::vector<Entity> children;
        for (const Prefab::Child& child : prefab->children) {
            const Level::Placement placed =
                placeChild(child, parent.position, world.isSideView() ? 0 : parent.yaw, *world.game);
            children.push_back(spawn(world, {world.game->prefabs[child.prefab].name, child.name},
                                     placed.position, placed.components));
        }
        notify(&Hooks::childrenSpawned, world, entity, children);
    }
    return entity;
}

Entity spawn(World& world, const Prefab& prefab, const Vec3& position)
{
    return spawn(world, {prefab.name}, position, prefab.components);
}

void announcePhase(World& world, const std::string& from, const std::string& to)
{
    world.events.push_back({events::phaseLeave, from, {{"phase", from}, {"to", to}}});
    world.events.push_back({events::phaseEnter, to, {{"phase", to}, {"from", from}}});
}

void changePhase(World& world, std::size_t phase)
{
    const std::string& name = world.game->phases[phase].name;
    if (phase < Phase::playing) {
        world.effects.push_back({phase == Phase::title ? Effect::Kind::Title : Effect::Kind::Pause});
    } else if (name != world.phase) {
        notify(&Hooks::phaseLeft, world);
        announcePhase(world, std::exchange(world.undo.edit(world.phase), name), name);
        notify(&Hooks::phaseEntered, world);
        world.undo.edit(world.phaseSince) = world.tick;
    }
}

} // namespace lapidary
