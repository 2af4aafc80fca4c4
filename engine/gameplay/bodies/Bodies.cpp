#include "gameplay/bodies/Bodies.h"

#include "gameplay/character/Colliders.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Solids.h"
#include "gameplay/character/Walker.h"
#include "physics/Obstacles.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr double originDrift = 128;

/// It must have a Transform.
bool isSimulated(const World& world, const AwakeArea& area, Entity entity)
{
    return area.contains(world.entities.get<Transform>(entity).position) &&
           !world.entities.find<Walker>(entity);
}

std::size_t islandAt(const World& world, const Vec3& awakePosition)
{
    return world.awakeArea().islandOf(blockAt(awakePosition).column());
}

/// A point in an island of the awake area.
Vec3 anchorOf(const World& world, std::size_t island)
{
    const CellRange cells = world.awakeArea().firstRangeOf(island).cells();
    return island == 0 ? world.positionOf(world.player)
                       : (cornerOf(cells.low) + cornerOf(cells.high)) / Vec3(2, 4, 2);
}

/// The sections that a box lies in or beside, as if they were cells.
CellRange sectionsAround(const Box& box)
{
    const CellRange cells = CellRange::of(box.grown(0.25));
    const auto shrunk = [](BlockPos pos) {
        return BlockPos{pos.section().x, pos.section().y, pos.section().z};
    };
    return {shrunk(cells.low), shrunk(cells.high)};
}

/// Clamps a value to a field's bounds and removes any negative zero, as saving and loading would.
template <typename T>
T bounded(const T& value, double bound)
{
    return glm::clamp(value, -bound, bound) + 0.0;
}

} // namespace

bool Bodies::areAnyAwake(const World& world)
{
    return std::ranges::any_of(world.awake<Body>(),
                               [&](Entity entity) { return !world.entities.find<Walker>(entity); });
}

void Bodies::makeWorld(const World& world)
{
    m_islands.clear();
    for (std::size_t island = 0; island < world.awakeArea().islandCount(); ++island)
        m_islands.push_back({glm::floor(anchorOf(world, island))});
    m_present.clear();
    noteChanges(world);
}

void Bodies::dropWorld(World& world)
{
    if (!m_islands.empty())
        noteDepartures(world);
    m_islands.clear();
}

void Bodies::noteDepartures(World& world)
{
    const AwakeArea& area = world.awakeArea();
    m_present.forEach([&](std::uint32_t index) {
        Known& known = m_known[index];
        const auto* body = world.entities.find<Body>(known.entity);
        const auto* place = world.entities.find<Transform>(known.entity);
        const bool gone = !body || !place;
        if (known.body.solid &&
            (gone || place->position != known.position || static_cast<const BodyDef&>(*body) != known.body)) {
            sectionsAround(known.body.boundsAt({known.position, known.yaw})).forEach([&](BlockPos section) {
                m_disturbed.insert({section.x, section.y, section.z});
            });
        }
        if (gone || !isSimulated(world, area, known.entity) ||
            islandAt(world, place->position) != known.island)
            forget(known);
    });
}

void Bodies::forget(Known& known)
{
    m_present.erase(known.entity.index);
    m_islands[known.island].rigid->remove(std::exchange(known.entity, {}).index);
}

void Bodies::noteChanges(const World& world)
{
    const AwakeArea& area = world.awakeArea();
    for (const Entity entity : world.awake<Body>()) {
        const auto& body = world.entities.get<Body>(entity);
        const auto& place = world.entities.get<Transform>(entity);
        m_known.resize(std::max<std::size_t>(m_known.size(), entity.index + 1));
        Known& known = m_known[entity.index];
        const bool same = m_present.contains(entity.index) && known.entity == entity &&
                          known.position == place.position && known.yaw == place.yaw && known.body == body;
        if (same || !isSimulated(world, area, entity))
            continue;
        m_present.insert(entity.index);
        known = {entity, place.position, place.yaw, body, islandAt(world, place.position)};
        Island& island = m_islands[known.island];
        if (!island.rigid)
            island.rigid = std::make_unique<RigidWorld>(island.origin, world.isSideView());
        island.rigid->put(entity.index, body,
                          {body.centreAt(place.position), body.orientation(place.yaw), body.velocity,
                           glm::radians(body.spin), body.calm, body.asleep, body.touching});
    }
}

