#pragma once

#include "content/Game.h"
#include "facets/shell/Navigation.h"

#include <set>

namespace lapidary {

/// The URL of a screen: the game's own if it has one, or else the shell's. Letter case and punctuation do not
/// count. Throws Error with the nearest name if neither has it. The game may be null.
[[nodiscard]] QString findScreen(const std::string& name, const Game* game);

/// The names of the shell's built-in screens.
[[nodiscard]] std::vector<std::string> shellScreens();
/// A minimal Game for routing: it lists the screens that exist now, saved or not.
[[nodiscard]] std::shared_ptr<const Game> screensOf(const Game& game, const UnsavedFiles& unsaved);

/// The navigation stack: the screens of the phase, and others that were opened over them.
class ScreenRoute {
public:
    struct Scene {
        QString phase;
        QStringList screens;
        bool steers = false;
        /// Whether going back from its own screens leads anywhere.
        bool hasWayOut = false;

        bool operator==(const Scene&) const = default;
    };

    /// Closes all screens. The game, which may be null, must live until the next call.
    void setGame(const Game* game);
    /// Like `setGame` for a reloaded game, but leaves the screens open.
    void changeGame(const Game& game);
    /// A change of phase closes the screens that were opened, except those that report a problem.
    void setScene(const Scene& scene);

    /// Throws Error if there is no such screen.
    void open(const QString& name, const QVariantMap& properties = {});
    /// For a rule. Like `open`, but it takes the place of any that is open by that name, unless that has the
    /// same properties.
    void show(const QString& name, const QVariantMap& properties);
    /// Closes those that were opened by that name, wherever they lie.
    void close(const QString& name);
    /// Returns false if none was open over the phase's.
    bool back();
    [[nodiscard]] bool isOnTop(const QString& name) const;

    /// Closes a screen of the game that failed to load. The shell's own stands in until `clearFailures`.
    /// Returns false if that screen has failed before.
    bool markFailed(const QString& name);
    void clearFailures();

    [[nodiscard]] const Route::Values& values() const { return m_values; }
    /// The URL of the screen on top.
    [[nodiscard]] QString topSource() const;
    [[nodiscard]] std::vector<RouteScreens::Values> rows() const;
    [[nodiscard]] QStringList sources() const;
    /// Whether the rows or the sources may have changed since the last call.
    [[nodiscard]] bool takeChanged() { return std::exchange(m_changed, false); }

    /// The name of the screen that shows an error's title and text.
    static constexpr auto problemScreen = QLatin1String("Problem");
    /// The name of the screen that lies over all others in a game with achievements, and takes no input.
    static constexpr auto overlayScreen = QLatin1String("AchievementOverlay");

private:
    struct Opened {
        int serial = 0;
        QString name;
        QVariantMap properties;
        bool byRule = false;
    };

    void noteChange();
    /// Empty if there is none to show.
    [[nodiscard]] QString sourceOf(const QString& name) const;

    const Game* m_game = nullptr;
    Scene m_scene;
    std::vector<Opened> m_opened;
    std::set<std::string> m_broken;
    Route::Values m_values;
    int m_serial = 0;
    bool m_changed = true;
};

} // namespace lapidary
