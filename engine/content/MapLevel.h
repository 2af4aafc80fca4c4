#pragma once

#include "content/Definitions.h"
#include "physics/Collision.h"
#include "tiles/Footprints.h"
#include "tiles/MapCamera.h"
#include "tiles/MapPlaces.h"
#include "voxel/Column.h"

namespace lapidary {

struct Game;
struct Transform;
class Faults;
class GameFolder;

/// A tile map as a level. Its heights and collision shapes become blocks that are never drawn, so that
/// walkers, rays, paths and bodies meet them as they do any others. Immutable, and safe on any thread.
class MapLevel {
public:
    /// Adds the blocks that it needs to the table. Throws Error past a limit.
    MapLevel(std::shared_ptr<const TileMap> map, const BlockTable& blocks);
    /// The same level with other tiles in its layers. It costs what differs, and adds the squares whose
    /// collision may differ to `squares`. Throws Error past a limit.
    [[nodiscard]] MapLevel withTiles(std::shared_ptr<const TileMap> map, const BlockTable& blocks,
                                     std::vector<TileRect>& squares) const;

    const std::shared_ptr<const TileMap>& map() const { return m_map; }
    const Footprints& footprints() const { return m_footprints; }
    /// What rules call the collision in a cell: `ground`, `edge`, the class of a tile or an object, `ladder`
    /// or `wall`.
    [[nodiscard]] std::string nameOfBlock(BlockPos cell) const;
    bool isSideView() const { return m_map->isSideView(); }
    /// The part of the world that its cells take, unless it is unbounded.
    const std::optional<Box>& bounds() const { return m_bounds; }
    /// The points of the objects with that name. Empty if there are none.
    std::span<const Vec3> pathNamed(std::string_view name) const;
    std::vector<std::string> pathNames() const;
    /// Whether it is played from 45 degrees above, and how many cells high the view then is.
    bool isTilted() const { return m_isTilted; }
    double sight() const { return m_sight; }
    /// The greatest of its heights.
    std::uint32_t highestGround() const { return m_highest; }

    /// Whether another map has the same edges, heights and walls.
    [[nodiscard]] bool hasGroundOf(const MapLevel& other) const;
    /// The collision blocks of a column. A finite map has a wall round it.
    SectionStack blocks(ColumnPos pos, const BlockTable& table) const;

private:
    /// For the footprints that have none yet.
    void addStates(const BlockTable& blocks);
    SectionStack sideViewBlocks(ColumnPos pos, const BlockTable& table) const;

    std::shared_ptr<const TileMap> m_map;
    Footprints m_footprints;
    /// By footprint: on level ground, on half a block, and the ground under it.
    std::vector<std::array<BlockState, 3>> m_states;
    /// By folded name.
    std::shared_ptr<const std::map<std::string, std::vector<Vec3>>> m_paths;
    BlockState m_ground;
    std::optional<Box> m_bounds;
    bool m_isTilted;
    double m_sight;
    std::uint32_t m_highest = 0;
};

/// Puts what has been made on a side-view map into its plane, facing right unless it has been turned.
void standOnSideMap(Transform& transform);

/// Fills a level from a .tmx or .tmj file. The game's prefabs must have been read.
void readMapLevel(const LevelEntry& file, const GameFolder& files, Faults& faults, const Game& game,
                  Level& level);

} // namespace lapidary
