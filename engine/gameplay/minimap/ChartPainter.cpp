#include "gameplay/minimap/ChartPainter.h"

#include "content/MapLevel.h"
#include "meshing/FarColumn.h"
#include "sim/Snapshot.h"

namespace lapidary {
ChartPainter::ChartPainter(std::shared_ptr<const Game> game) : m_game(std::move(game))
{
    std::ranges::transform(m_game->textures, std::back_inserter(m_paints), &Image::mean);
}

ChartPatch ChartPainter::paint(const Snapshot& snapshot, TilePos patch, int density)
{
    if (!snapshot.source->map())
        return paintVoxels(snapshot, patch);
    const TileMap& map = *snapshot.source->map()->map();
    const double side = ChartPatch::side * map.grid().cellSize().x;
    const Vec2 corner = Vec2(patch.x, patch.y) * side;
    ChartPatch painted{Image(ChartPatch::side * density, ChartPatch::side * density), {}};
    for (const MapLayer& layer : map.layers()) {
        // A backdrop lies nowhere in particular.
        if (layer.visible && layer.parallax == Vec2(1))
            paintLayer(painted.picture, PixelRect{corner, corner + side}.moved(-layer.offset), map, layer);
    }
    return painted;
}

ChartPatch ChartPainter::paintVoxels(const Snapshot& snapshot, TilePos patch) const
{
    ChartPatch painted{Image(sectionSize, sectionSize), std::vector<std::int16_t>(cellsPerLayer)};
    const Column* column = snapshot.columns->find({patch.x, patch.y});
    if (!column)
        return painted;
    const Pillars pillars = pillarsOf(*column, m_game->blocks, m_paints);
    for (std::size_t index = 0; index < pillars.size(); ++index) {
        const auto& [red, green, blue] = pillars[index].top;
        painted.heights[index] = static_cast<std::int16_t>(pillars[index].height);
        painted.picture.pixels[index] = pillars[index].height == 0 ? Rgba{} : Rgba{red, green, blue, 255};
    }
    return painted;
}

void ChartPainter::paintLayer(Image& into, const PixelRect& area, const TileMap& map, const MapLayer& layer)
{
    const auto draw = [&](const TileUse& tile, std::array<Vec2, 4> corners) {
        for (Vec2& corner : corners)
            corner = (corner - area.low) * (into.width / area.size().x);
        if (tile.tileset)
            m_tiles.stamp(into, tile.tileset->pictureOf(tile.id), corners, layer.tint);
    };
    const PixelRect overhang = map.overhang();
    map.grid()
        .cellsIn({area.low - overhang.high, area.high - overhang.low})
        .within(map.limits())
        .forEach([&](TilePos cell) {
            if (const std::uint32_t value = layer.node->cells.at(cell); value != 0)
                draw(map.tileOf(value), map.cornersOf(map.tileOf(value), cell));
        });
    for (const MapObject& object : *layer.objects) {
        // One that becomes an entity may move or go.
        if (object.shape == MapObject::Shape::Tile && object.bounds().overlaps(area) && object.isVisible() &&
            !m_game->prefabs.find(object.kind()))
            draw(object.tile, object.pictureCorners());
    }
}

} // namespace lapidary
