#include "scene/TileMesher.h"

#include "core/Maths.h"
#include "core/Text.h"

namespace lapidary {

namespace {

constexpr std::array<Vec2, 4> pictureCorners{Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)};
/// A large image goes into the atlas in pieces.
constexpr int pieceSide = 1024;

/// A pixel of the map, and then the place in the picture.
using Corner = glm::dvec4;

void cutAt(std::vector<Corner>& polygon, int axis, double border, double side)
{
    std::vector<Corner> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Corner& a = polygon[index];
        const Corner& b = polygon[(index + 1) % polygon.size()];
        const double fromA = (a[axis] - border) * side;
        const double fromB = (b[axis] - border) * side;
        if (fromA >= 0)
            kept.push_back(a);
        if (fromA * fromB < 0)
            kept.emplace_back(glm::mix(a, b, fromA / (fromA - fromB)))[axis] = border;
    }
    polygon = std::move(kept);
}

bool isSlanted(std::span<const Vec2> corners)
{
    return corners[0].x != corners[1].x && corners[0].y != corners[1].y;
}

} // namespace

PixelRect TileMesher::boundsOfRegion(const MapGrid& grid, TilePos region)
{
    const Vec2 size = grid.cellSize() * double{regionSide};
    return {Vec2(region.x, region.y) * size, Vec2(region.x + 1, region.y + 1) * size};
}

TileRect TileMesher::regionsIn(const MapGrid& grid, const PixelRect& pixels)
{
    const auto regionAt = [&](const Vec2& pixel) {
        const Vec2 place =
            glm::clamp(pixel / (grid.cellSize() * double{regionSide}), -1.0 * tileLimit, 1.0 * tileLimit);
        return TilePos{floorToInt(place.x), floorToInt(place.y)};
    };
    return pixels.isEmpty() ? TileRect() : TileRect{regionAt(pixels.low), regionAt(pixels.high - 1e-6)};
}

const TileMesh& TileMesher::mesh(const TileMap& map, std::span<const MapLayer> layers, TilePos region,
                                 MapObjects objects)
{
    m_map = &map;
    m_clip = boundsOfRegion(map.grid(), region);
    m_origin = map.grid().groundAt(m_clip.low);
    m_mesh.vertices.clear();
    m_mesh.indices.clear();
    for (const MapLayer& layer : layers) {
        if (!layer.visible || layer.tint.a <= 0)
            continue;
        m_above = layer.above;
        if (!layer.node->cells.isBlank())
            addTiles(layer);
        if (const TiledNode* image = layer.node->child("image");
            image && (image->pathAttribute() || image->child("data")))
            addImage(layer, *image);
        for (const MapObject& object : *layer.objects) {
            if (objects != MapObjects::None && object.hasPicture() &&
                object.bounds().moved(layer.offset).overlaps(m_clip) && object.isVisible() &&
                (objects == MapObjects::All || object.property("prefab").value_or("").empty()))
                addObject({&layer, &object});
        }
    }
    return m_mesh;
}

const TileMesh& TileMesher::mesh(const TileMap& map, std::span<const MovedObject> objects, const Vec2& origin)
{
    m_map = &map;
    m_clip = {Vec2(-1e18), Vec2(1e18)};
    m_origin = origin;
    m_mesh.vertices.clear();
    m_mesh.indices.clear();
    for (const MovedObject& moved : objects) {
        m_above = moved.layer->above;
        addObject(moved);
    }
    return m_mesh;
}

const TileMesher::Look& TileMesher::lookOf(std::uint32_t cell)
{
    const auto [known, isNew] = m_looks.try_emplace(cell);
    if (isNew) {
        const TileUse tile = m_map->tileOf(cell);
        Look& look = known->second = {m_map->cornersOf(tile, {}), m_atlas->slotOf(tile.tileset, tile.id),
                                      tile.tileset && tile.tileset->flagOf(tile.id, "upright")};
        for (Vec2& corner : look.corners)
            corner -= m_map->grid().cornerOf({});
        look.smooth = isSlanted(look.corners);
    }
    return known->second;
}

