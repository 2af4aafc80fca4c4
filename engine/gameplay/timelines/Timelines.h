#pragma once

#include "sim/World.h"

namespace lapidary {

struct ApiFunction;
struct Feature;

namespace actions {
/// `value` is a record of a `timeline`, what the player `did` (`click`, `focus` or `skip`), and to which
/// `element`.
inline constexpr ActionType timeline{18, "timeline", ActionType::Form::Record};
} // namespace actions

namespace events {
inline constexpr EventType cue{
    "cue", EventSubject::Any, "name:string timeline:string data:string skipped:boolean",
    "A timeline passes or skips an event key, or the player chooses an element, whose name is then the "
    "`data`."};
inline constexpr EventType timelineEnd{"timelineEnd", EventSubject::Timeline,
                                       "timeline:string skipped:boolean", "A timeline has reached its end."};
} // namespace events

/// Cutscenes and other timelines.
[[nodiscard]] Feature timelinesFeature();
[[nodiscard]] std::vector<ApiFunction> timelineFunctions();

/// Answers the player's actions, moves each playing timeline on by a tick, and raises its events.
void advanceTimelines(World& world);
/// Writes the fields that timelines drive.
void poseTimelines(World& world);

} // namespace lapidary
