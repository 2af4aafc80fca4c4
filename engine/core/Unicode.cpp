#include "core/Unicode.h"

#include "core/Error.h"
#include "core/Text.h"

#include <algorithm>
#include <array>
#include <memory>
#include <unicode/normalizer2.h>
#include <unicode/plurrule.h>
#include <unicode/regex.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ustring.h>

namespace lapidary {

namespace {

bool isAscii(char letter)
{
    return static_cast<unsigned char>(letter) < 0x80;
}

void unifyLineEndings(std::string& text)
{
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n')
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(kept);
}

} // namespace

std::string decodeText(std::string_view bytes, const std::string& file)
{
    UErrorCode status = U_ZERO_ERROR;
    const char* marked = ucnv_detectUnicodeSignature(
        bytes.empty() ? "" : bytes.data(), static_cast<std::int32_t>(std::min<std::size_t>(bytes.size(), 4)),
        nullptr, &status);
    const icu::LocalUConverterPointer from(ucnv_open(marked ? marked : "UTF-8", &status));

    ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);

    std::u16string units(bytes.size() + 1, u'\0');
    char16_t* end = units.data();
    const char* next = bytes.empty() ? "" : bytes.data();
    ucnv_toUnicode(from.getAlias(), &end, units.data() + units.size(), &next, next + bytes.size(), nullptr, 1,
                   &status);
    std::string text = utf8FromUtf16({units.data(), end}).value_or("");

    while (text.starts_with("\xEF\xBB\xBF"))
        text.erase(0, 3);
    unifyLineEndings(text);
    if (const std::size_t zero = text.find('\0'); U_FAILURE(status) != 0 || zero != std::string::npos) {
        const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, zero), '\n');
        throw Error(file, static_cast<int>(line), "this is not UTF-8 text; save the file as UTF-8",
                    Diagnostic::Code::Syntax);
    }
    return text;
}

std::optional<std::string> utf8FromUtf16(std::u16string_view text)
{
    std::int32_t length = 0;
    UErrorCode status = U_ZERO_ERROR;
    u_strToUTF8(nullptr, 0, &length, text.data(), static_cast<std::int32_t>(text.size()), &status);
    if (status == U_INVALID_CHAR_FOUND)
        return std::nullopt;
    std::string bytes(static_cast<std::size_t>(length), '\0');
    status = U_ZERO_ERROR;
    u_strToUTF8(bytes.data(), length, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
    return bytes;
}

std::string foldCase(std::string_view name)
{
    // Rules look names up in every tick, and nearly all are ASCII.
    if (std::ranges::all_of(name, isAscii))
        return lowerCase(name);
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2& composer = *icu::Normalizer2::getNFCInstance(status);
    const icu::UnicodeString composed = composer.normalize(icu::UnicodeString::fromUTF8(name), status);
    // Simple folding, as file systems do it, keeps "Maße" and "Masse" apart.
    icu::UnicodeString folded;
    for (std::int32_t at = 0; at < composed.length(); at = composed.moveIndex32(at, 1))
        folded.append(u_foldCase(composed.char32At(at), U_FOLD_CASE_DEFAULT));
    std::string key;
    return composer.normalize(folded, status).toUTF8String(key);
}

bool sameName(std::string_view a, std::string_view b)
{
    const auto [left, right] = std::ranges::mismatch(a, b, {}, lowerLetter, lowerLetter);
    if (left == a.end() || right == b.end())
        return left == a.end() && right == b.end();
    // No accent that follows can make two different ASCII letters the same.
    return !(isAscii(*left) && isAscii(*right)) && foldCase(a) == foldCase(b);
}

std::vector<std::string> matchGroups(std::string_view pattern, std::string_view text)
{
    UErrorCode status = U_ZERO_ERROR;
    const auto subject = icu::UnicodeString::fromUTF8(text);
    icu::RegexMatcher matcher(icu::UnicodeString::fromUTF8(pattern), 0, status);
    if (U_FAILURE(status) != 0)
        throw Error(inQuotes(pattern) + " is not a regular expression");
    matcher.setTimeLimit(10, status);
    std::vector<std::string> groups(matcher.reset(subject).find(status) != 0 ? matcher.groupCount() : 0);
    if (U_FAILURE(status) != 0)
        throw Error("the regular expression " + inQuotes(pattern) + " takes too long");
    for (int group = 0; std::string & found : groups)
        matcher.group(++group, status).toUTF8String(found);
    return groups;
}

std::string pluralFormOf(const std::string& language, int number, bool isOrdinal)
{
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(
        language.c_str(), isOrdinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL, status));
    std::string form;
    return rules ? rules->select(number).toUTF8String(form) : "other";
}

} // namespace lapidary
