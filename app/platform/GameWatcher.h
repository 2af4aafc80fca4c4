#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <filesystem>
#include <functional>
#include <map>

namespace lapidary {

/// Tells when files of a game are written, replaced, made or deleted.
class GameWatcher {
public:
    /// Files that a game has no use for, such as an editor's backups, do not count.
    struct Changes {
        std::vector<std::filesystem::path> files;
        /// Whether any changed file is a picture, and whether any is game data and not only a part of the
        /// screens.
        bool pictures = false;
        bool data = false;
    };
    /// It returns false to be called again a little later.
    using Listener = std::function<bool(const Changes&)>;

    GameWatcher(std::filesystem::path folder, Listener listener);

private:
    /// The time and the size of each file. A folder has neither.
    using Listing =
        std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    [[nodiscard]] Listing list() const;
    void watch(const Listing& now);
    void compare();

    std::filesystem::path m_folder;
    Listener m_listener;
    Listing m_listing;
    QFileSystemWatcher m_watcher;
    QTimer m_due;
    bool m_waitedForLost = false;
    /// Whether it polls, because the system would not watch all the files.
    bool m_polls = false;
};

} // namespace lapidary
