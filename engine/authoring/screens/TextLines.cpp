#include "authoring/screens/TextLines.h"

#include "authoring/screens/QmlTokens.h"

namespace lapidary {

std::size_t startOfLine(std::string_view text, std::size_t at)
{
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::string_view restOfLine(std::string_view text, std::size_t at)
{
    return text.substr(at, text.find('\n', at) - at);
}

std::string indentAt(std::string_view text, std::size_t at)
{
    const std::size_t start = startOfLine(text, at);
    return std::string(text.substr(start, text.find_first_not_of(" \t", start) - start));
}

bool startsLine(std::string_view text, std::size_t at)
{
    return startOfLine(text, at) + indentAt(text, at).size() == at;
}

std::string reindented(std::string_view source, std::string_view from, std::string_view to)
{
    const std::vector tokens = lenientQmlTokens(source);
    auto token = tokens.begin();
    std::string lines;
    for (std::size_t at = 0; at < source.size(); ++at) {
        lines += source[at];
        while (token->kind != QmlToken::Kind::End && token->end() <= at)
            ++token;
        const bool isInString = token->kind == QmlToken::Kind::Literal && token->begin <= at;
        if (source[at] != '\n' || isInString || restOfLine(source, at + 1).empty())
            continue;
        lines += to;
        at += source.substr(at + 1).starts_with(from) ? from.size() : 0;
    }
    return lines;
}

} // namespace lapidary
