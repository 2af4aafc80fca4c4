#pragma once

#include "shell/GameSession.h"

namespace lapidary {

/// Decides where the player is: which screens are open, whether the tools are, and where going back or
/// quitting leads.
class Navigator {
public:
    /// `gameChanged` is called when another game has been opened, or none.
    Navigator(ShellContext& shell, ShellSettings& settings, GameSession& session,
              std::function<void()> gameChanged);

    /// Opens a game's title screen or its first world. With nothing, it opens the launcher.
    void setGame(std::optional<CheckedGame> game);
    /// Brings the route up to date with the world, and shows it if it has changed.
    void showRoute();
    /// Opens the screen that the options name.
    void openFirstScreen();
    void reloadScreens();
    /// Tells the player why a screen of the game has failed, and lets the shell's stand in.
    void reportScreen(const QString& screen, const QString& cause);
    void showProblem(const QString& title, const std::string& text, bool canReload = false);

    void goBack();
    /// Opens the pause menu, or only stops the clock while the tools are open.
    void pauseOrHold();
    void leaveWorld(bool evenUnsaved);
    void quit();
    /// Quits, and asks for the editor to open.
    void edit();
    [[nodiscard]] const std::optional<EditRequest>& editRequest() const { return m_editRequest; }

    void toggleTools();
    /// Lays the window out for the tools as they are.
    void showTools();
    /// Once a frame, while a world is open.
    void followTools();

private:
    [[nodiscard]] ScreenRoute::Scene sceneNow() const;
    void applySteering();

    ShellContext& m_shell;
    ShellSettings& m_settings;
    GameSession& m_session;
    std::function<void()> m_gameChanged;
    /// Whether the player has been told that quitting would lose progress in the open world.
    bool m_warnedOfLoss = false;
    std::optional<EditRequest> m_editRequest;
};

} // namespace lapidary
