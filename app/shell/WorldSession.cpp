#include "shell/WorldSession.h"

#include "content/MapLevel.h"
#include "core/Zones.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/timelines/TimelineFrame.h"

#include <glm/geometric.hpp>

namespace lapidary {
namespace {

using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr double sprintWidening = 7;
/// The view opens once the columns within this distance are drawn.
constexpr double nearDistance = 28;
constexpr double nearColumns = 24;

/// Blends the player's view towards a timeline's camera by its weight.
CameraElement directed(const CameraElement& own, const Snapshot& snapshot, double share)
{
    const TimelineFrame* timelineFrame = timelinesIn(snapshot);
    if (!timelineFrame || !timelineFrame->camera || !timelineFrame->cameraBefore)
        return own;
    const CameraElement camera = between(*timelineFrame->cameraBefore, *timelineFrame->camera, share);
    return between(own, camera, camera.weight);
}

} // namespace

WorldSession::WorldSession(LoadedWorld loaded, WorkerPool& workers, ViewRadii radii, Present present)
    : m_workers(&workers), m_radii(radii), m_present(std::move(present)), m_file(std::move(loaded.file)),
      m_hadCheckpoint(loaded.hasCheckpoint), m_saver(std::move(loaded.world.saver)),
      m_recorder(std::move(loaded.recorder)),
      m_simulation(std::move(loaded.world.simulation), false,
                   [&](Playhead& playhead) {
                       if (loaded.world.script)
                           playhead.machine().follow(loaded.world.script);
                       if (loaded.world.script && !loaded.world.script->note.empty())
                           playhead.goTo(loaded.world.script->last);
                       playhead.machine().setSink(m_recorder.get());
                   }),
      m_published(m_simulation.latest()), m_snapshot(m_published.snapshot),
      m_models(std::make_shared<GameModels>(m_snapshot->game)), m_camera{m_snapshot->player.eye}
{
    for (const Action& action : loaded.world.firstActions)
        m_simulation.send(action);
    renewScene();
}

WorldSession::~WorldSession()
{
    m_present(nullptr);
}

void WorldSession::renewScene()
{
    auto scene = std::make_unique<WorldScene>(m_models, *m_workers, minViewRadius);
    applyRadii(*scene);
    scene->setHurried(true);
    show(*scene);
    m_present(scene.get());
    m_scene = std::move(scene);
    m_view.loaded = 0;
}

CameraPose WorldSession::seenThrough() const
{
    constexpr double withinHead = 0.3;
    if (m_roaming) {
        CameraPose pose = m_roaming->pose;
        pose.aspect = m_camera.aspect;
        return pose;
    }
    const CameraElement seen =
        directed({m_camera.eye, m_camera.yaw, m_camera.pitch, m_camera.fieldOfView}, *m_snapshot, m_share);
    return {seen.position,    seen.yaw,        seen.pitch,
            seen.fieldOfView, m_camera.aspect, glm::distance(seen.position, m_camera.eye) > withinHead};
}

MapCamera WorldSession::cameraOver(const MapLevel& level) const
{
    const CameraElement seen = directed({feet()}, *m_snapshot, m_share);
    MapCamera camera = level.cameraOver(seen.position, {m_size.width(), m_size.height()}, seen.zoom, true);
    if (m_roaming) {
        camera.centre += m_roaming->pan / (Vec2(1, camera.squash(level.map()->grid())) * camera.zoom);
        camera.zoom *= m_roaming->zoom;
    }
    return camera;
}

void WorldSession::show(WorldScene& scene) const
{
    const MapLevel* level = m_snapshot->source->map();
    if (!level)
        return scene.update(*m_snapshot, seenThrough(), m_share);
    scene.update(*m_snapshot,
                 MapViewport{level->map(), cameraOver(*level),
                             static_cast<double>(m_snapshot->played) * secondsPerTick},
                 m_share);
}

void WorldSession::aim(PlayerInput& input, const MapLevel& level) const
{
    const auto* emitter = m_snapshot->entities.find<Emitter>(m_snapshot->player.entity);
    if (!emitter)
        return;
    const MapGrid& grid = level.map()->grid();
    const MapCamera camera = cameraOver(level);
    // Aim from where the bullets are seen to start, so that they pass under the pointer.
    const Vec2 ground =
        camera.toView(grid, grid.pixelAt({feet().x, feet().z}), 2 * (feet().y - levelOfHeight(0)));
    input.aim(ground - Vec2(0, emitter->height * camera.lift(grid) * camera.zoom), [&](const Vec2& way) {
        const Vec2 along = grid.groundAt(way / Vec2(1, camera.squash(grid))) - grid.groundAt(Vec2(0));
        return wrapDegrees(glm::degrees(std::atan2(along.x, -along.y)));
    });
}

void WorldSession::setRadii(ViewRadii radii)
{
    if (std::exchange(m_radii, radii) != radii)
        applyRadii(*m_scene);
}

void WorldSession::applyRadii(WorldScene& scene)
{
    // What is built in the void has undersides, which the far terrain could not show.
    const bool simplifies = m_snapshot->source->ground().generated;
    const int detail = std::min(m_radii.whole, simplifies ? m_radii.detail : maxDetailRadius);
    m_simulation.setViewRadius(detail);
    scene.setRadius(detail, simplifies ? m_radii.whole : detail);
}

void WorldSession::update(PlayerInput& input, const UserSettings::Values& settings, QSize size)
{
    const Zone zone("scene");
    m_size = size.expandedTo({1, 1});
    const float aspect = static_cast<float>(m_size.width()) / static_cast<float>(m_size.height());
    const bool wasPresent = std::exchange(m_published, m_simulation.latest()).status.isPresent;
    const SimulationThread::Published& latest = m_published;
    const auto now = Clock::now();
    const bool newLevel = std::exchange(m_snapshot, latest.snapshot)->source != latest.snapshot->source;
    const PlayerView& player = m_snapshot->player;
    if (std::exchange(m_turns, player.turns) != player.turns || newLevel || !wasPresent || !isPresent())
        input.setLook(player.yaw, player.pitch);

    const double pace = latest.status.isHeld ? 1 : std::min(latest.status.speed, 1.0);
    const double share = std::clamp(Seconds(now - latest.due).count() * ticksPerSecond * pace, 0.0, 1.0);
    m_share = share;
    moveCamera(input, settings, share, Seconds(now - m_lastFrame).count());
    m_camera.aspect = aspect;
    if (const MapLevel* level = m_snapshot->source->map()) {
        m_camera.yaw = upwardYaw(level->map()->grid());
        aim(input, *level);
    }
    if (newLevel)
        renewScene();
    m_scene->setHurried(!isPlayable());
    show(*m_scene);
    updateViewState(latest.cost, now, aspect);
    m_lastFrame = now;
}

void WorldSession::moveCamera(const PlayerInput& input, const UserSettings::Values& settings, double share,
                              double seconds)
{
    const PlayerView& player = m_snapshot->player;
    Vec3 eye = player.eyeBefore + (player.eye - player.eyeBefore) * share;

    // Stairs and crouching move the eye in steps, which the camera smooths.
    const double lag = std::exp(-16 * seconds);
    constexpr double highestStep = 0.8;
    if (const double behind = m_camera.eye.y - eye.y;
        player.onGround && behind > -highestStep && behind < 0.4)
        eye.y += behind * lag;
    const double wanted = player.sprinting && !settings.reducedMotion ? sprintWidening : 0;
    m_widening = wanted + (m_widening - wanted) * lag;
    m_camera = {eye, input.yaw(), input.pitch(), settings.fieldOfView + m_widening};
}

void WorldSession::updateViewState(Clock::duration tickCost, Clock::time_point now, float aspect)
{
    if (m_snapshot->source->map())
        m_view.loaded = 1;
    else if (m_view.loaded < 1)
        m_view.loaded =
            std::max(m_view.loaded, 1 - m_scene->terrain().missingColumns(nearDistance) / nearColumns);

    ++m_period.frames;
    m_period.longestFrame = std::max(m_period.longestFrame, now - m_lastFrame);
    m_period.longestTick = std::max(m_period.longestTick, tickCost);
    const double seconds = Seconds(now - m_period.since).count();
    if (seconds < 0.5)
        return;
    const WorldScene::Load load = m_scene->loadInView(aspect);
    m_view.framesPerSecond = m_period.frames / seconds;
    m_view.frameMs = Milliseconds(m_period.longestFrame).count();
    m_view.tickMs = Milliseconds(m_period.longestTick).count();
    m_view.triangles = load.triangles;
    m_view.batches = load.batches;
    m_period = {};
}

} // namespace lapidary
