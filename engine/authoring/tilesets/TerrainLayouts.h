#pragma once

#include "formats/Image.h"
#include "tiles/Tileset.h"
#include <span>

namespace lapidary {

/// An arrangement in which artists draw the tiles of a terrain.
struct TerrainLayout {
    /// No tile of the terrain lies at such a place.
    static constexpr int gap = -1;

    const char* name;
    /// That of its terrain set: `corner`, `edge` or `mixed`.
    const char* type;
    int columns;
    /// Row by row, with a bit for each point of a tile that has the terrain: 1 is its top, 2 its top right,
    /// and so on clockwise.
    std::vector<int> masks;

    [[nodiscard]] int rows() const { return static_cast<int>(masks.size()) / columns; }
};

[[nodiscard]] std::span<const TerrainLayout> terrainLayouts();
/// Finds which corners of some tiles have a terrain, from their colours: the corners fall into two kinds, and
/// the terrain is the one that covers more, or else the one nearer to the middle of the `reference` tile.
/// Gives a mask for each, as a layout has them.
[[nodiscard]] std::vector<int> cornersByColour(std::span<const Image> tiles, std::size_t reference);

} // namespace lapidary
