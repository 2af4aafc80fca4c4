#include "scene/ImageTexture.h"

#include "scene/Bytes.h"

#include <QPoint>
#include <QSize>

namespace lapidary {
namespace {

/// As atlasTexel.glsl finds it.
QPoint cornerOfMipmap(int level, int side)
{
    return level == 0 ? QPoint() : QPoint(side, side - (side >> (level - 1)));
}

/// Fills a square with the means of each four pixels of one that is twice as wide.
void halve(Image& image, QPoint from, QPoint to, int side)
{
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Rgba* upper = &image.at(from.x() + 2 * x, from.y() + 2 * y);
            const Rgba* lower = upper + image.width;
            for (std::size_t channel = 0; channel < 4; ++channel)
                image.at(to.x() + x, to.y() + y)[channel] = static_cast<std::uint8_t>(
                    (upper[0][channel] + upper[1][channel] + lower[0][channel] + lower[1][channel] + 2) / 4);
        }
    }
}

} // namespace

ImageTexture::ImageTexture(const Image& image)
{
    const Image clear(1, 1);
    const Image& source = image.pixels.empty() ? clear : image;
    setFormat(RGBA8);
    setSize({source.width, source.height});
    setTextureData(bytesOf(source.pixels));
}

Atlas::Atlas(std::span<const Image> textures)
{
    while (static_cast<std::size_t>(tilesAcross) * tilesAcross < textures.size())
        tilesAcross *= 2;
    for (const Image& texture : textures)
        tileSize = std::max(tileSize, texture.width);
    const int side = tilesAcross * tileSize;
    image = Image(side + side / 2, side);

    for (int index = 0; index < static_cast<int>(textures.size()); ++index) {
        const Image& texture = textures[index];
        // Clear pixels take the mean colour, or they would darken the mipmaps.
        Rgba clear = texture.mean();
        clear[3] = 0;
        for (int y = 0; y < tileSize; ++y) {
            for (int x = 0; x < tileSize; ++x) {
                const Rgba& pixel = texture.at(x * texture.width / tileSize, y * texture.height / tileSize);
                image.at(index % tilesAcross * tileSize + x, index / tilesAcross * tileSize + y) =
                    pixel[3] == 0 ? clear : pixel;
            }
        }
    }
    for (int level = 1; tileSize >> level > 0; ++level)
        halve(image, cornerOfMipmap(level - 1, side), cornerOfMipmap(level, side), side >> level);
}

} // namespace lapidary
