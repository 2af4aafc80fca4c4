#pragma once

#include "physics/Obstacles.h"

#include <optional>

namespace lapidary {

/// Pathfinding for a walker up to a block wide: along the ground, up one block, down three, up and down
/// ladders, and through liquids, open doors and one-way platforms.
class NavigationQuery {
public:
    /// The walker needs `height` cells. It keeps to `area`, which must be loaded, and meets no column beyond.
    NavigationQuery(const ColumnMap& columns, const BlockTable& blocks, int height, const CellRange& area)
        : m_columns(&columns), m_blocks(&blocks), m_height(height), m_area(area)
    {
    }

    /// The cell that its feet come to by a step to a neighbour, which may be a diagonal one.
    [[nodiscard]] std::optional<BlockPos> step(BlockPos from, int dx, int dz) const;

    /// Whether it has room in a cell, and something under it.
    [[nodiscard]] bool canStand(BlockPos pos) const;
    [[nodiscard]] bool isWet(BlockPos pos) const;

    /// A* search: the cells of a shortest path, from the last step to the first. If none is found within
    /// `budget` cells, it is the path to the nearest of those. `visited` gets their number.
    [[nodiscard]] std::vector<BlockPos> findPath(BlockPos from, BlockPos to, int budget,
                                                 int* visited = nullptr) const;

private:
    [[nodiscard]] bool isOpen(BlockPos pos) const;
    [[nodiscard]] bool hasRoom(BlockPos feet) const;
    [[nodiscard]] const StateInfo& infoAt(BlockPos pos) const { return (*m_blocks)[m_columns->block(pos)]; }
    /// Whether feet in a cell stay there.
    [[nodiscard]] bool isHeld(BlockPos feet) const;
    /// The cell that they come to by falling from one.
    [[nodiscard]] std::optional<BlockPos> landing(BlockPos from) const;
    /// The same as `step`, straight up or down.
    [[nodiscard]] std::optional<BlockPos> climb(BlockPos from, Face way) const;

    const ColumnMap* m_columns;
    const BlockTable* m_blocks;
    int m_height;
    CellRange m_area;
};

} // namespace lapidary
