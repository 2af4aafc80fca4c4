#include "content/LevelFiles.h"
#include "content/MapLevel.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/portals/Portals.h"
#include "sim/Levels.h"
#include "tiles/MapPlaces.h"

namespace lapidary {

namespace {

/// How far from an edge a body counts as touching it, and how far from it one is put on the other side.
constexpr double touchingEdge = 1.0 / 64;
constexpr double clearOfEdge = 1.0 / 8;

/// How far a body has to move to be on the far side of an edge that it has come to, or zero. A side view has
/// no walls above and below, so there its middle must have crossed.
Vec3 stepOverEdge(const Box& body, const Box& bounds, bool isSideView, int axis)
{
    Vec3 step{};
    const double middle = body.middle()[axis];
    if (axis == 1)
        step.y = isSideView && (middle < bounds.low.y || middle > bounds.high.y)
                     ? touchingEdge * (middle < bounds.low.y ? -1 : 1)
                     : 0;
    else if (axis == 2 && isSideView)
        step.z = 0;
    else if (body.low[axis] <= bounds.low[axis] + touchingEdge)
        step[axis] = bounds.low[axis] - clearOfEdge - body.high[axis];
    else if (body.high[axis] >= bounds.high[axis] - touchingEdge)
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

/// A body whose middle is at a pixel of the world, and how to tell where it stands.
struct EdgeCrossing {
    Vec2 middle;
    /// Round the origin.
    Box shape;
};

/// Where the body stands in a level, if that is a map of the same kind with room for it there.
std::optional<Vec3> placeBeyondEdge(const World& world, std::size_t level, const EdgeCrossing& crossing)
{
    const std::optional place = worldPlaceOf(*world.game, level);
    const Vec2 pixel = crossing.middle - place->corner;
    if (glm::any(glm::lessThan(pixel, Vec2(0))) || glm::any(glm::greaterThanEqual(pixel, place->size)))
        return std::nullopt;
    const std::shared_ptr kept = world.kept.find(world.game->levels[level].name);
    const std::shared_ptr left = kept ? kept->open() : nullptr;
    const MapLevel* map = left ? left->source->map() : world.game->level(level).map.get();
    if (!map || map->isSideView() != world.isSideView())
        return std::nullopt;
    Vec3 feet = placeOnMap(*map->map(), pixel);
    feet.y -= map->isSideView() ? crossing.shape.middle().y : 0;
    // The two maps' floors may differ by a step.
    for (const double rise : {0.0, 0.25, 0.5}) {
        if (const Vec3 at = snapToGrid(feet + Vec3(0, rise, 0));
            isFreeOnMap(*map, crossing.shape.moved(at).grown(-touchingEdge), world.blocks()))
            return at;
    }
    return std::nullopt;
}

void crossEdge(World& world, const WorldPlace& here, const EdgeCrossing& crossing)
{
    const Named<LevelEntry>& levels = world.game->levels;
    for (std::size_t level = 0; level < levels.size() && !world.nextLevel; ++level) {
        const std::optional<WorldPlace>& place = levels[level].place;
        if (!place || place->world != here.world || levels[level].name == world.level)
            continue;
        try {
            if (const std::optional at = placeBeyondEdge(world, level, crossing))
                requestLevel(world, {level, {}, Transition::Fade, at});
        } catch (const Error& error) {
            world.warnOnce(error.what());
        }
    }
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
        const Box body = bodyOf(world.entities, player);
        for (const int axis : {0, 1, 2}) {
            if (const Vec3 step = stepOverEdge(body, *map->bounds(), map->isSideView(), axis); step != Vec3())
                crossEdge(world, *level->place,
                          {level->place->corner + pixelOnMap(*map->map(), body.middle() + step),
                           body.moved(-world.positionOf(player))});
        }
    }
}

} // namespace lapidary
