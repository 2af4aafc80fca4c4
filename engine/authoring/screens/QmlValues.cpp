#include "authoring/screens/QmlValues.h"

#include "authoring/document/Forms.h"
#include "authoring/screens/QmlTokens.h"
#include "core/Text.h"
#include "formats/Json.h"
#include "formats/tiled/JsonVocabulary.h"

#include <charconv>

namespace lapidary {
namespace {

constexpr std::string_view scaleSuffix = " * Theme.scale";

/// By FormattedValue::Format: what stands before and after the operand.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> formatCalls{
    {{"", ""},
     {"Format.number(", ", 0)"},
     {"Format.number(", ", 1)"},
     {"Format.number(", ", 2)"},
     {"Format.percent(", ")"},
     {"Format.time(", ")"}}};

std::optional<double> numberIn(std::string_view text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

std::optional<std::string> textIn(std::string_view source)
{
    try {
        return source.starts_with('"') ? std::optional(parseJson(source, {}).text) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string trimmedPart(std::string_view source, std::size_t begin, std::size_t end)
{
    const std::string_view part = source.substr(begin, end - begin);
    const std::size_t first = part.find_first_not_of(" \t\n");
    return first == std::string::npos
               ? ""
               : std::string(part.substr(first, part.find_last_not_of(" \t\n") + 1 - first));
}

/// The offsets of the signs that lie outside all brackets. Nothing if the brackets do not match.
std::optional<std::vector<std::size_t>> outerSigns(std::string_view source)
{
    std::vector<std::size_t> signs;
    int depth = 0;
    for (const QmlToken& token : lenientQmlTokens(source)) {
        depth -= static_cast<int>(token.is(")") || token.is("]") || token.is("}"));
        if (depth < 0)
            return std::nullopt;
        for (std::size_t at = token.begin;
             depth == 0 && token.kind == QmlToken::Kind::Sign && at < token.end(); ++at)
            signs.push_back(at);
        depth += static_cast<int>(token.is("(") || token.is("[") || token.is("{"));
    }
    return depth == 0 ? std::optional(signs) : std::nullopt;
}

/// What a source has between a start and an end, if it has those and that is whole.
std::optional<std::string> between(std::string_view source, std::string_view start, std::string_view end)
{
    if (!source.starts_with(start) || !source.substr(start.size()).ends_with(end))
        return std::nullopt;
    const std::string_view inner = source.substr(start.size(), source.size() - start.size() - end.size());
    return outerSigns(inner) ? std::optional(std::string(inner)) : std::nullopt;
}

} // namespace

QmlLiteral QmlLiteral::of(const std::string& source)
{
    constexpr std::string_view call = "qsTr(";
    const std::string_view whole = source;
    if (source == "true" || source == "false")
        return {Kind::Flag, 0, source};
    if (const auto number = numberIn(whole))
        return {Kind::Number, *number};
    if (const auto length = whole.ends_with(scaleSuffix)
                                ? numberIn(whole.substr(0, whole.size() - scaleSuffix.size()))
                                : std::nullopt)
        return {Kind::Length, *length};
    const bool isTranslated = whole.starts_with(call) && whole.ends_with(')');
    if (const auto text =
            textIn(isTranslated ? whole.substr(call.size(), whole.size() - call.size() - 1) : whole))
        return {isTranslated ? Kind::Translated : Kind::Text, 0, *text};
    return {};
}

std::string QmlLiteral::source() const
{
    if (kind == Kind::Number || kind == Kind::Length)
        return plainNumber(number) + std::string(kind == Kind::Length && number != 0 ? scaleSuffix : "");
    if (kind == Kind::Flag || kind == Kind::Expression)
        return text;
    return kind == Kind::Translated ? "qsTr(" + jsonString(text) + ')' : jsonString(text);
}

ConditionalValue ConditionalValue::of(const std::string& source)
{
    ConditionalValue value{{}, source};
    // Writing it again would lose its layout or its comments.
    if (source.find('\n') != std::string::npos || source.find("/*") != std::string::npos ||
        source.find("=>") != std::string::npos)
        return value;
    std::size_t start = 0;
    std::optional<std::size_t> mark;
    for (const std::size_t at : outerSigns(source).value_or(std::vector<std::size_t>())) {
        const bool asks = source[at] == '?' && source[at + 1] != '?' && source[at + 1] != '.' &&
                          (at == 0 || source[at - 1] != '?');
        if (asks && mark)
            return {{}, source};
        if (asks) {
            mark = at;
        } else if (source[at] == ':' && mark) {
            value.cases.push_back({trimmedPart(source, start, *mark), trimmedPart(source, *mark + 1, at)});
            start = at + 1;
            mark.reset();
        }
    }
    value.otherwise = trimmedPart(source, start, source.size());
    return value;
}

std::string ConditionalValue::source() const
{
    std::string text;
    for (const Case& one : cases)
        text += one.condition + " ? " + one.value + " : ";
    return text + otherwise;
}

Condition Condition::of(const std::string& source)
{
    for (const std::size_t at : outerSigns(source).value_or(std::vector<std::size_t>())) {
        const std::size_t end = std::min(source.find_first_not_of("<>=!", at), source.size());
        const std::string test = source.substr(at, end - at);
        const std::string value = trimmedPart(source, end, source.size());
        if (isAmong(test, " < <= > >= === !== ") &&
            QmlLiteral::of(value).kind != QmlLiteral::Kind::Expression)
            return {trimmedPart(source, 0, at), test, value};
    }
    return source.starts_with('!') ? Condition{source.substr(1), "!"} : Condition{source};
}

std::string Condition::source() const
{
    return value.empty() ? test + operand : operand + ' ' + test + ' ' + value;
}

FormattedValue FormattedValue::of(const std::string& source)
{
    FormattedValue value{source};
    const std::size_t call = source.find("\").arg(");
    if (const QmlLiteral wording =
            QmlLiteral::of(call == std::string::npos ? "" : source.substr(0, call + 2));
        wording.kind == QmlLiteral::Kind::Translated) {
        if (const std::optional inner = between(source.substr(call + 2), ".arg(", ")"))
            value = {*inner, Format::Plain, wording.text};
    }
    for (std::size_t format = 1; format < formatCalls.size(); ++format) {
        if (const std::optional inner =
                between(value.operand, formatCalls[format].first, formatCalls[format].second))
            return {*inner, static_cast<Format>(format), value.wording};
    }
    return value;
}

std::string FormattedValue::source() const
{
    const auto& [start, end] = formatCalls[static_cast<std::size_t>(format)];
    const std::string formatted = std::string(start) + operand + std::string(end);
    return wording.empty() ? formatted : "qsTr(" + jsonString(wording) + ").arg(" + formatted + ')';
}

RangedValue RangedValue::of(const std::string& source)
{
    const bool isLength = source.ends_with(scaleSuffix);
    const std::optional inner =
        between(source.substr(0, source.size() - (isLength ? scaleSuffix.size() : 0)), "Format.range(", ")");
    RangedValue value{inner.value_or(""), {}, isLength};
    for (std::size_t comma = value.operand.rfind(','); value.ends.size() < 4;
         comma = value.operand.rfind(',')) {
        const std::optional end = comma == std::string::npos
                                      ? std::nullopt
                                      : numberIn(trimmedPart(value.operand, comma + 1, value.operand.size()));
        if (!end)
            return {source};
        value.ends.insert(value.ends.begin(), *end);
        value.operand.erase(comma);
    }
    return value;
}

std::string RangedValue::source() const
{
    std::string arguments = operand;
    for (const double end : ends)
        arguments += ", " + plainNumber(end);
    return ends.empty() ? operand
                        : "Format.range(" + arguments + ')' + std::string(isLength ? scaleSuffix : "");
}

} // namespace lapidary
