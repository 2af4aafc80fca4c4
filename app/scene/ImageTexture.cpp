#include "scene/ImageTexture.h"

#include "scene/Bytes.h"

#include <QSize>

namespace lapidary {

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
    image = Image(tilesAcross * tileSize, tilesAcross * tileSize);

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
}

} // namespace lapidary
