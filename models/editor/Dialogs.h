#pragma once

#include "authoring/document/Forms.h"
#include "editor/EditorSession.h"

namespace lapidary {

// The dialogs of the File menu. Each asks, and does its work once it is answered.

/// Asks for a new file. `kind` is an index into `fileTemplates`.
void askForNew(EditorSession& session, std::size_t kind);
/// Renames a thing such as a `block`, or else a file, and all that refers to it.
void askForName(EditorSession& session, const std::string& subject, const std::string& name,
                const std::filesystem::path& file);

void askForImport(EditorSession& session);
void importFile(EditorSession& session, const std::filesystem::path& file);
/// These export the active document: a level or a structure, and a timeline.
void askForExport(EditorSession& session);
void askForFilm(EditorSession& session);
void askForPack(EditorSession& session);

} // namespace lapidary
