#include "physics/Obstacles.h"
#include "voxel/VoxelGrid.h"
#include <algorithm>

namespace lapidary {

namespace {

int& along(BlockPos& pos, int axis)
{
    return *std::array{&pos.x, &pos.y, &pos.z}[axis];
}

class Grid {
public:
    enum Cell : std::uint8_t { Open, Solid, Covered };

    /// The boxes of one that `isWhole` neither overlap nor reach past its edge.
    explicit Grid(const CellRange& range, bool isWhole = false)
        : m_range(range), m_isWhole(isWhole), m_width(range.high.x - range.low.x + 1),
          m_depth(range.high.z - range.low.z + 1),
          m_cells(static_cast<std::size_t>(range.high.y - range.low.y + 1) * m_width * m_depth)
    {
    }

    Cell& operator[](BlockPos pos)
    {
        return m_cells[((pos.y - m_range.low.y) * m_depth + pos.z - m_range.low.z) * m_width + pos.x -
                       m_range.low.x];
    }

    void growAll(std::vector<Box>& boxes)
    {
        m_range.forEach([&, cell = m_cells.data()](BlockPos pos) mutable {
            if (*cell++ == Solid)
                boxes.push_back(grow(pos));
        });
    }

private:
    /// The box of solid cells that grows from one.
    Box grow(BlockPos seed)
    {
        CellRange cells{seed, seed};
        std::uint8_t atEdge = 0;
        for (const Face face : {Face::East, Face::West, Face::South, Face::North, Face::Up, Face::Down})
            atEdge |= growTowards(face, cells) ? bitOf(face) : 0;
        cells.forEach([this](BlockPos pos) { (*this)[pos] = Covered; });

        const double beyond = m_isWhole ? 0 : 2;
        Box box{cornerOf(cells.low), cornerOf(cells.high) + 1.0};
        for (const Face face : allFaces) {
            if ((atEdge & bitOf(face)) != 0)
                (isPositive(face) ? box.high : box.low)[axisOf(face)] += isPositive(face) ? beyond : -beyond;
        }
        return box;
    }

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
            layer.forEach([&](BlockPos pos) {
                solid = solid && (m_isWhole ? (*this)[pos] == Solid : (*this)[pos] != Open);
            });
            if (!solid)
                return false;
        }
        return true;
    }

    CellRange m_range;
    bool m_isWhole;
    int m_width;
    int m_depth;
    std::vector<Cell> m_cells;
};

/// Calls `visit(pos, state)` with the blocks of a range other than air. It skips empty sections.
template <typename Visit>
void forEachBlock(const CellRange& range, const ColumnMap& columns, Visit&& visit)
{
    const CellRange sections{
        {range.low.x >> 4, std::max(0, range.low.y) >> 4, range.low.z >> 4},
        {range.high.x >> 4, std::min(range.high.y, worldHeight - 1) >> 4, range.high.z >> 4}};
    sections.forEach([&](BlockPos at) {
        const Column* column = columns.find({at.x, at.z});
        if (!column || column->section(at.y).isAir())
            return;
        const Section& section = column->section(at.y);
        const BlockPos low = originOf(SectionPos{at.x, at.y, at.z});
        CellRange{{std::max(low.x, range.low.x), std::max(low.y, range.low.y), std::max(low.z, range.low.z)},
                  {std::min(low.x + 15, range.high.x), std::min(low.y + 15, range.high.y),
                   std::min(low.z + 15, range.high.z)}}
            .forEach([&](BlockPos pos) {
                if (const BlockState state = section.at(pos.cell()); state != BlockState::Air)
                    visit(pos, state);
            });
    });
}

} // namespace

std::vector<Box> obstaclesIn(const CellRange& range, const ColumnMap& columns, const BlockTable& blocks,
                             double centre, bool* hasLiquid, bool* hasOneWay)
{
    Grid grid(range);
    std::vector<Box> obstacles;
    bool hasCubes = range.low.y < 0;
    CellRange{range.low, {range.high.x, std::min(range.high.y, -1), range.high.z}}.forEach(
        [&](BlockPos pos) { grid[pos] = Grid::Solid; });
    forEachBlock(range, columns, [&](BlockPos pos, BlockState state) {
        const StateInfo& info = blocks[state];
        if (isSolidCube(info)) {
            grid[pos] = Grid::Solid;
            hasCubes = true;
            return;
        }
        if (bool* noted = info.form == Form::Liquid ? hasLiquid : info.oneWay ? hasOneWay : nullptr)
            *noted = true;
        for (std::size_t part = 0; info.solid && part < info.boxes.size(); ++part) {
            if (const Box box = placeBox(info.boxes[part], pos); !info.oneWay || box.high.y < centre)
                obstacles.push_back(box);
        }
    });
    if (hasCubes)
        grid.growAll(obstacles);
    return obstacles;
}

std::vector<Box> solidBoxesOf(const VoxelGrid& voxels, const BlockTable& blocks)
{
    Grid grid({{}, voxels.size().offset(-1, -1, -1)}, true);
    std::vector<Box> boxes;
    voxels.forEach([&](BlockPos pos, BlockState state) {
        const StateInfo& info = blocks[state];
        if (info.solid && info.form == Form::Cube)
            grid[pos] = Grid::Solid;
        for (std::size_t part = 0; info.solid && info.form != Form::Cube && part < info.boxes.size(); ++part)
            boxes.push_back(placeBox(info.boxes[part], pos));
    });
    grid.growAll(boxes);
    return boxes;
}

} // namespace lapidary
