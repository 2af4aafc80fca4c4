#include "sim/rules/LuaText.h"

#include "core/Text.h"

#include <algorithm>

namespace lapidary {
namespace {

/// The length of the `[[...]]` or `[=[...]=]` that the text starts with, or 0.
std::size_t longBracket(std::string_view text)
{
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[')
        return 0;
    const std::string closing = ']' + std::string(second - 1, '=') + ']';
    const std::size_t end = text.find(closing, second);
    return end == std::string_view::npos ? text.size() : end + closing.size();
}

std::size_t quotedLength(std::string_view text)
{
    std::size_t at = 1;
    while (at < text.size() && text[at] != text.front())
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

std::size_t commentLength(std::string_view text)
{
    const std::size_t bracket = longBracket(text.substr(2));
    return bracket > 0 ? 2 + bracket : std::min(text.find('\n'), text.size());
}

/// Adds the token that the text starts with, if it starts with one. Returns how much it has read.
std::size_t scan(std::string_view text, int line, std::vector<LuaToken>& tokens)
{
    const char first = text.front();
    if (text.starts_with("--"))
        return commentLength(text);
    if (first == '"' || first == '\'') {
        const std::size_t length = quotedLength(text);
        tokens.push_back(
            {LuaToken::Kind::String, text.substr(1, std::max<std::size_t>(length, 2) - 2), line});
        return length;
    }
    if (const std::size_t length = longBracket(text))
        return length;
    if (static_cast<unsigned char>(first) <= ' ')
        return 1;
    const auto word = static_cast<std::size_t>(std::ranges::find_if_not(text, isNameLetter) - text.begin());
    const std::size_t length =
        word > 0 ? word : 1 + (text.starts_with("..") || text.starts_with("==") ? 1 : 0);
    tokens.push_back({word > 0 && first > '9' ? LuaToken::Kind::Name : LuaToken::Kind::Other,
                      text.substr(0, length), line});
    return length;
}

} // namespace

std::vector<LuaToken> luaTokens(std::string_view source)
{
    std::vector<LuaToken> tokens;
    for (int line = 1; !source.empty();) {
        const std::size_t length = scan(source, line, tokens);
        line += static_cast<int>(std::ranges::count(source.substr(0, length), '\n'));
        source.remove_prefix(length);
    }
    return tokens;
}

std::string withOwnOperators(std::string_view source)
{
    std::string text;
    const char* copied = source.data();
    for (const LuaToken& token : luaTokens(source)) {
        if (token.is("^") || token.is("#")) {
            text.append(copied, token.text.data()).append(token.is("^") ? "^__power^" : " __length^");
            copied = token.text.data() + 1;
        }
    }
    return text.append(copied, source.data() + source.size());
}

} // namespace lapidary
