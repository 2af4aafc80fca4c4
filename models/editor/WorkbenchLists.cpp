#include "editor/WorkbenchLists.h"

#include "core/Files.h"
#include "editor/AssetBrowser.h"
#include "editor/Document.h"
#include "editor/RowMaps.h"

namespace lapidary {

void WorkbenchLists::listProblems(DiagnosticList problems)
{
    const Document* document = m_session.documents.current();
    std::ranges::copy(m_session.shortcuts.faults(), std::back_inserter(problems));
    std::ranges::copy(m_session.project.problems(), std::back_inserter(problems));
    const std::size_t firstOfRuns = problems.size();
    std::ranges::copy(m_session.results.failures(), std::back_inserter(problems));
    std::vector<ListRow>& rows = m_lists[QStringLiteral("problems")];
    rows = problemRows(m_session, problems, m_reveal);

    std::map<int, std::vector<std::string>> byLine;
    for (const Diagnostic& problem : problems) {
        if (document && pathFromText(problem.file) == document->path())
            byLine[std::max(1, problem.line)].push_back(problem.message);
    }
    QList<QVariantMap> marks;
    for (const auto& [line, messages] : byLine)
        marks.append({{QStringLiteral("line"), line},
                      {QStringLiteral("text"), QString::fromStdString(joined(messages, "  ·  "))}});
    m_models[QStringLiteral("marks")].set(marks);
    m_problemCount = static_cast<int>(rows.size());
    m_session.results.completeRows(m_session, rows, firstOfRuns);
}

void WorkbenchLists::update(Panels& panels)
{
    m_lists[QStringLiteral("tabs")] = tabRows(m_session);
    m_lists[QStringLiteral("history")] = historyRows(m_session);
    const bool hasNewFiles = m_fileTree.isStale(m_session);
    if (hasNewFiles)
        m_lists[QStringLiteral("files")] = m_fileTree.rows(m_session);
    m_lists[QStringLiteral("assets")] =
        m_session.panels.tab() == u"assets" ? assetRows(m_session, m_assetWords) : std::vector<ListRow>();
    listProblems(panels.faults);
    m_lists[QStringLiteral("layers")] = std::move(panels.layers);
    m_lists[QStringLiteral("entities")] = std::move(panels.entities);
    for (const auto& [name, list] : m_lists) {
        if (hasNewFiles || name != u"files")
            m_models[name].set(mapsOf(list));
    }
}

const ListRow* WorkbenchLists::row(const QString& list, int index) const
{
    const auto found = m_lists.find(list);
    return found != m_lists.end() && index >= 0 && index < std::ssize(found->second) ? &found->second[index]
                                                                                     : nullptr;
}

} // namespace lapidary
