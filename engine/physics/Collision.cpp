#include "physics/Collision.h"

namespace lapidary {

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

    // Only the cells that its leading face sweeps through can stop it.
    Box path = box;
    const double face = distance > 0 ? box.high[axis] : box.low[axis];
    path.low[axis] = std::min(face, face + distance);
    path.high[axis] = std::max(face, face + distance);
    const BlockPos low = blockAt(path.low);
    const BlockPos high = blockAt(path.high);
    ColumnPos known = low.column();
    const Column* column = m_columns->find(known);
    for (BlockPos pos = low; pos.z <= high.z; ++pos.z) {
        for (pos.x = low.x; pos.x <= high.x; ++pos.x) {
            if (std::exchange(known, pos.column()) != pos.column())
                column = m_columns->find(known);
            for (pos.y = std::max(low.y, 0); column && pos.y <= std::min(high.y, worldHeight - 1); ++pos.y) {
                const StateInfo& info = (*m_blocks)[column->block(pos)];
                for (std::size_t part = 0; info.solid && part < info.boxes.size(); ++part)
                    stopAt(placeBox(info.boxes[part], pos));
            }
        }
    }
    return distance;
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
    return reach(stepped) > reach(flat) ? stepped : flat;
}

bool VoxelCollider::isInLiquid(const Vec3& point) const
{
    const BlockPos pos = blockAt(point);
    const StateInfo& info = (*m_blocks)[m_columns->block(pos)];
    if (info.form != Form::Liquid)
        return false;
    return (*m_blocks)[m_columns->block(pos.next(Face::Up))].block == info.block ||
           point.y < placeBox(info.boxes.front(), pos).high.y;
}

} // namespace lapidary
