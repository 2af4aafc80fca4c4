#pragma once

#include "gameplay/timelines/TimelineStage.h"
#include "sim/World.h"

namespace lapidary {

/// A number for each name of a cue.
using CueCounts = std::map<std::string, std::int64_t>;

/// How many cues of each name a playback has raised or jumped over, on its way from the start.
[[nodiscard]] CueCounts cuesRaised(const Playback& playback, const Game& game);
/// Sets `movedCues` for a timeline that has changed since `cuesRaised`, so that each cue is raised once.
void retime(Playback& playback, CueCounts raised, const Game& game);

inline constexpr std::size_t maxPlaybacks = 16;

/// Starts one of the game's timelines, or starts it again. Positions count from `origin`, if it is given.
/// Throws Error for a marker that it lacks, and past the limit.
void startTimeline(World& world, std::size_t index, std::optional<Vec3> origin = {},
                   const std::string& marker = {});
/// Stops a timeline. It raises no more events.
void stopTimeline(World& world, std::size_t index);
/// Stops the timelines that use a level's entities, as the level is left. Flat ones go on, and so does one
/// that was only just started.
void stopTimelinesOfLevel(World& world);
/// Null unless it is playing.
[[nodiscard]] const Playback* playbackOf(const World& world, std::size_t index);
/// Whether a timeline keeps the systems from running.
[[nodiscard]] bool isHeld(const World& world);

/// Plays a world's timelines. It keeps only their stages, which are no part of the state.
class TimelinePlayer {
public:
    /// Answers the player's actions, moves each on by a tick, and raises its events.
    void advance(World& world);
    /// Writes the fields that the timelines animate. It comes last in a tick.
    void pose(World& world);
    /// What the playing timelines show and sound. Null if none is playing.
    [[nodiscard]] std::shared_ptr<const TimelineFrame> timelineFrame(const World& world);
    /// Where the camera was last posed, if it is a timeline's.
    [[nodiscard]] std::optional<Vec3> eye(const World& world);

private:
    /// A playback's stage, brought to its current time.
    TimelineStage& stageOf(const Playback& playback, const Game& game);
    /// These return whether it has ended.
    bool react(World& world, Playback& playback, const Value& gesture);
    bool step(World& world, Playback& playback);
    void finish(World& world, Playback& playback, bool skipped);

    std::map<std::string, TimelineStage> m_stages;
};

} // namespace lapidary
