#pragma once

#include "authoring/document/DocumentKinds.h"
#include "content/Game.h"

namespace lapidary {

/// What the program gives the workbench.
struct WorkbenchHost {
    /// The folder of what was installed with the program, and one for the user's unsaved work.
    std::filesystem::path support;
    std::filesystem::path recovery;
    WorkerPool* workers = nullptr;
    /// On any thread: as much of a game as can be read, and its faults.
    std::function<std::pair<std::shared_ptr<const Game>, DiagnosticList>(const std::filesystem::path&,
                                                                         const UnsavedFiles&)>
        read;
    /// Throws Error.
    std::function<void(const UnsavedFiles&, const Playtest&)> playtest;
    std::function<void()> quit;
    /// Whether someone is there to answer questions.
    bool interactive = true;
    /// The executable that has the commands `render` and `pack`.
    std::filesystem::path program = {};
    /// Kinds of document that need more than the engine. They come before its own.
    std::vector<DocumentKind> kinds = {};
    /// Further commands for the menu Game.
    std::function<std::vector<EditorCommand>()> commands = {};
    /// The folder for what is remembered of each game, and the file of the user's shortcuts. Empty to keep
    /// none.
    std::filesystem::path memory = {};
    std::filesystem::path shortcuts = {};
    /// As in EditorContext.
    std::function<std::shared_ptr<const Waveform>(const std::filesystem::path&)> waveformOf = {};
    std::function<void(const Asset&)> playSound = {};
};

} // namespace lapidary
