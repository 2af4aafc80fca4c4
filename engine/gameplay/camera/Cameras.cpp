#include "gameplay/camera/Cameras.h"

#include "content/Reflect.h"
#include "gameplay/bodies/Vehicle.h"
#include "gameplay/camera/Shot.h"
#include "gameplay/character/Character.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Keyframe.h"
#include "sim/rules/Arguments.h"

namespace lapidary {
namespace {

CameraState& editCameraState(World& world)
{
    return world.entities.find<CameraState>(world.player) ? world.entities.edit<CameraState>(world.player)
                                                          : world.entities.add(world.player, CameraState{});
}

/// Begins or ends an orbit. The player takes over the direction of one that ends.
void settleOrbit(World& world)
{
    const auto* known = world.entities.find<CameraState>(world.player);
    if (!known && world.entities.countOf<Camera>() == 0)
        return;
    const Shot shot = shotOf(world);
    const bool orbits = shot.view == CameraView::Behind;
    if (known ? known->orbits == orbits : shot.camera == Entity{})
        return;
    CameraState& state = editCameraState(world);
    if (std::exchange(state.orbits, orbits) && shot.steering.looks()) {
        auto& head = world.entities.edit<Transform>(world.player);
        std::tie(head.yaw, head.pitch) = std::pair(state.yaw, state.pitch);
    }
    state.yaw = orbits ? shot.yaw : 0;
    state.pitch = orbits ? std::clamp(shot.pitch, -steepestOrbit, steepestOrbit) : 0;
}

void chooseLevelCamera(World& world)
{
    std::vector cameras = world.entities.with<Camera, Identity>();
    // A vehicle's is for its driver.
    std::erase_if(cameras, [&](Entity entity) { return world.entities.find<Vehicle>(entity) != nullptr; });
    if (!cameras.empty() && !world.entities.find<Camera>(world.player) && activeCamera(world) == world.player)
        editCameraState(world).chosen = cameras.front();
}

void forgetCameraState(World& world)
{
    if (world.entities.find<CameraState>(world.player))
        world.entities.edit<CameraState>(world.player) = {};
}

/// An orbit starts again from angles that a rule has given.
void restartOrbit(Registry& entities, Entity entity, const ComponentChange& change)
{
    if (change.id != Camera::id || !(change.changes("yaw") || change.changes("pitch")) ||
        entities.get<Camera>(entity).view != CameraView::Behind)
        return;
    for (const Entity player : entities.with<CameraState>()) {
        if (const Entity chosen = entities.get<CameraState>(player).chosen;
            entity == (entities.isAlive(chosen) ? chosen : player))
            entities.edit<CameraState>(player).orbits = false;
    }
}

void keepSightAwake(const World& world, std::vector<ColumnRange>& ranges)
{
    const auto* state = world.entities.find<CameraState>(world.player);
    const ColumnSource& ground = *world.terrain.source();
    if (!state && !ground.map() && !world.entities.find<Camera>(world.player))
        return;
    const ColumnRange now = ranges.emplace_back(columnsInSight(shotOf(world), ground.map()));
    if (!state || static_cast<std::int64_t>(world.tick) >= state->until ||
        !world.entities.find<Transform>(state->before))
        return;
    // A blend passes over what lies between the two, unless that is so far that it is a blur.
    constexpr std::size_t mostBetween = 400;
    const ColumnRange then =
        columnsInSight(shotOf(world.entities, world, ground, state->before), ground.map());
    const ColumnRange both{{std::min(now.low.x, then.low.x), std::min(now.low.z, then.low.z)},
                           {std::max(now.high.x, then.high.x), std::max(now.high.z, then.high.z)}};
    ranges.push_back(both.size() <= mostBetween ? both : then);
}

std::optional<Vec2> orbitOf(const World& world)
{
    const auto* state = world.entities.find<CameraState>(world.player);
    return state && state->orbits ? std::optional(Vec2(state->yaw, state->pitch)) : std::nullopt;
}

std::optional<Vec3> streamingCentre(const World& world)
{
    if (!world.entities.find<CameraState>(world.player))
        return std::nullopt;
    const Shot shot = shotOf(world);
    return shot.view == CameraView::Fixed ? shot.place : shot.subjects.middle();
}

void publishCamera(const World& world, Snapshot& snapshot)
{
    const auto* state = world.entities.find<CameraState>(world.player);
    snapshot.views.set<const CameraPlan>(std::make_shared<CameraPlan>(
        CameraPlan{shotOf(world), state ? state->since : 0, state ? state->until : 0}));
}

void checkCameraState(const SavedWorld& saved)
{
    saved.entities.forEach<CameraState>([](Entity, const CameraState& state) {
        const bool hasAngles = state.yaw >= 0 && state.yaw <= 360 && std::abs(state.pitch) <= 90;
        if (!hasAngles || state.since < 0 || state.until < state.since)
            throw Error("the camera is out of range");
    });
}

int setCamera(lua_State* lua)
{
    constexpr double longestBlend = 60;
    World& world = worldToChange(lua);
    const Entity entity = lua_isnoneornil(lua, 1) ? world.player : takeEntity(lua, 1);
    requireAlive(world, entity);
    const double seconds = lua_isnoneornil(lua, 2) ? 0 : takeSeconds(lua, 2, longestBlend, "a blend's");
    chooseCamera(world, entity, seconds);
    return 0;
}

int shake(lua_State* lua)
{
    constexpr double strongest = 4;
    constexpr double longest = 60;
    World& world = worldToChange(lua);
    const double strength = luaL_checknumber(lua, 1);
    if (!(strength >= 0))
        throw Error("a shake's strength cannot be negative");
    const double seconds = lua_isnoneornil(lua, 2) ? 0.3 : takeSeconds(lua, 2, longest, "a shake's");
    Sandbox::spend(lua, stepsForEffect);
    world.effects.push_back({.kind = Effect::Kind::Shake,
                             .amount = std::min(strength, strongest),
                             .details = Value::Record{{"seconds", seconds}}});
    return 0;
}

} // namespace

std::span<const std::string> choicesOf(CameraView)
{
    static const std::vector names = splitWords("first behind above tilted side fixed");
    return names;
}

ValueType Followed::valueType()
{
    ValueType entry = typeOf(std::string());
    entry.orEntity = true;
    ValueType type = ValueType::of(ValueType::Kind::List, 0, most, {entry});
    type.orText = type.orEntity = true;
    return type;
}

const CameraPlan& cameraIn(const Snapshot& snapshot)
{
    static const CameraPlan none;
    const auto* plan = snapshot.views.find<const CameraPlan>();
    return plan ? *plan : none;
}

Feature cameraFeature()
{
    return {.components = {componentType<Camera>(), componentType<CameraState>()},
            .functions = {{"setCamera", guarded<setCamera>, "entity:Entity? seconds:number?", "",
                           "Sees the world through an entity's `camera`, or with `nil` the player's, after a "
                           "blend of so many seconds."},
                          {"shake", guarded<shake>, "strength:number seconds:number?", "",
                           "Shakes the view by up to `strength` blocks, dying away in `seconds`, which are "
                           "0.3 at first. Reduced motion leaves it out."}},
            .hooks = {.checkSave = checkCameraState,
                      .worldStarted = [](World& world, const StartOptions&) { settleOrbit(world); },
                      .levelChanged = forgetCameraState,
                      .levelPopulated = chooseLevelCamera,
                      .componentChanged = restartOrbit,
                      .tickEnded = settleOrbit,
                      .keepAwake = keepSightAwake,
                      .look = orbitOf,
                      .camera = streamingCentre,
                      .publish = publishCamera}};
}

void chooseCamera(World& world, Entity entity, double seconds)
{
    const Entity before = activeCamera(world);
    CameraState& state = editCameraState(world);
    state.before = before;
    state.chosen = entity == world.player ? Entity{} : entity;
    state.since = static_cast<std::int64_t>(world.tick);
    state.until = state.since + std::llround(seconds * ticksPerSecond);
    // Another camera's orbit starts behind what that follows.
    state.orbits = state.orbits && (entity == before || !world.entities.find<Camera>(entity));
}

std::pair<Steering, bool> followCamera(World& world)
{
    settleOrbit(world);
    Entities& entities = world.entities;
    const auto* known = entities.find<CameraState>(world.player);
    bool hasTurned = false;
    if (known && known->orbits) {
        entities.forEach<Action>([&](Entity, const Action& action) {
            if (action.kind != actions::look || action.player != 1)
                return;
            entities.edit<CameraState>(world.player).yaw = wrapDegrees(action.x);
            entities.edit<CameraState>(world.player).pitch =
                std::clamp(action.y, -steepestOrbit, steepestOrbit);
            hasTurned = true;
        });
    }
    const Steering steering = shotOf(world).steering;
    if (!known || known->steering == steering.code())
        return {steering, hasTurned};
    entities.edit<CameraState>(world.player).steering = steering.code();
    return {steering, true};
}

} // namespace lapidary
