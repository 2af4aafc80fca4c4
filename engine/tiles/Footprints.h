#pragma once

#include "core/Surface.h"
#include "tiles/TileMap.h"

#include <functional>

namespace lapidary {

/// The collision mask of one square of ground, or of one cell of a side view, whose rows then go down.
struct Footprint {
    static constexpr int side = 16;

    /// A bit for each sixteenth along x, in a row for each along z.
    std::array<std::uint16_t, side> rows{};
    /// Its height, in blocks.
    int tall = 0;
    Surface surface = {};
    /// Only in a side view.
    Slope slope = {};

    [[nodiscard]] bool isHollow() const { return rows == decltype(rows){} && slope.isBlank(); }

    auto operator<=>(const Footprint&) const = default;
};

/// The collision shapes of a map's tiles and solid objects, laid onto the ground.
struct Footprints {
    static constexpr std::size_t maxKinds = 8192;
    static constexpr int defaultHeight = 2;
    static constexpr int tallest = 16;

    /// Hidden layers count, so that a map can have one for walls alone. Throws Error past the limit.
    explicit Footprints(const TileMap& map);
    /// Brings those of a map up to date with a version that has other tiles, at the cost of what differs.
    /// `kinds` and `classes` only grow. Throws Error past the limit.
    void follow(const TileMap& before, const TileMap& now);

    /// The first is empty.
    std::vector<Footprint> kinds{Footprint()};
    /// By x and z: an index into those.
    CellGrid squares;
    /// The classes of the tiles and the objects that collide. The first is empty.
    std::vector<std::string> classes{""};
    /// By x and z: an index into those, for the topmost that has one.
    CellGrid classOfSquares;
    /// Whether any tileset has collision of its own.
    bool tilesMayCollide = false;
    /// How many squares from its own the collision of any tile so far reaches.
    int reach = 0;

    [[nodiscard]] const Footprint& at(TilePos square) const { return kinds[squares.at(square)]; }
};

/// A property of a tile, a layer or an object, by its name.
using PropertyLookup = std::function<std::optional<std::string>(const char*)>;
/// What the properties `oneWay`, `climbable`, `slippery` and `bouncy` say.
[[nodiscard]] Surface surfaceOf(const PropertyLookup& property);

/// The outlines that an object blocks, in the pixels of its layer. Throws Error past a limit.
std::vector<std::vector<Vec2>> collisionOf(const TileMap& map, const MapObject& object);
/// The outlines that a tile blocks in a cell of a layer, in pixels.
std::vector<std::vector<Vec2>> collisionOf(const TileMap& map, const MapLayer& layer, const TileUse& tile,
                                           TilePos cell);

} // namespace lapidary
