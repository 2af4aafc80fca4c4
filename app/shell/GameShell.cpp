#include "shell/GameShell.h"

#include "core/Zones.h"
#include "facets/QmlValues.h"
#include "input/MenuFocus.h"
#include "platform/Termination.h"

#include <QGuiApplication>

#include <iostream>

namespace lapidary {

using namespace std::chrono_literals;

GameShell::GameShell(ShellOptions options)
    : m_shell(
          std::move(options), [this](const Action& action) { send(action); },
          [this](const ShellCommand& command) { post(command); },
          [this](const std::string& action, Device device, const std::string& input, int player) {
              defer([=, this] { m_settings.rebind(action, device, input, player); });
          }),
      m_navigator(m_shell, m_settings, m_session, [this] { m_reloader.watchGame(); }),
      m_reloader(m_shell, m_settings, m_session, m_navigator, m_audio.device(),
                 [this](std::exception_ptr failure) { fail(std::move(failure)); })
{
    const ShellOptions& given = m_shell.options;
    m_audio.device().setVolumes(m_settings.values());
    m_navigator.setGame(std::exchange(m_shell.options.game, std::nullopt));
    if (given.start) {
        m_shell.window.prepareView();
        m_session.finishLoading();
    }
    advance(false);
    connectWindow();
    m_shell.tools.setOpen(given.replay && given.interactive);
    window().setVisibility(m_settings.values().fullScreen && !given.windowSize && given.interactive
                               ? QWindow::FullScreen
                               : QWindow::Windowed);
    window().requestActivate();
}

GameShell::~GameShell()
{
    // No frame or command may arrive while the rest is taken down.
    for (const QObject* sender :
         std::initializer_list<const QObject*>{&window(), &m_shell.window.stage(), &tools()})
        QObject::disconnect(sender, nullptr, &m_pulse, nullptr);
    m_shell.window.dropScreens();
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
            if (wantsFrames())
                window().update();
        },
        Qt::QueuedConnection);
    QObject::connect(
        &window(), &QQuickWindow::sceneGraphError, &m_pulse, [this](auto, const QString& message) {
            fail(std::make_exception_ptr(Error("no usable graphics: " + message.simplified().toStdString())));
        });
    for (const auto resized : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        QObject::connect(&m_shell.window.stage(), resized, &m_pulse, [this] { m_settings.applyWindow(); });
    QObject::connect(&window(), &QQuickWindow::activeFocusItemChanged, &m_pulse, [this] {
        const QQuickItem* item = window().activeFocusItem();
        if (item && item->activeFocusOnTab() && !m_shell.input.state().pointing && !route().steering &&
            !m_shell.tools.isFocused())
            m_audio.playCue("move");
    });
    m_shell.tools.watch(window());
    // Queued, since the tools change in the middle of a frame and while their own QML is being created.
    QObject::connect(&m_shell.tools, &Tools::changed, &m_pulse,
                     [this] { defer([this] { m_navigator.showTools(); }); });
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
    if (m_shell.options.endPlaytest)
        m_shell.options.endPlaytest();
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
    return static_cast<float>(m_shell.window.stage().width() / m_shell.window.stage().height());
}

bool GameShell::isLoaded() const
{
    return m_shell.options.screen.isEmpty() && !m_session.isLoading() &&
           (!m_session.world() || (m_session.world()->isLoaded() &&
                                   (m_session.isPaused() || m_session.world()->snapshot()->tick > 0)));
}

void GameShell::send(const Action& action)
{
    if (m_session.world() && m_session.world()->isPresent())
        m_session.world()->simulation().send(action);
}

void GameShell::post(const ShellCommand& command)
{
    defer([this, command] { m_commands.dispatch(command); });
}

void GameShell::defer(std::function<void()> work)
{
    const auto run = [this, work = std::move(work)] {
        try {
            m_commands.attempt(QCoreApplication::translate("GameShell", "That did not work"), work);
            m_navigator.showRoute();
            // Publish at once, or a control that has moved on by the next frame would be set back to this
            // value.
            m_shell.driver.publish();
            window().update();
        } catch (...) {
            fail(std::current_exception());
        }
    };
    QMetaObject::invokeMethod(&m_pulse, run, Qt::QueuedConnection);
}

