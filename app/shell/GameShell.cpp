#include "shell/GameShell.h"

#include "core/Zones.h"
#include "gameplay/timelines/Showing.h"
#include "input/InputNames.h"
#include "input/MenuFocus.h"
#include "platform/Termination.h"
#include "shell/Listings.h"
#include "shell/OpenGame.h"

#include <QGuiApplication>

#include <iostream>

namespace lapidary {
namespace {

using namespace std::chrono_literals;

} // namespace

GameShell::GameShell(ShellOptions options)
    : m_options(std::move(options)), m_settings(settingsFile()),
      // One processor is left to the GUI and the simulation.
      m_workers(std::max(1, WorkerPool::defaultThreads() - 1)),
      m_driver([this](const Action& action) { send(action); },
               [this](const ShellCommand& command) { post(command); }),
      m_window(m_hub, m_theme, m_options.windowSize.value_or(QSize(1280, 720))),
      m_input(m_window.window(), m_bindings,
              {[this](const Action& action) { send(action); },
               [this](const ShellCommand& command) { post(command); },
               [this](const QString& screen) { return m_route.isOnTop(screen); },
               [this](QPointF point) { return !m_tools.isOpen() || m_window.stage().contains(point); }}),
      m_fromLauncher(!m_options.game)
{
    m_hub.setDriver(&m_driver);
    if (!m_settings.problem().empty())
        warn(m_settings.problem());
    applySettings();
    setGame(std::exchange(m_options.game, std::nullopt));
    if (m_options.start) {
        m_unsaved = m_options.worldFile.empty();
        m_window.prepareView();
        enterWorld(m_loading.get());
    }
    advance(false);
    connectWindow();
    connectTools();
    m_tools.setOpen(m_options.replay && m_options.interactive);
    window().setVisibility(m_settings.values.fullScreen && !m_options.windowSize && m_options.interactive
                               ? QWindow::FullScreen
                               : QWindow::Windowed);
    window().requestActivate();
}

GameShell::~GameShell()
{
    // No frame or command may arrive while the rest is taken down.
    for (const QObject* sender :
         std::initializer_list<const QObject*>{&window(), &m_window.stage(), &m_tools})
        QObject::disconnect(sender, nullptr, &m_pulse, nullptr);
    m_window.dropScreens();
    if (m_settingsDue.isActive())
        saveSettings();
}

void GameShell::connectWindow()
{
    const auto guarded = [this](bool inFrame) {
        try {
            advance(inFrame);
        } catch (...) {
            fail(std::current_exception());
        }
    };
    QObject::connect(&window(), &QQuickWindow::afterAnimating, &m_pulse, [guarded] { guarded(true); });
    QObject::connect(&m_pulse, &QTimer::timeout, &m_pulse, [guarded] { guarded(false); });
    QObject::connect(
        &window(), &QQuickWindow::frameSwapped, &m_pulse,
        [this] {
            if (m_world || m_onFrame)
                window().update();
        },
        Qt::QueuedConnection);
    QObject::connect(
        &window(), &QQuickWindow::sceneGraphError, &m_pulse, [this](auto, const QString& message) {
            fail(std::make_exception_ptr(Error("no usable graphics: " + message.simplified().toStdString())));
        });
    for (const auto resized : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        QObject::connect(&m_window.stage(), resized, &m_pulse, [this] { applyWindow(); });
    QObject::connect(&window(), &QQuickWindow::activeFocusItemChanged, &m_pulse, [this] {
        const QQuickItem* item = window().activeFocusItem();
        if (item && item->activeFocusOnTab() && !m_input.state().pointing && !route().steering &&
            !m_tools.isFocused())
            playCue("move");
    });
    QObject::connect(&m_settingsDue, &QTimer::timeout, &m_pulse, [this] { saveSettings(); });
    m_pulse.start(10ms);
}

void GameShell::setFrameHandler(std::function<void()> handler)
{
    m_onFrame = std::move(handler);
    window().update();
}

void GameShell::fail(std::exception_ptr failure)
{
    if (!m_failure)
        m_failure = std::move(failure);
    if (m_options.endPlaytest)
        m_options.endPlaytest();
    else
        QGuiApplication::exit();
}

void GameShell::run()
{
    if (!m_failure)
        QGuiApplication::exec();
    if (m_failure)
        std::rethrow_exception(m_failure);
}

float GameShell::aspect()
{
    return static_cast<float>(m_window.stage().width() / m_window.stage().height());
}

bool GameShell::isLoaded() const
{
    return m_options.screen.isEmpty() && !m_loading.valid() &&
           (!m_world || (m_world->isLoaded() && (m_paused || m_world->snapshot()->tick > 0)));
}

void GameShell::send(const Action& action)
{
    if (m_world && m_world->isPresent())
        m_world->simulation().send(action);
}

void GameShell::advance(bool inFrame)
{
    if (!inFrame && terminationRequested())
        QGuiApplication::exit();
    m_input.poll(m_settings.values.deadZone);
    // A world follows the frames, unless there are none because the window is hidden.
    const bool followsFrames = m_world && m_sinceFrame.isValid() && !m_sinceFrame.hasExpired(250);
    if (!inFrame && followsFrames)
        return;
    if (inFrame)
        m_sinceFrame.start();

    if (!inFrame && m_loading.valid() && m_loading.wait_for(0s) == std::future_status::ready)
        obey({QStringLiteral("enterWorld")});
    if (m_world) {
        followWorld();
        followTools();
    }
    std::optional<Zone> zone("facets");
    showRoute();
    if (!m_options.screen.isEmpty() && m_route.values().phase != u"loading")
        post({QStringLiteral("openFirstScreen")});
    if (m_shownInput != m_input.state())
        showInput();
    if (m_toasts.advance())
        m_driver.setRows<Toasts>(m_toasts.rows());
    if (m_pickups.advance())
        m_driver.setRows<Pickups>(m_pickups.rows());
    showAwards();
    chooseLoops();
    m_driver.publish();
    zone.reset();
    if (!m_route.values().steering && !m_tools.isFocused())
        ensureFocus(window());
    if (inFrame && m_onFrame)
        m_onFrame();
}

void GameShell::followWorld()
{
    // First, so that particles show in the same frame as what they come from.
    for (const Effect& effect : m_world->simulation().takeEffects())
        present(effect);
    for (const Action& grant : m_world->saver().takeGrants())
        m_world->simulation().send(grant);
    m_world->update(m_input.player(), m_settings.values,
                    (m_window.stage().size() * window().devicePixelRatio()).toSize());
    m_reloaded = m_reloaded && !m_world->isPlayable();
    const bool looks = m_world->snapshot()->source->map() == nullptr;
    m_input.setLooking(looks);
    m_world->simulation().setRunning(m_world->isPlayable() && !m_paused);

    const std::string problem = m_world->saver().failure();
    if (!problem.empty() && problem != m_saveProblem)
        warn(QCoreApplication::translate("GameShell", "The game cannot be saved. %1")
                 .arg(QString::fromStdString(problem))
                 .toStdString());
    const bool hadCheckpoint = std::exchange(m_hasCheckpoint, m_world->hasCheckpoint());
    if (std::exchange(m_saveProblem, problem) != problem || hadCheckpoint != m_hasCheckpoint)
        showGameInfo();

    ViewState view = m_world->view();
    view.fromAbove = !looks;
    view.awaitingClick = m_options.interactive && looks && m_route.values().steering && !m_input.hasMouse() &&
                         m_input.state().device == Device::Keyboard && !m_tools.isOpen() &&
                         m_world->isPresent();
    m_driver.showWorld(m_world->snapshot(), view);
}

ScreenRoute::Scene GameShell::sceneNow() const
{
    if (!m_game)
        return {QStringLiteral("launcher"), {QStringLiteral("Launcher")}};
    if (m_loading.valid() || (m_world && !m_world->isPlayable() && !m_paused && !m_reloaded))
        return {QStringLiteral("loading"), {QStringLiteral("Loading")}};
    std::size_t index = Phase::title;
    if (m_world)
        index = m_paused ? std::size_t{Phase::paused} : m_world->snapshot()->phase;
    const Phase& phase = m_game->game->phases[index];
    ScreenRoute::Scene scene{
        QString::fromStdString(phase.name), {}, phase.steers, m_world ? m_paused : m_fromLauncher};
    if (const Showing* showing = m_world && !m_paused ? timelinesIn(*m_world->snapshot()) : nullptr) {
        scene.screens << QStringLiteral("Timeline");
        scene.steers = scene.steers && !showing->cutscene();
        if (showing->cutscene())
            return scene;
    }
    // They lie under the HUD, whose own buttons come first.
    if (phase.steers)
        scene.screens << QStringLiteral("TouchControls");
    for (const Phase::Screen& screen : phase.screens)
        scene.screens << QString::fromStdString(screen.name);
    return scene;
}

void GameShell::showRoute()
{
    m_route.setScene(sceneNow());
    if (!m_route.takeChanged())
        return;
    const Route::Values route = m_route.values();
    m_driver.set<Route>(route);
    m_driver.setRows<RouteScreens>(m_route.rows());
    applySteering();
}

void GameShell::showInput()
{
    static const std::array devices{QStringLiteral("keyboard"), QStringLiteral("gamepad"),
                                    QStringLiteral("touch")};
    const InputRouter::State state = m_input.state();
    if (m_shownInput && m_shownInput->gamepads != state.gamepads) {
        m_toasts.add(state.gamepads > m_shownInput->gamepads
                         ? QCoreApplication::translate("GameShell", "Gamepad connected")
                         : QCoreApplication::translate("GameShell", "Gamepad disconnected"));
    }
    m_shownInput = state;
    const InputAction* waiting = m_bindings.actions().find(state.rebinding);
    m_driver.set<InputDevice>({devices[static_cast<std::size_t>(state.device)], state.gamepads,
                               waiting ? labelOfAction(*waiting) : QString()});
    m_driver.forget(InputPrompt::staticMetaObject);
    for (const auto& [action, prompt] : m_bindings.prompts(state.device))
        m_driver.set<InputPrompt>(prompt, action);
    applyWindow();
}

void GameShell::showGameInfo()
{
    if (!m_game)
        return m_driver.forget(GameInfo::staticMetaObject);
    const Game& open = *m_game->game;
    window().setTitle(
        m_options.endPlaytest
            ? QCoreApplication::translate("GameShell", "%1: playtest (F5 returns)").arg(translated(open.name))
            : translated(open.name));
    m_driver.set<GameInfo>({translated(open.name), translated(open.description), coverOf(open),
                            open.firstLevel.has_value(), m_fromLauncher, m_game->lastWorld,
                            m_world && m_unsaved, m_hasCheckpoint, QString::fromStdString(m_saveProblem),
                            !m_options.shipped});
}

void GameShell::showProblem(const QString& title, const std::string& text, bool canReload)
{
    std::cerr << text << '\n';
    pause();
    m_tools.setOpen(false);
    showRoute();
    m_route.open(ScreenRoute::problemScreen, {{QStringLiteral("title"), title},
                                              {QStringLiteral("text"), QString::fromStdString(text)},
                                              {QStringLiteral("canReload"), canReload}});
}

void GameShell::warn(const std::string& text)
{
    std::cerr << text << '\n';
    m_tools.tell(text, true);
    m_toasts.add(QString::fromStdString(text), true);
}

} // namespace lapidary