void Bodies::writeBack(World& world, Known& known)
{
    const BodyMotion motion = m_islands[known.island].rigid->motionOf(known.entity.index);
    // The solver can give NaN for a heap that it cannot separate. Such a body starts again from where it was.
    if (!std::isfinite(glm::dot(motion.centre + motion.velocity + motion.spin, Vec3(1)) +
                       motion.orientation.w)) {
        forget(known);
        return;
    }
    Body& body = known.body;
    const glm::dquat turn = motion.orientation * glm::conjugate(turnOfYaw(known.yaw));
    body.rotation = {bounded(turn.x, 1), bounded(turn.y, 1), bounded(turn.z, 1), bounded(turn.w, 1)};
    body.velocity = bounded(motion.velocity, RigidWorld::fastest);
    body.spin = glm::degrees(bounded(motion.spin, RigidWorld::fastestSpin));
    body.calm = bounded(motion.calm, 10);
    body.asleep = motion.asleep;
    body.touching = motion.touching;
    world.entities.edit<Body>(known.entity) = body;

    Vec3 position = bounded(motion.centre - Vec3(0, body.size.y / 2, 0), coordinateLimit);
    position.y = std::clamp(position.y, 0.0, flightCeiling);
    world.entities.edit<Transform>(known.entity).position = known.position = snapToGrid(position) + 0.0;
}

bool Bodies::fitsArea(const World& world) const
{
    if (m_islands.size() != world.awakeArea().islandCount())
        return false;
    for (std::size_t island = 0; island < m_islands.size(); ++island) {
        if (glm::distance(anchorOf(world, island), m_islands[island].origin) > originDrift)
            return false;
    }
    return true;
}

void Bodies::gatherObstacles(const World& world)
{
    const Entities& entities = world.entities;
    for (Island& island : m_islands) {
        island.walkers.clear();
        island.platforms.clear();
        island.ledges.clear();
    }
    entities.forEach<Walker>(world.awakeEntities(), [&](Entity entity, const Walker& walker) {
        m_islands[islandAt(world, world.positionOf(entity))].walkers.push_back(
            walker.boxAt(world.positionOf(entity)));
    });
    entities.forEach<Hitbox>(world.awakeEntities(), [&](Entity entity, const Hitbox& hitbox) {
        if (Island& island = m_islands[islandAt(world, world.positionOf(entity))];
            isPlatform(entities, entity) && !entities.find<Body>(entity))
            (hitbox.oneWay ? island.ledges : island.platforms).push_back(platformBoxOf(entities, entity));
    });
}

void Bodies::step(World& world)
{
    if (m_islands.empty())
        return;
    noteDepartures(world);
    wakeDisturbed(world);
    if (!fitsArea(world))
        makeWorld(world);
    noteChanges(world);

    gatherObstacles(world);
    for (const Island& island : m_islands) {
        if (island.rigid)
            island.rigid->step(secondsPerTick,
                               {world.terrain.columns(), world.blocks(), world.terrain.editHash(),
                                island.walkers, island.platforms, island.ledges});
    }
    m_present.forEach([&](std::uint32_t index) {
        if (!m_known[index].body.asleep || !m_islands[m_known[index].island].rigid->isAsleep(index))
            writeBack(world, m_known[index]);
    });
}

void Bodies::wakeDisturbed(World& world)
{
    if (world.entities.countOf<Body>() == 0)
        m_disturbed.clear();
    for (const SectionPos section : m_disturbed) {
        const Vec3 corner = cornerOf(originOf(section));
        for (const Entity entity : collidersIn(world, Box{corner, corner + double{sectionSize}}.grown(1))) {
            const auto* body = world.entities.find<Body>(entity);
            if (body && (body->calm != 0 || body->asleep) &&
                sectionsAround(body->boundsAt(world.entities.get<Transform>(entity)))
                    .contains({section.x, section.y, section.z}))
                world.entities.edit<Body>(entity).wake();
        }
    }
    m_disturbed.clear();
}

void stepBodies(World& world)
{
    world.cache<Bodies>().step(world);
}

} // namespace lapidary
