#pragma once

#include "content/Game.h"
#include "sim/ColumnSource.h"
#include <set>

namespace lapidary {

class WorkerPool;

/// Where a body has come to rest.
struct SettledProp {
    /// Its index among the level's entities.
    std::size_t entity = 0;
    Vec3 position{};
    /// As `body.rotation` takes it, or nothing if it has not turned.
    Value rotation = {};
    /// On a side view: the degrees by which it has turned clockwise, about a point so far above its position.
    double tilt = 0;
    double pivot = 0;
};

struct Settling {
    /// Those that have moved and have landed.
    std::vector<SettledProp> props;
    /// How many were still on their way, or have fallen out of the level.
    std::size_t restless = 0;

    /// What the status bar says of it.
    [[nodiscard]] std::string describe() const;
};

/// Lets the physics run without rules until some of a level's bodies rest, or for ten seconds. With none
/// chosen, those are all. The others stay, as do those with joints.
/// Throws Error if none could move.
[[nodiscard]] Settling settleProps(const std::shared_ptr<const Game>& game, Ground ground,
                                   std::span<const Level::Placement> entities,
                                   const std::set<std::size_t>& chosen, WorkerPool& workers);

} // namespace lapidary
