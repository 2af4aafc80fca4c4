#include "content/MapLevel.h"

#include "content/BlocksFile.h"
#include "content/CoreComponents.h"
#include "content/EntityFiles.h"
#include "content/MapChecks.h"
#include "content/MapObjects.h"
#include "content/MapStart.h"
#include "content/Sky.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "core/Unicode.h"
#include "formats/tiled/TiledFile.h"
#include "tiles/AutoLayer.h"
#include "worldgen/ColumnBuffer.h"

namespace lapidary {

namespace {

constexpr int wallTop = maxTileHeight / 2 + Footprints::tallest + 2;

/// Greedily merges the solid cells of a footprint into boxes.
std::vector<ShapePart> partsOf(Footprint footprint, bool onHalf)
{
    std::vector<ShapePart> parts;
    if (onHalf)
        parts.push_back({{{0, 0, 0}, {unitsPerBlock, unitsPerBlock / 2, unitsPerBlock}}, {}});
    for (int z = 0; z < Footprint::side; ++z) {
        while (footprint.rows[z] != 0) {
            const int x = std::countr_zero(footprint.rows[z]);
            const int width = std::countr_one(static_cast<unsigned>(footprint.rows[z] >> x));
            const auto run = static_cast<std::uint16_t>(((1U << width) - 1) << x);
            int end = z;
            for (; end < Footprint::side && (footprint.rows[end] & run) == run; ++end)
                footprint.rows[end] ^= run;
            parts.push_back({{{x, 0, z}, {x + width, unitsPerBlock, end}}, {}});
        }
    }
    return parts;
}

/// The boxes of a side view's cell, each with one top.
std::vector<ShapePart> sidePartsOf(const Footprint& footprint)
{
    const auto columnAt = [&](int x) {
        unsigned bits = 0;
        for (int row = 0; row < Footprint::side; ++row)
            bits |= (footprint.rows[row] >> x & 1U) << (Footprint::side - 1 - row);
        return bits;
    };
    std::vector<ShapePart> parts;
    for (int x = 0, end = 0; x < Footprint::side; x = end) {
        while (end < Footprint::side && columnAt(end) == columnAt(x))
            ++end;
        for (unsigned bits = columnAt(x); bits != 0;) {
            const int y = std::countr_zero(bits);
            const int height = std::countr_one(bits >> y);
            bits ^= ((1U << height) - 1) << y;
            parts.push_back({{{x, y, 0}, {end, y + height, unitsPerBlock}}, {}});
        }
    }
    return parts;
}

enum class Stance : std::uint8_t { Level, OnHalf, SideView };

/// The block state for a footprint. Its name follows from its shape, so that a save finds it again.
BlockState stateFor(const Footprint& footprint, Stance stance, const BlockTable& blocks)
{
    BlockType type;
    type.parts =
        stance == Stance::SideView ? sidePartsOf(footprint) : partsOf(footprint, stance == Stance::OnHalf);
    type.surface = footprint.surface;
    type.solid = !type.parts.empty() || !footprint.slope.isBlank();
    if (!type.solid && !type.surface.climbable)
        return BlockState::Air;
    const bool whole = !type.parts.empty() && type.parts.back().box == ShapeBox{};
    type.name = whole ? "#ground" : "#" + hashText(Hasher::of(footprint.rows, stance));
    if (const Surface& surface = type.surface; surface != Surface() || !footprint.slope.isBlank())
        type.name += '-' + hashText(Hasher::of(surface.oneWay, surface.climbable, surface.slippery,
                                               surface.bouncy, footprint.slope.heights));
    if (!footprint.slope.isBlank())
        type.slope = std::make_shared<const Slope>(footprint.slope);
    type.label = "Ground";
    type.form = whole ? Form::Cube : Form::Boxes;
    type.look = Look::Translucent;
    type.breakable = false;
    const auto known = blocks.find(type.name);
    return known ? blocks.defaultState(*known) : blocks.addCollision(std::move(type));
}

Footprint wholeSquare(const Surface& surface = {})
{
    Footprint footprint{.surface = surface};
    footprint.rows.fill(0xFFFF);
    return footprint;
}

std::optional<Box> extentOf(const TileMap& map)
{
    if (map.isInfinite())
        return std::nullopt;
    const TileRect cells = map.limits();
    std::optional<Box> whole;
    for (const TilePos cell :
         {cells.low, cells.high, TilePos{cells.low.x, cells.high.y}, TilePos{cells.high.x, cells.low.y}}) {
        for (const Vec2& corner : map.grid().outlineOf(cell)) {
            const Vec3 place = placeOnMap(map, corner);
            whole = whole.value_or(Box{place, place}).around({place, place});
        }
    }
    return whole;
}

void checkSideView(const TileMap& map, const Footprints& footprints)
{
    if (map.grid().orientation() != Orientation::Orthogonal)
        throw Error("only an orthogonal map can be a side view");
    if (!map.isInfinite() && map.limits().height() > maxSideMapRows)
        throw Error("a side view has more than the limit of " + std::to_string(maxSideMapRows) + " rows");
    const int top = topOfSideMap(map);
    footprints.squares.forEach([&](TilePos cell, std::uint32_t) {
        if (map.isInfinite() && (cell.y < top - worldHeight || cell.y >= top - sideMapBottom))
            throw Error("an unbounded side view can have collision only in the rows " +
                        std::to_string(top - worldHeight) + " to " + std::to_string(top - sideMapBottom - 1) +
                        ", not in row " + std::to_string(cell.y));
    });
}

} // namespace

MapLevel::MapLevel(std::shared_ptr<const TileMap> map, const BlockTable& blocks)
    : m_map(std::move(map)), m_footprints(*m_map), m_ground(stateFor(wholeSquare(), Stance::Level, blocks)),
      m_bounds(extentOf(*m_map)),
      m_isTilted(sameName(m_map->properties().text("view").value_or(""), "tilted")),
      m_sight(std::clamp(parseNumber(m_map->properties().text("sight").value_or("")).value_or(15), 4.0, 64.0))
{
    m_map->heights().forEach(
        [this](TilePos, std::uint32_t height) { m_highest = std::max(m_highest, height); });
    if (isSideView())
        checkSideView(*m_map, m_footprints);
    addStates(blocks);

    std::map<std::string, std::vector<Vec3>> paths;
    for (const MapLayer& layer : m_map->layers()) {
        for (const MapObject& object : *layer.objects) {
            if (!object.name().empty())
                std::ranges::transform(pointsOfObject(*m_map, layer, object),
                                       std::back_inserter(paths[foldCase(object.name())]), snapToGrid);
        }
    }
    m_paths = std::make_shared<decltype(paths)>(std::move(paths));
}

void MapLevel::addStates(const BlockTable& blocks)
{
    for (const Footprint& footprint : std::span(m_footprints.kinds).subspan(m_states.size())) {
        const Surface underfoot{.slippery = footprint.surface.slippery, .bouncy = footprint.surface.bouncy};
        if (isSideView())
            m_states.push_back({stateFor(footprint, Stance::SideView, blocks)});
        else
            m_states.push_back({stateFor(footprint, Stance::Level, blocks),
                                stateFor(footprint, Stance::OnHalf, blocks),
                                stateFor(wholeSquare(underfoot), Stance::Level, blocks)});
    }
}

MapLevel MapLevel::withTiles(std::shared_ptr<const TileMap> map, const BlockTable& blocks,
                             std::vector<TileRect>& squares) const
{
    MapLevel level = *this;
    level.m_map = std::move(map);
    level.m_footprints.follow(*m_map, *level.m_map);
    level.m_footprints.squares.forEachChange(m_footprints.squares,
                                             [&](const TileRect& changed) { squares.push_back(changed); });
    level.addStates(blocks);
    return level;
}

std::span<const Vec3> MapLevel::pathNamed(std::string_view name) const
{
    const auto found = m_paths->find(foldCase(name));
    return found == m_paths->end() ? std::span<const Vec3>() : found->second;
}

std::vector<std::string> MapLevel::pathNames() const
{
    std::vector<std::string> names;
    std::ranges::transform(*m_paths, std::back_inserter(names), [](const auto& path) { return path.first; });
    return names;
}

SectionStack MapLevel::sideViewBlocks(ColumnPos pos, const BlockTable& table) const
{
    // The blocks reach so far to the front and the back that nothing in the plane meets their ends.
    if (pos.z != 0 && pos.z != -1)
        return {};
    const TileRect limits = m_map->limits();
    const int top = topOfSideMap(*m_map);
    ColumnBuffer buffer(worldHeight);
    for (int y = 0; y < worldHeight; ++y) {
        for (int x = 0; x < sectionSize; ++x) {
            const TilePos cell{originOf(pos).x + x, top - 1 - y};
            const BlockState state = cell.x < limits.low.x || cell.x > limits.high.x
                                         ? m_ground
                                         : m_states[m_footprints.squares.at(cell)][0];
            for (int z = 0; z < sectionSize; ++z)
                buffer.layer(y)[z * sectionSize + x] = state;
        }
    }
    return buffer.pack(table);
}

std::string MapLevel::nameOfBlock(BlockPos cell) const
{
    const TilePos square{cell.x, isSideView() ? topOfSideMap(*m_map) - 1 - cell.y : cell.z};
    const TilePos tile = m_map->grid().cellAt(m_map->grid().pixelAt(Vec2(square.x, square.y) + 0.51));
    if (!m_map->limits().contains(tile))
        return "edge";
    if (!isSideView() && cell.y < floorToInt(levelOfHeight(m_map->heights().at(tile) +
                                                           (m_footprints.at(square).tall == 0 ? 1 : 0))))
        return "ground";
    const std::string& name = m_footprints.classes[m_footprints.classOfSquares.at(square)];
    return !name.empty() ? name : m_footprints.at(square).surface.climbable ? "ladder" : "wall";
}

bool MapLevel::hasGroundOf(const MapLevel& other) const
{
    const auto covers = [](const MapLevel& one, const MapLevel& two) {
        bool isSame = true;
        one.m_map->heights().forEach([&](TilePos cell, std::uint32_t height) {
            isSame = isSame && two.m_map->heights().at(cell) == height;
        });
        one.m_footprints.squares.forEach([&](TilePos square, std::uint32_t kind) {
            isSame = isSame && two.m_footprints.kinds[two.m_footprints.squares.at(square)] ==
                                   one.m_footprints.kinds[kind];
        });
        return isSame;
    };
    return isSideView() == other.isSideView() && m_map->grid() == other.m_map->grid() &&
           m_map->limits() == other.m_map->limits() && covers(*this, other) && covers(other, *this);
}

SectionStack MapLevel::blocks(ColumnPos pos, const BlockTable& table) const
{
    if (isSideView())
        return sideViewBlocks(pos, table);
    const MapGrid& grid = m_map->grid();
    const TileRect limits = m_map->limits();
    ColumnBuffer buffer(wallTop);
    std::array<int, cellsPerLayer> floors{};
    std::array<BlockState, cellsPerLayer> tops{};
    for (int index = 0; index < cellsPerLayer; ++index) {
        const TilePos square{originOf(pos).x + (index & 15), originOf(pos).z + (index >> 4)};
        // Sample a little off the middle, through which the sides of hexagons run.
        const TilePos cell = grid.cellAt(grid.pixelAt(Vec2(square.x, square.y) + 0.51));
        const int height = static_cast<int>(m_map->heights().at(cell));
        const int floor = limits.contains(cell) ? floorToInt(levelOfHeight(height)) : wallTop;
        const std::uint32_t kind = limits.contains(cell) ? m_footprints.squares.at(square) : 0;
        floors[index] = floor;
        tops[index] = m_states[kind][2];
        for (int y = 0; y < m_footprints.kinds[kind].tall + height % 2; ++y)
            buffer.layer(floor + y)[index] = m_states[kind][y == 0 ? height % 2 : 0];
    }
    const auto [lowest, highest] = std::ranges::minmax(floors);
    for (int y = 0; y < lowest; ++y)
        std::ranges::fill(buffer.layer(y), m_ground);
    for (int y = lowest; y < highest; ++y) {
        for (int index = 0; index < cellsPerLayer; ++index) {
            if (y < floors[index])
                buffer.layer(y)[index] = m_ground;
        }
    }
    for (int index = 0; index < cellsPerLayer; ++index)
        buffer.layer(floors[index] - 1)[index] = tops[index];
    return buffer.pack(table);
}

void standOnSideMap(Transform& transform)
{
    transform.position.z = sideMapDepth;
    transform.yaw = transform.yaw == 0 ? 90 : transform.yaw;
}

void readMapLevel(const LevelEntry& file, const GameFolder& files, Faults& faults, const Game& game,
                  Level& level)
{
    std::shared_ptr<const TileMap> map;
    try {
        const TiledFile read = readTiled(file.path, files.tiledAccess());
        if (read.root->tag != "map")
            throw Error(pathText(file.path), 1, "is not a map");
        for (const MissingFile& missing : read.missing)
            level.warnings.push_back(missing.warning);
        map = std::make_shared<const TileMap>(read.root);
        if (!AutoLayer::allOf(*map).empty())
            map = std::make_shared<const TileMap>(
                withSparePasses(TileMap(withAutoLayersDrawn(*map), map.get())), map.get());
    } catch (const Error& error) {
        return faults.add(error);
    }
    try {
        level.map = std::make_shared<const MapLevel>(map, game.blocks);
    } catch (const Error& error) {
        faults.add(pathText(file.path), 1, error);
    }
    level.label = map->properties().text("label").value_or(labelFromName(level.name));
    level.isAllAwake = sameName(map->properties().text("awake").value_or(""), "all");
    level.keeps = map->properties().find("keeps") ? map->properties().isOn("keeps") : game.keeps;
    level.gravityScale = std::clamp(
        parseNumber(map->properties().text("gravityScale").value_or("1")).value_or(1), 0.0, maxGravityScale);
    level.yaw = map->isSideView() ? 90 : 180;
    readMapObjects(*map, game, faults, level);
    level.sky = skyChangesOf(*map, game, level.warnings);
    checkMapProperties(*map, level.warnings);
    if (level.map)
        level.start = startOnMap(*map, level.map->footprints(), level.start);
}

} // namespace lapidary