void TileMesher::addTiles(const MapLayer& layer)
{
    const MapGrid& grid = m_map->grid();
    const PixelRect overhang = m_map->overhang();
    const TileRect cells =
        grid.cellsIn(PixelRect{m_clip.low - overhang.high, m_clip.high - overhang.low}.moved(-layer.offset))
            .within(m_map->limits());
    if (cells.isEmpty())
        return;
    std::vector<std::pair<TilePos, std::uint32_t>> found;
    std::vector<std::uint32_t> row(cells.width());
    const std::string order =
        grid.orientation() == Orientation::Orthogonal ? m_map->root()->get("renderorder") : "";
    for (int line = 0; line < cells.height(); ++line) {
        const int y = order.ends_with("up") ? cells.high.y - line : cells.low.y + line;
        layer.node->cells.readRow({cells.low.x, y}, row);
        for (int step = 0; step < cells.width(); ++step) {
            const int x = order.starts_with("left") ? cells.width() - 1 - step : step;
            if (row[x] != 0)
                found.emplace_back(TilePos{cells.low.x + x, y}, row[x]);
        }
    }
    if (grid.orientation() != Orientation::Orthogonal)
        std::ranges::sort(found, {}, [&](const auto& entry) {
            return std::pair(grid.cornerOf(entry.first).y, grid.cornerOf(entry.first).x);
        });
    const bool upright = layer.properties.isOn("upright");
    for (const auto& [cell, value] : found)
        addCell(layer, cell, value, upright);
}

void TileMesher::addCell(const MapLayer& layer, TilePos cell, std::uint32_t value, bool upright)
{
    const MapGrid& grid = m_map->grid();
    const std::uint32_t height = m_map->heights().at(cell);
    Look look = lookOf(value);
    look.upright = look.upright || upright;
    if (height > 0 && !look.upright &&
        regionsIn(grid, {grid.middleOf(cell), grid.middleOf(cell) + 0.5}).low ==
            regionsIn(grid, m_clip).low) {
        // The lowest tile of a cell gives it its sides.
        const auto lowest = std::ranges::find_if(m_map->layers(), [cell](const MapLayer& one) {
            return one.visible && one.node->cells.at(cell) != 0;
        });
        if (lowest->node == layer.node)
            addCliffs(cell, value, layer.tint);
    }
    addPicture(look, grid.cornerOf(cell) + layer.offset, height, layer.tint);
}

void TileMesher::addCliffs(TilePos cell, std::uint32_t value, const glm::vec4& tint)
{
    const MapGrid& grid = m_map->grid();
    const TileUse tile = m_map->tileOf(value);
    const auto side =
        tile.tileset ? parseNumber(tile.tileset->propertyOf(tile.id, "side").value_or("")) : std::nullopt;
    const int slot =
        m_atlas->slotOf(tile.tileset, side ? static_cast<int>(std::clamp(*side, 0.0, 1e9)) : tile.id);
    // A tile that is no square has a square of itself in its middle.
    const float inset = side || grid.orientation() == Orientation::Orthogonal ? 0 : 0.35F;
    const std::vector outline = grid.outlineOf(cell);

    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2& right = outline[index];
        const Vec2& left = outline[(index + 1) % outline.size()];
        const float shade = (side ? 0.95F : 0.62F) - (right.y < left.y ? 0.14F : 0);
        const auto bottom =
            static_cast<int>(m_map->heights().at(grid.cellAt(left + right - grid.middleOf(cell))));
        for (auto top = static_cast<int>(m_map->heights().at(cell)); left.x < right.x && top > bottom;
             top -= 2) {
            const float tall = top - bottom > 1 ? 1 : 0.5F;
            for (const Vec2& corner : pictureCorners) {
                const glm::vec2 at = grid.groundAt(corner.x == 0 ? left : right) - m_origin;
                const glm::vec2 place = glm::vec2(corner) * glm::vec2(1, tall);
                m_mesh.vertices.push_back({{at.x, static_cast<float>(top) / 2 - place.y, at.y},
                                           {inset + place * (1 - 2 * inset), 2 * slot},
                                           {},
                                           tint * glm::vec4(shade, shade, shade, 1)});
            }
            addFan(4);
        }
    }
}

