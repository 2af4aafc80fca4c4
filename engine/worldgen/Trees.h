#pragma once

#include "worldgen/Caves.h"
#include "worldgen/GroundShape.h"

namespace lapidary {

/// A tree whose trunk starts at x, y and z from a column's corner, perhaps outside the column.
struct Tree {
    const TreeKind* kind = nullptr;
    BlockPos foot;
    int height = 0;
    int radius = 0;
    std::uint64_t seed = 0;

    /// No part of the tree is as high as this.
    [[nodiscard]] int ceiling() const { return foot.y + height + radius + 2; }
};

/// The trees that can reach into a column, in an order that all columns agree on. Each is worked out from its
/// own place and seed, so every column that it touches draws its own part of the same tree.
[[nodiscard]] std::vector<Tree> findTrees(const Landscape& landscape, ColumnPos pos, const GroundShape& shape,
                                          std::span<const CaveSphere> spheres);

/// Draws the parts of the trees that lie in the draft. Leaves take only air, and trunks go in last.
void drawTrees(ColumnBuffer& buffer, std::span<const Tree> trees);

} // namespace lapidary
