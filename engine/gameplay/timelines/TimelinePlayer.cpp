#include "gameplay/timelines/TimelinePlayer.h"

#include "gameplay/dialogue/Dialogue.h"
#include "gameplay/timelines/ApplyPoses.h"
#include "gameplay/timelines/Cues.h"
#include "gameplay/timelines/Timelines.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

const Timeline& timelineOf(const Playback& playback, const Game& game)
{
    return *game.timelines[game.timelines.require(playback.timeline, "timeline")].timeline;
}

/// The first tick at or after a time.
std::int64_t tickOf(double seconds)
{
    return static_cast<std::int64_t>(std::ceil((seconds - instant) * ticksPerSecond));
}

double secondsOf(std::int64_t tick, const Timeline& timeline)
{
    return std::min(static_cast<double>(tick) / ticksPerSecond, timeline.seconds);
}

/// The moment up to which its cues are behind it.
double raisedUpTo(const Playback& playback, const Timeline& timeline)
{
    return playback.landed < 0 ? secondsOf(playback.tick, timeline) : playback.landed - 2 * instant;
}

std::vector<const Timeline::Cue*> cuesBehind(const Playback& playback, const Game& game)
{
    const Timeline& timeline = timelineOf(playback, game);
    return cuesBetween(timeline, -1, std::min(raisedUpTo(playback, timeline), timeline.seconds), game);
}

void jump(Playback& playback, double seconds)
{
    playback.tick = tickOf(seconds);
    playback.landed = seconds;
    playback.paused = playback.isTalking = false;
    playback.turns = -1;
}

void raiseCue(World& world, const Playback& playback, const std::string& name, const std::string& data,
              bool skipped)
{
    world.events.push_back(
        {events::cue,
         name,
         {{"name", name}, {"timeline", playback.timeline}, {"data", data}, {"skipped", skipped}}});
}

/// Raises the cues that have not been raised yet, up to a moment.
void raiseCues(World& world, Playback& playback, double upTo, bool skipped)
{
    const Timeline& timeline = timelineOf(playback, *world.game);
    std::vector<Playback::MovedCue>& moved = playback.movedCues;
    for (const Playback::MovedCue& cue : moved) {
        if (cue.isOwed)
            raiseCue(world, playback, cue.name, cue.data, skipped);
    }
    std::erase_if(moved, std::mem_fn(&Playback::MovedCue::isOwed));
    for (const Timeline::Cue* cue :
         cuesBetween(timeline, raisedUpTo(playback, timeline), upTo, *world.game)) {
        if (const auto raised = std::ranges::find(moved, cue->name, &Playback::MovedCue::name);
            raised != moved.end())
            moved.erase(raised);
        else
            raiseCue(world, playback, cue->name, cue->data, skipped);
    }
    playback.landed = -1;
}

const Timeline::Loop* loopEndingAt(const Timeline& timeline, std::int64_t tick)
{
    const auto found =
        std::ranges::find(timeline.loops, tick, [](const Timeline::Loop& loop) { return tickOf(loop.to); });
    return found == timeline.loops.end() ? nullptr : &*found;
}

/// Whether the turn that is under way is not its last.
bool repeats(const Timeline::Loop& loop, const Playback& playback)
{
    return loop.times == 0 || playback.turns + 1 < loop.times;
}

bool waitsAt(const Timeline& timeline, std::int64_t tick)
{
    return std::ranges::any_of(timeline.markers, [tick](const Timeline::Marker& marker) {
        return marker.waits && tickOf(marker.at) == tick;
    });
}

/// Begins the conversation of a marker at the tick that it has come to, and pauses for it.
void talkAtMarker(World& world, Playback& playback, const Timeline& timeline)
{
    for (const Timeline::Marker& marker : timeline.markers) {
        if (!marker.talk || tickOf(marker.at) != playback.tick)
            continue;
        startTalk(world, {.node = nameIn(Catalog::Node, marker.talk.number, *world.game)});
        playback.paused = playback.isTalking = true;
    }
}

} // namespace

CueCounts cuesRaised(const Playback& playback, const Game& game)
{
    CueCounts counts;
    for (const Timeline::Cue* cue : cuesBehind(playback, game))
        ++counts[cue->name];
    for (const Playback::MovedCue& cue : playback.movedCues)
        counts[cue.name] += cue.isOwed ? -1 : 1;
    return counts;
}

