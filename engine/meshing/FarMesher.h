#pragma once

#include "meshing/FarColumn.h"
#include "meshing/Vertices.h"

#include <functional>

namespace lapidary {

/// A level-of-detail tile of distant terrain, 64 cells wide. Each level has cells twice as wide as the one
/// before.
struct FarTile {
    static constexpr int levels = 3;
    static constexpr int cells = 64;

    int level = 0;
    ColumnPos corner;

    /// In columns.
    [[nodiscard]] constexpr int width() const { return (cells / farColumnWidth) << level; }
    [[nodiscard]] constexpr bool overlaps(ColumnPos otherCorner, int otherWidth) const
    {
        return otherCorner.x < corner.x + width() && corner.x < otherCorner.x + otherWidth &&
               otherCorner.z < corner.z + width() && corner.z < otherCorner.z + otherWidth;
    }
    auto operator<=>(const FarTile&) const = default;
};

/// Four vertices for each quad, from the tile's corner. They are held as those of Vertices.h are, signs and
/// all:
///
/// | Word | Bits, from the lowest |
/// |---|---|
/// | 0 | x (10), z (10), face (3), whether it is a skirt (1) |
/// | 1 | y (9), then x (5) and z (5) of the column that it belongs to, whether it is water (1) |
/// | 2 | Red, green, blue |
///
/// The shader leaves out the columns that are drawn in full. A skirt takes a column's side down to the
/// bottom of the world, and is drawn only beside such a column. The tile's own sides always go all the way
/// down. So whatever lies next to a cell, at whatever level, no line of sight gets under it.
struct FarMesh {
    std::vector<PackedVertex> vertices;
    int height = 0;
};

/// What a vertex says of its shape, from its tile's corner.
struct FarVertex {
    BlockPos pos;
    Face face = Face::Up;
    ColumnPos column;
    bool isSkirt = false;
};

[[nodiscard]] constexpr FarVertex unpackFarVertex(const PackedVertex& vertex)
{
    const int first = unpackWord(vertex[0]);
    const int second = unpackWord(vertex[1]);
    return {{first & 1023, second & 511, first >> 10 & 1023},
            static_cast<Face>(first >> 20 & 7),
            {second >> 9 & 31, second >> 14 & 31},
            first >> 23 != 0};
}

/// `farColumnAt` gives null for a column that is not known. Only level 0 has skirts.
[[nodiscard]] FarMesh meshFarTile(FarTile tile,
                                  const std::function<const FarColumn*(ColumnPos)>& farColumnAt);

} // namespace lapidary
