#pragma once

#include "core/Maths.h"

#include <algorithm>
#include <cstdlib>

namespace lapidary {

inline constexpr int minViewRadius = 2;
inline constexpr int defaultViewRadius = 12;
inline constexpr int maxViewRadius = 64;
/// The largest radius of the columns that are loaded and drawn in full.
inline constexpr int maxDetailRadius = 32;

/// The horizontal distance from a point to the nearest part of a square of columns.
[[nodiscard]] inline double distanceToColumns(const Vec3& point, ColumnPos corner, int width = 1)
{
    const Vec3 inside = point - cornerOf(originOf(corner));
    const double side = width * sectionSize;
    const double x = inside.x - std::clamp(inside.x, 0.0, side);
    const double z = inside.z - std::clamp(inside.z, 0.0, side);
    return std::sqrt(x * x + z * z);
}

/// The columns that come within `radius` columns' width of any point of the centre column, and `border` more
/// all round.
struct ViewRange {
    ColumnPos centre;
    int radius = 0;
    int border = 0;

    [[nodiscard]] bool contains(ColumnPos pos) const
    {
        const auto gap = [this](int offset) {
            return std::int64_t{std::max(0, std::abs(offset) - 1 - border)};
        };
        const std::int64_t x = gap(pos.x - centre.x);
        const std::int64_t z = gap(pos.z - centre.z);
        return x * x + z * z <= std::int64_t{radius} * radius;
    }

    /// How many columns it reaches from the centre along an axis.
    [[nodiscard]] int extent() const { return radius + 1 + border; }

    template <typename Visit>
    void forEach(Visit&& visit) const
    {
        for (int dz = -extent(); dz <= extent(); ++dz) {
            for (int dx = -extent(); dx <= extent(); ++dx) {
                if (contains(centre.offset(dx, dz)))
                    visit(centre.offset(dx, dz));
            }
        }
    }

    bool operator==(const ViewRange&) const = default;
};

} // namespace lapidary
