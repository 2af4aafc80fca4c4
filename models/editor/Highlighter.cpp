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

void Highlighter::setQml(bool isQml)
{
    if (std::exchange(m_isQml, isQml) != isQml)
        rehighlight();
}

void Highlighter::highlightBlock(const QString& text)
{
    static const QRegularExpression words(QStringLiteral(
        R"re((--.*|(?<![\w)] )//.*)|("(?:\\.|[^"\\])*+"(?=\s*:))|("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')|(\b\d+\.?\d*\b))re"
        R"re(|\b(and|break|do|else|elseif|end|false|for|function|if|in|local|nil|not|null|or|repeat|return|then|true|until|while)\b)re"));
    static const QRegularExpression qml(QStringLiteral(
        R"re((//.*|/\*.*?(?:\*/|$))|((?<![\w.]|\? )[A-Za-z_][\w.]*+(?=:))|("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|`[^`]*+`)|(\b\d+\.?\d*\b))re"
        R"re(|\b(alias|as|break|case|component|const|default|else|false|for|function|if|import|let|new|null|of|pragma|property|readonly|required|return|signal|switch|true|var|while)\b)re"
        R"re(|\b([A-Z]\w*+))re"));
    // A comment that is open from the line before starts again here.
    const QString opening = previousBlockState() == 1 && m_isQml ? QStringLiteral("/*") : QString();
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch& match : (m_isQml ? qml : words).globalMatch(opening + text)) {
        const qsizetype start = std::max<qsizetype>(0, match.capturedStart() - opening.size());
        setFormat(static_cast<int>(start), static_cast<int>(match.capturedEnd() - opening.size() - start),
                  m_colours.value(match.lastCapturedIndex() - 1).value<QColor>());
        if (match.captured(1).startsWith(u"/*") && !match.captured(1).sliced(2).endsWith(u"*/"))
            setCurrentBlockState(1);
    }
}

} // namespace lapidary
