#pragma once

#include "platform/Audio.h"
#include "platform/GameWatcher.h"
#include "shell/Navigator.h"

namespace lapidary {

/// Follows the open game's files, and brings changed screens, rules and data into play. Files with faults
/// change nothing: the faults are shown over the game until they are put right.
class HotReloader {
public:
    using Failure = std::function<void(std::exception_ptr)>;

    HotReloader(ShellContext& shell, ShellSettings& settings, GameSession& session, Navigator& navigator,
                Audio& audio, Failure fail);

    /// Starts afresh with the game that is now open, if any.
    void watchGame();

private:
    /// Returns false if the changes must wait.
    bool followFiles(const GameWatcher::Changes& changes);
    [[nodiscard]] DiagnosticList renewScreens();
    [[nodiscard]] DiagnosticList reloadData();

    ShellContext& m_shell;
    ShellSettings& m_settings;
    GameSession& m_session;
    Navigator& m_navigator;
    Audio& m_audio;
    Failure m_fail;
    std::optional<GameWatcher> m_watcher;
    /// Whether a picture has changed since the screens were made.
    bool m_picturesDue = false;
    /// Whether more than rules has changed since the data was read.
    bool m_dataDue = false;
    DiagnosticList m_dataFaults;
};

} // namespace lapidary
