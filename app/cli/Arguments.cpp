#include "cli/Arguments.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>
#include <cstdio>

namespace lapidary {

Arguments::Arguments(std::span<const Flag> flags, const char* operand, const QStringList& words)
{
    std::vector<std::string> known;
    for (const Flag& flag : flags) {
        const QStringList names = QString::fromLatin1(flag.names).split(u' ');
        m_parser.addOption({names, {}, QString::fromLatin1(flag.value)});
        known.push_back("--" + names.front().toStdString());
    }
    // A mistyped "-seed" should be reported whole, and not as the letters s, e and d.
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!m_parser.parse(QStringList{QString()} + words)) {
        if (m_parser.unknownOptionNames().isEmpty())
            throw UsageError(m_parser.errorText().simplified().toStdString());
        const std::string name = "--" + m_parser.unknownOptionNames().front().toStdString();
        throw UsageError("there is no flag " + inQuotes(name) + suggestion(name, known));
    }
    const QStringList operands = m_parser.positionalArguments();
    const std::vector names = splitWords(operand);
    const auto given = static_cast<std::size_t>(operands.size());
    if (given < names.size() && !names[given].starts_with('['))
        throw UsageError(names[given] + " is missing");
    if (given > names.size())
        throw UsageError("there is one " + splitWords(names.back(), "[]").front() + ", so " +
                         inQuotes(operands[std::ssize(names)].toStdString()) + " is too much");
}

void Arguments::reject(const char* flag, const std::string& wanted) const
{
    throw UsageError("--" + std::string(flag) + " takes " + wanted + ", not " +
                     inQuotes(m_parser.value(QLatin1String(flag)).toStdString()));
}

QString Arguments::path(const char* flag) const
{
    QString value = m_parser.value(QLatin1String(flag));
    if (has(flag) && (value.isEmpty() || value.startsWith(u"--")))
        reject(flag, "the name of a file");
    return value;
}

std::optional<int> Arguments::integer(const char* flag, int low, int high) const
{
    const auto values = numbers(flag, {{static_cast<double>(low), static_cast<double>(high)}}, true);
    return values ? std::optional(static_cast<int>(values->front())) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::seed(const char* flag) const
{
    if (!has(flag))
        return std::nullopt;
    const auto value = parseSeed(m_parser.value(QLatin1String(flag)).trimmed().toStdString());
    if (!value)
        reject(flag, "a whole number that fits 64 bits");
    return value;
}

std::optional<std::vector<double>> Arguments::numbers(const char* flag, std::initializer_list<Bounds> bounds,
                                                      bool whole) const
{
    if (!has(flag))
        return std::nullopt;
    static const QRegularExpression separator(QStringLiteral("[,xX\u00D7]"));
    const QStringList parts = m_parser.value(QLatin1String(flag)).split(separator);

    std::vector<double> values;
    std::string ranges;
    bool fits = static_cast<std::size_t>(parts.size()) == bounds.size();
    for (const Bounds& bound : bounds) {
        bool valid = false;
        const double value =
            values.emplace_back(parts.value(static_cast<qsizetype>(values.size())).toDouble(&valid));
        fits = fits && valid && value >= bound.low && value <= bound.high &&
               (!whole || value == std::floor(value));
        ranges += (ranges.empty() ? "" : ", ") + numberText(bound.low) + " to " + numberText(bound.high);
    }
    const std::string kind = whole ? "whole number" : "number";
    if (!fits)
        reject(flag, bounds.size() == 1 ? "a " + kind + " from " + ranges
                                        : std::to_string(bounds.size()) + " " + kind + "s (" + ranges + ")");
    return values;
}

void printText(const std::string& text)
{
    if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0)
        throw Error("the result cannot be written to standard output");
}

void printJson(const QJsonObject& object)
{
    printText(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n');
}

} // namespace lapidary
