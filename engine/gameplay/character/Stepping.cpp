#include "gameplay/character/Stepping.h"

namespace lapidary {

Vec3 keepToLedge(const VoxelCollider& collider, const Box& box, Vec3 motion, double stepHeight)
{
    const double drop = std::max(stepHeight, 0.0625);
    Vec3 kept{};
    for (const int axis : {0, 2}) {
        kept[axis] = motion[axis];
        if (collider.sweep(box.moved(kept), 1, -drop) == -drop)
            kept[axis] = motion[axis] = 0;
    }
    return motion;
}

Vec3 shiftPastCorner(const VoxelCollider& collider, const Box& box, const Vec3& motion, double most,
                     bool onlyAcross)
{
    constexpr int triesPerBlock = 32;
    if (most == 0 || collider.sweep(box, 1, motion.y) == motion.y)
        return {};
    for (int attempt = 1; attempt <= most * triesPerBlock; ++attempt) {
        for (int way = 0; way < (onlyAcross ? 2 : 4); ++way) {
            const int axis = way < 2 ? 0 : 2;
            Vec3 shift{};
            shift[axis] = (way % 2 == 0 ? 1.0 : -1.0) * attempt / triesPerBlock;
            if (shift[axis] * motion[axis] >= 0 && collider.sweep(box, axis, shift[axis]) == shift[axis] &&
                collider.sweep(box.moved(shift), 1, motion.y) == motion.y)
                return shift;
        }
    }
    return {};
}

Step walkOverSlopes(const VoxelCollider& collider, const Box& box, const Vec3& motion, double stepHeight,
                    bool standing)
{
    // The height that the steepest slope gains over this stride, with the step of its staircase.
    const double rise = std::min(4 * std::abs(motion.x) + 0.25, 2.0);
    const bool isNear =
        collider.slopeNear(box.around(box.moved({motion.x, 0, 0})), rise - std::min(0.0, motion.y), rise)
            .has_value();
    const double ledge = standing ? stepHeight : 0;
    Step step{collider.walk(box, motion, isNear ? std::max(ledge, rise) : ledge)};
    step.lands = motion.y < 0 && step.moved.y > motion.y;
    if (!isNear)
        return step;

    const Box now = box.moved(step.moved);
    const double below = standing ? rise : 0;
    const double gap = collider.sweep(now, 1, -below);
    // What passes up through a one-way slope is not lifted onto it.
    const std::optional line =
        collider.slopeNear(now, -gap, std::max(0.25, motion.y <= 0 ? rise - motion.y : 0));
    if (line && *line >= now.low.y)
        step.moved.y += collider.sweep(now, 1, *line - now.low.y);
    else if (line || gap > -below)
        step.moved.y += line ? *line - now.low.y : gap;
    step.lands = motion.y <= 0 && (step.lands || line || gap > -below);
    return step;
}

} // namespace lapidary