bool GameShell::wantsFrames() const
{
    return m_onFrame || (m_session.world() && !m_session.world()->isResting());
}

void GameShell::followWorld()
{
    // Effects come first, so that particles show in the same frame as their cause.
    for (const Effect& effect : m_session.world()->simulation().takeEffects())
        present(effect);
    m_session.followWorld(!m_onFrame && !m_shell.tools.isOpen());
    m_navigator.followTools();
    // A loss of the focus while the world loads waits until there is something to pause.
    if (m_shell.options.interactive && m_session.world()->isPlayable() && m_shell.input.takeFocusLoss())
        post(shell::Pause{});
}

void GameShell::advance(bool inFrame)
{
    if (!inFrame && terminationRequested())
        QGuiApplication::exit();
    m_shell.input.poll(m_settings.values().deadZone);
    // A world follows the frames, unless there are none because it rests or the window is hidden.
    const bool followsFrames =
        m_session.world() && wantsFrames() && m_sinceFrame.isValid() && !m_sinceFrame.hasExpired(250);
    if (!inFrame && followsFrames)
        return;
    if (inFrame)
        m_sinceFrame.start();

    if (!inFrame && m_session.hasLoaded())
        m_commands.attempt(titleOfLoadFailure(), [this] { m_session.finishLoading(); });
    if (m_session.world())
        followWorld();
    // A world that has rested takes up its frames again.
    if (!inFrame && m_session.world() && wantsFrames())
        window().update();
    std::optional<Zone> zone("facets");
    m_navigator.showRoute();
    if (!m_shell.options.screen.isEmpty() && route().phase != u"loading")
        defer([this] { m_navigator.openFirstScreen(); });
    m_settings.followInput();
    if (m_shell.presenter.advance().awardAppeared)
        m_audio.playCue("achievement");
    m_audio.chooseLoops();
    m_shell.driver.publish();
    m_shell.hub.anchors().show(m_session.world() ? m_session.world()->frame() : ViewFrame(),
                               window().devicePixelRatio());
    zone.reset();
    if (!route().steering && !m_shell.tools.isFocused())
        ensureFocus(window());
    if (inFrame && m_onFrame)
        m_onFrame();
}

void GameShell::present(const Effect& effect)
{
    const Game& game = *world()->snapshot()->game;
    m_shell.presenter.present(effect, game);
    switch (effect.kind) {
    case Effect::Kind::Sound:
        return m_audio.play(effect);
    case Effect::Kind::StopSound:
        return m_audio.device().stop(effect.text, effect.amount);
    case Effect::Kind::Particles:
        return world()->scene().particles().add(effect, game);
    case Effect::Kind::Shake:
        return world()->rig().shake(effect);
    case Effect::Kind::Screen:
        if (effect.details.isNothing())
            return post(shell::OpenOverWorld{QString::fromStdString(effect.text)});
        return post(
            shell::ShowScreen{QString::fromStdString(effect.text), valueToQml(effect.details).toMap()});
    case Effect::Kind::CloseScreen:
        return post(shell::CloseScreen{QString::fromStdString(effect.text)});
    case Effect::Kind::Achievement:
        return m_settings.unpin(effect.text);
    case Effect::Kind::Log:
    case Effect::Kind::Fault:
        if (effect.kind == Effect::Kind::Fault && !m_shell.options.replay)
            m_shell.report(effect.isRuleFailure() ? effect.diagnostic()
                                                  : Diagnostic{.message = effect.text}.asWarning());
        std::cerr << effect.logText() << '\n';
        return tools().tell(effect.logText(), effect.kind == Effect::Kind::Fault);
    case Effect::Kind::Pause:
        return post(shell::Pause{});
    case Effect::Kind::Title:
        return post(shell::LeaveWorld{});
    case Effect::Kind::Pickup:
    case Effect::Kind::Toast:
        return;
    }
}

} // namespace lapidary
