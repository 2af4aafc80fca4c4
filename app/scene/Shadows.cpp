#include "scene/Shadows.h"

#include "tiles/TileMap.h"

namespace lapidary {

Shadows::Shadows()
{
    makeSquare(square);
}

void Shadows::cast(const Frame& frame, const Vec3& position, double radius, bool grounded)
{
    constexpr double highest = 3;
    constexpr double furthest = 48;
    const Vec3 away = position - frame.camera.eye;
    if (radius <= 0 || frame.upright || (!frame.map && glm::dot(away, away) > furthest * furthest))
        return;
    double height = 0;
    if (!grounded && frame.map) {
        height = position.y - (frame.flat ? levelOfHeight(0) : frame.groundUnder(position));
    } else if (!grounded) {
        const Box probe{position + Vec3(-0.01, 0.25, -0.01), position + Vec3(0.01, 0.3, 0.01)};
        height = -VoxelCollider(*frame.snapshot.columns, frame.snapshot.game->blocks)
                      .sweep(probe, 1, -highest - 0.25) -
                 0.25;
    }
    if (height >= highest)
        return;
    const glm::vec3 at = frame.inScene(position + Vec3(0, 0.02 - height, 0));
    const auto size = static_cast<float>(radius);
    instances.add({{{{size, 0, 0, at.x}, {0, 1, 0, at.y}, {0, 0, size, at.z}}},
                   glm::vec4(1),
                   {1 - std::max(0.0, height) / highest, frame.map ? frame.distance : furthest, 0, 0}});
}

} // namespace lapidary
