#pragma once

#include "editor/EditorSession.h"

namespace lapidary {

/// The game's pictures, sounds, fonts, models, prefabs, tilesets and structures as thumbnails, of those whose
/// paths have some words. A click plays a sound, a double click opens, and a drag to the canvas puts one to
/// use there. The session must outlive the rows.
[[nodiscard]] std::vector<ListRow> assetRows(EditorSession& session, const std::string& words);
/// The commands that make something of the chosen file.
[[nodiscard]] std::vector<EditorCommand> assetCommands(EditorSession& session);
/// The ids of the commands in the context menu of a file.
[[nodiscard]] std::vector<std::string> menuOfFile();

} // namespace lapidary
