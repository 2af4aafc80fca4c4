#pragma once

#include "editor/Document.h"

namespace lapidary {

// Several documents can hold one Tiled file, as two maps and the tileset editor hold a tileset. These keep
// their copies alike, while that file is not saved.

/// Passes to the others what a document has changed, or changed back, since it last did so.
void publishRoots(Document& from, std::span<Document* const> all);
/// Gives a document that has just been read the unsaved changes of the others.
void takeInRoots(Document& fresh, std::span<Document* const> all);
/// The root of a file as a document has it that has changed it, or null.
[[nodiscard]] NodeRef changedRootOf(const std::filesystem::path& file, std::span<Document* const> all);

} // namespace lapidary
