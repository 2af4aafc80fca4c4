#include "tiles/Footprints.h"

#include "core/Error.h"
#include "core/Maths.h"
#include "core/Text.h"

namespace lapidary {

namespace {

using Polygons = std::vector<std::vector<Vec2>>;
using Marks = std::map<TilePos, Footprint>;

constexpr TileRect everySquare{{-4 * tileLimit, -4 * tileLimit}, {4 * tileLimit, 4 * tileLimit}};
constexpr std::int64_t maxSquares = 256 * 256;

/// A polyline as a fence, an eighth of a cell thick. It comes in short pieces, whose boxes cover few squares.
Polygons fenceAlong(std::span<const Vec2> line, const MapGrid& grid)
{
    constexpr double halfThickness = 1.0 / 16;
    constexpr double longestPiece = 4;
    Polygons pieces;
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        const Vec2 from = grid.groundAt(line[index]);
        const Vec2 way = grid.groundAt(line[index + 1]) - from;
        const double count = std::ceil(glm::length(way) / longestPiece);
        if (static_cast<double>(pieces.size()) + count > maxSquares / longestPiece)
            throw Error("a solid polyline is longer than the limit of " + std::to_string(maxSquares) +
                        " cells");
        for (int piece = 0; piece < count; ++piece) {
            const Vec2 along = glm::normalize(way) * halfThickness;
            const Vec2 across(-along.y, along.x);
            const Vec2 start = from + way * (piece / count) - along;
            const Vec2 end = from + way * ((piece + 1) / count) + along;
            pieces.push_back({grid.pixelAt(start - across), grid.pixelAt(end - across),
                              grid.pixelAt(end + across), grid.pixelAt(start + across)});
        }
    }
    return pieces;
}

/// The shapes that are drawn on a tile, for a picture with these corners.
Polygons shapesOn(const TileUse& tile, std::span<const Vec2> corners, const MapGrid& grid)
{
    Polygons polygons;
    if (!tile.tileset)
        return polygons;
    for (const TiledNode* object : tile.tileset->shapesOf(tile.id)) {
        const TilePos size = tile.tileset->pictureOf(tile.id).size;
        std::vector points = shapeOfObject(*object);
        rotateAbout(points, {object->number("x"), object->number("y")}, object->number("rotation"));
        for (Vec2& point : points)
            point = corners[0] + (corners[1] - corners[0]) * (point.x / size.x) +
                    (corners[3] - corners[0]) * (point.y / size.y);
        if (object->child("polyline") && points.front() != points.back())
            std::ranges::move(fenceAlong(points, grid), std::back_inserter(polygons));
        else if (points.size() > 2)
            polygons.push_back(std::move(points));
    }
    return polygons;
}

int tallnessOf(const std::optional<std::string>& property)
{
    return static_cast<int>(std::clamp<double>(
        parseNumber(property.value_or("")).value_or(Footprints::defaultHeight), 1, Footprints::tallest));
}

/// The height of a polygon's top within a cell, on the vertical line through x. Its y goes down.
int topAt(std::span<const Vec2> polygon, double x, int row)
{
    std::vector<double> crossings;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2& a = polygon[index];
        const Vec2& b = polygon[(index + 1) % polygon.size()];
        if ((a.x <= x) != (b.x <= x))
            crossings.push_back(a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x) - row);
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
        if (crossings[index + 1] > 1e-6)
            return static_cast<int>(
                std::lround(std::clamp(1 - crossings[index], 0.0, 1.0) * Slope::unitsPerCell));
    }
    return 0;
}

/// Gives a cell the slope of a polygon's top, if that slants there, and cuts its mask back to lie under that.
void fitSlope(std::span<const Vec2> polygon, TilePos square, Footprint& mark)
{
    constexpr int unitsPerStrip = Slope::unitsPerCell / Slope::strips;
    // Whatever is steeper is a wall.
    constexpr int steepest = 4 * unitsPerStrip;
    Slope slope;
    for (int strip = 0; strip < Slope::strips; ++strip) {
        const int left = topAt(polygon, square.x + (strip + 1e-6) / Slope::strips, square.y);
        const int right = topAt(polygon, square.x + (strip + 1 - 1e-6) / Slope::strips, square.y);
        if (std::abs(left - right) <= steepest)
            slope.heights[strip] = {static_cast<std::uint16_t>(left), static_cast<std::uint16_t>(right)};
    }
    if (std::ranges::all_of(slope.heights, [](const auto& ends) { return ends[0] == ends[1]; }))
        return;
    mark.slope = slope;
    for (int strip = 0; strip < Slope::strips; ++strip) {
        const auto [lowest, highest] = std::ranges::minmax(slope.heights[strip]);
        for (int row = 0; highest > 0 && row < Footprint::side - lowest / unitsPerStrip; ++row)
            mark.rows[row] &= static_cast<std::uint16_t>(~(1U << strip));
    }
}

