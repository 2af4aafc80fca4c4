#pragma once

#include "editor/DocumentManager.h"
#include "editor/PanelLayout.h"
#include <QRect>

namespace lapidary {

/// What the editor remembers of a game from one run to the next: its window, its panels, its tabs, and the
/// camera and the tool of each file. That lies with the user's data, and not in the game. Nothing of it is
/// work, so a file that cannot be read or written is passed over.
class EditorMemory {
public:
    /// Both must outlive it.
    EditorMemory(DocumentManager& documents, PanelLayout& panels) : m_documents(documents), m_panels(panels)
    {
    }

    /// Reads what a file holds of the game in a folder. With an empty `file`, nothing is kept.
    void load(const std::filesystem::path& file, const std::filesystem::path& folder);
    /// Opens the tabs that were open, if the project still has their files. Returns whether there are any.
    bool reopenTabs(const Project& project);
    /// Writes the file, if anything has changed.
    void save();

    /// Where the window was when it was last not maximised. Null if that is not known.
    QRect window;
    bool isMaximised = false;

private:
    [[nodiscard]] QJsonObject json() const;

    DocumentManager& m_documents;
    PanelLayout& m_panels;
    std::filesystem::path m_file;
    std::filesystem::path m_folder;
    QJsonObject m_saved;
};

} // namespace lapidary
