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

/// The view opens once the columns within this distance are drawn.
constexpr double nearDistance = 28;
constexpr double nearColumns = 24;

} // namespace

WorldSession::WorldSession(LoadedWorld loaded, WorkerPool& workers, ViewRadii radii, Quality quality,
                           Present present)
    : m_workers(&workers), m_radii(radii), m_quality(quality), m_present(std::move(present)),
      m_file(std::move(loaded.file)), m_hadCheckpoint(loaded.hasCheckpoint),
      m_saver(std::move(loaded.world.saver)), m_recorder(std::move(loaded.recorder)),
      m_simulation(std::move(loaded.world.simulation), false,
                   [&](Playhead& playhead) {
                       if (loaded.world.script)
                           playhead.machine().follow(loaded.world.script);
                       if (loaded.world.script && !loaded.world.script->note.empty())
                           playhead.goTo(loaded.world.script->last);
                       playhead.machine().setSink(m_recorder.get());
                   }),
      m_published(m_simulation.latest()), m_snapshot(m_published.snapshot),
      m_models(std::make_shared<GameModels>(m_snapshot->game))
{
    for (const Action& action : loaded.world.firstActions)
        m_simulation.send(action);
    m_rig.advance(m_snapshot, 1, {});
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

Projection WorldSession::projection() const
{
    Projection seen = m_rig.frame().projection;
    if (m_roaming && seen.map) {
        seen.camera.centre +=
            m_roaming->pan / (Vec2(1, seen.camera.squash(seen.map->grid())) * seen.camera.zoom);
        seen.camera.zoom *= m_roaming->zoom;
    } else if (m_roaming) {
        seen.pose = m_roaming->pose;
        seen.pose.aspect = seen.size.x / seen.size.y;
        seen.pose.aims = false;
    }
    return seen;
}

ViewFrame WorldSession::frame() const
{
    ViewFrame shown = m_rig.frame();
    shown.projection = projection();
    return shown;
}

void WorldSession::show(WorldScene& scene) const
{
    scene.light()->setQuality(m_quality);
    const Projection seen = projection();
    if (seen.map)
        scene.update(
            *m_snapshot,
            MapViewport{seen.map, seen.camera, static_cast<double>(m_snapshot->played) * secondsPerTick},
            m_rig.frame().share);
    else
        scene.update(*m_snapshot, seen.pose, m_rig.frame().share);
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

bool WorldSession::isStill(const CameraRig::Viewer& viewer, Clock::time_point now)
{
    // Long enough for the interpolation of the last tick, and for the first frames of a scene.
    constexpr std::chrono::milliseconds linger(300);
    const PictureInputs inputs{m_snapshot->timelessHash, viewer, m_radii, m_quality};
    if (std::exchange(m_pictureInputs, inputs) != inputs || !isLoaded() || m_view.curtain > 0)
        m_lastChange = now;
    return now - m_lastChange > linger;
}

void WorldSession::update(PlayerInput& input, const UserSettings::Values& settings, QSize size, bool mayRest)
{
    const Zone zone("scene");
    const Vec2 points = glm::max(Vec2(size.width(), size.height()), 1.0);
    const bool wasPresent = std::exchange(m_published, m_simulation.latest()).status.isPresent;
    const SimulationThread::Published& latest = m_published;
    const auto now = Clock::now();
    const bool showsLatest =
        m_curtain.advance(*m_snapshot, *latest.snapshot, Seconds(now - m_lastFrame).count());
    m_view.curtain = m_curtain.cover();
    m_view.transition = m_curtain.transition();
    const bool newLevel =
        showsLatest &&
        !std::exchange(m_snapshot, latest.snapshot)->source->isOfSameVisit(*latest.snapshot->source);
    const PlayerView& player = m_snapshot->player;
    if (std::exchange(m_turns, player.turns) != player.turns || newLevel || !wasPresent || !isPresent())
        input.setLook(player.look.x, player.look.y);

    const double pace = latest.status.isHeld ? 1 : std::min(latest.status.speed, 1.0);
    const double share =
        !showsLatest ? 1 : std::clamp(Seconds(now - latest.due).count() * ticksPerSecond * pace, 0.0, 1.0);
    const CameraRig::Viewer viewer{points, Vec2(input.yaw(), input.pitch()),
                                   static_cast<double>(settings.fieldOfView), settings.reducedMotion};
    m_isResting = isStill(viewer, now) && mayRest && !newLevel;
    if (m_isResting) {
        m_lastFrame = now;
        m_period = {};
        return;
    }
    m_rig.advance(m_snapshot, share, viewer);
    if (newLevel)
        renewScene();
    m_scene->setHurried(!isPlayable());
    show(*m_scene);
    updateViewState(latest.cost, now, static_cast<float>(points.x / points.y));
    m_lastFrame = now;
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
