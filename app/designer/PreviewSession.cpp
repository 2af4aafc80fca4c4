#include "designer/PreviewSession.h"

#include "authoring/document/Editor.h"
#include "content/MapLevel.h"
#include "shell/Listings.h"
#include "sim/SimulationThread.h"
#include "storage/CarryOver.h"
#include "storage/OpenWorld.h"

namespace lapidary {

struct PreviewSession::Running {
    /// It goes on from `last`, which may be null.
    Running(const Running* last, std::shared_ptr<const Game> edition, WorkerPool& workers)
        : game(std::move(edition)),
          file(last ? last->file : std::make_shared<WorldFile>(std::filesystem::path())),
          profile(profileAfter(last, game)),
          open(*file, &profile, game, {.seed = game->seed, .viewRadius = CanvasView::radius}, workers),
          simulation(std::move(open.simulation), false)
    {
        for (const Action& action : open.firstActions)
            simulation.send(action);
    }

    static Profile profileAfter(const Running* last, const std::shared_ptr<const Game>& game)
    {
        Profile profile({}, game);
        if (last)
            carryOver(last->profile, *last->game, profile, *game);
        return profile;
    }

    std::shared_ptr<const Game> game;
    std::shared_ptr<WorldFile> file;
    Profile profile;
    OpenWorld open;
    SimulationThread simulation;
    std::optional<int> turns;
};

PreviewSession::PreviewSession(WorkerPool& workers, ShellDriver::CommandSink commands)
    : m_workers(&workers), m_source(
                               [this](const Action& action) {
                                   if (m_live)
                                       m_running->simulation.send(action);
                               },
                               std::move(commands)),
      m_player([this](const Action& action) {
          if (m_live)
              m_running->simulation.send(action);
      })
{
}

PreviewSession::~PreviewSession() = default;

void PreviewSession::setGame(const std::shared_ptr<const Game>& game, bool playable)
{
    const double seconds = m_still ? m_still->seconds() : 0;
    // A replay that can no longer be read is told of once.
    const std::filesystem::path replay = std::exchange(m_replay, {});
    m_still = playable ? std::make_unique<StillWorld>(game, replay, *m_workers) : nullptr;
    m_replay = replay;
    if (m_still)
        m_still->seek(seconds);
    const bool wasLive = std::exchange(m_live, false);
    m_game = game;
    m_bindings = bindingsOfPlayers(*game, {});
    m_moment = {};
    showWorld();
    showShell();
    if (!m_running)
        return;
    m_running->simulation.halt(Phase::title);
    const std::string problem = m_running->open.saver->flush();
    const std::unique_ptr last = std::exchange(m_running, nullptr);
    if (!problem.empty())
        throw Error(problem);
    m_running = std::make_unique<Running>(last.get(), game, *m_workers);
    setLive(wasLive);
}

void PreviewSession::setViewOptions(const ViewOptions& viewOptions)
{
    m_viewOptions = viewOptions;
    showShell();
}

void PreviewSession::setMoment(Scenario::Moment moment)
{
    m_moment = std::move(moment);
    showWorld();
}

void PreviewSession::setReplay(const std::filesystem::path& replay)
{
    if (!m_still)
        throw Error("no replay can be played while the game has faults");
    m_still = std::make_unique<StillWorld>(m_game, replay, *m_workers);
    m_replay = replay;
    setLive(false);
}

void PreviewSession::setLive(bool live)
{
    if (live && !m_still)
        throw Error("the game cannot run while it has faults");
    if (live && !m_running)
        m_running = std::make_unique<Running>(nullptr, m_game, *m_workers);
    m_live = live;
    m_edition = freshEpoch();
    m_player.releaseAll();
    if (m_running)
        m_running->simulation.setRunning(live);
    showWorld();
}

void PreviewSession::showWorld()
{
    if (m_live) {
        m_snapshot = m_running->simulation.latest().snapshot;
    } else {
        const auto mocked = std::make_shared<Snapshot>(m_still ? *m_still->snapshot() : Snapshot());
        if (!m_still) {
            mocked->game = m_game;
            mocked->variables = Variables(*m_game).values();
        }
        for (const auto& [index, value] : m_moment.variables) {
            const Variable& variable = m_game->variables[index];
            mocked->variables.edit(index, freshEpoch()) = conform(variable, value, variable.initial, *m_game);
        }
        m_snapshot = mocked;
    }
    if (m_still)
        m_source.showWorld(m_snapshot,
                           {.loaded = 1, .fromAbove = !cameraIn(*m_snapshot).shot.steering.looks()});
    else
        m_source.showStill(m_snapshot);
}

void PreviewSession::showShell()
{
    m_edition = freshEpoch();
    m_translator.choose(m_viewOptions.language, m_game.get());
    if (!m_game)
        return;
    m_presenter.showLanguage(m_translator);
    m_source.set<UserSettings>({.uiScale = m_viewOptions.uiScale,
                                .highContrast = m_viewOptions.highContrast,
                                .language = m_translator.locale().language});
    m_source.set<GameInfo>({translated(m_game->name), translated(m_game->description), coverOf(*m_game),
                            m_game->firstLevel.has_value()});
    m_presenter.showBindings(m_bindings);
    m_presenter.showInput(m_bindings, std::vector(maxPlayers, m_viewOptions.input),
                          m_viewOptions.input == Device::Gamepad ? 1 : 0, 2);
    m_source.setRows<WorldList>({});
}

bool PreviewSession::advance()
{

    if (m_live) {
        showWorld();
        for (const Effect& effect : m_running->simulation.takeEffects())
            m_presenter.present(effect, *m_snapshot->game);
        const PlayerView& player = m_snapshot->player;
        if (std::exchange(m_running->turns, player.turns) != player.turns)
            m_player.setLook(player.look.x, player.look.y);
        m_player.setTurning(cameraIn(*m_snapshot).shot.steering.looks());
    }
    const bool hasMoved = !m_live && m_still && m_still->advance();
    if (hasMoved) {
        m_edition = freshEpoch();
        showWorld();
    }
    return m_presenter.advance().any || m_live || hasMoved;
}

ViewFrame PreviewSession::frameOf(CameraRig& rig, const Vec2& size) const
{
    if (!m_still)
        return {};
    rig.advance(m_snapshot, 1,
                {.size = size,
                 .look = m_live ? std::optional(Vec2(m_player.yaw(), m_player.pitch())) : std::nullopt,
                 .fieldOfView = static_cast<double>(UserSettings::Values().fieldOfView),
                 .evenPixels = false});
    return rig.frame();
}

bool PreviewSession::steer(const std::string& input, double strength)
{
    const std::vector actions =
        m_live ? m_bindings.front().actionsOf(Device::Keyboard, input) : std::vector<const InputAction*>();
    for (const InputAction* action : actions)
        m_player.set(action->name, input, strength);
    return !actions.empty();
}

} // namespace lapidary
