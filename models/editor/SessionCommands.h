#pragma once

#include "editor/EditorSession.h"

namespace lapidary {

/// What the commands ask of the window.
struct WindowRequests {
    Callback findInText;
    Callback search;
    Callback editShortcuts;
};

/// The commands that there are whatever the document: the menus File, Game and Window, and undoing.
[[nodiscard]] std::vector<EditorCommand> sessionCommands(EditorSession& session,
                                                         const WindowRequests& window);

} // namespace lapidary
