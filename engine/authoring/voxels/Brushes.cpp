#include "authoring/voxels/Brushes.h"

#include "gameplay/bodies/Body.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

CellRange checked(CellRange cells)
{
    cells.low.y = std::max(cells.low.y, 0);
    cells.high.y = std::min(cells.high.y, worldHeight - 1);
    if (volumeOf(cells) > maxBrushed)
        throw Error("that covers more than the limit of " + std::to_string(maxBrushed) + " cells");
    return cells;
}

void joinNeighbours(const Brush& brush, BlockPos pos, BlockState state)
{
    const BlockTable& table = brush.table;
    for (std::size_t side = 0; side < sideFaces.size(); ++side) {
        const BlockPos next = pos.next(sideFaces[side]);
        const BlockState there = brush.pen.at(next);
        const bool alike = table[there].block == table[state].block;
        state = table.with(state, joinProperties[side], alike || table[there].opaque ? 1 : 0);
        if (alike)
            brush.pen.set(next, table.with(there, joinProperties[(side + 2) % 4], 1));
    }
    brush.pen.set(pos, state);
}

} // namespace

CellRange cubeAt(BlockPos middle, int width)
{
    const BlockPos low = middle.offset(-width / 2, -width / 2, -width / 2);
    return {low, low.offset(width - 1, width - 1, width - 1)};
}

bool Brush::allows(BlockPos pos) const
{
    if (pos.y > ceiling || (mask == Mask::Selection && !(selection && holds(*selection, pos))))
        return false;
    if (!paints && (mask == Mask::Anywhere || mask == Mask::Selection))
        return true;
    const BlockId there = table[pen.at(pos)].block;
    if (mask == Mask::OneBlock)
        return there == masked;
    return mask == Mask::Air ? there == BlockId::Air && !paints : there != BlockId::Air;
}

void Brush::set(BlockPos pos, BlockState block) const
{
    for (const Symmetry::Image image : symmetry.images()) {
        if (const BlockPos there = symmetry.mirrored(pos, image); allows(there))
            pen.set(there, Symmetry::mirrored(block, image, table));
    }
}

void Brush::put(BlockPos pos, BlockState block) const
{
    const BlockType& type = table.type(block);
    for (const Symmetry::Image image : symmetry.images()) {
        const BlockPos there = symmetry.mirrored(pos, image);
        if (!allows(there))
            continue;
        const BlockState own = Symmetry::mirrored(block, image, table);
        pen.set(there, own);
        if (type.has(Property::Part))
            pen.set(there.next(Face::Up), table.with(own, Property::Part, 1));
        if (type.has(Property::North))
            joinNeighbours(*this, there, own);
    }
}

void Brush::box(const CellRange& cells, Body body) const
{
    const BlockType& type = table.type(state);
    if (body == Body::Solid && mix.parts.empty() && symmetry.axes == Symmetry::Axes::Off &&
        mask == Mask::Anywhere && !paints && cells.high.y <= ceiling && !type.has(Property::Part) &&
        !type.has(Property::North))
        return pen.fill(checked(cells), state);
    checked(cells).forEach([&](BlockPos pos) {
        if (body == Body::Solid || pos.x == cells.low.x || pos.x == cells.high.x || pos.z == cells.low.z ||
            pos.z == cells.high.z ||
            (body == Body::Hollow && (pos.y == cells.low.y || pos.y == cells.high.y)))
            put(pos);
    });
}

void Brush::sphere(BlockPos centre, double radius, Body body) const
{
    checked(cubeAt(centre, 2 * floorToInt(std::min(radius, 1e4) + 0.5) + 1)).forEach([&](BlockPos pos) {
        const double distance = glm::distance(cornerOf(pos), cornerOf(centre));
        if (distance <= radius + 0.5 && (body == Body::Solid || distance > radius - 0.5))
            put(pos);
    });
}

void Brush::line(BlockPos from, BlockPos to, int width) const
{
    const Vec3 way = glm::abs(cornerOf(to) - cornerOf(from));
    const int steps = floorToInt(std::max({way.x, way.y, way.z}));
    static_cast<void>(checked({{}, {steps, width - 1, width * width - 1}}));
    for (int step = 0; step <= steps; ++step)
        box(cubeAt(blockAt(glm::mix(middleOf(from), middleOf(to), steps == 0 ? 0 : 1.0 * step / steps)),
                   width),
            Body::Solid);
}

void Brush::flood(BlockPos start, const CellRange& bounds) const
{
    const CellRange cells = checked(bounds);
    const BlockPos size = cells.high.offset(1 - cells.low.x, 1 - cells.low.y, 1 - cells.low.z);
    const BlockId wanted = table[pen.at(start)].block;
    std::vector<bool> seen(static_cast<std::size_t>(std::max<std::int64_t>(volumeOf(cells), 0)));
    std::vector<BlockPos> found;
    const auto visit = [&](BlockPos pos) {
        const std::size_t index =
            (static_cast<std::size_t>(pos.y - cells.low.y) * size.z + (pos.z - cells.low.z)) * size.x +
            (pos.x - cells.low.x);
        if (!holds(cells, pos) || seen[index])
            return;
        seen[index] = true;
        if (table[pen.at(pos)].block == wanted)
            found.push_back(pos);
    };
    visit(start);
    for (std::size_t next = 0; next < found.size();) {
        const BlockPos pos = found[next++];
        for (const Face face : allFaces)
            visit(pos.next(face));
    }
    for (const BlockPos pos : found)
        put(pos);
}

void Brush::stamp(const VoxelBuffer& buffer, BlockPos corner) const
{
    for (const auto& [place, block] : buffer.blocks)
        set(corner.offset(place.x, place.y, place.z), block);
}

VoxelBuffer copyBlocks(BlockPen& pen, const CellRange& cells)
{
    VoxelBuffer buffer{cells.high.offset(1 - cells.low.x, 1 - cells.low.y, 1 - cells.low.z)};
    checked(cells).forEach([&](BlockPos pos) {
        if (const BlockState state = pen.known(pos); state != BlockState::Air)
            buffer.blocks.emplace_back(pos.offset(-cells.low.x, -cells.low.y, -cells.low.z), state);
    });
    return buffer;
}

} // namespace lapidary
