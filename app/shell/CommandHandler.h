#pragma once

#include "shell/Navigator.h"
#include "shell/ShellAudio.h"

namespace lapidary {

/// Carries out the shell's commands.
struct CommandHandler {
    /// If it fails, a screen tells why.
    void dispatch(const ShellCommand& command) const;
    /// Does some work, and if that throws Error, opens a screen with this title that tells why.
    void attempt(const QString& titleOfFailure, const std::function<void()>& work) const;

    ShellContext& shell;
    ShellSettings& settings;
    GameSession& session;
    Navigator& navigator;
    ShellAudio& audio;
};

/// The title of the screen that tells why a world did not load.
[[nodiscard]] QString titleOfLoadFailure();

} // namespace lapidary
