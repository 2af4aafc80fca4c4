#include "gameplay/pointer/Pointing.h"

#include "content/MapLevel.h"
#include "content/Reflect.h"
#include "gameplay/camera/CameraArm.h"
#include "gameplay/camera/Cameras.h"
#include "gameplay/character/Colliders.h"
#include "physics/Raycast.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Keyframe.h"

namespace lapidary {
namespace {

constexpr double farthestHit = 256;
constexpr double farthestGaze = 64;

/// In a snapshot's views while a rule listens.
struct PointerListener {};

/// What a pointer can be on, in a world or in a snapshot of it.
struct Scenery {
    const ColumnMap& columns;
    const BlockTable& blocks;
    /// Only its blocks count, since what else is loaded is no part of the state.
    const AwakeArea& area;
    const MapLevel* map;
};

bool isInRange(const Segment& line)
{
    const auto fits = [](const Vec3& point) {
        return glm::all(glm::lessThanEqual(glm::abs(point), Vec3(coordinateLimit)));
    };
    return fits(line.from) && fits(line.to);
}

PointerHit hitGround(const Segment& line, const Scenery& scenery)
{
    PointerHit hit{line.to};
    if (scenery.map) {
        const TileMap& map = *scenery.map->map();
        if (const Vec2 pixel = pixelOnMap(map, line.to); map.limits().contains(map.grid().cellAt(pixel)))
            hit.cell = hit.before =
                blockAt(map.isSideView() ? Vec3(line.to.x, line.to.y, 0) : placeOnMap(map, pixel));
        return hit;
    }
    const auto isSimulated = [&](ColumnPos column) { return scenery.area.simulates(column); };
    if (line.from == line.to) {
        // A position on top of a block means that block.
        const BlockPos cell = blockAt(line.to);
        const auto isFilled = [&](BlockPos pos) {
            return isSimulated(pos.column()) && !scenery.blocks[scenery.columns.block(pos)].boxes.empty();
        };
        hit.cell = isFilled(cell) ? cell : blockAt(line.to - Vec3(0, 0.01, 0));
        hit.before = hit.cell->next(Face::Up);
        return isFilled(*hit.cell) ? hit : PointerHit{line.to};
    }
    if (const auto block = castRay(scenery.columns, scenery.blocks, line.from,
                                   directionOf(line.to - line.from), farthestHit, false, isSimulated))
        hit = {cornerOf(block->pos) + block->point, block->pos, block->pos.next(block->face)};
    return hit;
}

/// `forEachShape(visit)` calls `visit(entity)` with each entity that has a box.
template <typename Source, typename ForEachShape>
PointerHit hitOf(const Segment& line, const Scenery& scenery, const Source& entities, Entity ignored,
                 ForEachShape forEachShape)
{
    PointerHit hit = hitGround(line, scenery);
    const Vec3 direction = directionOf(line.to - line.from);
    const double ground =
        scenery.map || hit.cell ? glm::distance(line.from, hit.position) + 0.01 : farthestHit;
    std::pair<double, Entity> nearest{ground, {}};
    forEachShape([&](Entity entity) {
        const auto* place = entities.template find<Transform>(entity);
        if (entity == ignored || !place || !scenery.area.contains(place->position))
            return;
        const Box box = bodyOf(entities, entity);
        const bool holds = line.from == line.to && box.grown(0.01).nearestTo(line.to) == line.to;
        nearest = std::min(nearest,
                           {holds                  ? 0
                            : line.from == line.to ? ground + 1
                                                   : distanceToEntity(entities, entity, line.from, direction),
                            entity});
    });
    hit.entity = nearest.second;
    if (hit.entity != Entity{} && !scenery.map)
        hit.position = line.from + direction * nearest.first;
    return hit;
}

/// The line through the middle of a view that the mouse turns.
Segment gazeOf(const Shot& shot, const Scenery& scenery, const Vec3& eye, const Vec2& look)
{
    const Vec3 from = shot.view == CameraView::Behind
                          ? sweepCamera(scenery.columns, scenery.blocks, eye, pivotOf(shot, eye, look.x))
                          : eye;
    return {from, from + lookDirection(look.x, look.y) * farthestGaze};
}

Scenery sceneryOf(const World& world)
{
    return {world.terrain.columns(), world.blocks(), world.awakeArea(), world.terrain.source()->map()};
}

Segment gazeOf(const World& world, const Shot& shot, Entity player)
{
    const auto& head = world.entities.get<Transform>(player);
    return gazeOf(shot, sceneryOf(world), eyeOf(world.entities, player),
                  shot.view == CameraView::Behind ? Vec2(shot.yaw, shot.pitch) : Vec2(head.yaw, head.pitch));
}

PointerHit hitIn(const World& world, const Segment& line, Entity ignored)
{
    return hitOf(line, sceneryOf(world), world.entities, ignored, [&](const auto& visit) {
        const auto each = [&](Entity entity, const auto&) { visit(entity); };
        world.entities.forEach<Walker>(world.awakeEntities(), each);
        world.entities.forEach<Hitbox>(world.awakeEntities(), each);
        world.entities.forEach<Body>(world.awakeEntities(), each);
    });
}

void announce(World& world, const Action& action, const char* what)
{
    const Entity player = world.playerAt(action.player);
    const auto* line = world.entities.find<PointerLine>(player);
    if (!world.hears || !world.hears(events::pointer, what))
        return;
    const Shot shot = shotOf(world);
    if (!shot.steering.looks() && !line)
        return;
    const PointerHit hit =
        shot.steering.looks() ? hitIn(world, gazeOf(world, shot, player), player) : hitIn(world, *line, {});
    const auto cellValue = [&](const std::optional<BlockPos>& cell) {
        return cell ? toValue(*cell, *world.game) : Value();
    };
    const bool isButton = action.kind == actions::pointerButton;
    world.events.push_back({events::pointer,
                            what,
                            {{"position", toValue(hit.position, *world.game)},
                             {"cell", cellValue(hit.cell)},
                             {"before", cellValue(hit.before)},
                             {"entity", hit.entity},
                             {"button", isButton ? pointerButtonNames.at(static_cast<std::size_t>(
                                                       std::clamp(action.y, 0.0, 2.0)))
                                                 : Value()},
                             {"player", action.player}}});
}

void takeMove(World& world, const Action& action)
{
    const Entity player = world.playerAt(action.player);
    PointerLine line;
    KnownNames names(*world.game);
    fromValue(action.value, line, names);
    if (action.value.isNothing() || !isInRange(line))
        return world.entities.remove<PointerLine>(player);
    world.entities.add(player, line);
    announce(world, action, "move");
}

void forgetPointers(World& world)
{
    for (const Entity player : world.players())
        world.entities.remove<PointerLine>(player);
}

void checkPointers(const SavedWorld& saved)
{
    saved.entities.forEach<PointerLine>([](Entity, const PointerLine& line) {
        if (!isInRange(line))
            throw Error("a pointer is out of range");
    });
}

void publishListener(const World& world, Snapshot& snapshot)
{
    static const auto listener = std::make_shared<const PointerListener>();
    static const std::vector subjects = splitWords("press release move");
    if (world.hears && std::ranges::any_of(subjects, [&](const std::string& what) {
            return world.hears(events::pointer, what);
        }))
        snapshot.views.set<const PointerListener>(listener);
}

} // namespace

Feature pointerFeature()
{
    return {
        .components = {componentType<PointerLine>()},
        .actions = {actions::pointerMove, actions::pointerButton},
        .events = {events::pointer},
        .hooks = {.checkSave = checkPointers, .levelChanged = forgetPointers, .publish = publishListener}};
}

void movePointers(World& world)
{
    for (const Entity entity : world.entities.with<Action>()) {
        const Action& action = world.entities.get<Action>(entity);
        if (world.playerAt(action.player) == Entity{})
            continue;
        if (action.kind == actions::pointerMove)
            takeMove(world, action);
        else if (action.kind == actions::pointerButton)
            announce(world, action, action.x != 0 ? "press" : "release");
    }
}

Action pointerMoveTo(const std::optional<Segment>& line)
{
    return {.kind = actions::pointerMove, .value = line ? toValue(PointerLine{*line}, emptyGame()) : Value()};
}

std::optional<PointerHit> pointerIn(const Snapshot& snapshot, int player)
{
    const PlayerView& view = snapshot.playerAt(player);
    const Shot& shot = cameraIn(snapshot).shot;
    const auto* line = snapshot.entities.find<PointerLine>(view.entity);
    if (view.entity == Entity{} || !snapshot.awakeArea || (!line && !shot.steering.looks()))
        return std::nullopt;
    const Scenery scenery{*snapshot.columns, snapshot.game->blocks, *snapshot.awakeArea,
                          snapshot.source->map()};
    const Vec2 look =
        shot.view == CameraView::Behind ? Vec2(shot.yaw, shot.pitch) : Vec2(view.yaw, view.pitch);
    const bool looks = shot.steering.looks();
    return hitOf(looks ? gazeOf(shot, scenery, view.eye, look) : Segment(*line), scenery, snapshot.entities,
                 looks ? view.entity : Entity{}, [&](const auto& visit) {
                     const auto each = [&](Entity entity, const auto&) { visit(entity); };
                     snapshot.entities.forEach<Walker>(each);
                     snapshot.entities.forEach<Hitbox>(each);
                     snapshot.entities.forEach<Body>(each);
                 });
}

bool hearsPointer(const Snapshot& snapshot)
{
    return snapshot.views.find<const PointerListener>() != nullptr;
}

AimRay aimRayOf(const World& world, Entity entity, double reach)
{
    const auto& head = world.entities.get<Transform>(entity);
    const Vec3 eye = eyeOf(world.entities, entity);
    const auto* line = world.entities.find<PointerLine>(entity);
    if (!world.isPlayer(entity) || !world.entities.find<CameraState>(world.player) ||
        world.terrain.source()->map())
        return {eye, lookDirection(head.yaw, head.pitch), reach};
    const Shot shot = shotOf(world);
    if (shot.steering.looks() || !line) {
        const Segment gaze = gazeOf(world, shot, entity);
        return {gaze.from, directionOf(gaze.to - gaze.from), reach};
    }
    // What is pointed at counts if it is within reach, even where the eye could not see that face.
    constexpr double lead = 0.25;
    const Vec3 target = hitIn(world, *line, entity).position;
    if (line->from == line->to || glm::distance(eye, target) > reach)
        return {eye, target == eye ? Vec3(0, -1, 0) : directionOf(target - eye),
                line->from == line->to ? reach : 0};
    const Vec3 direction = directionOf(line->to - line->from);
    return {target - direction * lead, direction, 2 * lead};
}

} // namespace lapidary
