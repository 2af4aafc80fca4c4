#pragma once

#include "authoring/document/DocumentKinds.h"

#include <QElapsedTimer>
#include <QUndoStack>
#include <set>

namespace lapidary {

/// An open file: its editor, its undo history, and whether it differs from the disk.
class Document {
public:
    /// What a kind has read, with the bytes of each file as they were then.
    struct Reading {
        Revision revision;
        FileHashes hashes;
    };

    /// On any thread. Throws Error.
    static Reading read(const DocumentKind& kind, const std::filesystem::path& path,
                        const std::filesystem::path& folder, const UnsavedFiles& unsaved, Task& task);

    /// `changed` is called after each edit, undo and redo.
    Document(const DocumentKind& kind, EditorContext& context, const std::filesystem::path& path,
             Reading reading, std::function<void()> changed);

    const DocumentKind& kind() const { return m_kind; }
    const std::filesystem::path& path() const { return m_editor->path(); }
    Editor& editor() { return *m_editor; }
    QUndoStack& history() { return m_history; }

    bool isModified() const { return m_editor->revision() != m_saved; }
    /// How the disk has changed since it was last looked at: not at all, only in files that this has not
    /// changed, or in one that it has.
    enum class DiskChange : std::uint8_t { None, Beside, Under };
    [[nodiscard]] DiskChange diskChange() const;
    /// The files whose changes are not on the disk yet, and its own file in any case.
    UnsavedFiles unsavedFiles() const;
    const FileHashes& seen() const { return m_hashes; }
    /// Takes these as what the disk held when it was last looked at.
    void expect(const FileHashes& hashes);
    /// Counts as saved whatever the disk now holds just as this has it, as after another document has saved a
    /// tileset that the two share.
    void acceptEqualFiles();
    /// Keeps the document as it is in spite of changes on the disk, and marks it as modified.
    void ignoreDiskChanges();
    /// It writes only the files that it has changed. Throws Error, and then no file has changed.
    void save();
    /// Takes what was read as an edit that can be undone. `isSaved` says whether that is what the disk holds,
    /// with no unsaved file in place of one.
    void adopt(const std::string& name, Reading reading, bool isSaved);

    /// The revision whose recovery file was last written, or null.
    Revision recovered;
    /// Its Tiled files, as they were when its changes to them were last passed to the other documents.
    TiledRoots published;

private:
    void record(const Editor::Edit& edit);

    DocumentKind m_kind;
    std::unique_ptr<Editor> m_editor;
    std::function<void()> m_changed;
    QUndoStack m_history;
    QElapsedTimer m_sinceEdit;
    Revision m_saved;
    FileHashes m_hashes;
    /// The files that it has saved changes to, and must go on writing even if those are undone.
    std::set<std::filesystem::path> m_written;
};

} // namespace lapidary
