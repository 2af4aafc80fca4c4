#pragma once

#include "editor/ProjectPanels.h"
#include "editor/Rows.h"

namespace lapidary {

/// The workbench's lists by name: their rows with what a click on each does, and the models that QML shows.
class WorkbenchLists {
public:
    /// `reveal` goes to a line of the open document. The session must outlive it.
    WorkbenchLists(EditorSession& session, std::function<void(int)> reveal)
        : m_session(session), m_reveal(std::move(reveal))
    {
    }

    /// Describes the lists anew. It takes the layers and the entities out of `panels`.
    void update(Panels& panels);
    void setAssetSearch(std::string words) { m_assetWords = std::move(words); }

    /// The model of a list, or of any other rows that the workbench shows.
    [[nodiscard]] Rows& model(const QString& name) { return m_models[name]; }
    /// Null if the list has no such row.
    [[nodiscard]] const ListRow* row(const QString& list, int index) const;
    /// The rows of `problems`, but for the one that sums up the tests.
    [[nodiscard]] int problemCount() const { return m_problemCount; }

private:
    void listProblems(DiagnosticList problems);

    EditorSession& m_session;
    std::function<void(int)> m_reveal;
    FileTree m_fileTree;
    std::string m_assetWords;
    std::map<QString, std::vector<ListRow>> m_lists;
    std::map<QString, Rows> m_models;
    int m_problemCount = 0;
};

} // namespace lapidary
