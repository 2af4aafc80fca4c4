#pragma once

#include "tiles/TileMap.h"

namespace lapidary {

/// The collision mask of one square of ground.
struct Footprint {
    static constexpr int side = 16;

    /// A bit for each sixteenth along x, in a row for each along z.
    std::array<std::uint16_t, side> rows{};
    /// Its height, in blocks.
    int tall = 0;

    auto operator<=>(const Footprint&) const = default;
};

/// The collision shapes of a map's tiles and solid objects, laid onto the ground.
struct Footprints {
    static constexpr std::size_t maxKinds = 8192;
    static constexpr int defaultHeight = 2;
    static constexpr int tallest = 16;

    /// Hidden layers count, so that a map can have one for walls alone. Throws Error past the limit.
    explicit Footprints(const TileMap& map);

    /// The first is empty.
    std::vector<Footprint> kinds{Footprint()};
    /// By x and z: an index into those.
    CellGrid squares;
};

/// The outlines that a tile blocks in a cell, in pixels.
std::vector<std::vector<Vec2>> collisionOf(const TileMap& map, const TileUse& tile, TilePos cell);

} // namespace lapidary
