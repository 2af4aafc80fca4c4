#include "gameplay/camera/Cameras.h"

#include "content/Reflect.h"
#include "gameplay/character/Character.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Keyframe.h"
#include "sim/rules/Arguments.h"

namespace lapidary {
namespace {

Viewpoint& editViewpoint(World& world)
{
    return world.entities.find<Viewpoint>(world.player) ? world.entities.edit<Viewpoint>(world.player)
                                                        : world.entities.add(world.player, Viewpoint{});
}

/// Begins or ends an orbit. The player takes over the direction of one that ends.
void settleOrbit(World& world)
{
    const auto* known = world.entities.find<Viewpoint>(world.player);
    if (!known && world.entities.countOf<Camera>() == 0)
        return;
    const Shot shot = shotOf(world);
    const bool orbits = shot.view == CameraView::Behind;
    if (known ? known->orbits == orbits : shot.camera == Entity{})
        return;
    Viewpoint& viewpoint = editViewpoint(world);
    if (std::exchange(viewpoint.orbits, orbits) && shot.steering.looks()) {
        auto& head = world.entities.edit<Transform>(world.player);
        std::tie(head.yaw, head.pitch) = std::pair(viewpoint.yaw, viewpoint.pitch);
    }
    viewpoint.yaw = orbits ? shot.yaw : 0;
    viewpoint.pitch = orbits ? std::clamp(shot.pitch, -steepestOrbit, steepestOrbit) : 0;
}

void chooseLevelCamera(World& world)
{
    const std::vector cameras = world.entities.with<Camera, Identity>();
    if (!cameras.empty() && !world.entities.find<Camera>(world.player) && activeCamera(world) == world.player)
        editViewpoint(world).chosen = cameras.front();
}

void forgetViewpoint(World& world)
{
    if (world.entities.find<Viewpoint>(world.player))
        world.entities.edit<Viewpoint>(world.player) = {};
}

/// An orbit starts again from angles that a rule has given.
void restartOrbit(Registry& entities, Entity entity, const ComponentChange& change)
{
    if (change.id != Camera::id || !(change.changes("yaw") || change.changes("pitch")) ||
        entities.get<Camera>(entity).view != CameraView::Behind)
        return;
    for (const Entity player : entities.with<Viewpoint>()) {
        if (const Entity chosen = entities.get<Viewpoint>(player).chosen;
            entity == (entities.isAlive(chosen) ? chosen : player))
            entities.edit<Viewpoint>(player).orbits = false;
    }
}

void keepSightAwake(const World& world, std::vector<ColumnRange>& ranges)
{
    const auto* viewpoint = world.entities.find<Viewpoint>(world.player);
    const ColumnSource& ground = *world.terrain.source();
    if (!viewpoint && !ground.map() && !world.entities.find<Camera>(world.player))
        return;
    const ColumnRange now = ranges.emplace_back(columnsInSight(shotOf(world), ground.map()));
    if (!viewpoint || static_cast<std::int64_t>(world.tick) >= viewpoint->until ||
        !world.entities.find<Transform>(viewpoint->before))
        return;
    // A blend passes over what lies between the two, unless that is so far that it is a blur.
    constexpr std::size_t mostBetween = 400;
    const ColumnRange then =
        columnsInSight(shotOf(world.entities, world, ground, viewpoint->before), ground.map());
    const ColumnRange both{{std::min(now.low.x, then.low.x), std::min(now.low.z, then.low.z)},
                           {std::max(now.high.x, then.high.x), std::max(now.high.z, then.high.z)}};
    ranges.push_back(both.size() <= mostBetween ? both : then);
}

std::optional<Vec2> orbitOf(const World& world)
{
    const auto* viewpoint = world.entities.find<Viewpoint>(world.player);
    return viewpoint && viewpoint->orbits ? std::optional(Vec2(viewpoint->yaw, viewpoint->pitch))
                                          : std::nullopt;
}

std::optional<Vec3> streamingCentre(const World& world)
{
    if (!world.entities.find<Viewpoint>(world.player))
        return std::nullopt;
    const Shot shot = shotOf(world);
    return shot.view == CameraView::Fixed ? shot.place : shot.subjects.middle();
}

void publishCamera(const World& world, Snapshot& snapshot)
{
    const auto* viewpoint = world.entities.find<Viewpoint>(world.player);
    snapshot.views.set<const CameraPlan>(std::make_shared<CameraPlan>(
        CameraPlan{shotOf(world), viewpoint ? viewpoint->since : 0, viewpoint ? viewpoint->until : 0}));
}

void checkViewpoint(const SavedWorld& saved)
{
    saved.entities.forEach<Viewpoint>([](Entity, const Viewpoint& viewpoint) {
        if (!(viewpoint.yaw >= 0 && viewpoint.yaw <= 360 && std::abs(viewpoint.pitch) <= 90) ||
            viewpoint.since < 0 || viewpoint.until < viewpoint.since)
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
    const Entity before = activeCamera(world);
    Viewpoint& viewpoint = editViewpoint(world);
    viewpoint.before = before;
    viewpoint.chosen = entity == world.player ? Entity{} : entity;
    viewpoint.since = static_cast<std::int64_t>(world.tick);
    viewpoint.until = viewpoint.since + std::llround(seconds * ticksPerSecond);
    // Another camera's orbit starts behind what that follows.
    viewpoint.orbits = viewpoint.orbits && (entity == before || !world.entities.find<Camera>(entity));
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
    return {.components = {componentType<Camera>(), componentType<Viewpoint>()},
            .functions = {{"setCamera", guarded<setCamera>, "entity:Entity? seconds:number?", "",
                           "Sees the world through an entity's `camera`, or with `nil` the player's, after a "
                           "blend of so many seconds."},
                          {"shake", guarded<shake>, "strength:number seconds:number?", "",
                           "Shakes the view by up to `strength` blocks, dying away in `seconds`, which are "
                           "0.3 at first. Reduced motion leaves it out."}},
            .hooks = {.checkSave = checkViewpoint,
                      .worldStarted = [](World& world, const StartOptions&) { settleOrbit(world); },
                      .levelChanged = forgetViewpoint,
                      .levelPopulated = chooseLevelCamera,
                      .componentChanged = restartOrbit,
                      .tickEnded = settleOrbit,
                      .keepAwake = keepSightAwake,
                      .look = orbitOf,
                      .camera = streamingCentre,
                      .publish = publishCamera}};
}

std::pair<Steering, bool> followCamera(World& world)
{
    settleOrbit(world);
    Entities& entities = world.entities;
    const auto* known = entities.find<Viewpoint>(world.player);
    bool hasTurned = false;
    if (known && known->orbits) {
        entities.forEach<Action>([&](Entity, const Action& action) {
            if (action.kind != actions::look || action.player != 1)
                return;
            entities.edit<Viewpoint>(world.player).yaw = wrapDegrees(action.x);
            entities.edit<Viewpoint>(world.player).pitch =
                std::clamp(action.y, -steepestOrbit, steepestOrbit);
            hasTurned = true;
        });
    }
    const Steering steering = shotOf(world).steering;
    if (!known || known->steering == steering.code())
        return {steering, hasTurned};
    entities.edit<Viewpoint>(world.player).steering = steering.code();
    return {steering, true};
}

} // namespace lapidary
