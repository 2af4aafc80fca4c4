#pragma once

#include "formats/Image.h"

#include <QQuick3DTextureData>

#include <span>

namespace lapidary {

/// An image as a texture. An empty one becomes a clear pixel.
class ImageTexture : public QQuick3DTextureData {
public:
    explicit ImageTexture(const Image& image);
};

/// A game's block textures in a square grid, all at the size of the largest.
///
/// Tiles and grid are powers of two, so down to one pixel a tile each mipmap keeps its tiles apart. The
/// shader takes the nearest texel and goes no further down, which is why the tiles need no padding.
///
/// The mipmaps lie to the right of the grid, each under the one before. A software renderer would take longer
/// to compile the shaders that make them than all of a world takes to load.
struct Atlas {
    explicit Atlas(std::span<const Image> textures);

    int tilesAcross = 1;
    int tileSize = 1;
    Image image;
};

} // namespace lapidary
