#include "gameplay/camera/CameraArm.h"

#include "physics/Raycast.h"

namespace lapidary {

Vec3 sweepCamera(const ColumnMap& columns, const BlockTable& blocks, const Vec3& from, const Vec3& to,
                 std::span<const Box> walls)
{
    double free = glm::distance(from, to);
    const Vec3 direction = directionOf(to - from);
    const auto stopAt = [&](const Box& wall) {
        // One that starts nearer to a wall than its radius keeps the distance that it has.
        const Vec3 gaps = glm::max(wall.low - from, from - wall.high);
        const double radius = std::min(cameraRadius, 0.98 * std::max({gaps.x, gaps.y, gaps.z}));
        free = std::min(free, distanceToBox(wall.grown(std::max(0.0, radius)), from, direction));
    };
    std::ranges::for_each(walls, stopAt);
    for (int step = 0; step < free; ++step) {
        const Vec3 start = from + direction * static_cast<double>(step);
        CellRange::of(Box{start, start}.around({start + direction, start + direction}).grown(cameraRadius))
            .forEach([&](BlockPos pos) {
                const StateInfo& info = blocks[columns.block(pos)];
                for (std::size_t part = 0; info.solid && part < info.boxes.size(); ++part)
                    stopAt(placeBox(info.boxes[part], pos));
            });
    }
    return from + direction * free;
}

Vec3 pivotOf(const Shot& shot, const Vec3& eye, double yaw)
{
    constexpr double overHead = 0.55;
    return eye + Vec3(0, overHead + shot.offset.y, 0) + lookDirection(yaw + 90, 0) * shot.offset.x -
           lookDirection(yaw, 0) * shot.offset.z;
}

} // namespace lapidary
