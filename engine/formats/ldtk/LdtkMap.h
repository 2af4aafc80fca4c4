#pragma once

#include "formats/ldtk/LdtkDefinitions.h"
#include "tiles/TilePasses.h"

namespace lapidary {

/// The Tiled map that one LDtk level is becoming: its grid, its tilesets, and the ids of its layers and
/// objects.
class LdtkMap {
public:
    using Tile = LooseTile;

    LdtkMap(TilePos pixels, int grid);

    [[nodiscard]] int grid() const { return m_grid; }
    [[nodiscard]] TilePos cells() const { return m_cells; }

    /// The gid of a tileset's first tile. All are added before the first picture.
    std::uint32_t firstGidOf(const Tileset& tileset);
    /// The gid of any part of an image, for a tile object.
    std::uint32_t gidOfPicture(const TiledNode& image, TilePos corner, TilePos size);

    [[nodiscard]] TiledNode newLayer(const char* tag, const std::string& name);
    [[nodiscard]] TiledNode newObject(const Vec2& at, int id = 0);
    /// Keeps the ids from 1 to `count` for objects that others refer to.
    void reserveObjects(int count) { m_nextObject = count + 1; }

    /// Square tiles, from the lowest up, as layers that draw them in that order. Those that lie on the grid
    /// go into as few tile layers as their stacks need, and the others become tile objects.
    [[nodiscard]] std::vector<TiledNode> layersOf(std::span<const Tile> tiles, int side,
                                                  const std::string& name);

    /// Gives an auto-layer's group the passes for some tiles of the map's grid.
    void addPasses(TiledNode& group, std::span<const Tile> tiles);
    /// The map, with its tilesets and without its layers.
    [[nodiscard]] TiledNode root() const;

private:
    TilePos m_cells;
    int m_grid;
    std::vector<std::pair<const Tileset*, std::uint32_t>> m_tilesets;
    std::uint32_t m_nextGid = 1;
    TiledNode m_pictures{"tileset"};
    std::map<std::tuple<std::string, TilePos, TilePos>, std::uint32_t> m_pictureGids;
    int m_nextLayer = 1;
    int m_nextObject = 1;
};

} // namespace lapidary
