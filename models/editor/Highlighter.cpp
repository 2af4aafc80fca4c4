#include "editor/Highlighter.h"

#include "authoring/screens/QmlHighlighting.h"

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
    setCurrentBlockState(0);
    if (m_isQml)
        highlightQml(text);
    else
        highlightLuaOrJson(text);
}

void Highlighter::highlightQml(const QString& text)
{
    const std::string line = text.toStdString();
    const QmlHighlighting highlighting(line, previousBlockState() == 1);
    // The spans count bytes, and Qt counts UTF-16 units.
    std::size_t bytes = 0;
    int units = 0;
    const auto advanceTo = [&](std::size_t offset) {
        units += static_cast<int>(QString::fromStdString(line.substr(bytes, offset - bytes)).size());
        bytes = offset;
        return units;
    };
    for (const QmlHighlighting::Span& span : highlighting.spans) {
        const int start = advanceTo(span.begin);
        setFormat(start, advanceTo(span.end) - start,
                  m_colours.value(static_cast<int>(span.style)).value<QColor>());
    }
    setCurrentBlockState(highlighting.endsInComment ? 1 : 0);
}

void Highlighter::highlightLuaOrJson(const QString& text)
{
    static const QRegularExpression words(QStringLiteral(
        R"re((--.*|(?<![\w)] )//.*)|("(?:\\.|[^"\\])*+"(?=\s*:))|("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')|(\b\d+\.?\d*\b))re"
        R"re(|\b(and|break|do|else|elseif|end|false|for|function|if|in|local|nil|not|null|or|repeat|return|then|true|until|while)\b)re"));
    for (const QRegularExpressionMatch& match : words.globalMatch(text))
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  m_colours.value(match.lastCapturedIndex() - 1).value<QColor>());
}

} // namespace lapidary
