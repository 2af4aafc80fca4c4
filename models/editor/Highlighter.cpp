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

void Highlighter::setFile(const QString& file)
{
    if (std::exchange(m_file, file).section(u'.', -1) != file.section(u'.', -1))
        rehighlight();
}

void Highlighter::highlightBlock(const QString& text)
{
    setCurrentBlockState(0);
    const QString ending = m_file.section(u'.', -1).toLower();
    if (ending == u"qml" || ending == u"js")
        highlightQml(text);
    else if (ending == u"yarn")
        highlightYarn(text);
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
    colourGroups(words, text);
}

void Highlighter::highlightYarn(const QString& text)
{
    // The groups are comments, keys, texts, numbers, keywords and types. Those written (?!) never match.
    static const QRegularExpression header(
        QStringLiteral(R"re((//.*|^\s*---.*)|(^\s*\w+:)|((?!))|((?!))|((?!))|((?<=^title:)\s*\w+))re"),
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression body(QStringLiteral(
        R"re(((?<!\\)//.*|^\s*===.*|(?<!\\)#\S+)|((?:^|\G)\s*(?!->|=>)(?:\\.|[^:<#\[/\\])+:(?= ))|((?<!\\)\[[^\]]*\])|((?!))|(^\s*[-=]>))re"));
    static const QRegularExpression code(
        QStringLiteral(R"re((?<!\\)(?:<<.*?(?:>>|$)|\{.*?(?:\}|$))|(?<!\\)//.*)re"));
    static const QRegularExpression inCode(
        QStringLiteral(
            R"re((^//.*)|((?!))|("(?:\\.|[^"\\])*+")|(\b\d+\.?\d*\b)|(^<<\s*\w*|>>$|[{}]|\b(?:if|true|false|and|or|xor|not|is|to|as|eq|neq|[gl]te?)\b)|(\$\w+))re"),
        QRegularExpression::UseUnicodePropertiesOption);
    const bool isInBody = previousBlockState() == 1;
    setCurrentBlockState(
        (isInBody ? !text.trimmed().startsWith(u"===") : text.trimmed().startsWith(u"---")) ? 1 : 0);
    colourGroups(isInBody ? body : header, text);
    for (const QRegularExpressionMatch& match : code.globalMatch(isInBody ? text : QString())) {
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  QTextCharFormat());
        colourGroups(inCode, match.captured(), match.capturedStart());
    }
}

void Highlighter::colourGroups(const QRegularExpression& pattern, const QString& text, qsizetype offset)
{
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        setFormat(static_cast<int>(offset + match.capturedStart()), static_cast<int>(match.capturedLength()),
                  m_colours.value(match.lastCapturedIndex() - 1).value<QColor>());
}

} // namespace lapidary
