#include "shell/Navigator.h"

#include "gameplay/dialogue/Dialogue.h"
#include "gameplay/timelines/TimelineFrame.h"
#include "platform/ProcessUsage.h"

#include <QGuiApplication>

#include <iostream>

namespace lapidary {

Navigator::Navigator(ShellContext& shell, ShellSettings& settings, GameSession& session,
                     std::function<void()> gameChanged)
    : m_shell(shell), m_settings(settings), m_session(session), m_gameChanged(std::move(gameChanged))
{
}

void Navigator::setGame(std::optional<CheckedGame> game)
{
    const ShellOptions& options = m_shell.options;
    m_shell.window.dropScreens();
    m_shell.routed = game ? screensOf(*game->game, options.unsaved) : nullptr;
    m_shell.route.setGame(m_shell.routed.get());
    m_session.setGame(game ? game->game : nullptr);
    // A world sets its own models.
    m_shell.window.setModels(game && !options.start ? std::make_shared<GameModels>(game->game) : nullptr);
    m_settings.applyTheme(game ? game->theme : ThemeTokens());
    m_shell.window.window().setTitle(QStringLiteral("Lapidary"));
    m_gameChanged();
    if (game && options.interactive && !options.shipped)
        m_settings.noteRecentGame(game->game->folder);

    m_shell.presenter.clearAwards();
    m_session.showProfile();
    m_settings.setGame(m_session.game());
    m_settings.showPin();
    m_session.showLists();
    if (options.start) {
        m_shell.route.setScene({QStringLiteral("loading"), {}}); // no title screen flashes by
        m_session.loadFirstWorld();
    } else {
        showRoute();
    }
    m_shell.driver.publish();
    m_shell.window.loadScreens(m_shell.window.newEngine(m_session.game().get(), options.unsaved));
}

ScreenRoute::Scene Navigator::sceneNow() const
{
    if (!m_session.game())
        return {QStringLiteral("launcher"), {QStringLiteral("Launcher")}};
    if (m_session.awaitsWorld())
        return {QStringLiteral("loading"), {QStringLiteral("Loading")}};
    std::size_t index = Phase::title;
    if (m_session.world())
        index = m_session.isPaused() ? std::size_t{Phase::paused} : m_session.world()->snapshot()->phase;
    const Phase& phase = m_session.game()->phases[index];
    ScreenRoute::Scene scene{QString::fromStdString(phase.name),
                             {},
                             phase.steers,
                             m_session.world() ? m_session.isPaused() : m_session.isFromLauncher()};
    const auto withDialogue = [this](ScreenRoute::Scene under) {
        if (!m_session.world() || m_session.isPaused() || !dialogueIn(*m_session.world()->snapshot()))
            return under;
        under.screens.removeAll(QStringLiteral("TouchControls"));
        under.screens << QStringLiteral("Dialogue");
        under.steers = false;
        return under;
    };
    if (const TimelineFrame* timelineFrame = m_session.world() && !m_session.isPaused()
                                                 ? timelinesIn(*m_session.world()->snapshot())
                                                 : nullptr) {
        scene.screens << QStringLiteral("Timeline");
        scene.steers = scene.steers && !timelineFrame->cutscene();
        if (timelineFrame->cutscene())
            return withDialogue(scene);
    }
    // The touch controls lie under the HUD, whose own buttons get input first.
    if (phase.steers)
        scene.screens << QStringLiteral("TouchControls");
    for (const Phase::Screen& screen : phase.screens)
        scene.screens << QString::fromStdString(screen.name);
    return withDialogue(scene);
}

void Navigator::showRoute()
{
    m_warnedOfLoss = m_warnedOfLoss && m_session.world();
    m_shell.route.setScene(sceneNow());
    if (!m_shell.route.takeChanged())
        return;
    const Route::Values route = m_shell.route.values();
    m_shell.driver.set<Route>(route);
    m_shell.driver.setRows<RouteScreens>(m_shell.route.rows());
    applySteering();
}

void Navigator::openFirstScreen()
{
    const std::string name = std::exchange(m_shell.options.screen, {}).toStdString();
    const Game* open = &m_session.requireGame();
    if (!name.empty() && findScreen(name, open) == findScreen("Pause", open))
        m_session.pause();
    showRoute();
    if (!name.empty() && findScreen(name, open) != m_shell.route.topSource())
        m_shell.route.open(QString::fromStdString(name));
}

void Navigator::reloadScreens()
{
    m_shell.window.dropScreens();
    m_shell.route.clearFailures();
    showRoute();
    m_shell.driver.publish();
    m_shell.window.loadScreens(m_shell.window.newEngine(m_session.game().get(), m_shell.options.unsaved));
    showTools();
}

void Navigator::reportScreen(const QString& screen, const QString& cause)
{
    const std::string error = textOf(faultsOfComponent(cause));
    if (!m_shell.route.markFailed(screen))
        return m_shell.warn(error);
    m_shell.report({.message = error});
    showProblem(QCoreApplication::translate("GameShell", "The screen %1 cannot be shown").arg(screen), error,
                true);
}

void Navigator::showProblem(const QString& title, const std::string& text, bool canReload)
{
    std::cerr << text << '\n';
    m_session.pause();
    m_shell.tools.setOpen(false);
    showRoute();
    m_shell.route.open(ScreenRoute::problemScreen, {{QStringLiteral("title"), title},
                                                    {QStringLiteral("text"), QString::fromStdString(text)},
                                                    {QStringLiteral("canReload"), canReload}});
}

void Navigator::goBack()
{
    if (m_shell.route.back() || m_session.isLoading())
        return;
    if (m_session.isPaused())
        m_session.setPaused(false);
    else if (m_session.world())
        pauseOrHold();
    else if (m_session.game() && m_session.isFromLauncher())
        setGame(std::nullopt);
}

void Navigator::pauseOrHold()
{
    if (!m_shell.tools.isOpen())
        return m_session.pause();
    m_shell.tools.time()->hold(true);
    m_shell.tools.setFocused(true);
}

void Navigator::leaveWorld(bool evenUnsaved)
{
    if (m_shell.options.endPlaytest)
        return m_shell.options.endPlaytest();
    if (!m_session.world())
        return;
    if (const std::string problem = m_session.saveWorld(); !problem.empty() && !evenUnsaved) {
        m_session.setPaused(true);
        return showProblem(QCoreApplication::translate("GameShell", "The game cannot be saved"), problem);
    }
    m_session.closeWorld();
    m_session.showLists();
}

void Navigator::quit()
{
    if (m_shell.options.endPlaytest)
        return m_shell.options.endPlaytest();
    const std::string problem = m_session.world() ? m_session.saveWorld() : "";
    if (problem.empty() || std::exchange(m_warnedOfLoss, true))
        return QGuiApplication::exit();
    m_session.setPaused(true);
    showProblem(
        QCoreApplication::translate("GameShell", "The game cannot be saved"),
        problem + "\n\n" +
            QCoreApplication::translate("GameShell", "If you quit again, all since the last save is lost.")
                .toStdString());
}

void Navigator::edit()
{
    if (!m_session.game() || m_shell.options.shipped)
        return;
    m_editRequest = {m_session.game()->folder};
    if (m_session.world()) {
        const Snapshot& now = *m_session.world()->snapshot();
        m_editRequest->level = now.level ? now.game->levels[*now.level].name : "";
        m_editRequest->camera = m_session.world()->camera();
    }
    quit();
    // The world could not be saved, and the game goes on.
    if (m_warnedOfLoss)
        m_editRequest.reset();
}

void Navigator::toggleTools()
{
    if (!m_session.world() || m_shell.options.shipped)
        return;
    m_shell.tools.setOpen(!m_shell.tools.isOpen());
    if (m_shell.tools.isOpen())
        pauseOrHold();
}

void Navigator::showTools()
{
    m_session.setPaused(m_session.isPaused() && !m_shell.tools.isOpen());
    m_shell.window.showTools(m_shell.tools);
    m_shell.input.setAside(m_shell.tools.isFocused());
    applySteering();
}

void Navigator::followTools()
{
    const bool isOpen = m_shell.tools.isOpen();
    m_shell.tools.follow({&m_session.world()->scene(), m_session.world()->published(),
                          m_session.world()->seenThrough(), isOpen ? processCpuMs() : 0,
                          isOpen ? residentMiB() : 0});
    m_session.world()->setFreeCamera(m_shell.tools.camera()->roaming());
    m_shell.window.setScreensSeen(m_shell.tools.showsScreens());
    applySteering();
}

void Navigator::applySteering()
{
    m_shell.input.setSteering(m_shell.route.values().steering && !m_session.isPaused() &&
                              !m_shell.tools.isFocused() &&
                              (!m_session.world() || m_session.world()->isPresent()));
}

} // namespace lapidary
