#pragma once

#include <string>
#include <string_view>

namespace lapidary {

/// A text file's bytes as UTF-8 with `\n` line endings and no byte order mark. It may be UTF-8, or UTF-16
/// with a mark. Throws Error as `file:line: cause` for anything else.
[[nodiscard]] std::string decodeText(std::string_view bytes, const std::string& file);

void appendUtf8(std::string& text, char32_t code);

constexpr bool isHighSurrogate(char32_t code)
{
    return code >= 0xD800 && code < 0xDC00;
}
constexpr bool isLowSurrogate(char32_t code)
{
    return code >= 0xDC00 && code < 0xE000;
}
constexpr char32_t joinSurrogates(char32_t high, char32_t low)
{
    return 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF);
}

} // namespace lapidary
