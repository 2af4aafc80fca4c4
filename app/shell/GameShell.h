#pragma once

#include "shell/CommandHandler.h"
#include "shell/HotReloader.h"

#include <QElapsedTimer>

namespace lapidary {

/// The program in its window: the launcher, a game's menus, and its worlds. It wires input to the simulation,
/// and the simulation's snapshots to the facets and the scene, once a frame.
class GameShell {
public:
    /// Throws Error if the window cannot be made or the world cannot be opened.
    explicit GameShell(ShellOptions options);
    GameShell(const GameShell&) = delete;
    GameShell& operator=(const GameShell&) = delete;
    ~GameShell();

    [[nodiscard]] QQuickWindow& window() { return m_shell.window.window(); }
    [[nodiscard]] float aspect();
    /// Null unless a world is open.
    [[nodiscard]] WorldSession* world() { return m_session.world(); }
    [[nodiscard]] Tools& tools() { return m_shell.tools; }
    [[nodiscard]] const FacetHub& hub() const { return m_shell.hub; }
    [[nodiscard]] const Route::Values& route() const { return m_shell.route.values(); }
    /// Whether all that was asked for has opened, and the whole view is drawn.
    [[nodiscard]] bool isLoaded() const;

    void send(const Action& action);
    /// Runs a command from the event loop. If it fails, a screen tells why.
    void post(const ShellCommand& command);

    /// Called when each frame has been prepared, before it is drawn. Frames then follow each other without
    /// end.
    void setFrameHandler(std::function<void()> handler);
    /// Runs the event loop until the player quits. Rethrows whatever stopped the game or its graphics.
    void run();
    /// Whatever stopped the game or its graphics, or null.
    std::exception_ptr failure() const { return m_failure; }
    /// Set if `run` has returned because the player asked for the editor.
    const std::optional<EditRequest>& editRequest() const { return m_navigator.editRequest(); }
    /// Saves the open world, if any, and closes it. Throws Error if it cannot be saved, or a recording has
    /// failed.
    void finish() { m_session.finish(); }

private:
    void connectWindow();
    /// Runs work from the event loop, so that it cannot destroy its caller, and then updates the screens.
    void defer(std::function<void()> work);
    void fail(std::exception_ptr failure);
    [[nodiscard]] bool wantsFrames() const;
    void followWorld();
    void advance(bool inFrame);
    void present(const Effect& effect);

    // In order of dependence, so that each is destroyed before what it uses.
    ShellContext m_shell;
    ShellSettings m_settings{m_shell};
    GameSession m_session{m_shell, m_settings};
    ShellAudio m_audio{m_shell, m_session};
    Navigator m_navigator;
    HotReloader m_reloader;
    CommandHandler m_commands{m_shell, m_settings, m_session, m_navigator, m_audio};
    QTimer m_pulse;

    QElapsedTimer m_sinceFrame;
    std::function<void()> m_onFrame;
    std::exception_ptr m_failure;
};

} // namespace lapidary
