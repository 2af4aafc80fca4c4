#include "authoring/PropSettling.h"

#include "content/Reflect.h"
#include "core/Error.h"
#include "core/Powers.h"
#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/Bodies.h"
#include "gameplay/bodies/Joint.h"
#include "gameplay/character/Walker.h"
#include "sim/Waking.h"
#include "sim/World.h"

namespace lapidary {
namespace {

constexpr int mostSettlingTicks = 10 * ticksPerSecond;

/// Makes the level's entities. Returns those that are to settle, by their indices.
std::map<std::size_t, Entity> stageProps(World& world, std::span<const Level::Placement> entities,
                                         const std::set<std::size_t>& chosen)
{
    std::map<std::size_t, Entity> loose;
    Entities& all = world.entities;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        const Level::Placement& placed = entities[index];
        const Prefab& prefab = world.game->prefabs[placed.prefab];
        const Entity entity = spawn(world, {prefab.name, placed.name}, placed.position, placed.components);
        if (const auto* body = all.find<Body>(entity);
            body && !body->kinematic && prefab.children.empty() && !all.find<Walker>(entity) &&
            !all.find<Joint>(entity) && !all.find<Attached>(entity) &&
            (chosen.empty() || chosen.contains(index)))
            loose[index] = entity;
    }
    for (const Entity entity : all.with<Joint>())
        all.remove<Joint>(entity);
    for (const Entity entity : all.with<Body>()) {
        auto& body = all.edit<Body>(entity);
        body.kinematic = body.asleep = true;
        body.settles = false;
        body.setVelocities({});
    }
    for (const auto& [index, entity] : loose) {
        all.edit<Body>(entity).kinematic = false;
        all.edit<Body>(entity).wake();
        all.add(entity, Awake{8});
    }
    return loose;
}

Value rotationValueOf(const Rotation& rotation)
{
    const auto plain = [sign = rotation.w < 0 ? -1 : 1](double part) {
        return std::round(part * sign * 1e4) / 1e4 + 0.0;
    };
    return Value::Record{{"x", plain(rotation.x)},
                         {"y", plain(rotation.y)},
                         {"z", plain(rotation.z)},
                         {"w", plain(rotation.w)}};
}

} // namespace

Settling settleProps(const std::shared_ptr<const Game>& game, Ground ground,
                     std::span<const Level::Placement> entities, const std::set<std::size_t>& chosen,
                     WorkerPool& workers)
{
    World world(game, std::move(ground), workers);
    const std::map loose = stageProps(world, entities, chosen);
    if (loose.empty())
        throw Error(chosen.empty() ? "the level has no loose body to settle"
                                   : "no loose body is selected: one needs a \"body\", and no joint");
    world.player = spawn(world, Identity{}, world.positionOf(loose.begin()->second), {});
    std::map<std::size_t, std::pair<Vec3, Rotation>> before;
    for (const auto& [index, entity] : loose)
        before[index] = {world.positionOf(entity), world.entities.get<Body>(entity).rotation};

    updateAwakeArea(world);
    world.cache<Bodies>().makeWorld(world);
    for (int tick = 0; tick < mostSettlingTicks && Bodies::areAnyAwake(world); ++tick) {
        updateAwakeArea(world);
        stepBodies(world);
    }

    Settling settled;
    for (const auto& [index, entity] : loose) {
        const auto& body = world.entities.get<Body>(entity);
        const Vec3& position = world.positionOf(entity);
        const glm::dquat turn =
            body.rotation.quaternion() * glm::conjugate(before[index].second.quaternion());
        const bool hasTurned = std::abs(turn.w) < 0.99999;
        const Vec3 up = turn * Vec3(0, 1, 0);
        const bool hasFallenOut = position.y < 0.5 &&
                                  !world.blocks()[world.terrain.block(blockAt(position))].solid &&
                                  before[index].first.y > 8;
        const Vec3 moved = glm::round((position - before[index].first) * 200.0) / 200.0;
        if (hasFallenOut || glm::length(body.velocity) >= 1)
            ++settled.restless;
        else if (hasTurned || moved != Vec3())
            settled.props.push_back({index, entities[index].position + moved,
                                     hasTurned ? rotationValueOf(body.rotation) : Value(),
                                     glm::degrees(arcTangent(up.x, up.y)), body.size.y / 2});
    }
    return settled;
}

std::string Settling::describe() const
{
    const std::string landed = props.empty()       ? "No body has moved to a new resting place."
                               : props.size() == 1 ? "One body has settled."
                                                   : std::to_string(props.size()) + " bodies have settled.";
    return restless == 0
               ? landed
               : landed + ' ' + std::to_string(restless) + " did not come to rest, and stayed where placed.";
}

} // namespace lapidary
