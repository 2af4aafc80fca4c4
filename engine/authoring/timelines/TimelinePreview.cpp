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

#include "authoring/StillWorld.h"
#include "gameplay/camera/Cameras.h"
#include "gameplay/sky/SkyFeature.h"
#include "tiles/MapPlaces.h"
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

    /// In place of the terrain: the replay behind it, and the camera that its player had.
    std::optional<StillWorld> backdrop;
    CameraRig rig;
    std::string backdropFault;

    std::optional<Entities> posed;
    Playback playback;

    /// Null while nothing is in 3D.
    [[nodiscard]] const ColumnSource* ground() const
    {
        return backdrop ? backdrop->snapshot()->source.get() : terrain ? terrain->source().get() : nullptr;
    }
    /// The ticks played at this moment, which may lie between two.
    [[nodiscard]] double ticks() const
    {
        return backdrop ? static_cast<double>(backdrop->snapshot()->played) : seconds * ticksPerSecond;
    }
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
    return m_state->ground() ? m_state->ground()->map() : nullptr;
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

bool TimelinePreview::isIn3d() const
{
    return m_state->ground() != nullptr;
}

bool TimelinePreview::hasBackdrop() const
{
    return m_state->backdrop.has_value();
}

std::string TimelinePreview::backdropFault() const
{
    const State& state = *m_state;
    if (state.backdrop && !state.backdrop->divergence().empty())
        return "with the game as it now is, the replay " + state.backdrop->divergence();
    return state.backdropFault;
}

void TimelinePreview::openBackdrop()
{
    State& state = *m_state;
    state.backdrop.reset();
    state.backdropFault.clear();
    if (state.timeline->replayFile.empty())
        return;
    try {
        state.backdrop.emplace(state.game, state.timeline->replayFile, *m_workers).loadView();
        state.start = state.backdrop->snapshot()->player.position;
        state.rig = {};
        state.rig.advance(state.backdrop->snapshot(), 1, {});
    } catch (const Error& error) {
        state.backdropFault = error.what();
    }
}

void TimelinePreview::setTimeline(const std::shared_ptr<const Game>& game,
                                  const std::shared_ptr<const Timeline>& timeline)
{
    State& state = *m_state;
    if (state.game == game && state.timeline == timeline)
        return;
    const Level* level = levelOfTimeline(*timeline, *game);
    const bool isOtherReplay = state.game != game || state.timeline->replayFile != timeline->replayFile;
    state.stage.emplace(*game, state.timeline = timeline);
    if (isOtherReplay || state.level != level || !state.stage->isIn3d())
        state.terrain.reset();
    state.game = game;
    state.level = level;
    if (isOtherReplay)
        openBackdrop();
    if (state.stage->isIn3d() && !state.ground())
        lay();
    state.posed.reset();
}

void TimelinePreview::seek(double seconds)
{
    State& state = *m_state;
    if (std::exchange(state.seconds, seconds) == seconds && state.posed)
        return;
    state.stage->seek(seconds);
    if (state.backdrop)
        state.backdrop->seek(std::ceil((state.timeline->replayFrom + seconds - instant) * ticksPerSecond) *
                             secondsPerTick);
    pose();
}

void TimelinePreview::pose()
{
    State& state = *m_state;
    state.posed.emplace();
    state.playback = {};
    state.playback.origin = origin();
    if (state.backdrop)
        state.posed->restore(state.backdrop->snapshot()->entities, state.backdrop->slots());
    else if (state.terrain)
        state.posed->restore(state.unposed.freeze(), state.unposed.slots());
    if (state.ground())
        poseEntities(*state.posed, *state.stage, state.playback, state.ticks(), *state.game);
}

Shot TimelinePreview::ownShot() const
{
    const State& state = *m_state;
    if (state.backdrop)
        return cameraIn(*state.backdrop->snapshot()).shot;
    WorldGlobals globals;
    globals.player = state.player;
    const std::vector cameras = state.posed->with<Camera>();
    return shotOf(*state.posed, globals, *state.terrain->source(),
                  cameras.empty() || state.posed->find<Camera>(state.player) ? state.player
                                                                             : cameras.front());
}

CameraElement TimelinePreview::ownView() const
{
    const State& state = *m_state;
    if (!state.backdrop) {
        const Shot usual = ownShot();
        return restingView(
            usual, eyeOf(*state.posed, usual.followedCount > 0 ? usual.followed.front() : state.player),
            map() != nullptr);
    }
    const Projection& seen = state.rig.frame().projection;
    if (seen.map)
        return {placeOnMap(*seen.map, seen.camera.centre)};
    return {seen.pose.eye, seen.pose.yaw, seen.pose.pitch, seen.pose.fieldOfView};
}

