#pragma once

#include "core/Coordinates.h"

#include <optional>
#include <span>
#include <string>

namespace lapidary {

/// How the picture goes from one level to the next. It is no part of the state.
enum class Transition : std::uint8_t { Fade, Iris, None };

[[nodiscard]] std::span<const std::string> choicesOf(Transition transition);

/// A request to go to a level when the tick ends.
struct LevelChange {
    std::size_t level = 0;
    /// The spawn point or the entity at which the players arrive. Without one, it is the level's start.
    std::string at = {};
    Transition transition = Transition::None;
    /// For a walk over the edge of a map: where they arrive, still moving and facing as they were.
    std::optional<Vec3> overEdge = std::nullopt;
};

} // namespace lapidary
