#pragma once

#include "core/Maths.h"
#include "core/Random.h"

namespace lapidary {

/// Smooth noise from -1 to 1 at any point, with a random value at each whole one. Unlike gradient noise it is
/// not zero there, so it also serves those who ask at whole numbers. It gives the same bits on every
/// processor.
[[nodiscard]] inline double valueNoise(std::uint64_t seed, const Vec3& point)
{
    const Vec3 corner(std::floor(point.x), std::floor(point.y), std::floor(point.z));
    const Vec3 offset = point - corner;
    const Vec3 share = offset * offset * offset * (offset * (offset * 6.0 - 15.0) + 10.0);
    double sum = 0;
    for (unsigned index = 0; index < 8; ++index) {
        std::uint64_t bits = seed;
        double weight = 1;
        for (const int axis : {0, 1, 2}) {
            const bool isFar = (index >> axis & 1U) != 0;
            bits = deriveSeed(bits, static_cast<std::int64_t>(corner[axis]) + (isFar ? 1 : 0));
            weight *= isFar ? share[axis] : 1 - share[axis];
        }
        sum += weight * (static_cast<double>(bits >> 11) * 0x1p-52 - 1);
    }
    return std::clamp(sum, -1.0, 1.0);
}

} // namespace lapidary
