#include "authoring/voxels/Building.h"

#include "core/Error.h"
#include <algorithm>
#include <set>

namespace lapidary {
namespace {

/// A block of stairs that climbs towards a side. It faces whoever is about to climb it.
BlockState climbing(const BlockTable& table, BlockState block, Face towards)
{
    const auto facing = static_cast<int>(std::ranges::find(sideFaces, opposite(towards)) - sideFaces.begin());
    return table.with(table.with(block, Property::Facing, facing), Property::Half, 0);
}

/// The plain cube with a block's texture, or else the block itself.
BlockState cubeLike(const BlockTable& table, BlockState block)
{
    for (std::size_t id = 1; table[block].form != Form::Cube && id < table.blockCount(); ++id) {
        const BlockState other = table.defaultState(static_cast<BlockId>(id));
        if (table[other].form == Form::Cube &&
            table[other].textures[indexOf(Face::Up)] == table[block].textures[indexOf(Face::Up)])
            return other;
    }
    return block;
}

void checkBuiltVolume(std::int64_t cells)
{
    if (cells > maxBrushed)
        throw Error("that covers more than the limit of " + std::to_string(maxBrushed) + " cells");
}

} // namespace

void buildStairs(const Brush& brush, BlockPos from, BlockPos to, bool isFilled)
{
    const bool alongX = std::abs(to.x - from.x) >= std::abs(to.z - from.z);
    const Face up =
        alongX ? (to.x < from.x ? Face::West : Face::East) : (to.z < from.z ? Face::North : Face::South);
    const CellRange floor = cellsBetween(from, {to.x, from.y, to.z});
    checkBuiltVolume(volumeOf(floor) * (isFilled ? worldHeight : 1));
    const BlockState filling = cubeLike(brush.table, brush.state);
    floor.forEach([&](BlockPos pos) {
        const BlockPos step = pos.offset(0, std::abs(alongX ? pos.x - from.x : pos.z - from.z), 0);
        brush.put(step, climbing(brush.table, brush.stateAt(step), up));
        for (; isFilled && pos.y < std::min(step.y, worldHeight); ++pos.y)
            brush.put(pos, brush.mix.parts.empty() ? filling : brush.stateAt(pos));
    });
}

void buildRoof(const Brush& brush, BlockPos near, BlockPos far, RoofKind kind, int overhang)
{
    const CellRange walls = cellsBetween(near, {far.x, near.y, far.z});
    const CellRange eaves{walls.low.offset(-overhang, 0, -overhang),
                          walls.high.offset(overhang, 0, overhang)};
    checkBuiltVolume(volumeOf(eaves) * 4);
    const bool ridgeAlongX = walls.high.x - walls.low.x >= walls.high.z - walls.low.z;
    const BlockState ridge = cubeLike(brush.table, brush.state);
    eaves.forEach([&](BlockPos pos) {
        // Each slope is as high as it is far from its eaves, and the lowest is the roof.
        std::vector<std::pair<int, Face>> slopes;
        const std::array all{
            std::pair(pos.z - eaves.low.z, Face::South), std::pair(eaves.high.z - pos.z, Face::North),
            std::pair(pos.x - eaves.low.x, Face::East), std::pair(eaves.high.x - pos.x, Face::West)};
        const std::size_t first = ridgeAlongX ? 0 : 2;
        if (kind == RoofKind::Shed)
            slopes = {all[first + ((ridgeAlongX ? far.z < near.z : far.x < near.x) ? 1 : 0)]};
        else
            slopes = {all[first], all[first + 1]};
        if (kind == RoofKind::Hip)
            slopes.insert(slopes.end(), {all[2 - first], all[3 - first]});
        const auto [rise, towards] = std::ranges::min(slopes, {}, &std::pair<int, Face>::first);
        const BlockPos top = pos.offset(0, rise - overhang, 0);
        const bool isRidge = std::ranges::count(slopes, std::pair(rise, opposite(towards))) > 0;
        brush.put(top, isRidge && brush.mix.parts.empty()
                           ? ridge
                           : climbing(brush.table, brush.stateAt(top), towards));
        const bool isOnWall = holds(walls, pos) && (pos.x == walls.low.x || pos.x == walls.high.x ||
                                                    pos.z == walls.low.z || pos.z == walls.high.z);
        const BlockState wall = isOnWall ? brush.pen.at(pos.next(Face::Down)) : BlockState::Air;
        for (; brush.table[wall].form == Form::Cube && pos.y < std::min(top.y, worldHeight); ++pos.y)
            brush.put(pos, wall);
    });
}

std::vector<BlockPos> faceAround(BlockPen& pen, const BlockTable& table, BlockPos start, Face side,
                                 const CellRange& bounds, bool isOneKind)
{
    const BlockId kind = table[pen.at(start)].block;
    std::set<std::array<int, 3>> seen{{start.x, start.y, start.z}};
    std::vector cells{start};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Face way : allFaces) {
            const BlockPos pos = cells[next].next(way);
            if (axisOf(way) == axisOf(side) || !holds(bounds, pos) ||
                !seen.insert({pos.x, pos.y, pos.z}).second)
                continue;
            if (const StateInfo& info = table[pen.at(pos)];
                (isOneKind ? info.block == kind : info.solid) && !table[pen.at(pos.next(side))].solid)
                cells.push_back(pos);
        }
    }
    return cells;
}

void extrudeFace(const Brush& brush, std::span<const BlockPos> cells, Face side, int steps)
{
    checkBuiltVolume(std::ssize(cells) * std::abs(steps));
    // All are read first, since a mirror image may overlap them.
    std::vector<BlockState> blocks;
    std::ranges::transform(cells, std::back_inserter(blocks),
                           [&](BlockPos pos) { return brush.pen.known(pos); });
    for (std::size_t index = 0; BlockPos pos : cells) {
        for (int step = 0; step < std::abs(steps); ++step) {
            if (steps > 0)
                brush.put(pos = pos.next(side), blocks[index]);
            else
                brush.put(std::exchange(pos, pos.next(opposite(side))), BlockState::Air);
        }
        ++index;
    }
}

} // namespace lapidary
