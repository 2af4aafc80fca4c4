#pragma once

#include "core/Coordinates.h"
#include "core/Value.h"

#include <optional>
#include <span>
#include <string>

namespace lapidary {

/// How the picture goes from one level to the next. It is no part of the state.
enum class Transition : std::uint8_t { Fade, Iris, None };

[[nodiscard]] std::span<const std::string> choicesOf(Transition transition);

/// How a player comes over the edge of a map. All arrive in that place, still moving and facing as they were.
struct EdgeArrival {
    Entity leader;
    Vec3 position;
    /// How far the leader has fallen so far, in blocks.
    double fallen = 0;
};

/// A request to go to a level when the tick ends.
struct LevelChange {
    std::size_t level = 0;
    /// The spawn point or the entity at which the players arrive. Without one, it is the level's start.
    std::string at = {};
    Transition transition = Transition::None;
    std::optional<EdgeArrival> overEdge = std::nullopt;
};

} // namespace lapidary
