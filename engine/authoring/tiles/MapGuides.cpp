#include "authoring/tiles/MapGuides.h"

#include "authoring/document/Forms.h"
#include "authoring/tiles/autolayers/AutoLayerEdits.h"
#include "content/CoreComponents.h"
#include "content/Game.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "core/Maths.h"
#include "core/Text.h"
#include "tiles/Gid.h"
#include <algorithm>

namespace lapidary {
namespace {

constexpr std::size_t maxNeighbours = 64;
constexpr std::int64_t maxTintedCells = 12'000;

void drawValues(const MapEditState& state, const AutoLayer& layer, Overlay& overlay)
{
    const TileMap::UsedTileset* used = valueTilesetOf(state.map(), layer);
    const auto source = std::ranges::find(state.shown().layers(), layer.source().path, &MapLayer::path);
    const TileRect cells = state.view.cellsInView();
    if (!used || layer.source().visible || source == state.shown().layers().end() ||
        cells.area() > maxTintedCells)
        return;
    std::map<std::uint32_t, std::uint32_t> colours;
    for (const auto& [id, value] : valuesOf(state.map(), layer))
        colours[used->firstGid + id] = overlayColour(value.colour);
    // Only their borders are drawn over tiles, which are what the user is judging.
    const bool hasTiles = !AutoTiler(layer.rules(), layer.setup()).rules().empty();
    const CellGrid& values = source->node->cells;
    values.forEachIn(cells, [&](TilePos cell, std::uint32_t tile) {
        const Overlay::Shape shape = state.view.cellShape(cell, Overlay::Tone::Cursor, 0);
        const std::uint32_t colour = colours[tile & gid::number];
        overlay.shapes.push_back({shape.points, shape.tone, true, hasTiles ? 0.1F : 0.55F, 0, colour});
        const std::vector around = state.map().grid().neighboursOf(cell);
        for (std::size_t side = 0; side < around.size(); ++side) {
            if (values.at(around[side]) != tile)
                overlay.shapes.push_back({{shape.points[side], shape.points[(side + 1) % around.size()]},
                                          shape.tone,
                                          false,
                                          0,
                                          1.5F,
                                          colour});
        }
    });
}

void drawJumpArc(const MapEditState& state, Overlay& overlay)
{
    const std::vector arc = jumpArcOf(state.game());
    if (arc.empty())
        return;
    const MapGrid& grid = state.map().grid();
    const Vec2 pixel = state.view.pixelUnder(state.hover->at);
    const Vec2 feet(pixel.x, grid.cornerOf(grid.cellAt(pixel)).y + grid.cellSize().y);
    const auto inView = [&](const Vec2& blocks) {
        return state.view.inView(feet + Vec2(blocks.x, -blocks.y) * grid.cellSize(), state.view.shift());
    };
    for (const double way : {-1, 1}) {
        Overlay::Shape line{{}, Overlay::Tone::Object, false};
        std::ranges::transform(arc, std::back_inserter(line.points), [&](const Vec2& point) {
            return inView({point.x * way, point.y});
        });
        overlay.rimmed(line);
    }
    const auto top = std::ranges::max_element(arc, {}, [](const Vec2& point) { return point.y; });
    const auto landing = std::find_if(top, arc.end() - 1, [](const Vec2& point) { return point.y <= 0; });
    // The label stays whole at the edges of the canvas.
    const Vec2 margin(70, 12);
    overlay.label(
        glm::clamp(inView({0, top->y}) - Vec2(0, 14), margin, glm::max(margin, state.size() - margin)),
        "jump: " + plainNumber(std::floor(top->y * 10) / 10) + " up, " +
            plainNumber(std::floor(landing->x * 10) / 10) + " across");
}

} // namespace

std::vector<Neighbour> neighboursOf(const MapEditState& state)
{
    const Game& game = state.context().latestGame();
    const LevelEntry* own = game.levels.find(state.nameInGame());
    std::vector<Neighbour> neighbours;
    for (std::size_t index = 0;
         own && own->place && index < game.levels.size() && neighbours.size() < maxNeighbours; ++index) {
        const LevelEntry& entry = game.levels[index];
        const Level* level = &entry != own && entry.place && entry.place->world == own->place->world
                                 ? game.levelIfRead(index)
                                 : nullptr;
        if (!level || !level->map)
            continue;
        const PixelRect pixels =
            boundsOfMap(*level->map->map()).moved(entry.place->corner - own->place->corner);
        const PixelRect area{state.view.camera().toView(state.map().grid(), pixels.low),
                             state.view.camera().toView(state.map().grid(), pixels.high)};
        if (area.overlaps({Vec2(0), state.size()}))
            neighbours.push_back({entry.path, entry.name, area});
    }
    return neighbours;
}

std::string pictureOfMap(const Game& game, const LevelEntry& level)
{
    const auto digest = game.digests.find(lowerCase(relativeText(level.path, game.folder)));
    return "map:" + hashText(digest == game.digests.end() ? 0 : digest->second) + ',' + level.name;
}

std::vector<Vec2> jumpArcOf(const Game& game)
{
    constexpr double deepest = -4;
    constexpr std::size_t maxTicks = 10 * ticksPerSecond;
    const std::optional index = game.components.indexOf(playerComponent);
    if (!index || game.player >= game.prefabs.size() ||
        !game.prefabs[game.player].components.contains(*index))
        return {};
    const Value& walker = game.prefabs[game.player].components.at(*index);
    if (walker["jumpSpeed"].number() <= 0 || walker["gravity"].number() <= 0)
        return {};
    std::vector<Vec2> arc{Vec2(0)};
    std::int64_t jumps = walker["airJumps"].integer() + 1;
    for (double rise = 0; arc.back().y > deepest && arc.size() < maxTicks;) {
        if (rise <= 0 && jumps-- > 0)
            rise = walker["jumpSpeed"].number();
        else
            rise = std::max(rise - walker["gravity"].number() * secondsPerTick, -walker["maxFall"].number());
        arc.push_back(arc.back() + Vec2(walker["walkSpeed"].number(), rise) * secondsPerTick);
    }
    return arc;
}

void drawMapGuides(const MapEditState& state, Overlay& overlay)
{
    const Game& game = state.context().latestGame();
    for (const Neighbour& neighbour :
         state.view.showsNeighbours ? neighboursOf(state) : std::vector<Neighbour>()) {
        overlay.pictures.push_back(
            {neighbour.area, pictureOfMap(game, *game.levels.find(neighbour.name)), 0.5});
        overlay.box(neighbour.area.low, neighbour.area.high, Overlay::Tone::Border, 0, 1);
        overlay.label((glm::max(neighbour.area.low, Vec2(0)) + glm::min(neighbour.area.high, state.size())) /
                          2.0,
                      neighbour.name);
    }
    if (const std::optional layer = state.autoLayer())
        drawValues(state, *layer, overlay);
    if (state.view.showsJump && state.hover && state.map().isSideView() && !state.view.camera().tilted)
        drawJumpArc(state, overlay);
}

PixelRect boundsOfMap(const TileMap& map)
{
    return map.isInfinite() ? map.pictureBounds() : map.grid().boundsOf(map.limits());
}

} // namespace lapidary
