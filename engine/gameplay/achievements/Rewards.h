#pragma once

#include "sim/World.h"

namespace lapidary {

struct Feature;

namespace actions {
/// The reward of the achievement `name`, which is the grant's id too. A world takes each id once.
inline constexpr ActionType grant{22, "grant", ActionType::Form::Internal};
} // namespace actions

namespace events {
inline constexpr EventType reward{"reward", EventSubject::Achievement, "achievement:string",
                                  "The reward of an achievement has entered this world."};
} // namespace events

/// Achievements' criteria and rewards. Counting them is the job of the Tracker.
[[nodiscard]] Feature achievementsFeature();

/// Gives the rewards that this tick's actions grant.
void giveRewards(World& world);

} // namespace lapidary