void TileMesher::addObject(const MovedObject& moved)
{
    const MapLayer& layer = *moved.layer;
    const MapObject& object = *moved.object;
    std::array corners = object.pictureCorners();
    if (moved.turn != 0)
        rotateAbout(corners, moved.pivot, moved.turn);
    const bool isText = object.shape == MapObject::Shape::Text;
    const Look look{
        corners,
        isText ? m_atlas->slotOfText(*object.node) : m_atlas->slotOf(object.tile.tileset, object.tile.id),
        object.properties.isOn("upright") || layer.properties.isOn("upright"), isText || isSlanted(corners)};
    const auto opacity = static_cast<float>(std::clamp(object.node->number("opacity", 1), 0.0, 1.0));
    addPicture(look, layer.offset + moved.shift,
               m_map->heightAt(object.foot() + layer.offset + moved.shift - Vec2(0, 0.5)),
               layer.tint * glm::vec4(1, 1, 1, opacity));
}

void TileMesher::addImage(const MapLayer& layer, const TiledNode& image)
{
    constexpr int maxCopies = 256;
    const TilePos size = sizeOfImage(image);
    const Vec2 whole = glm::max(Vec2(size.x, size.y), 1.0);
    const auto copiesAlong = [&](int axis) {
        if (!layer.node->flag(axis == 0 ? "repeatx" : "repeaty"))
            return std::pair(0, 0);
        const int first = floorToInt((m_clip.low[axis] - layer.offset[axis]) / whole[axis]);
        return std::pair(first, std::min(first + maxCopies,
                                         floorToInt((m_clip.high[axis] - layer.offset[axis]) / whole[axis])));
    };
    TileRect{{copiesAlong(0).first, copiesAlong(1).first}, {copiesAlong(0).second, copiesAlong(1).second}}
        .forEach([&](TilePos copy) {
            TileRect{{}, {(size.x - 1) / pieceSide, (size.y - 1) / pieceSide}}.forEach([&](TilePos piece) {
                const TilePos corner{piece.x * pieceSide, piece.y * pieceSide};
                const TilePos part{std::min(pieceSide, size.x - corner.x),
                                   std::min(pieceSide, size.y - corner.y)};
                const Vec2 at = layer.offset + Vec2(copy.x, copy.y) * whole + Vec2(corner.x, corner.y);
                if (!m_clip.overlaps({at, at + Vec2(part.x, part.y)}))
                    return;
                Look look{pictureCorners, m_atlas->slotOf({&image, corner, part})};
                for (Vec2& point : look.corners)
                    point *= Vec2(part.x, part.y);
                addPicture(look, at, 0, layer.tint);
            });
        });
}

void TileMesher::addPicture(const Look& look, const Vec2& at, std::uint32_t height, const glm::vec4& tint)
{
    PixelRect bounds;
    std::array<Corner, 4> whole{};
    for (std::size_t index = 0; index < 4; ++index) {
        whole[index] = {look.corners[index] + at, pictureCorners[index]};
        bounds.include(Vec2(whole[index]));
    }
    if (!bounds.overlaps(m_clip))
        return;
    std::vector<Corner> cut;
    const bool crosses = bounds.low.x < m_clip.low.x || bounds.low.y < m_clip.low.y ||
                         bounds.high.x > m_clip.high.x || bounds.high.y > m_clip.high.y;
    if (crosses) {
        cut.assign(whole.begin(), whole.end());
        for (int axis = 0; axis < 2; ++axis) {
            cutAt(cut, axis, m_clip.low[axis], 1);
            cutAt(cut, axis, m_clip.high[axis], -1);
        }
    }
    const std::span<const Corner> corners = crosses ? std::span<const Corner>(cut) : whole;
    for (const Corner& corner : corners) {

        const double foot = look.upright && !m_map->isSideView() ? bounds.high.y : corner.y;
        const glm::vec2 ground = m_map->grid().groundAt({corner.x, foot}) - m_origin;
        m_mesh.vertices.push_back({{ground.x, static_cast<float>(height) / 2, ground.y},
                                   {corner.z, corner.w, 2 * look.slot + (look.smooth ? 1 : 0)},
                                   {foot - corner.y, m_above ? 1 : 0},
                                   tint});
    }
    addFan(corners.size());
}

void TileMesher::addFan(std::size_t corners)
{
    const auto first = static_cast<std::uint32_t>(m_mesh.vertices.size() - corners);
    for (std::uint32_t corner = 2; corner < corners; ++corner)
        m_mesh.indices.insert(m_mesh.indices.end(), {first, first + corner - 1, first + corner});
}

} // namespace lapidary
