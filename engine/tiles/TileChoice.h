#pragma once

#include "tiles/TileMap.h"

namespace lapidary {

/// What the name of a tile stands for in one map: `tileset:id`, a terrain, or the tiles of a class. The map's
/// tilesets must outlive it.
class TileChoice {
public:
    /// No tile.
    TileChoice() = default;
    /// Throws Error, with the nearest name, if the map has no such thing.
    /// For the values of an auto-layer, which no terrain can be, `allowsTerrain` is false.
    TileChoice(const TileMap& map, std::string_view name, bool allowsTerrain = true);

    [[nodiscard]] bool isTerrain() const { return m_set != nullptr; }
    /// Sets some cells of a layer. Terrain is joined to its neighbours, which may change too. Among the tiles
    /// of a class, a cell's place decides. The writer is that of `cells`.
    void paint(const TileMap& map, const TileRect& where, CellGrid& cells, CellGrid::Writer& writer) const;

private:
    struct Variant {
        std::uint32_t cell = 0;
        double probability = 1;
    };

    void findTerrain(const TileMap& map, std::string_view name);
    [[nodiscard]] std::uint32_t variantAt(TilePos cell) const;
    void paintJoined(const TileMap& map, TilePos cell, CellGrid& cells) const;
    static void partFromNeighbours(const TileMap& map, TilePos cell, CellGrid& cells);

    /// For a terrain, these are the tiles of a cell that joins none.
    std::vector<Variant> m_variants;
    const WangSet* m_set = nullptr;
    std::uint32_t m_firstGid = 0;
    std::uint8_t m_colour = 0;
};

/// Such as `ground:12`, or empty if no tileset has it.
[[nodiscard]] std::string idOfTile(const TileMap& map, std::uint32_t cell);
/// The cell for such an id, or nothing.
[[nodiscard]] std::optional<std::uint32_t> tileWithId(const TileMap& map, std::string_view id);
/// The terrain that a tile has the most of, or empty.
[[nodiscard]] std::string terrainOfTile(const TileUse& tile);

} // namespace lapidary
