#pragma once

#include "authoring/document/Editor.h"

namespace lapidary {

class GameFolder;

/// A kind of file that the workbench opens. A new one is an Editor, its Contents, and a line in `kindOfFile`.
struct DocumentKind {
    const char* icon;
    /// Tests a path from the game's folder, in lower case and with forward slashes.
    bool (*matches)(std::string_view relative);
    /// Reads a file, on any thread. Throws Error.
    Revision (*read)(const std::filesystem::path& path, const GameFolder& files, Task& task);
    std::function<std::unique_ptr<Editor>(EditorContext&, const std::filesystem::path&, Revision)> open;
    /// Whether `read` makes up a file that is not there, which the first save then writes.
    bool invents = false;
};

DocumentKind mapKind();
DocumentKind tilesetKind();
DocumentKind worldKind();
DocumentKind levelKind();
DocumentKind timelineKind();
DocumentKind achievementsKind();
DocumentKind dialogueKind();
DocumentKind dataKind();
DocumentKind artKind();
DocumentKind textKind();

/// The first kind that matches a file, or null.
const DocumentKind* kindOfFile(const std::filesystem::path& path, const std::filesystem::path& folder);

template <typename Kind>
std::unique_ptr<Editor> openAs(EditorContext& context, const std::filesystem::path& path, Revision revision)
{
    return std::make_unique<Kind>(context, path, std::move(revision));
}

/// A kind of file that the File menu can create.
struct FileTemplate {
    /// The end of its command's id, after `file.new`.
    const char* id;
    const char* title;
    const char* folder;
    const char* ending;
    /// Its dialog's fields besides the name, and the new file's bytes once those are set.
    std::function<Fields()> form;
    std::function<std::string(const std::filesystem::path&)> bytes;
};
std::vector<FileTemplate> fileTemplates(const EditorContext& context);

} // namespace lapidary
