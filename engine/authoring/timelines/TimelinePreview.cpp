#include "authoring/timelines/TimelinePreview.h"

#include "content/MapLevel.h"
#include "content/timelines/TimelineFiles.h"
#include "gameplay/camera/CameraRig.h"
#include "gameplay/camera/MapFraming.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Walker.h"
#include "gameplay/timelines/ApplyPoses.h"
#include "sim/Levels.h"
#include "sim/Snapshot.h"

#include <glm/trigonometric.hpp>

namespace lapidary {

struct TimelinePreview::State {
    std::shared_ptr<const Game> game;
    std::shared_ptr<const Timeline> timeline;
    std::optional<TimelineStage> stage;
    double seconds = 0;

    /// These are set only while the timeline has anything in 3D.
    const Level* level = nullptr;
    std::optional<Terrain> terrain;
    Entities unposed;
    Entity player;
    Vec3 start{};

    std::optional<Entities> posed;
    Playback playback;
};

TimelinePreview::TimelinePreview(WorkerPool& workers)
    : m_workers(&workers), m_state(std::make_unique<State>())
{
}

TimelinePreview::~TimelinePreview() = default;

const TimelineStage& TimelinePreview::stage() const
{
    return *m_state->stage;
}

Vec3 TimelinePreview::origin() const
{
    return m_state->timeline->fromPlayer ? m_state->start : Vec3();
}

const MapLevel* TimelinePreview::map() const
{
    return m_state->terrain ? m_state->terrain->source()->map() : nullptr;
}

void TimelinePreview::lay()
{
    State& state = *m_state;
    const Game& game = *state.game;
    const Level* level = state.level;
    Ground ground = groundOf(level, game.seed);
    ground.generated = ground.generated && game.world.isValid();
    state.terrain.emplace(std::make_shared<ColumnSource>(state.game, ground), *m_workers);
    state.start = ground.generated
                      ? cornerOf(state.terrain->source()->generator().findStart()) + Vec3(0.5, 0, 0.5)
                      : Vec3();
    state.start = level && level->start ? *level->start : state.start;
    state.unposed = {};
    state.player =
        addStill(state.unposed,
                 game.player < game.prefabs.size() ? game.prefabs[game.player].components : ComponentValues(),
                 state.start, game);
    state.unposed.add(state.player, Identity{{}, "player"});
    state.unposed.edit<Transform>(state.player).yaw = level ? level->yaw : 0;
    for (const Level::Placement& entity : level ? level->entities : std::span<const Level::Placement>())
        state.unposed.add(addStill(state.unposed, entity.components, entity.position, game),
                          Identity{{}, entity.name});
}

void TimelinePreview::setTimeline(const std::shared_ptr<const Game>& game,
                                  const std::shared_ptr<const Timeline>& timeline)
{
    State& state = *m_state;
    if (state.game == game && state.timeline == timeline)
        return;
    const Level* level = levelOfTimeline(*timeline, *game);
    state.stage.emplace(*game, state.timeline = timeline);
    if (state.game != game || state.level != level || !state.stage->isIn3d())
        state.terrain.reset();
    state.game = game;
    state.level = level;
    if (state.stage->isIn3d() && !state.terrain)
        lay();
    state.posed.reset();
}

void TimelinePreview::seek(double seconds)
{
    State& state = *m_state;
    if (std::exchange(state.seconds, seconds) == seconds && state.posed)
        return;
    state.stage->seek(seconds);
    state.posed.emplace();
    if (state.terrain)
        state.posed->restore(state.unposed.freeze(), state.unposed.slots());
    state.playback = {};
    state.playback.origin = origin();
    if (state.terrain)
        poseEntities(*state.posed, *state.stage, state.playback, seconds * ticksPerSecond, *state.game);
}

Shot TimelinePreview::ownShot() const
{
    const State& state = *m_state;
    WorldGlobals globals;
    globals.player = state.player;
    const std::vector cameras = state.posed->with<Camera>();
    return shotOf(*state.posed, globals, *state.terrain->source(),
                  cameras.empty() || state.posed->find<Camera>(state.player) ? state.player
                                                                             : cameras.front());
}

CameraElement TimelinePreview::shot() const
{
    const State& state = *m_state;
    if (!state.terrain)
        return {};
    const Shot usual = ownShot();
    const CameraElement own = restingView(
        usual, eyeOf(*state.posed, usual.followedCount > 0 ? usual.followed.front() : state.player),
        map() != nullptr);
    const std::optional camera = cameraInWorld(*state.stage, origin(), *state.terrain->source());
    return camera ? between(own, *camera, camera->weight) : own;
}

Value TimelinePreview::componentOf(const Element& element, std::size_t type) const
{
    const State& state = *m_state;
    Entity entity;
    if (const auto actor = std::ranges::find(state.playback.actors, element.name, &Playback::Actor::element);
        actor != state.playback.actors.end())
        entity = actor->entity;
    state.posed->forEach<Identity>([&](Entity one, const Identity& identity) {
        if (entity == Entity{} && element.kind == ElementKind::Entity && !identity.given.empty() &&
            sameName(identity.given, element.subject()))
            entity = one;
    });
    return readComponent(*state.posed, entity, type, *state.game);
}

CanvasView TimelinePreview::view(const Vec2& canvas, const Vec2& stage,
                                 const std::optional<CameraElement>& camera, bool heard)
{
    State& state = *m_state;
    const auto timelineFrame = std::make_shared<TimelineFrame>();
    timelineFrame->stamp = static_cast<std::uint64_t>(freshEpoch());
    timelineFrame->timelines.push_back({state.timeline->name, state.seconds, state.timeline->seconds});
    state.stage->show(*timelineFrame);
    if (heard)
        timelineFrame->sounds = state.stage->sounds();
    const auto snapshot = std::make_shared<Snapshot>();
    snapshot->game = state.game;
    snapshot->views.set<const TimelineFrame>(timelineFrame);
    std::vector<Value> initial;
    std::ranges::transform(state.game->variables, std::back_inserter(initial), &Variable::initial);
    snapshot->variables = SharedList(initial);
    CanvasView view{.snapshot = snapshot, .flat = !state.terrain};
    if (!state.terrain)
        return view;

    const CameraElement seen = camera.value_or(shot());
    snapshot->played = static_cast<std::uint64_t>(std::ceil(state.seconds * ticksPerSecond));
    view.share = 1 + state.seconds * ticksPerSecond - static_cast<double>(snapshot->played);
    snapshot->days = (state.level && state.level->hour ? *state.level->hour : state.game->sky.startHour) / 24;
    snapshot->entities = state.posed->freeze();
    snapshot->focus = blockAt(seen.position).column();
    const Shot usual = ownShot();
    if (!camera && !state.stage->camera() && usual.view == CameraView::First)
        snapshot->player.entity = state.player;
    if (map()) {
        view.map = map()->map();
        view.camera =
            snapped(centredOn({{}, seen.zoom * scaleOnMap(usual, *map(), stage, false), usual.tilted, stage},
                              seen.position, usual, *map()),
                    view.map->grid());
        view.camera.size = canvas;
    } else {
        state.terrain->stream(snapshot->focus, CanvasView::radius);
        view.moving = state.terrain->pendingCount() > 0;
    }
    snapshot->columns = state.terrain->snapshot();
    view.pose = {seen.position, seen.yaw, seen.pitch};
    view.fieldOfView =
        2 * glm::degrees(std::atan(std::tan(glm::radians(seen.fieldOfView / 2)) * canvas.y / stage.y));
    view.ground = state.terrain->source().get();
    return view;
}

Vec2 fittedStage(const Timeline& timeline, const Vec2& room)
{
    const Vec2 stage(timeline.width, timeline.height);
    return stage * std::min(std::max(room.x, 1.0) / stage.x, std::max(room.y, 1.0) / stage.y);
}

} // namespace lapidary