/// Adds one footprint to another. The sum is one-way only if all its shapes are.
void addTo(Footprint& sum, const Footprint& mark)
{
    if (!mark.isHollow())
        sum.surface.oneWay = mark.surface.oneWay && (sum.isHollow() || sum.surface.oneWay);
    sum.surface.merge(mark.surface);
    sum.tall = std::max(sum.tall, mark.tall);
    for (std::size_t row = 0; row < sum.rows.size(); ++row)
        sum.rows[row] |= mark.rows[row];
    for (int strip = 0; strip < Slope::strips; ++strip)
        sum.slope.heights[strip] = std::max(sum.slope.heights[strip], mark.slope.heights[strip]);
}

/// Outlines in pixels, and what they are to walkers.
struct Shapes {
    Polygons polygons;
    int tall = 0;
    Surface surface;
    /// If not, the polygons only say which cells have the surface.
    bool isSolid = true;
};

/// Where there is no collision shape, a surface covers the whole `outline`.
Shapes withSurface(const TileMap& map, Shapes shapes, const std::vector<Vec2>& outline, bool saysSolid)
{
    const Surface& surface = shapes.surface;
    if (surface.climbable && !saysSolid) {
        shapes.isSolid = surface.oneWay;
        shapes.polygons = {outline};
    } else if (shapes.polygons.empty() && surface != Surface()) {
        shapes.isSolid = surface.oneWay || map.isSideView();
        shapes.polygons = {outline};
    }
    return shapes;
}

/// Marks each sixteenth of a square whose middle lies in a polygon.
Footprint markSquare(std::span<const Vec2> polygon, TilePos square, const Shapes& shapes, bool hasSlopes)
{
    Footprint mark;
    for (int index = 0; index < Footprint::side * Footprint::side; ++index) {
        const int row = index / Footprint::side;
        if (isInside(Vec2(square.x, square.y) + (Vec2(index % Footprint::side, row) + 0.5) / 16.0, polygon))
            mark.rows[row] |= static_cast<std::uint16_t>(1U << index % Footprint::side);
    }
    if (hasSlopes && shapes.isSolid)
        fitSlope(polygon, square, mark);
    if (mark.isHollow())
        return mark;
    if (!shapes.isSolid)
        mark = {};
    mark.tall = shapes.isSolid || shapes.surface.climbable ? shapes.tall : 0;
    mark.surface = shapes.surface;
    return mark;
}

/// The footprints of shapes, by their squares from `origin`.
Marks rasterise(const TileMap& map, const Shapes& shapes, const Vec2& offset, TilePos origin,
                const TileRect& clip = everySquare)
{
    const MapGrid& grid = map.grid();
    Marks marks;
    for (std::vector<Vec2> polygon : shapes.polygons) {
        PixelRect bounds;
        for (Vec2& point : polygon)
            bounds.include(point = grid.groundAt(point + offset) - Vec2(origin.x, origin.y));
        if ((bounds.size().x + 1) * (bounds.size().y + 1) > maxSquares ||
            glm::length(bounds.low) > 2.0 * tileLimit)
            throw Error("a collision shape covers more than the limit of " + std::to_string(maxSquares) +
                        " cells, or lies too far out");
        TileRect{{floorToInt(bounds.low.x), floorToInt(bounds.low.y)},
                 {floorToInt(bounds.high.x), floorToInt(bounds.high.y)}}
            .within(clip)
            .forEach([&](TilePos square) {
                if (const Footprint mark = markSquare(polygon, square, shapes, map.isSideView());
                    mark != Footprint())
                    addTo(marks[square], mark);
            });
    }
    return marks;
}

bool mayCollide(const TileMap::UsedTileset& used)
{
    bool any = false;
    forEachNode(*used.tileset->node(), [&](const TiledNode& node, const TiledNode&) {
        any = any || node.tag == "objectgroup" ||
              std::ranges::any_of(std::array{"solid", "oneWay", "climbable", "slippery", "bouncy"},
                                  [&](const char* name) { return node.property(name) != nullptr; });
    });
    return any;
}

