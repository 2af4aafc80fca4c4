#pragma once

#include "platform/SettingsFile.h"
#include "shell/ShellContext.h"
#include "shell/WorldSession.h"

#include <QTimer>

namespace lapidary {

/// Keeps the player's settings, and applies them to the window, the theme, the language and the input.
class ShellSettings {
public:
    explicit ShellSettings(ShellContext& shell);
    ShellSettings(const ShellSettings&) = delete;
    ShellSettings& operator=(const ShellSettings&) = delete;
    ~ShellSettings();

    [[nodiscard]] const UserSettings::Values& values() const { return m_file.values; }
    [[nodiscard]] ViewRadii radii() const;
    [[nodiscard]] Quality quality() const;
    [[nodiscard]] const QStringList& recentGames() const { return m_file.recentGames; }
    [[nodiscard]] QString language() const { return m_translator.locale().language; }

    /// Throws Error if there is no such setting.
    void set(const QString& name, const QVariant& value);
    /// Applies the language and the bindings for a game, which may be null.
    void setGame(std::shared_ptr<const Game> game);
    void noteRecentGame(const std::filesystem::path& folder);
    void applyTheme(ThemeTokens tokens);
    /// Call it when the stage has been resized.
    void applyWindow();
    /// Shows the device in use and its prompts, if those have changed.
    void followInput();

    // These are about the open game, and throw Error without one.
    void rebind(const std::string& action, Device device, const std::string& input, int player);
    void resetBindings();
    /// Pins an achievement to the HUD. An empty id takes the pin off.
    void pin(const std::string& achievement);
    /// Takes the pin off if this achievement has it.
    void unpin(const std::string& achievement);
    /// Shows the pin that the open game has, if any.
    void showPin();

private:
    [[nodiscard]] const Game& game() const;
    void apply();
    void applyLanguage();
    void applyBindings();
    void showInput();
    void save();

    ShellContext& m_shell;
    SettingsFile m_file;
    std::shared_ptr<const Game> m_game;
    Translator m_translator;
    QTimer m_saveDelay;
    std::optional<InputRouter::State> m_shownInput;
    int m_shownLayout = 0;
};

} // namespace lapidary
