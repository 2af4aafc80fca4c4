#pragma once

#include "devtools/Pins.h"
#include "devtools/ToolRows.h"

#include <set>

namespace lapidary {

/// The state inspector: a tree of the whole state, and a watch expression that pauses the game.
class StateProbe : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have one.")
    Q_PROPERTY(lapidary::ToolRows* rows READ rows CONSTANT FINAL)
    Q_PROPERTY(QString watched MEMBER m_watched NOTIFY changed FINAL)
    Q_PROPERTY(QString watchNote MEMBER m_watchNote NOTIFY changed FINAL)
    Q_PROPERTY(bool watchFailed MEMBER m_watchFailed NOTIFY changed FINAL)
    /// How far the search for a change has come, or -1.
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY changed FINAL)

public:
    /// Both must outlive it.
    StateProbe(DebugContext& context, Pins& pins) : m_context(&context), m_pins(&pins), m_searching(context)
    {
    }

    void follow(bool isDue);
    /// Sends the watch expression to a world that has just opened.
    void sendWatch() { watch(m_watched); }

    [[nodiscard]] bool isWatching() const { return !m_watched.isEmpty(); }

    [[nodiscard]] ToolRows* rows() { return &m_rows; }
    Q_INVOKABLE void search(const QString& words);
    Q_INVOKABLE void watch(const QString& expression);
    Q_INVOKABLE void cancel() { m_searching.cancel(); }

Q_SIGNALS:
    void changed();
    /// The watched expression has paused the game.
    void caught();

private:
    void list();
    void add(StatePath& path, const StateEntry& entry, int depth, std::vector<ToolRow>& rows);
    void findChange(const StatePath& path);

    DebugContext* m_context;
    Pins* m_pins;
    AnalysisJob m_searching;
    ToolRows m_rows;
    /// Null if the rows are out of date.
    std::shared_ptr<const Inspection> m_seen;
    std::string m_words;
    std::set<StatePath> m_opened{{"variables"}};
    /// What the rows showed at the tick listed last, and at the one before that.
    std::uint64_t m_tick = 0;
    std::map<StatePath, std::string> m_texts;
    std::map<StatePath, std::string> m_textsBefore;
    QString m_watched;
    QString m_watchNote;
    bool m_watchFailed = false;
    double m_progress = -1;
};

} // namespace lapidary
