#pragma once

#include "core/Coordinates.h"
#include "voxel/BlockType.h"
#include <span>
#include <vector>

namespace lapidary {

/// A dense box of blocks apart from any level, such as those of a rigid body. Its lowest corner is at 0.
class VoxelGrid {
public:
    /// The limits of a rigid body.
    static constexpr int longestSide = 64;
    static constexpr std::size_t maxBlocks = 16'384;

    /// All air.
    explicit VoxelGrid(BlockPos size = {})
        : m_size(size), m_cells(static_cast<std::size_t>(size.x) * size.y * size.z)
    {
    }

    [[nodiscard]] BlockPos size() const { return m_size; }
    [[nodiscard]] bool contains(BlockPos pos) const
    {
        return pos.x >= 0 && pos.y >= 0 && pos.z >= 0 && pos.x < m_size.x && pos.y < m_size.y &&
               pos.z < m_size.z;
    }
    /// Air outside it.
    [[nodiscard]] BlockState operator[](BlockPos pos) const
    {
        return contains(pos) ? m_cells[indexOf(pos)] : BlockState::Air;
    }
    void set(BlockPos pos, BlockState state) { m_cells[indexOf(pos)] = state; }

    /// Along x, then z, then y.
    [[nodiscard]] std::span<const BlockState> cells() const { return m_cells; }
    [[nodiscard]] std::span<BlockState> cells() { return m_cells; }
    [[nodiscard]] std::size_t indexOf(BlockPos pos) const
    {
        return (static_cast<std::size_t>(pos.y) * m_size.z + pos.z) * m_size.x + pos.x;
    }

    /// Calls `visit(pos, state)` with each block other than air, from the bottom up.
    template <typename Visit>
    void forEach(Visit&& visit) const
    {
        const BlockState* cell = m_cells.data();
        for (BlockPos pos; pos.y < m_size.y; ++pos.y) {
            for (pos.z = 0; pos.z < m_size.z; ++pos.z) {
                for (pos.x = 0; pos.x < m_size.x; ++pos.x, ++cell) {
                    if (*cell != BlockState::Air)
                        visit(pos, *cell);
                }
            }
        }
    }

    /// The groups of blocks that hang together by their faces, the largest first. With `regions`, which has a
    /// number for each cell, no group reaches from one region into another.
    [[nodiscard]] std::vector<std::vector<BlockPos>>
    connectedGroups(std::span<const std::uint16_t> regions = {}) const;

private:
    BlockPos m_size;
    std::vector<BlockState> m_cells;
};

} // namespace lapidary
