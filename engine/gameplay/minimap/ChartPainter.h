#pragma once

#include "formats/tiled/TileImages.h"

namespace lapidary {

struct Game;
struct Snapshot;

/// A square of the chart, as seen from above.
struct ChartPatch {
    /// In blocks.
    static constexpr int side = 16;

    Image picture;
    /// Among voxels, the height of the ground at each pixel. Otherwise empty.
    std::vector<std::int16_t> heights;

    bool operator==(const ChartPatch& other) const
    {
        return picture.pixels == other.picture.pixels && heights == other.heights;
    }
};

/// Paints the patches of one game's levels, and keeps the colours and the small tiles that it has needed.
class ChartPainter {
public:
    explicit ChartPainter(std::shared_ptr<const Game> game);

    /// `density` is the pixels to a block on a tile map. Voxels take one each.
    [[nodiscard]] ChartPatch paint(const Snapshot& snapshot, TilePos patch, int density);

private:
    [[nodiscard]] ChartPatch paintVoxels(const Snapshot& snapshot, TilePos patch) const;
    /// `area` is the part of the map's picture that `into` shows.
    void paintLayer(Image& into, const PixelRect& area, const TileMap& map, const MapLayer& layer);
    std::shared_ptr<const Game> m_game;
    /// The mean colour of each texture.
    std::vector<Rgba> m_paints;
    TileImages m_tiles;
};

} // namespace lapidary