void retime(Playback& playback, CueCounts raised, const Game& game)
{
    const Timeline& timeline = timelineOf(playback, game);
    playback.movedCues.clear();
    for (const Timeline::Cue* cue : cuesBehind(playback, game)) {
        if (--raised[cue->name] < 0)
            playback.movedCues.push_back({cue->name, cue->data, true});
    }
    for (const Timeline::Cue* cue : cuesBetween(
             timeline, std::min(raisedUpTo(playback, timeline), timeline.seconds), timeline.seconds, game)) {
        if (--raised[cue->name] >= 0)
            playback.movedCues.push_back({cue->name, {}, false});
    }
}

const Playback* playbackOf(const World& world, std::size_t index)
{
    const auto found =
        std::ranges::find(world.timelines, world.game->timelines[index].name, &Playback::timeline);
    return found == world.timelines.end() ? nullptr : &*found;
}

void stopTimeline(World& world, std::size_t index)
{
    const Playback* playback = playbackOf(world, index);
    if (!playback)
        return;
    for (const Playback::Actor& actor : playback->actors) {
        if (world.entities.isAlive(actor.entity))
            world.removed.insert(actor.entity);
    }
    world.undo.edit(world.timelines);
    world.timelines.erase(world.timelines.begin() + (playback - world.timelines.data()));
}

void startTimeline(World& world, std::size_t index, std::optional<Vec3> origin, const std::string& marker)
{
    const Timeline& timeline = *world.game->timelines[index].timeline;
    if (!marker.empty() && !timeline.marker(marker))
        throw Error("the timeline " + inQuotes(timeline.name) + " has no marker " + inQuotes(marker));
    stopTimeline(world, index);
    if (world.timelines.size() >= maxPlaybacks)
        throw Error("the limit of " + std::to_string(maxPlaybacks) + " timelines are playing already");
    Playback& playback = world.undo.edit(world.timelines).emplace_back();
    playback.timeline = timeline.name;
    playback.origin =
        origin.value_or(timeline.fromPlayer ? world.entities.get<Transform>(world.player).position : Vec3());
    jump(playback, marker.empty() ? 0 : timeline.marker(marker)->at);
    playback.paused = marker.empty() && waitsAt(timeline, 0);
}

void stopTimelinesOfLevel(World& world)
{
    std::erase_if(world.timelines, [&](const Playback& playback) {
        const bool hasBegun = playback.tick > 0 || playback.landed < 0;
        return hasBegun &&
               TimelineStage(*world.game, world.game->timelines.find(playback.timeline)->timeline).isIn3d();
    });
}

bool isHeld(const World& world)
{
    return std::ranges::any_of(
        world.timelines, [&](const Playback& playback) { return !timelineOf(playback, *world.game).runs; });
}

TimelineStage& TimelinePlayer::stageOf(const Playback& playback, const Game& game)
{
    TimelineStage& stage =
        m_stages.try_emplace(playback.timeline, game, game.timelines.find(playback.timeline)->timeline)
            .first->second;
    stage.seek(secondsOf(playback.tick, stage.timeline()));
    return stage;
}

void TimelinePlayer::finish(World& world, Playback& playback, bool skipped)
{
    const Timeline& timeline = timelineOf(playback, *world.game);
    if (std::exchange(playback.isTalking, false))
        world.state<DialogueState>().request = {.replaces = true};
    // Skipping still raises all cues, and leaves the level's entities as at the end.
    raiseCues(world, playback, timeline.seconds, skipped);
    playback.tick = tickOf(timeline.seconds) + 1;
    poseEntities(world.entities, stageOf(playback, *world.game), playback, static_cast<double>(world.played),
                 *world.game);
    // Take a checkpoint after the opening, so that nobody has to watch it again.
    if (!world.level.empty() && world.game->opening == world.game->timelines.indexOf(playback.timeline))
        world.wantsCheckpoint = true;
    world.events.push_back(
        {events::timelineEnd, playback.timeline, {{"timeline", playback.timeline}, {"skipped", skipped}}});
}

bool TimelinePlayer::react(World& world, Playback& playback, const Value& gesture)
{
    const TimelineStage& stage = stageOf(playback, *world.game);
    const std::string& did = gesture["did"].text();
    const Reaction* found = did == "click" || did == "focus"
                                ? stage.reactionOf(gesture["element"].text(), did == "focus")
                                : nullptr;
    const Reaction reaction = found ? *found : Reaction();
    if (!reaction.cue.empty())
        raiseCue(world, playback, reaction.cue, gesture["element"].text(), false);
    if (const Timeline::Marker* marker =
            reaction.jump.empty() ? nullptr : stage.timeline().marker(reaction.jump))
        jump(playback, marker->at);
    if (reaction.then != Transport::Nothing)
        playback.paused =
            reaction.then == Transport::Toggle ? !playback.paused : reaction.then == Transport::Pause;
    const bool ends = reaction.then == Transport::End || (did == "skip" && stage.timeline().skippable);
    if (ends)
        finish(world, playback, true);
    return ends;
}

