#include "shipping/IgnoreRules.h"

#include <algorithm>

namespace lapidary {
namespace {

/// The regular expression for one name of a path.
QString expressionOfName(const QString& glob)
{
    static const QRegularExpression token(
        QStringLiteral(R"(\\(.)|\[([!^]?)(\]?(?:\[:\w+:\]|\\.|[^\]])*)\]|\*+|.)"));
    QString expression;
    for (const QRegularExpressionMatch& match : token.globalMatch(glob)) {
        if (match.hasCaptured(1))
            expression += QRegularExpression::escape(match.captured(1));
        else if (!match.captured(3).isEmpty())
            expression +=
                QLatin1String(match.captured(2).isEmpty() ? "(?!/)[" : "(?!/)[^") + match.captured(3) + u']';
        else if (match.captured().startsWith(u'*'))
            expression += QLatin1String("[^/]*");
        else
            expression += match.captured() == u"?" ? QStringLiteral("[^/]")
                                                   : QRegularExpression::escape(match.captured());
    }
    return expression;
}

QString expressionOfPattern(const QString& pattern)
{
    // Without a slash, it matches at any depth.
    QString expression = pattern.contains(u'/') ? QString() : QStringLiteral("(?:.*/)?");
    const QStringList names = pattern.split(u'/', Qt::SkipEmptyParts);
    for (const QString& name : names) {
        const bool isLast = &name == &names.back();
        if (name == u"**")
            expression += QLatin1String(isLast ? ".+" : "(?:.*/)?");
        else
            expression += expressionOfName(name) + QLatin1String(isLast ? "" : "/");
    }
    return QRegularExpression::anchoredPattern(expression);
}

} // namespace

IgnoreRules::IgnoreRules(const QString& text)
{
    static const QRegularExpression trailingSpaces(QStringLiteral(R"((?<!\\) +$)"));
    for (QString line : text.split(u'\n')) {
        line.remove(trailingSpaces);
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        Rule rule{{}, line.startsWith(u'!'), line.endsWith(u'/')};
        rule.pattern.setPattern(
            expressionOfPattern(line.chopped(rule.onlyFolders ? 1 : 0).mid(rule.isNegated ? 1 : 0)));
        // As in Git, a pattern that makes no sense matches nothing.
        if (rule.pattern.isValid())
            m_rules.push_back(rule);
    }
}

std::optional<bool> IgnoreRules::ignores(const QString& path, bool isFolder) const
{
    const auto last = std::find_if(m_rules.rbegin(), m_rules.rend(), [&](const Rule& rule) {
        return (isFolder || !rule.onlyFolders) && rule.pattern.match(path).hasMatch();
    });
    return last == m_rules.rend() ? std::nullopt : std::optional(!last->isNegated);
}

} // namespace lapidary
