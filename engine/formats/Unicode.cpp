#include "formats/Unicode.h"

#include "core/Error.h"

#include <algorithm>
#include <array>
#include <bit>

namespace lapidary {
namespace {

/// A lone surrogate or an odd last byte becomes invalid UTF-8, which is then reported with its line.
std::string fromUtf16(std::string_view bytes, bool bigEndian)
{
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (isHighSurrogate(code) && at + 3 < bytes.size() && isLowSurrogate(unit(at + 2))) {
            at += 2;
            code = joinSurrogates(code, unit(at));
        }
        appendUtf8(text, code);
    }
    return bytes.size() % 2 == 0 ? text : text + '\xFF';
}

/// The length of the character that `text` starts with, or 0 if it is not valid UTF-8 text.
std::size_t characterLength(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0)
        return lead == 0 ? 0 : 1;
    if (length == 1 || length > 4 || length > text.size())
        return 0;
    char32_t code = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        const auto next = static_cast<unsigned char>(text[i]);
        if ((next & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (next & 0x3FU);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    return code >= least[length] && code <= 0x10FFFF && !isHighSurrogate(code) && !isLowSurrogate(code)
               ? length
               : 0;
}

} // namespace

void appendUtf8(std::string& text, char32_t code)
{
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int trailing = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>((0xFF80U >> trailing & 0xFF) | code >> (6 * trailing));
    for (int i = trailing - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

std::string decodeText(std::string_view bytes, const std::string& file)
{
    std::string converted;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        converted = fromUtf16(bytes, bytes.front() == '\xFE');
        bytes = converted;
    }
    while (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);

    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        std::size_t length = characterLength(bytes);
        if (length == 0) {
            throw Error(file, static_cast<int>(std::ranges::count(text, '\n')) + 1,
                        "this is not UTF-8 text; save the file as UTF-8");
        }
        if (bytes.front() == '\r') {
            text += '\n';
            length = bytes.starts_with("\r\n") ? 2 : 1;
        } else {
            text += bytes.substr(0, length);
        }
        bytes.remove_prefix(length);
    }
    return text;
}

} // namespace lapidary
