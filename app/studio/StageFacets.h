#pragma once

#include "facets/FacetHub.h"
#include "facets/ShellDriver.h"
#include "shell/AwardQueue.h"
#include "shell/ScreenRoute.h"
#include "theme/Theme.h"

#include <QTimer>

namespace lapidary {

/// Gives a timeline's elements, or a game's screens, their facets and their theme where no game is running.
class StageFacets {
public:
    StageFacets();

    /// Gives a QML engine these facets and this theme. It must outlive the engine.
    void serve(QQmlEngine& engine);
    void show(const std::shared_ptr<const Snapshot>& snapshot);

    /// Opens a screen of the game that is shown. What follows a slash is the id of its `achievement`. It can
    /// open others and go back, until another is asked for.
    void showScreen(const std::string& screen);
    void toast(const std::string& achievement);

    /// Called to play a sound.
    std::function<void(const Asset&)> play;
    /// Called with the reason why a screen cannot be shown.
    std::function<void(const QString&)> reportError;

private:
    void dispatch(const ShellCommand& command);
    void showRoute();
    void followToasts();

    ThemeSource m_theme;
    FacetHub m_hub;
    ShellDriver m_driver;
    std::shared_ptr<const Game> m_game;
    ScreenRoute m_route;
    std::string m_screen;
    AwardQueue m_awards;
    QTimer m_pulse;
};

} // namespace lapidary
