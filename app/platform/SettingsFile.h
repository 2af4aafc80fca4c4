#pragma once

#include "content/Definitions.h"
#include "facets/shell/Preferences.h"

#include "scene/Quality.h"
#include <QJsonObject>
#include <QStringList>

namespace lapidary {

/// What the player has changed of an action's inputs, by the action's name.
using Rebindings = std::map<std::string, InputAction>;

/// The player's settings, for all games.
class SettingsFile {
public:
    static constexpr qsizetype maxRecentGames = 12;

    /// A file with faults gives what can be read of it, and is kept under another name when it is first
    /// replaced. One of a newer format is never written.
    explicit SettingsFile(std::filesystem::path path);

    /// What was wrong with the file, or nothing.
    [[nodiscard]] const std::string& problem() const { return m_problem; }

    /// Brings a number within its bounds. Throws Error if there is no such setting, or the value is of
    /// another type.
    void set(const QString& name, const QVariant& value);
    /// Writes what has been changed here into the file as it is now, since other programs share it. Throws
    /// Error.
    void save();
    /// The one that was chosen, or else the one for this machine.
    [[nodiscard]] Quality quality() const;

    UserSettings::Values values;
    /// By the id of the game.
    std::map<std::string, Rebindings> rebindings;
    /// The achievement that is pinned to the HUD, by the id of the game.
    std::map<std::string, std::string> pins;
    /// The folders of recent games, latest first.
    QStringList recentGames;

private:
    void read();
    [[nodiscard]] QJsonObject toJson() const;

    std::filesystem::path m_path;
    std::string m_problem;
    /// The settings as they were when they were read or last saved.
    QJsonObject m_saved;
    bool m_damaged = false;
    bool m_newer = false;
};

} // namespace lapidary
