#include "gameplay/timelines/Timelines.h"

#include "core/Error.h"
#include "gameplay/timelines/TimelinePlayer.h"
#include "sim/Feature.h"
#include "sim/Simulation.h"

namespace lapidary {

namespace {

/// Generated ground is left out, since a camera that flies over it would have to wait for each column.
void keepCameraAwake(const World& world, std::vector<ColumnRange>& ranges)
{
    if (world.timelines.empty() || world.terrain.source()->ground().generated)
        return;
    if (const std::optional eye = world.cache<TimelinePlayer>().eye(world))
        ranges.push_back(ColumnRange::around(*eye, awakeDistance));
}

void startFirstTimeline(World& world, const StartOptions& options)
{
    if (options.timeline)
        startTimeline(world, *options.timeline);
}

void startPhaseTimeline(World& world)
{
    try {
        if (const std::optional timeline = world.currentPhase().timeline)
            startTimeline(world, *timeline);
    } catch (const Error& error) {
        world.effects.push_back({Effect::Kind::Fault, error.what()});
    }
}

void stopPhaseTimeline(World& world)
{
    if (const std::optional timeline = world.currentPhase().timeline)
        stopTimeline(world, *timeline);
}

void publishTimelines(const World& world, Snapshot& snapshot)
{
    if (auto timelineFrame = world.cache<TimelinePlayer>().timelineFrame(world))
        snapshot.views.set(std::move(timelineFrame));
}

} // namespace

Feature timelinesFeature()
{
    return {.actions = {actions::timeline},
            .events = {events::cue, events::timelineEnd},
            .functions = timelineFunctions(),
            .hooks = {.worldStarted = startFirstTimeline,
                      .levelChanged = stopTimelinesOfLevel,
                      .phaseLeft = stopPhaseTimeline,
                      .phaseEntered = startPhaseTimeline,
                      .keepAwake = keepCameraAwake,
                      .camera = [](const World& world) { return world.cache<TimelinePlayer>().eye(world); },
                      .publish = publishTimelines}};
}

void advanceTimelines(World& world)
{
    world.cache<TimelinePlayer>().advance(world);
}

void poseTimelines(World& world)
{
    world.cache<TimelinePlayer>().pose(world);
}

} // namespace lapidary
