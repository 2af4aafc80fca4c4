#pragma once

#include "gameplay/bullets/Bullets.h"
#include "sim/Snapshot.h"

namespace lapidary::test {

/// What a careful player of a battle would do next.
struct Piloting {
    /// On the ground: a unit vector, or zero.
    Vec2 way{0};
    bool dashes = false;
    /// Where the nearest foe is, if there is one.
    std::optional<Vec3> nearestFoe;
};

/// It sees only what is on the screen: where things are, and how they fly.
[[nodiscard]] Piloting pilot(const Snapshot& snapshot);

} // namespace lapidary::test
