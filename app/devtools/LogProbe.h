#pragma once

#include "devtools/DebugContext.h"
#include "devtools/ToolRows.h"
#include "sim/history/Journal.h"

namespace lapidary {

/// The log of actions and events, and the effects of the chosen entry or else of the tick that is shown.
class LogProbe : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have one.")
    Q_PROPERTY(lapidary::ToolRows* entries READ entries CONSTANT FINAL)
    Q_PROPERTY(lapidary::ToolRows* details READ details CONSTANT FINAL)
    /// The last row that has happened by the tick that is shown.
    Q_PROPERTY(int current MEMBER m_current NOTIFY currentChanged FINAL)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed FINAL)
    /// The label of the button that switches the chosen action off or on, or empty.
    Q_PROPERTY(QString switching MEMBER m_switching NOTIFY changed FINAL)

public:
    /// The context must outlive it.
    explicit LogProbe(DebugContext& context) : m_context(&context), m_explaining(context) {}

    void follow(bool isDue);

    [[nodiscard]] ToolRows* entries() { return &m_entries; }
    [[nodiscard]] ToolRows* details() { return &m_details; }
    Q_INVOKABLE void setWords(const QString& words);
    /// By JournalEntry::Kind.
    Q_INVOKABLE void setKind(int kind, bool listed);
    Q_INVOKABLE void switchChosen();

Q_SIGNALS:
    void changed();
    void currentChanged();
    void ruleRequested(const QString& file, int line);

private:
    void list();
    void choose(const JournalEntry& entry);
    void explain();
    void show(const Explanation& explanation, const char* ifNoRule);

    DebugContext* m_context;
    AnalysisJob m_explaining;
    ToolRows m_entries;
    ToolRows m_details;
    JournalFilter m_filter;
    std::vector<JournalEntry> m_listed;
    /// The branch that the entries were read from, and its last computed tick. Nothing if the filter has
    /// changed since.
    std::optional<std::pair<int, std::uint64_t>> m_listedOf;
    std::shared_ptr<const Inspection> m_seen;
    std::optional<JournalEntry> m_chosen;
    /// The branch and the tick whose details are shown, unless time runs.
    std::optional<std::pair<int, std::uint64_t>> m_explained;
    int m_current = -1;
    QString m_title;
    QString m_switching;
};

} // namespace lapidary
