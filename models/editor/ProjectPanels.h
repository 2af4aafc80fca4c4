#pragma once

#include "editor/EditorSession.h"

namespace lapidary {

/// The tree of the game's files, which remembers the folders that were opened and closed.
class FileTree {
public:
    /// It and the session must outlive the rows.
    [[nodiscard]] std::vector<ListRow> rows(EditorSession& session);
    /// Whether they would differ from the last ones.
    [[nodiscard]] bool isStale(const EditorSession& session) const;

private:
    void pickInProject(EditorSession& session, const std::filesystem::path& path, bool isFile);

    std::set<std::filesystem::path> m_toggledFolders;
    /// The listing's edition and the chosen file that the rows were made for.
    std::optional<std::pair<int, std::filesystem::path>> m_shown;
};

[[nodiscard]] std::vector<ListRow> tabRows(EditorSession& session);
/// The edits of the active document, the latest first.
[[nodiscard]] std::vector<ListRow> historyRows(EditorSession& session);
/// Picking one opens its file, and then calls `reveal` with its line.
[[nodiscard]] std::vector<ListRow> problemRows(EditorSession& session, const DiagnosticList& problems,
                                               const std::function<void(int)>& reveal);

} // namespace lapidary
