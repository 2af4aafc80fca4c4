#include "gameplay/bodies/Driving.h"

#include "core/Bearings.h"
#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/JointIndex.h"
#include "gameplay/bodies/Vehicle.h"
#include "gameplay/camera/Camera.h"
#include "gameplay/camera/Shot.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Health.h"
#include "gameplay/input/RawInput.h"
#include "sim/World.h"

namespace lapidary {
namespace {

/// The vehicle that an entity sits in as its driver, if any.
Entity vehicleOf(const Entities& entities, Entity entity)
{
    const auto* attached = entities.find<Attached>(entity);
    const auto* vehicle = attached ? entities.find<Vehicle>(attached->to.entity()) : nullptr;
    return vehicle && vehicle->driver == entity ? attached->to.entity() : Entity{};
}

/// Sees the world through the vehicle's camera, if it has one, for as long as the first player drives.
void switchCamera(World& world, Entity entity, Entity vehicle, bool isIn)
{
    constexpr double blendSeconds = 0.5;
    if (entity == world.player && world.entities.find<Camera>(vehicle) &&
        (isIn || activeCamera(world) == vehicle))
        chooseCamera(world, isIn ? vehicle : world.player, blendSeconds);
}

void freeSeat(World& world, Entity vehicle)
{
    auto& own = world.entities.edit<Vehicle>(vehicle);
    const Entity driver = std::exchange(own.driver, {});
    own.throttle = own.steer = own.brake = 0;
    switchCamera(world, driver, vehicle, false);
    if (world.entities.isAlive(driver))
        world.raise(events::dismount, vehicle, {{"vehicle", vehicle}, {"entity", driver}});
}

/// Beside it or behind it where there is room and ground, or else on top.
Vec3 exitOf(World& world, const Walker& walker, Entity vehicle)
{
    const Box bounds = bodyOf(world.entities, vehicle);
    const BodyPose pose = poseOfEntity(world.entities, vehicle);
    const auto* body = world.entities.find<Body>(vehicle);
    const Box own = body ? geometryOf(*body)->bounds.grown(2 * walker.halfWidth + 0.3) : Box();
    world.terrain.require(blockAt(pose.centre).column(), 2);
    const VoxelCollider collider(world.terrain.columns(), world.blocks());
    const Vec3 top = snapToGrid({pose.centre.x, bounds.high.y + 0.01,
                                 world.isSideView() ? world.positionOf(vehicle).z : pose.centre.z});
    for (const Vec3& side : {Vec3(own.low.x, 0, 0), Vec3(own.high.x, 0, 0), Vec3(0, 0, own.high.z)}) {
        const Vec3 way = snapToGrid(pose.orientation * side * Vec3(1, 0, 1));
        if ((world.isSideView() && way.z != 0) || collider.slide(walker.boxAt(top), way) != way)
            continue;
        const double deepest = bounds.low.y - top.y - 2;
        const Vec3 place =
            top + way + Vec3(0, collider.sweep(walker.boxAt(top + way), 1, snapToGrid(Vec3(deepest)).y), 0);
        if (place.y > top.y + deepest + 0.01 && !collider.isInLiquid(place + Vec3(0, 0.1, 0)) &&
            !walker.boxAt(place).overlaps(bounds.grown(-0.5)))
            return place;
    }
    return top;
}

Entity nearestFreeVehicle(const World& world, Entity entity)
{
    constexpr double reach = 2;
    const Box own = bodyOf(world.entities, entity);
    std::pair nearest(reach, Entity{});
    for (const Entity other : collidersIn(world, own.grown(reach))) {
        if (const auto* vehicle = world.entities.find<Vehicle>(other);
            vehicle && vehicle->boardable && vehicle->driver == Entity{} && other != entity)
            nearest = std::min(
                nearest,
                {glm::distance(bodyOf(world.entities, other).nearestTo(own.middle()), own.middle()), other});
    }
    return nearest.second;
}

void boardOrLeave(World& world, Entity player)
{
    const auto* controls = world.entities.find<Controls>(player);
    if (!controls || !controls->use.pressed || !world.entities.find<Walker>(player) || isDead(world, player))
        return;
    if (const Entity own = vehicleOf(world.entities, player);
        own != Entity{} && world.entities.get<Vehicle>(own).boardable)
        dismount(world, player);
    else if (const Entity free = nearestFreeVehicle(world, player);
             world.entities.find<Attached>(player) || free == Entity{} || !ride(world, player, free))
        return;
    world.entities.edit<Controls>(player).use = {};
}

/// The stick as it is held, whatever the view: x steers and y drives.
Vec2 stickOfDriver(const World& world, Entity driver, Entity vehicle)
{
    const auto* raw = world.entities.find<RawInput>(driver);
    const auto* controls = world.isPlayer(driver) ? nullptr : world.entities.find<Controls>(driver);
    const Vec2 stick = glm::clamp(raw        ? Vec2(raw->right, raw->forward)
                                  : controls ? Vec2(controls->right, controls->forward)
                                             : Vec2(0),
                                  -1.0, 1.0);
    if (!world.isSideView())
        return stick;
    return {0, !raw ? stick.y : world.entities.get<Transform>(vehicle).yaw > 180 ? -stick.x : stick.x};
}

/// Swings a camera that orbits the driver round to behind a vehicle that is under way.
void chaseWithCamera(World& world, Entity vehicle)
{
    const auto* state = world.entities.find<CameraState>(world.player);
    const auto* body = world.entities.find<Body>(vehicle);
    if (!state || !state->orbits || !body)
        return;
    const Vec3 ahead = poseOfEntity(world.entities, vehicle).orientation * Vec3(0, 0, -1);
    const double share = std::min(std::abs(glm::dot(body->velocity, ahead)), 6.0) * 0.6 * secondsPerTick;
    if (const double turn = (wrapDegrees(yawAlong(ahead) - state->yaw + 180) - 180) * share;
        std::abs(turn) > 0.02)
        world.entities.edit<CameraState>(world.player).yaw = wrapDegrees(state->yaw + turn);
}

void takeDriverInput(World& world, Entity entity)
{
    // How far the wheel turns in a tick, so that keys steer smoothly.
    constexpr double steeringRate = 0.1;
    const auto& vehicle = world.entities.get<Vehicle>(entity);
    const Vec2 stick = stickOfDriver(world, vehicle.driver, entity);
    const auto* controls = world.entities.find<Controls>(vehicle.driver);
    const Vec3 input =
        Vec3(stick.y, std::clamp(stick.x, vehicle.steer - steeringRate, vehicle.steer + steeringRate),
             controls && controls->jump.held ? 1 : 0) +
        0.0;
    if (vehicle.driver == world.player)
        chaseWithCamera(world, entity);
    if (input == Vec3(vehicle.throttle, vehicle.steer, vehicle.brake))
        return;
    auto& own = world.entities.edit<Vehicle>(entity);
    std::tie(own.throttle, own.steer, own.brake) = std::tuple(input.x, input.y, input.z);
    wakeBody(world.entities, entity);
}

} // namespace

bool ride(World& world, Entity entity, Entity vehicle)
{
    Entities& entities = world.entities;
    if (const Entity driver = entities.get<Vehicle>(vehicle).driver; vehicleOf(entities, driver) == vehicle)
        return driver == entity;
    dismount(world, entity);
    entities.edit<Vehicle>(vehicle).driver = entity;
    entities.add(entity, Attached{{vehicle},
                                  entities.get<Vehicle>(vehicle).seat,
                                  {},
                                  {},
                                  true,
                                  Rotation::of(turnOfYaw(entities.get<Transform>(entity).yaw))});
    if (entities.find<Walker>(entity)) {
        auto& walker = entities.edit<Walker>(entity);
        walker.velocity = {};
        walker.onGround = true;
        walker.swimming = walker.climbing = walker.sprinting = false;
    }
    wakeBody(entities, vehicle);
    switchCamera(world, entity, vehicle, true);
    world.raise(events::ride, vehicle, {{"vehicle", vehicle}, {"entity", entity}});
    return true;
}

void dismount(World& world, Entity entity)
{
    Entities& entities = world.entities;
    const Entity vehicle = vehicleOf(entities, entity);
    if (vehicle == Entity{})
        return;
    entities.remove<Attached>(entity);
    if (const auto* walker = entities.find<Walker>(entity)) {
        Transform place = entities.get<Transform>(entity);
        place.position = exitOf(world, *walker, vehicle);
        place.sanitize();
        entities.edit<Transform>(entity) = place;
        entities.edit<Walker>(entity).fallFrom = place.position.y;
    }
    freeSeat(world, vehicle);
}

void driveVehicles(World& world)
{
    if (world.entities.countOf<Vehicle>() == 0)
        return;
    for (const Entity player : world.players())
        boardOrLeave(world, player);
    for (const Entity vehicle : world.entities.with<Vehicle>()) {
        const Entity driver = world.entities.get<Vehicle>(vehicle).driver;
        if (driver == Entity{})
            continue;
        if (vehicleOf(world.entities, driver) != vehicle)
            freeSeat(world, vehicle);
        else if (isDead(world, driver))
            dismount(world, driver);
        else
            takeDriverInput(world, vehicle);
    }
}

} // namespace lapidary
