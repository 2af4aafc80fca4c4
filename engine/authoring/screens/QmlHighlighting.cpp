#include "authoring/screens/QmlHighlighting.h"

#include "authoring/screens/QmlTokens.h"
#include "core/Text.h"

#include <optional>
#include <span>

namespace lapidary {
namespace {

/// Whether a name is a part of the dotted name before a colon, other than the colon of `? :`.
std::vector<bool> findKeys(std::span<const QmlToken> tokens)
{
    std::vector<bool> isKey(tokens.size());
    for (std::size_t end = 1; end < tokens.size(); ++end) {
        if (!tokens[end].is(":") || tokens[end - 1].kind != QmlToken::Kind::Name)
            continue;
        std::size_t first = end - 1;
        while (first >= 2 && tokens[first - 1].is(".") && tokens[first - 2].kind == QmlToken::Kind::Name)
            first -= 2;
        if (first > 0 && (tokens[first - 1].is("?") || tokens[first - 1].is(".")))
            continue;
        for (; first < end; ++first)
            isKey[first] = true;
    }
    return isKey;
}

std::optional<QmlHighlighting::Style> styleOfToken(const QmlToken& token)
{
    using Style = QmlHighlighting::Style;
    if (token.kind == QmlToken::Kind::Literal)
        return isNameLetter(token.text.front()) || token.text.front() == '.' ? Style::Number : Style::Text;
    if (token.kind != QmlToken::Kind::Name)
        return {};
    if (isAmong(token.text,
                " alias as break case component const default else false for function if import let "
                "new null of pragma property readonly required return signal switch true var while "))
        return Style::Keyword;
    return lowerLetter(token.text.front()) != token.text.front() ? std::optional(Style::Type) : std::nullopt;
}

} // namespace

QmlHighlighting::QmlHighlighting(std::string_view line, bool startsInComment)
{
    // A name on a further line is a token unless this line leaves something open.
    const std::string opening = startsInComment ? "/* " : "";
    const std::string text = opening + std::string(line) + "\n_";
    const std::vector tokens = lenientQmlTokens(text);
    const std::vector isKey = findKeys(tokens);
    const auto add = [&](std::size_t begin, std::size_t end, Style style) {
        begin = std::max(begin, opening.size()) - opening.size();
        end = std::min(end - opening.size(), line.size());
        if (begin < end)
            spans.push_back({begin, end, style});
    };

    std::size_t done = 0;
    for (std::size_t index = 0; index < tokens.size(); done = tokens[index++].end()) {
        const QmlToken& token = tokens[index];
        const std::string_view gap = std::string_view(text).substr(done, token.begin - done);
        if (const std::size_t first = gap.find_first_not_of(" \t\n");
            first != std::string_view::npos &&
            (gap.substr(first, 2) == "//" || gap.substr(first, 2) == "/*")) {
            add(done + first, token.begin, Style::Comment);
            endsInComment = token.kind == QmlToken::Kind::End && gap.rfind("/*") != std::string_view::npos &&
                            gap.find("*/", gap.rfind("/*") + 2) == std::string_view::npos;
        }
        if (const auto style = isKey[index] ? Style::Key : styleOfToken(token))
            add(token.begin, token.end(), *style);
    }
}

} // namespace lapidary
