#pragma once

#include "core/Maths.h"
#include "gameplay/character/Bounds.h"

namespace lapidary {

struct Glider {
    static constexpr int id = 44;
    static constexpr auto name = "glider";
    static constexpr auto description = "Moves by its `controls` without gravity, as a ship or a cursor "
                                        "does. A player whose prefab has one is no walker.";

    double speed = 8;
    double acceleration = 0.25;
    bool collides = true;
    Bounds bounds;
    Vec3 velocity{};

    static constexpr auto fields()
    {
        return fieldList(
            Field{"speed", &Glider::speed, "Its top speed, in blocks a second.", 0, 120},
            Field{"acceleration", &Glider::acceleration,
                  "The share of the gap to its wanted speed that one tick closes. With 0 it keeps its "
                  "`velocity`.",
                  0, 1},
            Field{"collides", &Glider::collides,
                  "Whether blocks and platforms stop it, by its `hitbox` if it has one. A map's edges always "
                  "do."},
            Field{"bounds", &Glider::bounds, "A box that its position stays in."},
            Field{"velocity", &Glider::velocity, "Its velocity, in blocks a second.", -120, 120});
    }
};

} // namespace lapidary
