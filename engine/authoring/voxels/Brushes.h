#pragma once

#include "authoring/voxels/BlockMix.h"
#include "authoring/voxels/LevelTerrain.h"
#include "gameplay/bullets/Walls.h"

namespace lapidary {

/// The most cells that one stroke may cover.
inline constexpr std::int64_t maxBrushed = 1 << 24;

/// Sets blocks in shapes. Each throws Error, before it has set any, past the limit.
struct Brush {
    enum class Mask : std::uint8_t { Anywhere, Air, Blocks, Selection, OneBlock };
    enum class Body : std::uint8_t { Solid, Hollow, Walls };

    BlockPen& pen;
    const BlockTable& table;
    BlockState state = BlockState::Air;
    /// The cells that it may change, and what those masks need.
    Mask mask = Mask::Anywhere;
    std::optional<CellRange> selection = std::nullopt;
    BlockId masked = BlockId::Air;
    /// Whether it leaves air alone, whatever the mask.
    bool paints = false;
    /// Nothing higher is changed.
    int ceiling = worldHeight - 1;
    /// With any parts, these take the place of `state`.
    BlockMix mix = {};
    Symmetry symmetry = {};

    [[nodiscard]] BlockState stateAt(BlockPos pos) const { return mix.parts.empty() ? state : mix.at(pos); }
    /// Whether the mask and the ceiling let it change a cell.
    [[nodiscard]] bool allows(BlockPos pos) const;
    /// Sets one block as it is given, and its mirror images.
    void set(BlockPos pos, BlockState block) const;

    /// Sets one block. One that is two high gets both parts, and one that connects to its neighbours is
    /// connected.
    void put(BlockPos pos) const { put(pos, stateAt(pos)); }
    void put(BlockPos pos, BlockState block) const;
    void box(const CellRange& cells, Body body) const;
    void sphere(BlockPos centre, double radius, Body body) const;
    /// Draws a line, with a cube of `width` at each step.
    void line(BlockPos from, BlockPos to, int width) const;
    /// Flood-fills the cells of one kind of block that are connected to `start`, within some bounds.
    void flood(BlockPos start, const CellRange& bounds) const;
    void stamp(const VoxelBuffer& buffer, BlockPos corner) const;
};

/// The cube of a width round a cell.
CellRange cubeAt(BlockPos middle, int width);

/// Copies the blocks of a box. Throws Error past the limit.
VoxelBuffer copyBlocks(BlockPen& pen, const CellRange& cells);

/// The box of a size that starts at a corner.
[[nodiscard]] inline CellRange boxFrom(BlockPos corner, BlockPos size)
{
    return {corner, corner.offset(size.x - 1, size.y - 1, size.z - 1)};
}

[[nodiscard]] inline CellRange shiftedBy(const CellRange& cells, BlockPos by)
{
    return {cells.low.offset(by.x, by.y, by.z), cells.high.offset(by.x, by.y, by.z)};
}

} // namespace lapidary