Shapes shapesOfObject(const TileMap& map, const MapObject& object)
{
    // An entity may move away from where it was placed, so its surface is its hitbox's.
    const bool isEntity = !object.property("prefab").value_or("").empty();
    const bool isLine = object.shape == MapObject::Shape::Polyline;
    if (object.outline.size() < (isLine ? 2 : 3) || (isEntity && map.isSideView()))
        return {};
    const bool isScenery = !isEntity && object.kind() != "trigger" && object.kind() != "path";
    const bool saysSolid =
        isScenery ? sameName(object.property("solid").value_or(""), "true") : object.properties.isOn("solid");
    const PropertyLookup property = [&](const char* name) { return object.property(name); };
    const Surface surface = isScenery || saysSolid ? surfaceOf(property) : Surface();
    Shapes shapes{{}, tallnessOf(object.property("tall")), surface};
    std::vector outline = object.outline;
    if (object.shape == MapObject::Shape::Tile)
        std::ranges::copy(object.pictureCorners(), outline.begin());
    if (isLine && (saysSolid || surface.oneWay))
        shapes.polygons = fenceAlong(outline, map.grid());
    else if (!isLine)
        shapes = withSurface(map,
                             {saysSolid ? Polygons{outline} : shapesOn(object.tile, outline, map.grid()),
                              shapes.tall, surface},
                             outline, saysSolid);
    return shapes;
}

class Layering {
public:
    Layering(const TileMap& map, Footprints& result)
        : m_map(map), m_result(result), m_writer(result.squares), m_classWriter(result.classOfSquares)
    {
        for (std::uint32_t index = 1; index < result.kinds.size(); ++index)
            m_indices.emplace(result.kinds[index], index);
        for (std::uint32_t index = 1; index < result.classes.size(); ++index)
            m_classIndices.emplace(result.classes[index], index);
    }

    /// Lays all the tiles and objects, or else those that reach some squares, which it clears first.
    void lay(const std::optional<TileRect>& squares)
    {
        m_clip = squares.value_or(everySquare);
        squares.value_or(TileRect()).forEach([this](TilePos square) {
            m_writer.set(square, 0);
            m_classWriter.set(square, 0);
        });
        for (const MapLayer& layer : m_map.layers()) {
            const auto addTile = [&](TilePos cell, std::uint32_t value) {
                const TileMarks& tile = marksOf(layer, cell, value);
                add(tile.marks, squareOf(cell), tile.classIndex);
            };
            if (tilesCollide(layer) && squares)
                layer.node->cells.forEachIn(cellsOn(squares->grown(m_result.reach)), addTile);
            else if (tilesCollide(layer))
                layer.node->cells.forEach(addTile);
            for (const MapObject& object : *layer.objects) {
                if (collides(layer))
                    addObject(layer, object);
            }
        }
    }

    /// The squares that some cells of a layer covered with their earlier tiles, or cover now.
    TileRect squaresChanged(const MapLayer& layer, const CellGrid& before, const TileRect& cells)
    {
        TileRect squares;
        cells.forEach([&](TilePos cell) {
            const std::array values{before.at(cell), layer.node->cells.at(cell)};
            for (const std::uint32_t value : values) {
                if (value == 0 || values[0] == values[1])
                    continue;
                for (const auto& mark : marksOf(layer, cell, value).marks)
                    squares = squares.united({squareOf(cell) + mark.first, squareOf(cell) + mark.first});
            }
        });
        return squares;
    }

    [[nodiscard]] bool tilesCollide(const MapLayer& layer) const
    {
        return collides(layer) && !layer.node->tag.starts_with("object") &&
               (m_result.tilesMayCollide || layer.properties.isOn("solid") ||
                surfaceOf([&](const char* name) { return layer.properties.text(name); }) != Surface());
    }

private:
    struct TileMarks {
        Marks marks;
        std::uint32_t classIndex = 0;
    };

    /// A layer with parallax is a backdrop.
    static bool collides(const MapLayer& layer) { return layer.parallax == Vec2(1); }

    [[nodiscard]] TilePos squareOf(TilePos cell) const
    {
        const Vec2 ground = m_map.grid().groundAt(m_map.grid().middleOf(cell)) + 0.25;
        return {floorToInt(ground.x), floorToInt(ground.y)};
    }

    /// The cells whose squares these are, and perhaps more.
    [[nodiscard]] TileRect cellsOn(const TileRect& squares) const
    {
        PixelRect pixels;
        for (const int x : {squares.low.x, squares.high.x + 1}) {
            for (const int y : {squares.low.y, squares.high.y + 1})
                pixels.include(m_map.grid().pixelAt(Vec2(x, y)));
        }
        return m_map.grid().cellsIn(pixels);
    }

    const TileMarks& marksOf(const MapLayer& layer, TilePos cell, std::uint32_t value)
    {
        const auto [known, isNew] = m_known.try_emplace({&layer, value, (cell.x & 1) * 2 + (cell.y & 1)});
        if (!isNew)
            return known->second;
        const TileUse tile = m_map.tileOf(value);
        Properties properties = tile.tileset ? tile.tileset->propertiesOf(tile.id) : Properties();
        const bool saysSolid = properties.isOn("solid");
        properties.add(layer.properties);
        const Shapes shapes{collisionOf(m_map, layer, tile, cell), tallnessOf(properties.text("tall")),
                            surfaceOf([&](const char* name) { return properties.text(name); })};
        known->second = {rasterise(m_map, withSurface(m_map, shapes, m_map.grid().outlineOf(cell), saysSolid),
                                   layer.offset, squareOf(cell)),
                         indexOfClass(tile.tileset ? lowerCase(tile.tileset->classOfTile(tile.id)) : "")};
        for (const auto& mark : known->second.marks)
            m_result.reach = std::max({m_result.reach, std::abs(mark.first.x), std::abs(mark.first.y)});
        return known->second;
    }

