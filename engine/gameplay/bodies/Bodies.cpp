#include "gameplay/bodies/Bodies.h"

#include "gameplay/character/Colliders.h"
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
    m_origin = glm::floor(world.entities.get<Transform>(world.player).position);
    m_rigid = std::make_unique<RigidWorld>(m_origin);
    m_present.clear();
    noteChanges(world);
}

void Bodies::dropWorld(World& world)
{
    if (m_rigid)
        noteDepartures(world);
    m_rigid.reset();
}

void Bodies::noteDepartures(World& world)
{
    const AwakeArea area = world.awakeArea();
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
        if (gone || !isSimulated(world, area, known.entity))
            forget(known);
    });
}

void Bodies::forget(Known& known)
{
    m_present.erase(known.entity.index);
    m_rigid->remove(std::exchange(known.entity, {}).index);
}

void Bodies::noteChanges(const World& world)
{
    const AwakeArea area = world.awakeArea();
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
        known = {entity, place.position, place.yaw, body};
        m_rigid->put(entity.index, body,
                     {body.centreAt(place.position), body.orientation(place.yaw), body.velocity,
                      glm::radians(body.spin), body.calm, body.asleep, body.touching});
    }
}

void Bodies::writeBack(World& world, Known& known)
{
    const BodyMotion motion = m_rigid->motionOf(known.entity.index);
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

void Bodies::step(World& world)
{
    if (!m_rigid)
        return;
    noteDepartures(world);
    wakeDisturbed(world);
    if (glm::distance(world.entities.get<Transform>(world.player).position, m_origin) > originDrift)
        makeWorld(world);
    noteChanges(world);

    std::vector<Box> walkers;
    for (const Entity entity : world.awake<Walker>())
        walkers.push_back(
            world.entities.get<Walker>(entity).boxAt(world.entities.get<Transform>(entity).position));
    m_rigid->step(secondsPerTick,
                  {world.terrain.columns(), world.blocks(), world.terrain.editHash(), walkers});

    m_present.forEach([&](std::uint32_t index) {
        if (!m_known[index].body.asleep || !m_rigid->isAsleep(index))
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
