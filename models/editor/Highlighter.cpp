#include "editor/Highlighter.h"

#include <QRegularExpression>

namespace lapidary {

void Highlighter::setTarget(QQuickTextDocument* target)
{
    m_target = target;
    setDocument(target ? target->textDocument() : nullptr);
    // The workbench keeps the history.
    if (document())
        document()->setUndoRedoEnabled(false);
}

void Highlighter::highlightBlock(const QString& text)
{
    static const QRegularExpression words(QStringLiteral(
        R"re((--.*|(?<![\w)] )//.*)|("(?:\\.|[^"\\])*+"(?=\s*:))|("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')|(\b\d+\.?\d*\b))re"
        R"re(|\b(and|break|do|else|elseif|end|false|for|function|if|in|local|nil|not|null|or|repeat|return|then|true|until|while)\b)re"));
    for (const QRegularExpressionMatch& match : words.globalMatch(text))
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  m_colours.value(match.lastCapturedIndex() - 1).value<QColor>());
}

} // namespace lapidary
