#pragma once

#include "sim/WorldGlobals.h"
#include <optional>
#include <span>

namespace lapidary {

struct Feature;
struct Game;
struct Snapshot;

/// What a snapshot says of its sky.
struct SkyPlan {
    /// The changes of its level.
    Value level = {};
    /// The seed of its terrain, if that is generated and so has biomes.
    std::optional<std::uint64_t> seed = {};
    std::vector<SkyFade> weathers = {};
    std::vector<SkyFade> changes = {};
};

/// The plan of a plain sky for a snapshot without one.
[[nodiscard]] const SkyPlan& skyPlanIn(const Snapshot& snapshot);

/// The name of the weather that there is, or that is coming.
[[nodiscard]] const std::string& weatherOf(std::span<const SkyFade> weathers, const Game& game);

/// The component `light`, `game.setSky`, `game.setWeather` and `game.weather`.
[[nodiscard]] Feature skyFeature();

} // namespace lapidary
