#include "gameplay/bodies/BodyTracker.h"

#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/Vehicle.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/character/Model.h"
#include "gameplay/character/Walker.h"

namespace lapidary {
namespace {

/// What the solver is to make of an entity.
BodyTracker::Known describeForSolver(const Entities& entities, Entity entity, bool isBody)
{
    BodyTracker::Known known{entity, entities.get<Transform>(entity),
                             isBody ? entities.get<Body>(entity) : Body(), isBody};
    const auto* attached = entities.find<Attached>(entity);
    known.body.kinematic = known.body.kinematic || !isBody || (attached && attached->to.isSet());
    known.parent = attached && isBody ? attached->to.entity() : Entity{};
    if (!isBody) {
        static const auto nothing = std::make_shared<const BodyGeometry>();
        known.body.geometry = nothing;
        known.body.solid = false;
    }
    if (const auto* vehicle = known.body.kinematic ? nullptr : entities.find<Vehicle>(entity)) {
        known.vehicle = static_cast<const VehicleDef&>(*vehicle);
        known.vehicle->brake = vehicle->driver == Entity{} && vehicle->throttle == 0 ? 1 : vehicle->brake;
    }
    return known;
}

} // namespace

std::vector<Entity> bodiesRestingIn(const World& world, const Box& box)
{
    constexpr double groundClearance = 4;
    const Entities& entities = world.entities;
    std::vector found = collidersIn(world, box.grown(entities.countOf<Vehicle>() > 0 ? groundClearance : 0));
    std::erase_if(found, [&](Entity entity) {
        const auto* body = entities.find<Body>(entity);
        return !body || (!body->asleep && body->calm == 0) ||
               (!entities.find<Vehicle>(entity) &&
                !body->boundsAt(entities.get<Transform>(entity)).overlaps(box));
    });
    return found;
}

void BodyTracker::take(World& world, std::uint32_t index, bool isFresh)
{
    Entities& entities = world.entities;
    const Entity entity = entities.at(index);
    const auto* place = entities.find<Transform>(entity);
    const bool isBody = place && entities.find<Body>(entity) && !entities.find<Walker>(entity);
    const bool isFollowed = isBody || (place && !joints.jointsAt(index).empty());
    if (!isFollowed && !m_followed.contains(index))
        return;
    if (isBody)
        fitBody(entities, entity, *world.game, &hulls, isFresh || m_changedVoxels.contains(index));
    known.resize(std::max<std::size_t>(known.size(), index + 1));
    Known now = isFollowed ? describeForSolver(entities, entity, isBody) : Known();
    const Known& before = known[index];
    const bool hasMoved = before.entity != now.entity || before.place.position != now.place.position ||
                          before.place.yaw != now.place.yaw || before.body.rotation != now.body.rotation;
    const bool isOther = hasMoved || static_cast<const BodyDef&>(before.body) != now.body;
    // A row that was written and is the same, as after a rule that failed, must leave no trace.
    if (!isOther && before.body == now.body && before.vehicle == now.vehicle && before.parent == now.parent)
        return;

    if (isOther && m_followed.contains(index) && !isFresh) {
        joints.disturb(world, index);
        if (before.body.solid && before.body.asleep)
            m_vacated.push_back(before.body.boundsAt(before.place));
        if (isBody && now.body.kinematic && before.entity == entity) {
            entities.edit<Body>(entity).wake();
            now.body.wake();
        }
    }
    known[index] = std::move(now);
    m_followed.set(index, isFollowed);
    dirty.insert(index);
}

void BodyTracker::collectChanges(const World& world)
{
    static const Watcher watcher = Watcher::make();
    world.entities.collectChanges<Transform, Body, Walker, Model, Attached, Vehicle>(watcher, m_changed);
    world.entities.collectChanges<BodyVoxels>(watcher, m_changedVoxels);
    m_changedVoxels.forEach([this](std::uint32_t index) { m_changed.insert(index); });
}

void BodyTracker::update(World& world, bool isFresh)
{
    const Entities& entities = world.entities;
    joints.update(world, m_changed, isFresh);
    if (entities.countOf<Body>() + m_followed.size() + m_changed.size() == 0)
        return m_disturbed.clear();
    if (isFresh)
        entities.ownersOf(Body::id).forEach([this](std::uint32_t index) { m_changed.insert(index); });
    // What it wakes it takes in too.
    for (collectChanges(world); m_changed.size() + m_disturbed.size() > 0; collectChanges(world)) {
        m_changed.forEach([&](std::uint32_t index) { take(world, index, isFresh); });
        m_changed.clear();
        m_changedVoxels.clear();
        wakeDisturbed(world);
    }
}

void BodyTracker::skipChanges(const World& world)
{
    collectChanges(world);
    m_changed.clear();
    joints.skipChanges(world);
}

void BodyTracker::wakeDisturbed(World& world)
{
    for (const SectionPos section : std::exchange(m_disturbed, {}))
        m_vacated.push_back({cornerOf(originOf(section)), cornerOf(originOf(section)) + double{sectionSize}});
    for (const Box& box : std::exchange(m_vacated, {})) {
        for (const Entity entity : bodiesRestingIn(world, box.grown(0.25)))
            wakeBody(world.entities, entity);
    }
}

} // namespace lapidary
