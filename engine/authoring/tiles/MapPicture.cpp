#include "authoring/tiles/MapPicture.h"

#include "formats/tiled/TileImages.h"
#include "formats/tiled/TiledFile.h"

#include <glm/gtc/packing.hpp>

namespace lapidary {

Image drawMapPicture(const TileMap& map, const PixelRect& bounds, int longestSide)
{
    const Vec2 size = glm::max(bounds.size(), 1.0);
    const double scale =
        std::exp2(std::min(0.0, std::floor(std::log2(longestSide / std::max(size.x, size.y)))));
    Image picture(static_cast<int>(std::ceil(size.x * scale)), static_cast<int>(std::ceil(size.y * scale)));
    const glm::u8vec4 ground = glm::packUnorm<std::uint8_t>(
        parseColour(map.root()->get("backgroundcolor")).value_or(glm::vec4(0.14F, 0.15F, 0.17F, 1)));
    std::ranges::fill(picture.pixels, Rgba{ground.r, ground.g, ground.b, 255});
    TileImages images;
    for (const MapLayer& layer : map.layers()) {
        if (!layer.visible)
            continue;
        const auto stamp = [&](const TilePicture& part, std::array<Vec2, 4> corners) {
            for (Vec2& corner : corners)
                corner = (corner + layer.offset - bounds.low) * scale;
            images.stamp(picture, part, corners, layer.tint);
        };
        if (const TiledNode* image = layer.node->tag == "imagelayer" ? layer.node->child("image") : nullptr) {
            const TilePos pixels = sizeOfImage(*image);
            stamp({image, {}, pixels},
                  {Vec2(0), Vec2(pixels.x, 0), Vec2(pixels.x, pixels.y), Vec2(0, pixels.y)});
        }
        layer.node->cells.forEach([&](TilePos cell, std::uint32_t gid) {
            if (const TileUse tile = map.tileOf(gid); tile.tileset)
                stamp(tile.tileset->pictureOf(tile.id), map.cornersOf(tile, cell));
        });
        for (const MapObject& object : *layer.objects) {
            if (object.tile.tileset && object.isVisible())
                stamp(object.tile.tileset->pictureOf(object.tile.id), object.pictureCorners());
        }
    }
    return picture;
}

} // namespace lapidary
