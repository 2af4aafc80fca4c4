#pragma once

#include "devtools/DebugContext.h"
#include "devtools/ToolRows.h"

namespace lapidary {

/// The console: commands for the world, and what rules print.
class ConsoleProbe : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have one.")
    Q_PROPERTY(lapidary::ToolRows* lines READ lines CONSTANT FINAL)

public:
    /// The context must outlive it.
    explicit ConsoleProbe(DebugContext& context) : m_context(&context) { help(); }

    void add(const std::string& text, bool isFault);
    /// Shows the lines that were added since the last call.
    void follow();

    [[nodiscard]] ToolRows* lines() { return &m_rows; }
    Q_INVOKABLE void run(const QString& line);
    /// The completions of a line's last word.
    Q_INVOKABLE [[nodiscard]] QStringList complete(const QString& line) const;
    /// The usage of the command that a line begins with, or nothing.
    Q_INVOKABLE [[nodiscard]] static QString usage(const QString& line);
    /// Command history: the line that was run `back` lines ago, or nothing past the first.
    Q_INVOKABLE [[nodiscard]] QString recall(int back) const
    {
        return m_history.value(m_history.size() - back);
    }

private:
    void help();
    void add(ToolRow row);

    DebugContext* m_context;
    ToolRows m_rows;
    std::deque<ToolRow> m_lines;
    bool m_grown = false;
    QStringList m_history;
};

} // namespace lapidary
