#include "gameplay/portals/MapEdges.h"

#include "content/LevelFiles.h"
#include "content/MapLevel.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/combat/Health.h"
#include "sim/Keyframe.h"
#include "sim/Levels.h"
#include "tiles/MapPlaces.h"

namespace lapidary {

namespace {

/// How far from an edge a body counts as touching it, and how far from it one is put on the other side.
constexpr double touchingEdge = 1.0 / 64;
constexpr double clearOfEdge = 1.0 / 8;

/// How far a body has to move to be on the far side of an edge that it has come to, or zero. A side view has
/// no walls above and below, so there its middle must have crossed.
/// One that would meet the wall in the next tick crosses now, so that it keeps its speed.
Vec3 stepOverEdge(const Box& body, const Box& bounds, bool isSideView, int axis, double speed)
{
    const double ahead = 1.5 * speed / ticksPerSecond;
    Vec3 step{};
    const double middle = body.middle()[axis];
    if (axis == 1)
        step.y = isSideView && (middle < bounds.low.y || middle > bounds.high.y)
                     ? touchingEdge * (middle < bounds.low.y ? -1 : 1)
                     : 0;
    else if (axis == 2 && isSideView)
        step.z = 0;
    else if (body.low[axis] + std::min(ahead, 0.0) <= bounds.low[axis] + touchingEdge)
        step[axis] = bounds.low[axis] - clearOfEdge - body.high[axis];
    else if (body.high[axis] + std::max(ahead, 0.0) >= bounds.high[axis] - touchingEdge)
        step[axis] = bounds.high[axis] + clearOfEdge - body.low[axis];
    return step;
}

bool isFreeOnMap(const MapLevel& map, const Box& body, const BlockTable& blocks)
{
    std::map<ColumnPos, Column> columns;
    bool isFree = true;
    CellRange::of(body).forEach([&](BlockPos pos) {
        if (!columns.contains(pos.column()))
            columns.emplace(pos.column(), map.blocks(pos.column(), blocks));
        const StateInfo& info = blocks[pos.inWorld() ? columns.at(pos.column()).block(pos) : BlockState::Air];
        isFree = isFree &&
                 (!info.solid || info.oneWay || std::ranges::none_of(info.boxes, [&](const ShapeBox& box) {
                     return placeBox(box, pos).overlaps(body);
                 }));
    });
    return isFree;
}

/// Whether a solid hitbox is in the way in a level as it was `left`, or with null as it begins.
bool meetsSolidEntity(const Box& body, const Level& level, const Keyframe* left, const Game& game)
{
    bool meets = false;
    if (left) {
        left->entities.forEach<Hitbox>([&](Entity entity, const Hitbox& hitbox) {
            meets = meets || (hitbox.solid && !hitbox.oneWay && !left->globals.isPlayer(entity) &&
                              bodyOf(left->entities, entity).overlaps(body));
        });
        return meets;
    }
    const std::size_t component = game.components.require(Hitbox::name, "component");
    return std::ranges::any_of(level.entities, [&](const Level::Placement& placement) {
        const auto found = placement.components.find(component);
        const Value hitbox = found == placement.components.end() ? Value() : found->second;
        const Value& size = hitbox["size"];
        return hitbox["solid"].flag() && !hitbox["oneWay"].flag() &&
               boxOn(placement.position, vectorOf(size)).overlaps(body);
    });
}

/// A body whose middle is at a pixel of the world, and how to tell where it stands.
struct EdgeCrossing {
    Vec2 middle;
    /// Round the origin.
    Box shape;
    Entity player;
};

/// Where the body stands in a level, if that is a map of the same kind with room for it there.
std::optional<Vec3> placeBeyondEdge(const World& world, std::size_t level, const EdgeCrossing& crossing)
{
    const std::optional place = worldPlaceOf(*world.game, level);
    const Vec2 pixel = crossing.middle - place->corner;
    if (glm::any(glm::lessThan(pixel, Vec2(0))) || glm::any(glm::greaterThanEqual(pixel, place->size)))
        return std::nullopt;
    const Level& beyond = world.game->level(level);
    const std::shared_ptr kept = beyond.keeps ? world.kept.find(beyond.name) : nullptr;
    const std::shared_ptr left = kept ? kept->open() : nullptr;
    const MapLevel* map = left ? left->source->map() : beyond.map.get();
    if (!map || map->isSideView() != world.isSideView())
        return std::nullopt;
    Vec3 feet = placeOnMap(*map->map(), pixel);
    feet.y -= map->isSideView() ? crossing.shape.middle().y : 0;
    // The two maps' floors may differ by a step.
    for (const double rise : {0.0, 0.25, 0.5}) {
        const Vec3 at = snapToGrid(feet + Vec3(0, rise, 0));
        if (const Box body = crossing.shape.moved(at).grown(-touchingEdge);
            isFreeOnMap(*map, body, world.blocks()) &&
            !meetsSolidEntity(body, beyond, left.get(), *world.game))
            return at;
    }
    return std::nullopt;
}

void crossEdge(World& world, const WorldPlace& here, const EdgeCrossing& crossing)
{
    const Named<LevelEntry>& levels = world.game->levels;
    const auto* walker = world.entities.find<Walker>(crossing.player);
    const double fallen = walker ? walker->fallFrom - world.positionOf(crossing.player).y : 0;
    for (std::size_t level = 0; level < levels.size() && !world.nextLevel; ++level) {
        const std::optional<WorldPlace>& place = levels[level].place;
        if (!place || place->world != here.world || levels[level].name == world.level)
            continue;
        try {
            if (const std::optional at = placeBeyondEdge(world, level, crossing))
                requestLevel(world, {level, {}, Transition::Fade, EdgeArrival{crossing.player, *at, fallen}});
        } catch (const Error& error) {
            world.warnOnce(error.what());
        }
    }
}

void joinLeader(World& world, Entity player, Entity leader)
{
    world.entities.edit<Transform>(player).position = world.positionOf(leader);
    if (const auto* ahead = world.entities.find<Walker>(leader);
        ahead && world.entities.find<Walker>(player)) {
        const Walker lead = *ahead;
        auto& walker = world.entities.edit<Walker>(player);
        walker.velocity = lead.velocity;
        walker.fallFrom = lead.fallFrom;
    }
}

/// Looks after a player who has come over an edge. Returns whether they may cross one.
bool settleIn(World& world, Entity player, const MapLevel& map)
{
    if (!world.entities.find<CrossedEdge>(player))
        return true;
    const CrossedEdge crossed = world.entities.get<CrossedEdge>(player);
    const auto* walker = world.entities.find<Walker>(player);
    const Vec3 feet = world.positionOf(player);
    const Box& bounds = *map.bounds();
    if (!crossed.hasLanded &&
        (!map.isSideView() || !walker || (walker->onGround && feet.y >= bounds.low.y))) {
        world.entities.edit<CrossedEdge>(player).hasLanded = true;
        if (map.isSideView() && world.entities.find<Respawn>(player))
            world.entities.edit<Respawn>(player).position = feet;
    }
    const bool follows = crossed.leader != player && world.isPlayer(crossed.leader);
    const auto isClear = [&](int axis) {
        return feet[axis] > bounds.low[axis] + 1 && feet[axis] < bounds.high[axis] - 1;
    };
    if (crossed.hasLanded && (!follows || (isClear(0) && (map.isSideView() || isClear(2)))))
        world.entities.remove<CrossedEdge>(player);
    else if (follows && bodyOf(world.entities, player).middle().y < bounds.low.y && map.isSideView() &&
             world.positionOf(crossed.leader).y > feet.y)
        joinLeader(world, player, crossed.leader);
    return !follows;
}

} // namespace

void crossMapEdges(World& world)
{
    const MapLevel* map = world.terrain.source()->map();
    const LevelEntry* level = map ? world.game->levels.find(world.level) : nullptr;
    if (!level || !level->place || !map->bounds() ||
        map->map()->grid().orientation() != Orientation::Orthogonal)
        return;
    for (const Entity player : world.players()) {
        if (!settleIn(world, player, *map))
            continue;
        const Box body = bodyOf(world.entities, player);
        const auto* walker = world.entities.find<Walker>(player);
        for (const int axis : {0, 1, 2}) {
            if (const Vec3 step = stepOverEdge(body, *map->bounds(), map->isSideView(), axis,
                                               walker ? walker->velocity[axis] : 0);
                step != Vec3())
                crossEdge(world, *level->place,
                          {level->place->corner + pixelOnMap(*map->map(), body.middle() + step),
                           body.moved(-world.positionOf(player)), player});
        }
    }
}

void arriveOverEdge(World& world)
{
    for (const Entity player : world.players())
        world.entities.remove<CrossedEdge>(player);
    if (!world.nextLevel || !world.nextLevel->overEdge)
        return;
    const EdgeArrival& arrival = *world.nextLevel->overEdge;
    if (world.entities.find<Walker>(arrival.leader))
        world.entities.edit<Walker>(arrival.leader).fallFrom =
            std::clamp(arrival.position.y + arrival.fallen, 0.0, 1024.0);
    for (const Entity player : world.players()) {
        world.entities.add(player, CrossedEdge{arrival.leader});
        if (world.isPlayer(arrival.leader))
            joinLeader(world, player, arrival.leader);
        // In a side view they may be in mid-air, over a pit.
        if (world.isSideView() && world.entities.find<Respawn>(player))
            world.entities.edit<Respawn>(player).position = *world.game->findLevel(world.level)->start;
    }
}

} // namespace lapidary
