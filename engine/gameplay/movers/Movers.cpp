#include "gameplay/movers/Movers.h"

#include "content/MapLevel.h"
#include "content/Reading.h"
#include "content/Reflect.h"
#include "core/Bearings.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Solids.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Health.h"
#include "gameplay/movers/Waypoints.h"
#include "sim/ComponentTypeOf.h"

namespace lapidary {
namespace {

/// Aims a mover that has reached a point at the one after. Returns whether that was an end of its path.
bool passPoint(Mover& mover, int count)
{
    const bool isEnd = mover.next == (mover.backwards ? 1 : count);
    mover.arrived = isEnd && (mover.mode == PathMode::Once || count == 1);
    if (isEnd && !mover.arrived)
        mover.waitLeft = static_cast<int>(std::lround(mover.wait * ticksPerSecond));
    mover.backwards = mover.backwards != (isEnd && mover.mode == PathMode::PingPong);
    if (!mover.arrived)
        mover.next = (mover.next - 1 + (mover.backwards ? count - 1 : 1)) % count + 1;
    return isEnd;
}

/// Where a tick takes a mover, and whether it reaches an end on the way.
std::pair<Vec3, bool> advance(Mover& mover, const Waypoints& points, Vec3 position)
{
    bool ends = false;
    double left = mover.speed * secondsPerTick;
    for (int passed = 0; passed <= points.count() && mover.isMoving(); ++passed) {
        const Vec3 way = points.at(mover.next) - position;
        const double length = glm::length(way);
        mover.travelled += std::min(length, left);
        if (length > left)
            return {snapToGrid(position + way * (left / length)), ends};
        left -= length;
        position = points.at(mover.next);
        ends = passPoint(mover, points.count()) || ends;
    }
    return {position, ends};
}

void faceAlong(World& world, Entity entity, const Vec3& way)
{
    if (way.x != 0 || way.z != 0)
        world.entities.edit<Transform>(entity).yaw = yawAlong(way);
}

/// Returns whether it has reached an end.
bool steerWalker(World& world, Entity entity, Mover& mover, const Waypoints& points)
{
    const double topSpeed = world.entities.get<Walker>(entity).walkSpeed;
    const Vec3 way = (points.at(mover.next) - world.positionOf(entity)) * Vec3(1, 0, 1);
    const double stride = std::min(mover.speed, topSpeed) * secondsPerTick;
    if (glm::length(way) < 0.1 + stride)
        return passPoint(mover, points.count());
    faceAlong(world, entity, way);
    world.entities.edit<Controls>(entity).forward = mover.speed < topSpeed ? mover.speed / topSpeed : 1;
    mover.travelled += stride;
    return false;
}

void moveMover(World& world, Entity entity)
{
    Entities& entities = world.entities;
    Mover mover = entities.get<Mover>(entity);
    const Waypoints points(mover.path, world.terrain.source()->map());
    const bool walks = entities.find<Walker>(entity) != nullptr;
    if (points.count() == 0 || mover.arrived)
        return;
    mover.next = std::min(mover.next, points.count());

    bool ends = false;
    if (!mover.isMoving() || isDead(world, entity)) {
        mover.waitLeft = std::max(0, mover.waitLeft - 1);
    } else if (walks) {
        ends = steerWalker(world, entity, mover, points);
    } else {
        const Vec3 from = world.positionOf(entity);
        Vec3 to{};
        std::tie(to, ends) = advance(mover, points, from);
        if (!isPlatform(entities, entity))
            entities.edit<Transform>(entity).position = to;
        else if (const Entity victim = movePlatform(world, entity, to - from); victim != Entity{})
            return world.raise(events::moverBlocked, entity, {{"entity", entity}, {"other", victim}});
        faceAlong(world, entity, mover.turns ? to - from : Vec3());
    }
    if (walks && !mover.isMoving())
        entities.edit<Controls>(entity).forward = 0;
    entities.edit<Mover>(entity) = std::move(mover);
    if (ends)
        world.raise(events::pathEnd, entity, {{"entity", entity}});
}

void restartOnNewPath(Registry& entities, Entity entity, const ComponentChange& change)
{
    if (change.id != Mover::id || !change.changes("path"))
        return;
    auto& mover = entities.edit<Mover>(entity);
    mover.next = change.given("next").isNothing() ? 1 : mover.next;
    mover.backwards = mover.backwards && !change.given("backwards").isNothing();
    mover.arrived = false;
    mover.waitLeft = 0;
}

/// Empty unless it names a path that the level lacks.
std::string missingPath(const Value& path, const MapLevel* map)
{
    if (path.isList() || path.text().empty() || (map && !map->pathNamed(path.text()).empty()))
        return {};
    return map ? noSuch("path", path.text(), map->pathNames())
               : "the path " + inQuotes(path.text()) +
                     " has a name, which only a tile map can give; list its points";
}

/// A mover that play makes can be checked only then.
void warnOfMissingPath(World& world, Entity entity)
{
    const auto* mover = world.entities.find<Mover>(entity);
    if (const std::string cause = mover ? missingPath(mover->path.value, world.terrain.source()->map()) : "";
        !cause.empty())
        world.warnOnce("a mover of the prefab " + inQuotes(world.entities.get<Identity>(entity).prefab) +
                       " stands still: " + cause);
}

void checkPaths(const Game& game, Faults& faults)
{
    const std::optional component = game.components.indexOf(Mover::name);
    if (!component || component >= engineComponentTypes().size())
        return;
    for (const Level* level : game.levelsRead()) {
        for (const Level::Placement& placement : level->entities) {
            const auto mover = placement.components.find(*component);
            if (const std::string cause = mover == placement.components.end()
                                              ? ""
                                              : missingPath(mover->second["path"], level->map.get());
                !cause.empty())
                faults.add(level->file, placement.line, cause);
        }
    }
}

} // namespace

ValueType Path::valueType()
{
    ValueType type = ValueType::of(ValueType::Kind::List, 0, maxPoints,
                                   {typeOf(Vec3(), -coordinateLimit, coordinateLimit)});
    type.orText = true;
    return type;
}

std::span<const std::string> choicesOf(PathMode)
{
    static const std::vector<std::string> names{"loop", "pingPong", "once"};
    return names;
}

Feature moversFeature()
{
    return {.components = {componentType<Mover>()},
            .events = {events::pathEnd, events::moverBlocked},
            .hooks = {
                .checkGame = checkPaths, .spawned = warnOfMissingPath, .componentChanged = restartOnNewPath}};
}

void moveMovers(World& world)
{
    for (const Entity entity : world.awake<Mover>())
        moveMover(world, entity);
}

} // namespace lapidary
