#include "physics/Obstacles.h"

namespace lapidary {

namespace {

int& along(BlockPos& pos, int axis)
{
    return *std::array{&pos.x, &pos.y, &pos.z}[axis];
}

class Grid {
public:
    enum Cell : std::uint8_t { Open, Solid, Covered };

    explicit Grid(const CellRange& range)
        : m_range(range), m_width(range.high.x - range.low.x + 1), m_depth(range.high.z - range.low.z + 1),
          m_cells(static_cast<std::size_t>(range.high.y - range.low.y + 1) * m_width * m_depth)
    {
    }

    Cell& operator[](BlockPos pos)
    {
        return m_cells[((pos.y - m_range.low.y) * m_depth + pos.z - m_range.low.z) * m_width + pos.x -
                       m_range.low.x];
    }

    /// The box of solid cells that grows from one.
    Box grow(BlockPos seed)
    {
        CellRange cells{seed, seed};
        std::uint8_t atEdge = 0;
        for (const Face face : {Face::East, Face::West, Face::South, Face::North, Face::Up, Face::Down})
            atEdge |= growTowards(face, cells) ? bitOf(face) : 0;
        cells.forEach([this](BlockPos pos) { (*this)[pos] = Covered; });

        constexpr double beyond = 2;
        Box box{cornerOf(cells.low), cornerOf(cells.high) + 1.0};
        for (const Face face : allFaces) {
            if ((atEdge & bitOf(face)) != 0)
                (isPositive(face) ? box.high : box.low)[axisOf(face)] += isPositive(face) ? beyond : -beyond;
        }
        return box;
    }

private:
    /// Returns whether it reached the edge of the range.
    bool growTowards(Face face, CellRange& cells)
    {
        const int axis = axisOf(face);
        int& end = along(isPositive(face) ? cells.high : cells.low, axis);
        for (; end != along(isPositive(face) ? m_range.high : m_range.low, axis);
             end += stepAlong(face, axis)) {
            CellRange layer = cells;
            along(layer.low, axis) = along(layer.high, axis) = end + stepAlong(face, axis);
            bool solid = true;
            layer.forEach([&](BlockPos pos) { solid = solid && (*this)[pos] != Open; });
            if (!solid)
                return false;
        }
        return true;
    }

    CellRange m_range;
    int m_width;
    int m_depth;
    std::vector<Cell> m_cells;
};

} // namespace

std::vector<Box> obstaclesIn(const CellRange& range, const ColumnMap& columns, const BlockTable& blocks,
                             double centre)
{
    Grid grid(range);
    std::vector<Box> obstacles;
    range.forEach([&](BlockPos pos) {
        const StateInfo& info = blocks[columns.block(pos)];
        if (pos.y < 0 || isSolidCube(info)) {
            grid[pos] = Grid::Solid;
        } else if (info.solid) {
            for (const ShapeBox& part : info.boxes) {
                if (const Box box = placeBox(part, pos); !info.oneWay || box.high.y < centre)
                    obstacles.push_back(box);
            }
        }
    });
    range.forEach([&](BlockPos pos) {
        if (grid[pos] == Grid::Solid)
            obstacles.push_back(grid.grow(pos));
    });
    return obstacles;
}

} // namespace lapidary