bool TimelinePlayer::step(World& world, Playback& playback)
{
    const Timeline& timeline = timelineOf(playback, *world.game);
    if (playback.isTalking)
        playback.paused = playback.isTalking = isTalking(world);
    if (const Timeline::Loop* loop =
            playback.paused || playback.turns < 0 ? nullptr : loopEndingAt(timeline, playback.tick)) {
        const int turns = std::min(playback.turns + 1, 1'000'000);
        const bool again = repeats(*loop, playback);
        if (again)
            jump(playback, loop->from);
        playback.paused = again && waitsAt(timeline, playback.tick);
        playback.turns = again ? turns : 0;
    }
    if (playback.landed >= 0)
        talkAtMarker(world, playback, timeline);
    if (!playback.paused && playback.tick >= tickOf(timeline.seconds)) {
        finish(world, playback, false);
        return true;
    }
    const std::int64_t next = playback.tick + (playback.paused ? 0 : 1);
    playback.turns = playback.paused ? playback.turns : std::max(0, playback.turns);
    // The tick on which a loop ends may reach a little past it.
    const Timeline::Loop* ending = playback.turns < 0 ? nullptr : loopEndingAt(timeline, next);
    raiseCues(world, playback, ending && repeats(*ending, playback) ? ending->to : secondsOf(next, timeline),
              false);
    playback.paused = playback.paused || waitsAt(timeline, next);
    if (std::exchange(playback.tick, next) != next)
        talkAtMarker(world, playback, timeline);
    return false;
}

void TimelinePlayer::advance(World& world)
{
    const std::vector actions =
        world.timelines.empty() ? std::vector<Entity>() : world.entities.with<Action>();
    for (std::size_t place = 0; place < world.timelines.size();) {
        Playback& playback = world.timelines[place];
        const bool chosenToEnd = std::ranges::any_of(actions, [&](Entity entity) {
            const Action action = world.entities.get<Action>(entity);
            return action.kind == actions::timeline &&
                   sameName(action.value["timeline"].text(), playback.timeline) &&
                   react(world, playback, action.value);
        });
        if (chosenToEnd || step(world, playback))
            stopTimeline(world, world.game->timelines.require(playback.timeline, "timeline"));
        else
            ++place;
    }
}

void TimelinePlayer::pose(World& world)
{
    for (Playback& playback : world.timelines)
        poseEntities(world.entities, stageOf(playback, *world.game), playback,
                     static_cast<double>(world.played), *world.game);
}

std::optional<Vec3> TimelinePlayer::eye(const World& world)
{
    std::optional<Vec3> eye;
    for (const Playback& playback : world.timelines) {
        if (const std::optional camera = cameraInWorld(stageOf(playback, *world.game), playback,
                                                       world.entities, *world.terrain.source()))
            eye = glm::mix(world.entities.get<Transform>(world.player).position, camera->position,
                           camera->weight);
    }
    return eye;
}

std::shared_ptr<const TimelineFrame> TimelinePlayer::timelineFrame(const World& world)
{
    constexpr double longestStride = 3;
    constexpr double widestTurn = 15;
    if (world.timelines.empty())
        return nullptr;
    const auto timelineFrame = std::make_shared<TimelineFrame>();
    timelineFrame->stamp = static_cast<std::uint64_t>(freshEpoch());
    for (const Playback& playback : world.timelines) {
        TimelineStage& stage = stageOf(playback, *world.game);
        const Timeline& timeline = stage.timeline();
        timelineFrame->timelines.push_back({timeline.name, secondsOf(playback.tick, timeline),
                                            timeline.seconds, playback.paused, timeline.steers,
                                            timeline.skippable});
        stage.show(*timelineFrame);
        if (!playback.paused)
            std::ranges::move(stage.sounds(), std::back_inserter(timelineFrame->sounds));
        const std::optional camera = cameraInWorld(stage, playback, world.entities, *world.terrain.source());
        if (!camera)
            continue;
        stage.seek(secondsOf(std::max<std::int64_t>(0, playback.tick - (playback.paused ? 0 : 1)), timeline));
        const CameraElement before =
            cameraInWorld(stage, playback, world.entities, *world.terrain.source()).value_or(*camera);
        const bool cuts = glm::distance(before.position, camera->position) > longestStride ||
                          std::abs(wrapDegrees(before.yaw - camera->yaw + 180) - 180) > widestTurn;
        timelineFrame->camera = camera;
        timelineFrame->cameraBefore = cuts ? camera : before;
    }
    return timelineFrame;
}

} // namespace lapidary
