#pragma once

#include "editor/EditorSession.h"

namespace lapidary {

/// What the commands ask of the window.
struct WindowRequests {
    Callback findInText;
    Callback search;
    Callback editShortcuts;
    /// Takes a page of the manual.
    std::function<void(const std::string&)> showManual;
};

/// The commands that there are whatever the document: the menus File, Game, Window and Help, and undoing.
[[nodiscard]] std::vector<EditorCommand> sessionCommands(EditorSession& session,
                                                         const WindowRequests& window);

} // namespace lapidary
