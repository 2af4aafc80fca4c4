#pragma once

#include "authoring/DocumentKinds.h"

#include <QElapsedTimer>
#include <QUndoStack>

namespace lapidary {

/// An open file: its editor, its history, and how it stands to the disk.
class Document {
public:
    /// What a kind has read, with the bytes of each file as they were then.
    struct Reading {
        Revision revision;
        std::map<std::filesystem::path, std::uint64_t> hashes;
    };

    /// On any thread. Throws Error.
    static Reading read(const DocumentKind& kind, const std::filesystem::path& path,
                        const std::filesystem::path& folder, const UnsavedFiles& unsaved, Task& task);

    /// `changed` is called after each edit, undo and redo.
    Document(const DocumentKind& kind, Workshop& workshop, const std::filesystem::path& path, Reading reading,
             std::function<void()> changed);

    const DocumentKind& kind() const { return m_kind; }
    const std::filesystem::path& path() const { return m_editor->path(); }
    Editor& editor() { return *m_editor; }
    QUndoStack& history() { return m_history; }

    bool isModified() const { return m_editor->revision() != m_saved; }
    /// Whether any of its files holds other bytes than when it was last read or saved.
    bool differsOnDisk() const;
    /// Takes the files on the disk as seen, and itself as not saved.
    void overrule();
    /// Throws Error, and then no file has changed.
    void save();
    /// Goes to what was read, as an edit that can be undone. `isSaved` if that is what the disk holds.
    void adopt(const std::string& name, Reading reading, bool isSaved);

    /// The revision whose recovery file was last written, or null.
    Revision recovered;

private:
    void record(const Editor::Edit& edit);

    DocumentKind m_kind;
    std::unique_ptr<Editor> m_editor;
    std::function<void()> m_changed;
    QUndoStack m_history;
    QElapsedTimer m_sinceEdit;
    Revision m_saved;
    std::map<std::filesystem::path, std::uint64_t> m_hashes;
};

} // namespace lapidary
