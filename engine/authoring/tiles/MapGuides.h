#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

// What is drawn over a map to help with painting it, and is no part of it.

/// A map that shares a world with the one that is edited.
struct Neighbour {
    std::filesystem::path file;
    std::string name;
    /// In the points of the canvas.
    PixelRect area;
};

/// Those that are in view.
[[nodiscard]] std::vector<Neighbour> neighboursOf(const MapEditState& state);
/// The name of the picture of a whole map, which differs when its file does.
[[nodiscard]] std::string pictureOfMap(const Game& game, const LevelEntry& level);
/// Where the feet of a game's player go in a running jump, in blocks from where it starts, with y upwards.
/// Each air jump is made at the top of the one before. Empty if the player cannot jump.
[[nodiscard]] std::vector<Vec2> jumpArcOf(const Game& game);
/// Draws the neighbours, the values of the active auto-layer, and in a side view the jump from the pointer.
void drawMapGuides(const MapEditState& state, Overlay& overlay);

/// The pixels that a map takes in a world, and that its picture shows.
[[nodiscard]] PixelRect boundsOfMap(const TileMap& map);

} // namespace lapidary
