#include "gameplay/minimap/ChartPainter.h"

#include "content/MapLevel.h"
#include "formats/tiled/TiledFile.h"
#include "meshing/FarColumn.h"
#include "sim/Snapshot.h"

namespace lapidary {
namespace {

void blend(Rgba& under, const Rgba& over, const glm::vec4& tint)
{
    const glm::vec4 top = glm::vec4(over[0], over[1], over[2], over[3]) * tint;
    const float cover = top.a / 255;
    const float shows = static_cast<float>(under[3]) / 255 * (1 - cover);
    if (cover <= 0)
        return;
    for (int channel = 0; channel < 3; ++channel)
        under[channel] = static_cast<std::uint8_t>(
            (top[channel] * cover + static_cast<float>(under[channel]) * shows) / (cover + shows));
    under[3] = static_cast<std::uint8_t>(std::lround(255 * (cover + shows)));
}

} // namespace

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
            stamp(into, tile.tileset->pictureOf(tile.id), corners, layer.tint);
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

void ChartPainter::stamp(Image& into, const TilePicture& picture, const std::array<Vec2, 4>& corners,
                         const glm::vec4& tint)
{
    constexpr double largest = 1024;
    const glm::dmat2 axes(corners[1] - corners[0], corners[3] - corners[0]);
    if (!picture.image || std::abs(glm::determinant(axes)) < 1e-6)
        return;
    const Image& small = thumbnailOf(
        picture, glm::clamp(glm::round(Vec2(glm::length(axes[0]), glm::length(axes[1]))), 1.0, largest));
    const glm::dmat2 inverse = glm::inverse(axes);
    PixelRect bounds;
    for (const Vec2& corner : corners)
        bounds.include(glm::clamp(corner, 0.0, 1.0 * into.width));
    for (auto y = static_cast<int>(bounds.low.y); y < bounds.high.y && !small.pixels.empty(); ++y) {
        for (auto x = static_cast<int>(bounds.low.x); x < bounds.high.x; ++x) {
            const Vec2 share = inverse * (Vec2(x, y) + 0.5 - corners[0]);
            if (std::min(share.x, share.y) >= 0 && std::max(share.x, share.y) < 1)
                blend(into.at(x, y),
                      small.at(static_cast<int>(share.x * small.width),
                               static_cast<int>(share.y * small.height)),
                      tint);
        }
    }
}

const Image& ChartPainter::thumbnailOf(const TilePicture& picture, glm::ivec2 size)
{
    const auto [sheet, isNewSheet] = m_sheets.try_emplace(keyOfImage(*picture.image));
    if (isNewSheet)
        sheet->second = readTiledImage(*picture.image);
    const Image& whole = sheet->second;
    const auto [small, isNew] =
        m_thumbnails.try_emplace({&whole, picture.corner, picture.size, {size.x, size.y}});
    const TilePos end = picture.corner + picture.size;
    if (isNew && std::min(picture.corner.x, picture.corner.y) >= 0 &&
        std::min(picture.size.x, picture.size.y) > 0 && end.x <= whole.width && end.y <= whole.height)
        small->second =
            resized(cropped(whole, picture.corner.x, picture.corner.y, picture.size.x, picture.size.y),
                    size.x, size.y);
    return small->second;
}

} // namespace lapidary