CameraElement TimelinePreview::shot() const
{
    const State& state = *m_state;
    if (!state.ground())
        return {};
    const std::optional camera = cameraInWorld(*state.stage, state.playback, *state.posed, *state.ground());
    return camera ? between(ownView(), *camera, camera->weight) : ownView();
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

CanvasView TimelinePreview::viewOfBackdrop(const Vec2& stage, bool heard)
{
    State& state = *m_state;
    StillWorld& backdrop = *state.backdrop;
    if (backdrop.advance())
        pose();
    CanvasView view{.effects = backdrop.takeEffects(), .ground = &backdrop};
    view.share = std::clamp(
        1 + (state.timeline->replayFrom + state.seconds - backdrop.seconds()) * ticksPerSecond, 0.0, 1.0);
    std::erase_if(view.effects, [&](Effect& effect) {
        if (effect.kind != Effect::Kind::Sound)
            return effect.kind != Effect::Kind::Particles;
        effect.amount = state.timeline->replayVolume * loudnessOf(effect, *backdrop.snapshot());
        return !heard;
    });
    state.rig.advance(backdrop.snapshot(), view.share, {.size = stage, .evenPixels = false});
    return view;
}

CanvasView TimelinePreview::viewOfLevel(Snapshot& snapshot) const
{
    const State& state = *m_state;
    snapshot.game = state.game;
    std::vector<Value> initial;
    std::ranges::transform(state.game->variables, std::back_inserter(initial), &Variable::initial);
    snapshot.variables = SharedList(initial);
    if (!state.terrain)
        return {.flat = true};
    snapshot.played = static_cast<std::uint64_t>(std::ceil(state.ticks()));
    snapshot.days = (state.level && state.level->hour ? *state.level->hour : state.game->sky.startHour) / 24;
    const Ground& ground = state.terrain->source()->ground();
    snapshot.views.set<const SkyPlan>(
        std::make_shared<SkyPlan>(SkyPlan{state.level ? state.level->sky : Value(),
                                          ground.generated ? std::optional(ground.seed) : std::nullopt}));
    return {.ground = state.ground(), .share = 1 + state.ticks() - static_cast<double>(snapshot.played)};
}

CanvasView TimelinePreview::view(const Vec2& canvas, const Vec2& stage,
                                 const std::optional<CameraElement>& camera, bool heard)
{
    State& state = *m_state;
    const auto snapshot = std::make_shared<Snapshot>();
    CanvasView view = state.backdrop ? viewOfBackdrop(stage, heard) : viewOfLevel(*snapshot);
    if (state.backdrop)
        *snapshot = *state.backdrop->snapshot();
    view.snapshot = snapshot;

    const auto timelineFrame = std::make_shared<TimelineFrame>();
    timelineFrame->stamp = static_cast<std::uint64_t>(freshEpoch());
    timelineFrame->timelines.push_back({state.timeline->name, state.seconds, state.timeline->seconds});
    state.stage->show(*timelineFrame);
    if (heard)
        timelineFrame->sounds = state.stage->sounds();
    snapshot->views.set<const TimelineFrame>(timelineFrame);
    if (view.flat)
        return view;

    const CameraElement seen = camera.value_or(shot());
    const Shot usual = ownShot();
    const bool isOwnView = !camera && !state.stage->camera() && usual.view == CameraView::First;
    snapshot->entities = state.posed->freeze();
    if (map()) {
        view.map = map()->map();
        view.camera =
            snapped(centredOn({{}, seen.zoom * scaleOnMap(usual, *map(), stage, false), usual.tilted, stage},
                              seen.position, usual, *map()),
                    view.map->grid());
        view.camera.size = canvas;
    }
    if (state.backdrop) {
        state.backdrop->lookFrom(seen.position);
        view.moving = !state.backdrop->isSettled();
        view.isDetached = !isOwnView;
    } else {
        snapshot->focus = blockAt(seen.position).column();
        snapshot->player.entity = isOwnView ? state.player : Entity{};
        if (!map()) {
            state.terrain->stream(snapshot->focus, CanvasView::radius);
            view.moving = state.terrain->pendingCount() > 0;
        }
        snapshot->columns = state.terrain->snapshot();
    }
    view.pose = {seen.position, seen.yaw, seen.pitch};
    view.fieldOfView =
        2 * glm::degrees(std::atan(std::tan(glm::radians(seen.fieldOfView / 2)) * canvas.y / stage.y));
    return view;
}

double loudnessOf(const Effect& sound, const Snapshot& snapshot)
{
    constexpr double earshot = 48;
    const double nearness =
        sound.position ? std::max(0.0, 1 - glm::distance(*sound.position, snapshot.player.eye) / earshot) : 1;
    return nearness * nearness * nearness *
           (sound.details["volume"].isNothing() ? 1 : sound.details["volume"].number());
}

Vec2 fittedStage(const Timeline& timeline, const Vec2& room)
{
    const Vec2 stage(timeline.width, timeline.height);
    return stage * std::min(std::max(room.x, 1.0) / stage.x, std::max(room.y, 1.0) / stage.y);
}

} // namespace lapidary
