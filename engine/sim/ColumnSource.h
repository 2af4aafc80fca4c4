#pragma once

#include "content/Game.h"
#include "lighting/LightSolver.h"
#include "tiles/CellGrid.h"
#include "worldgen/Generator.h"

namespace lapidary {

/// Makes columns that are ready to join a world. Jobs share it, and it keeps the game alive for them.
class ColumnSource {
public:
    /// Throws Error if the ground is generated and the game has no biomes, or is a tile map that the game
    /// lacks.
    ColumnSource(std::shared_ptr<const Game> game, Ground ground);
    ColumnSource(std::shared_ptr<const Game> game, std::uint64_t seed)
        : ColumnSource(std::move(game), Ground{seed})
    {
    }

    [[nodiscard]] const Game& game() const { return *m_game; }
    [[nodiscard]] const Ground& ground() const { return m_ground; }
    /// Only if the ground is generated.
    [[nodiscard]] const Generator& generator() const { return *m_generator; }

    /// Null unless the ground is a tile map. The first has the tiles that rules have set.
    const MapLevel* map() const { return m_map.get(); }
    const MapLevel* mapAsMade() const { return m_mapAsMade; }
    /// The same ground with other cells in some of its map's layers. It adds the squares whose collision may
    /// differ to `squares`. Throws Error past a limit.
    [[nodiscard]] std::shared_ptr<const ColumnSource> withTiles(const std::map<std::size_t, CellGrid>& cells,
                                                                std::vector<TileRect>& squares) const;
    /// A hash of how its tiles differ from those of the map's file.
    [[nodiscard]] std::uint64_t tileHash() const { return m_tileHash; }
    /// The same ground for a later visit to its level.
    [[nodiscard]] std::shared_ptr<const ColumnSource> revisited() const;
    /// Whether both are of one visit to a level, so that at most their tiles differ.
    [[nodiscard]] bool isOfSameVisit(const ColumnSource& other) const { return m_visit == other.m_visit; }

    /// What rules call the block in a cell. On a tile map, its collision has the name of what stands there.
    [[nodiscard]] std::string nameOfBlock(BlockState state, BlockPos cell) const;

    /// The y under which a walker's feet have fallen out of the level. It is negative where they cannot.
    [[nodiscard]] double abyss() const { return m_abyss; }

    /// The blocks of a column before any edit.
    [[nodiscard]] SectionStack blocks(ColumnPos pos) const;
    [[nodiscard]] Column light(SectionStack sections) const;

private:
    std::shared_ptr<const Game> m_game;
    Ground m_ground;
    std::shared_ptr<const Generator> m_generator;
    std::shared_ptr<const MapLevel> m_map;
    const MapLevel* m_mapAsMade = nullptr;
    std::uint64_t m_tileHash = 0;
    Epoch m_visit = freshEpoch();
    double m_abyss = -1;
};

} // namespace lapidary
