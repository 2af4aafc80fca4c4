#include "core/Text.h"
#include "gameplay/bodies/Attachments.h"
#include "gameplay/bodies/Bodies.h"
#include "gameplay/bodies/BodiesApi.h"
#include "gameplay/bodies/BodyChecks.h"
#include "gameplay/bodies/Driving.h"
#include "gameplay/bodies/SolverMemory.h"
#include "gameplay/bodies/StandingOn.h"
#include "gameplay/bodies/Vehicle.h"
#include "gameplay/bodies/VoxelBodies.h"
#include "gameplay/character/Model.h"
#include "gameplay/character/Walker.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"

namespace lapidary {
namespace {

/// A joint takes hold anew when a rule changes what it joins or where, and any change wakes its ends.
void followJointChange(Registry& entities, Entity entity, const ComponentChange& change)
{
    for (const Entity end : entities.get<Joint>(entity).endsOf(entity))
        wakeBody(entities, end);
    if (std::ranges::any_of(std::array{"kind", "to", "from", "at", "toAt", "axis"},
                            [&](const char* field) { return change.changes(field); }) &&
        change.given("made").isNothing())
        entities.edit<Joint>(entity).made = false;
}

/// A body that a rule moves or changes wakes up, unless the rule says that it sleeps.
void wakeChanged(Registry& entities, Entity entity, const ComponentChange& change)
{
    if (change.changed == 0)
        return;
    const bool isMoved = change.id == Transform::id && change.changes("position");
    if (change.id == Joint::id)
        followJointChange(entities, entity, change);
    // A rider that is put elsewhere has got off.
    if (isMoved && entities.find<Walker>(entity))
        entities.remove<Attached>(entity);
    if (!entities.find<Body>(entity))
        return;
    if (isMoved)
        entities.edit<Body>(entity).sunk = 0;
    if (change.id == Body::id &&
        (change.changes("structure") ||
         (change.changes("shape") && entities.get<Body>(entity).shape != BodyShape::Voxels)))
        entities.remove<BodyVoxels>(entity);
    if (change.id == Transform::id || change.id == Vehicle::id || change.id == Attached::id ||
        (change.id == Body::id && change.given("asleep").isNothing()))
        entities.edit<Body>(entity).wake();
}

void disturbGround(World& world, const CellRange& cells)
{
    if (world.entities.countOf<Body>() == 0)
        return;
    const auto sectionOf = [](BlockPos pos) {
        return BlockPos{pos.section().x, pos.section().y, pos.section().z};
    };
    CellRange{sectionOf(cells.low), sectionOf(cells.high)}.forEach([&](BlockPos section) {
        world.cache<BodyTracker>().disturb({section.x, section.y, section.z}, world.undo);
    });
}

void fitSpawned(World& world, Entity entity)
{
    Entities& entities = world.entities;
    if (!entities.find<Body>(entity))
        return;
    fitBody(entities, entity, *world.game, &world.cache<BodyTracker>().hulls);
    // On a side view, what has no front of its own lies along the picture's axes.
    if (world.isSideView() && entities.get<Transform>(entity).yaw == 90 && !entities.find<Model>(entity) &&
        !entities.find<Vehicle>(entity) && !entities.find<Walker>(entity))
        entities.edit<Transform>(entity).yaw = 0;
}

/// Within a prefab, a name is first that of the parent or of a child.
void linkFamily(World& world, Entity parent, std::span<const Entity> children)
{
    Entities& entities = world.entities;
    const auto link = [&](EntityLink& to) {
        const std::string name = to.value.text();
        const auto named = std::ranges::find_if(children, [&](Entity child) {
            return child != Entity{} && sameName(entities.get<Identity>(child).given, name);
        });
        if (!name.empty() && (named != children.end() || sameName(name, "parent")))
            to.value = named != children.end() ? *named : parent;
    };
    const auto linkAll = [&](Entity entity) {
        if (entities.find<Joint>(entity)) {
            link(entities.edit<Joint>(entity).to);
            link(entities.edit<Joint>(entity).from);
        }
        if (entities.find<Attached>(entity))
            link(entities.edit<Attached>(entity).to);
    };
    std::ranges::for_each(children, linkAll);
    // The parent's own "parent" is for the prefab that holds it.
    const auto* joint = entities.find<Joint>(parent);
    const auto* attached = entities.find<Attached>(parent);
    if (!sameName(joint ? joint->to.value.text() : attached ? attached->to.value.text() : "", "parent"))
        linkAll(parent);
}

void forgetBodies(World& world)
{
    world.cache<Bodies>() = {};
    auto& tracker = world.cache<BodyTracker>();
    HullCache hulls = std::move(tracker.hulls);
    tracker = {};
    tracker.hulls = std::move(hulls);
    tracker.update(world, true);
}

} // namespace

Feature bodiesFeature()
{
    return {.components = {componentType<Body>(), componentType<Joint>(), componentType<Attached>(),
                           componentType<Vehicle>(), componentType<BodyVoxels>(),
                           componentType<SolverMemory>(), componentType<StandingOn>()},
            .events = {events::bodyHit, events::jointBroke, events::ride, events::dismount, events::collapse,
                       events::bodySplit, events::bodySettled},
            .functions = bodyFunctions(),
            .hooks = {.checkGame = checkBodies,
                      .checkSave = checkSavedBodies,
                      .levelChanged = forgetBodies,
                      .isCarried = isAttachedToPlayer,
                      .groundChanged = disturbGround,
                      .restored = forgetBodies,
                      .spawned = fitSpawned,
                      .childrenSpawned = linkFamily,
                      .componentChanged = wakeChanged,
                      .needsSolver = Bodies::areAnyAwake,
                      .startSolver = [](World& world) { world.cache<Bodies>().makeWorld(world); },
                      .stopSolver = [](World& world) { world.cache<Bodies>().dropWorld(world); },
                      .tickEnded = [](World& world) { world.cache<BodyTracker>().update(world); }}};
}

} // namespace lapidary
