#pragma once

#include "formats/Image.h"
#include "tiles/TileMap.h"

namespace lapidary {

/// The pixels of tiles, for drawing without a graphics card. It reads each image once, and keeps each size
/// that it has made.
class TileImages {
public:
    /// Empty if the picture lies outside its image, which it must have.
    const Image& scaled(const TilePicture& picture, glm::ivec2 size);
    /// `corners` are in the pixels of `into`, from the picture's top left clockwise.
    void stamp(Image& into, const TilePicture& picture, const std::array<Vec2, 4>& corners,
               const glm::vec4& tint);

private:
    std::map<std::string, Image> m_sheets;
    std::map<std::tuple<const Image*, TilePos, TilePos, TilePos>, Image> m_scaled;
};

} // namespace lapidary
