#include "tiles/Footprints.h"

#include "core/Error.h"
#include "core/Maths.h"
#include "core/Text.h"

namespace lapidary {

namespace {

using Polygons = std::vector<std::vector<Vec2>>;
using Marks = std::map<TilePos, Footprint>;

constexpr std::int64_t maxSquares = 256 * 256;

/// The shapes that are drawn on a tile, for a picture with these corners.
Polygons shapesOn(const TileUse& tile, std::span<const Vec2> corners)
{
    const TiledNode* node = tile.tileset ? tile.tileset->tile(tile.id) : nullptr;
    const TiledNode* group = node ? node->child("objectgroup") : nullptr;
    Polygons polygons;
    if (!group)
        return polygons;
    for (const TiledNode* object : group->all("object")) {
        const TilePos size = tile.tileset->pictureOf(tile.id).size;
        std::vector points = shapeOfObject(*object);
        rotateAbout(points, {object->number("x"), object->number("y")}, object->number("rotation"));
        for (Vec2& point : points)
            point = corners[0] + (corners[1] - corners[0]) * (point.x / size.x) +
                    (corners[3] - corners[0]) * (point.y / size.y);
        if (points.size() > 2)
            polygons.push_back(std::move(points));
    }
    return polygons;
}

int tallnessOf(const std::optional<std::string>& property)
{
    return static_cast<int>(std::clamp<double>(
        parseNumber(property.value_or("")).value_or(Footprints::defaultHeight), 1, Footprints::tallest));
}

/// Marks each sixteenth whose middle lies in a polygon, from the square `origin`.
Marks rasterise(const MapGrid& grid, const Polygons& polygons, const Vec2& offset, TilePos origin, int tall)
{
    Marks marks;
    for (std::vector<Vec2> polygon : polygons) {
        PixelRect bounds;
        for (Vec2& point : polygon)
            bounds.include(point = grid.groundAt(point + offset) - Vec2(origin.x, origin.y));
        if ((bounds.size().x + 1) * (bounds.size().y + 1) > maxSquares ||
            glm::length(bounds.low) > 2.0 * tileLimit)
            throw Error("a collision shape covers more than the limit of " + std::to_string(maxSquares) +
                        " cells, or lies too far out");
        TileRect{{floorToInt(bounds.low.x), floorToInt(bounds.low.y)},
                 {floorToInt(bounds.high.x), floorToInt(bounds.high.y)}}
            .forEach([&](TilePos square) {
                for (int index = 0; index < Footprint::side * Footprint::side; ++index) {
                    const int row = index / Footprint::side;
                    if (isInside(Vec2(square.x, square.y) + (Vec2(index % Footprint::side, row) + 0.5) / 16.0,
                                 polygon)) {
                        marks[square].rows[row] |= static_cast<std::uint16_t>(1U << index % Footprint::side);
                        marks[square].tall = tall;
                    }
                }
            });
    }
    return marks;
}

class Layering {
public:
    Layering(const TileMap& map, Footprints& result) : m_map(map), m_result(result), m_writer(result.squares)
    {
    }

    void addTiles(const MapLayer& layer)
    {
        const bool allSolid = sameName(layer.node->propertyText("solid").value_or(""), "true");
        const auto blocks = [](const TileMap::UsedTileset& used) {
            bool any = false;
            forEachNode(*used.tileset->node(), [&](const TiledNode& node, const TiledNode&) {
                any = any || node.tag == "objectgroup" || node.property("solid");
            });
            return any;
        };
        if (!allSolid && std::ranges::none_of(m_map.tilesets(), blocks))
            return;
        // A tile covers the same wherever it lies, but for the shift of every second row or column.
        std::map<std::pair<std::uint32_t, int>, Marks> known;
        const MapGrid& grid = m_map.grid();
        layer.node->cells.forEach([&](TilePos cell, std::uint32_t value) {
            const Vec2 ground = grid.groundAt(grid.middleOf(cell)) + 0.25;
            const TilePos origin{floorToInt(ground.x), floorToInt(ground.y)};
            const auto [marks, isNew] = known.try_emplace({value, (cell.x & 1) * 2 + (cell.y & 1)});
            if (isNew) {
                const TileUse tile = m_map.tileOf(value);
                marks->second = rasterise(
                    grid, allSolid ? Polygons{grid.outlineOf(cell)} : collisionOf(m_map, tile, cell),
                    layer.offset, origin,
                    tallnessOf(tile.tileset ? tile.tileset->propertyOf(tile.id, "tall") : std::nullopt));
            }
            add(marks->second, origin);
        });
    }

    void addObject(const MapLayer& layer, const MapObject& object)
    {
        std::vector corners = object.outline;
        if ((object.tile.flags & gid::flipX) != 0)
            corners = {corners[1], corners[0], corners[3], corners[2]};
        if ((object.tile.flags & gid::flipY) != 0)
            std::ranges::reverse(corners);
        Polygons polygons = shapesOn(object.tile, corners);
        if (sameName(object.property("solid").value_or(""), "true") && corners.size() > 2)
            polygons = {corners};
        add(rasterise(m_map.grid(), polygons, layer.offset, {}, tallnessOf(object.property("tall"))), {});
    }

private:
    void add(const Marks& marks, TilePos origin)
    {
        for (const auto& [square, mark] : marks) {
            Footprint sum = m_result.kinds[m_result.squares.at(origin + square)];
            sum.tall = std::max(sum.tall, mark.tall);
            for (std::size_t row = 0; row < sum.rows.size(); ++row)
                sum.rows[row] |= mark.rows[row];
            const auto [index, isNew] =
                m_indices.try_emplace(sum, static_cast<std::uint32_t>(m_result.kinds.size()));
            if (isNew)
                m_result.kinds.push_back(sum);
            if (m_result.kinds.size() > Footprints::maxKinds)
                throw Error("its collision shapes make more than the limit of " +
                            std::to_string(Footprints::maxKinds) + " different cells");
            m_writer.set(origin + square, index->second);
        }
    }

    const TileMap& m_map;
    Footprints& m_result;
    CellGrid::Writer m_writer;
    std::map<Footprint, std::uint32_t> m_indices;
};

} // namespace

std::vector<std::vector<Vec2>> collisionOf(const TileMap& map, const TileUse& tile, TilePos cell)
{
    if (tile.tileset && tile.tileset->flagOf(tile.id, "solid"))
        return {map.grid().outlineOf(cell)};
    return shapesOn(tile, map.cornersOf(tile, cell));
}

Footprints::Footprints(const TileMap& map)
{
    Layering layering(map, *this);
    for (const MapLayer& layer : map.layers()) {
        // A layer with parallax is a backdrop, and has no collision.
        if (layer.parallax != Vec2(1))
            continue;
        layering.addTiles(layer);
        for (const MapObject& object : *layer.objects)
            layering.addObject(layer, object);
    }
}

} // namespace lapidary
