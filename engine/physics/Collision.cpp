#include "physics/Collision.h"

namespace lapidary {

namespace {

/// The greatest height of a slope between two places across its cell, in cells.
double heightBetween(const Slope& slope, double from, double to)
{
    double highest = 0;
    for (int strip = std::max(0, floorToInt(from * Slope::strips));
         strip < Slope::strips && strip < to * Slope::strips; ++strip) {
        const auto [left, right] = slope.heights[strip];
        const double share = std::clamp((right > left ? to : from) * Slope::strips - strip, 0.0, 1.0);
        highest = std::max(highest, left + (right - left) * share);
    }
    return highest / Slope::unitsPerCell;
}

} // namespace

Box placeBox(const ShapeBox& box, BlockPos pos)
{
    const auto place = [&](const std::array<int, 3>& point) {
        return cornerOf(pos) + Vec3(point[0], point[1], point[2]) / double{unitsPerBlock};
    };
    return {place(box.from), place(box.to)};
}

Vec3 snapToGrid(const Vec3& vector)
{
    constexpr double steps = 65536;
    return glm::round(vector * steps) / steps;
}

template <typename Visit>
void VoxelCollider::forEachCell(const Box& box, Visit&& visit) const
{
    const BlockPos low = blockAt(box.low);
    const BlockPos high = blockAt(box.high);
    ColumnPos known = low.column();
    const Column* column = m_columns->find(known);
    for (BlockPos pos = low; pos.z <= high.z; ++pos.z) {
        for (pos.x = low.x; pos.x <= high.x; ++pos.x) {
            if (std::exchange(known, pos.column()) != pos.column())
                column = m_columns->find(known);
            for (pos.y = std::max(low.y, 0); column && pos.y <= std::min(high.y, worldHeight - 1); ++pos.y)
                visit(pos, (*m_blocks)[column->block(pos)]);
        }
    }
}

double VoxelCollider::sweep(const Box& box, int axis, double distance) const
{
    if (distance == 0)
        return 0;
    if (axis == 1)
        distance = std::max(distance, -box.low.y);
    const auto stopAt = [&](const Box& obstacle) {
        if (!box.overlapsOn(obstacle, (axis + 1) % 3) || !box.overlapsOn(obstacle, (axis + 2) % 3))
            return;
        if (obstacle.low[axis] >= box.high[axis])
            distance = std::min(distance, obstacle.low[axis] - box.high[axis]);
        else if (obstacle.high[axis] <= box.low[axis])
            distance = std::max(distance, obstacle.high[axis] - box.low[axis]);
    };

    std::ranges::for_each(m_others, stopAt);
    const bool lands = axis == 1 && distance < 0 && !m_drops;
    if (lands)
        std::ranges::for_each(m_ledges, stopAt);

    // Only the cells that its leading face sweeps through can stop it.
    Box path = box;
    const double face = distance > 0 ? box.high[axis] : box.low[axis];
    path.low[axis] = std::min(face, face + distance);
    path.high[axis] = std::max(face, face + distance);
    forEachCell(path, [&](BlockPos pos, const StateInfo& info) {
        for (std::size_t part = 0; info.solid && (lands || !info.oneWay) && part < info.boxes.size(); ++part)
            stopAt(placeBox(info.boxes[part], pos));
        if (lands && info.climbable && !info.solid &&
            !(*m_blocks)[m_columns->block(pos.next(Face::Up))].climbable)
            stopAt(placeBox({}, pos));
    });
    return m_shaped && distance != 0 ? m_shaped->sweep(box, axis, distance) : distance;
}

Vec3 VoxelCollider::slide(const Box& box, const Vec3& motion) const
{
    Vec3 moved{};
    for (const int axis : {1, 0, 2})
        moved[axis] = sweep(box.moved(moved), axis, motion[axis]);
    return moved;
}

Vec3 VoxelCollider::walk(const Box& box, const Vec3& motion, double stepHeight) const
{
    const Vec3 flat = slide(box, motion);
    if (stepHeight <= 0 || (flat.x == motion.x && flat.z == motion.z))
        return flat;
    Vec3 stepped = slide(box, {motion.x, stepHeight, motion.z});
    stepped.y += sweep(box.moved(stepped), 1, std::min(0.0, motion.y - stepped.y));
    const auto reach = [](const Vec3& moved) { return moved.x * moved.x + moved.z * moved.z; };
    return reach(stepped) > reach(flat) && !(m_shaped && m_shaped->isOnSteepSlope(box.moved(stepped)))
               ? stepped
               : flat;
}

bool VoxelCollider::isOnLadder(const Box& box) const
{
    bool isOn = false;
    forEachCell(box, [&](BlockPos pos, const StateInfo& info) {
        isOn = isOn || (info.climbable && placeBox({}, pos).overlaps(box));
    });
    return isOn;
}

Surface VoxelCollider::surfaceUnder(const Box& box) const
{
    // A slope's boxes lie a little under whatever rests on it.
    const Box sole{box.low - Vec3(0, 0.01, 0), {box.high.x, box.low.y, box.high.z}};
    Surface surface;
    forEachCell(sole, [&](BlockPos pos, const StateInfo& info) {
        const BlockType& type = m_blocks->type(info.block);
        const auto carries = [&](const ShapeBox& part) { return placeBox(part, pos).overlaps(sole); };
        if (info.solid && (type.slope ? carries({}) : std::ranges::any_of(info.boxes, carries)))
            surface.merge(type.surface);
    });
    return surface;
}

std::optional<double> VoxelCollider::slopeNear(const Box& box, double below, double above) const
{
    std::optional<double> highest;
    const double z = box.middle().z;
    forEachCell(
        {{box.low.x, box.low.y - below - 0.001, z}, {box.high.x, box.low.y + above, z}},
        [&](BlockPos pos, const StateInfo& info) {
            const Slope* slope =
                info.solid && !(info.oneWay && m_drops) ? m_blocks->type(info.block).slope.get() : nullptr;
            const double top = slope ? heightBetween(*slope, box.low.x - pos.x, box.high.x - pos.x) : 0;
            if (const double y = pos.y + top; top > 0 && y >= box.low.y - below && y <= box.low.y + above)
                highest = std::max(highest.value_or(y), y);
        });
    return highest ? std::optional(snapToGrid(Vec3(*highest)).y) : std::nullopt;
}

bool VoxelCollider::isInLiquid(const Vec3& point) const
{
    const std::optional level = liquidLevelIn(blockAt(point));
    return level && point.y < *level;
}

std::optional<double> VoxelCollider::liquidLevelIn(BlockPos pos) const
{
    const StateInfo& info = (*m_blocks)[m_columns->block(pos)];
    if (info.form != Form::Liquid)
        return std::nullopt;
    return (*m_blocks)[m_columns->block(pos.next(Face::Up))].block == info.block
               ? pos.y + 1
               : placeBox(info.boxes.front(), pos).high.y;
}

Vec3 VoxelCollider::currentIn(BlockPos pos) const
{
    constexpr double speed = 2;
    const BlockState own = m_columns->block(pos);
    if ((*m_blocks)[own].form != Form::Liquid)
        return {};
    const int depth = m_blocks->value(own, Property::Level);
    Vec3 slope{};
    for (const Face side : sideFaces) {
        const BlockState other = m_columns->block(pos.next(side));
        const Vec3 way = cornerOf(BlockPos().next(side));
        if ((*m_blocks)[other].block == (*m_blocks)[own].block)
            slope += way * static_cast<double>(m_blocks->value(other, Property::Level) - depth);
    }
    return directionOf(slope) * speed;
}

} // namespace lapidary