    void addObject(const MapLayer& layer, const MapObject& object)
    {
        const Shapes shapes = shapesOfObject(m_map, object);
        if (!shapes.polygons.empty())
            add(rasterise(m_map, shapes, layer.offset, {}, m_clip), {}, indexOfClass(object.kind()));
    }

    std::uint32_t indexOfClass(const std::string& name)
    {
        const auto [index, isNew] =
            m_classIndices.try_emplace(name, static_cast<std::uint32_t>(m_result.classes.size()));
        if (isNew)
            m_result.classes.push_back(name);
        return index->second;
    }

    void add(const Marks& marks, TilePos origin, std::uint32_t classIndex)
    {
        for (const auto& [square, mark] : marks) {
            if (!m_clip.contains(origin + square))
                continue;
            Footprint sum = m_result.at(origin + square);
            addTo(sum, mark);
            const auto [index, isNew] =
                m_indices.try_emplace(sum, static_cast<std::uint32_t>(m_result.kinds.size()));
            if (isNew)
                m_result.kinds.push_back(sum);
            if (m_result.kinds.size() > Footprints::maxKinds)
                throw Error("its collision shapes make more than the limit of " +
                            std::to_string(Footprints::maxKinds) + " different cells");
            m_writer.set(origin + square, index->second);
            if (classIndex != 0)
                m_classWriter.set(origin + square, classIndex);
        }
    }

    const TileMap& m_map;
    Footprints& m_result;
    CellGrid::Writer m_writer;
    CellGrid::Writer m_classWriter;
    /// The squares that it lays.
    TileRect m_clip = everySquare;
    /// A tile covers the same wherever it lies in a layer, but for the shift of every second row or column.
    std::map<std::tuple<const MapLayer*, std::uint32_t, int>, TileMarks> m_known;
    std::map<Footprint, std::uint32_t> m_indices;
    std::map<std::string, std::uint32_t> m_classIndices{{"", 0}, {"air", 0}};
};

} // namespace

Surface surfaceOf(const PropertyLookup& property)
{
    const auto isOn = [&](const char* name) { return sameName(property(name).value_or(""), "true"); };
    // Any other text is the game's own, which its rules may read.
    const auto amount = [&](const char* name, double usual, double most) {
        return isOn(name) ? usual
                          : std::clamp(parseNumber(property(name).value_or("")).value_or(0), 0.0, most);
    };
    return {isOn("oneWay"), isOn("climbable"), amount("slippery", Surface::usualSlip, 1),
            amount("bouncy", Surface::usualBounce, Surface::highestBounce)};
}

std::vector<std::vector<Vec2>> collisionOf(const TileMap& map, const MapObject& object)
{
    return shapesOfObject(map, object).polygons;
}

std::vector<std::vector<Vec2>> collisionOf(const TileMap& map, const MapLayer& layer, const TileUse& tile,
                                           TilePos cell)
{
    Polygons shapes = shapesOn(tile, map.cornersOf(tile, cell), map.grid());
    if ((layer.properties.isOn("solid") && (shapes.empty() || !layer.properties.isOn("keepShapes"))) ||
        (tile.tileset && tile.tileset->flagOf(tile.id, "solid")))
        return {map.grid().outlineOf(cell)};
    return shapes;
}

Footprints::Footprints(const TileMap& map)
    : tilesMayCollide(map.root()->classes || std::ranges::any_of(map.tilesets(), mayCollide))
{
    Layering(map, *this).lay(std::nullopt);
}

void Footprints::follow(const TileMap& before, const TileMap& now)
{
    Layering layering(now, *this);
    std::vector<TileRect> changed;
    for (std::size_t index = 0; index < now.layers().size(); ++index) {
        const MapLayer& layer = now.layers()[index];
        const CellGrid& earlier = before.layers()[index].node->cells;
        if (layer.node == before.layers()[index].node || !layering.tilesCollide(layer))
            continue;
        layer.node->cells.forEachChange(earlier, [&](const TileRect& cells) {
            changed.push_back(layering.squaresChanged(layer, earlier, cells));
        });
    }
    std::erase_if(changed, std::mem_fn(&TileRect::isEmpty));
    for (const TileRect& some : changed)
        layering.lay(some);
}

} // namespace lapidary
