#pragma once

#include "core/Field.h"
#include "physics/Collision.h"

namespace lapidary {

/// A box that a camera or a glider stays in.
struct Bounds {
    Vec3 from{};
    Vec3 to{};

    /// `space`, with these in place of its own sides on each axis that they bound.
    [[nodiscard]] Box within(Box space) const
    {
        for (const int axis : {0, 1, 2}) {
            if (from[axis] != to[axis])
                std::tie(space.low[axis], space.high[axis]) = std::minmax(from[axis], to[axis]);
        }
        return space;
    }

    static constexpr auto fields()
    {
        return fieldList(Field{"from", &Bounds::from, "One corner.", -coordinateLimit, coordinateLimit},
                         Field{"to", &Bounds::to,
                               "The opposite one. An axis on which the two are equal is unbounded.",
                               -coordinateLimit, coordinateLimit});
    }
};

} // namespace lapidary
