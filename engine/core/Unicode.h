#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lapidary {

/// A text file's bytes as UTF-8 with `\n` line endings and no byte order mark. A mark gives the encoding, and
/// without one it is UTF-8. Throws Error, with the line, for bytes that are not text in that encoding.
[[nodiscard]] std::string decodeText(std::string_view bytes, const std::string& file);

/// Nothing if the text has half of a surrogate pair.
[[nodiscard]] std::optional<std::string> utf8FromUtf16(std::u16string_view text);

/// The key by which names are compared: composed (NFC) and case-folded, in any script. It is for lookups
/// only, and is never stored or shown.
[[nodiscard]] std::string foldCase(std::string_view name);

/// Whether two names differ only in letter case or in how their accents are encoded.
[[nodiscard]] bool sameName(std::string_view a, std::string_view b);

/// What the groups of a regular expression capture where it first matches in a text. Empty if it does not.
/// Throws Error if it is no expression, or takes too long.
[[nodiscard]] std::vector<std::string> matchGroups(std::string_view pattern, std::string_view text);

/// CLDR's plural forms, in its order.
inline constexpr std::array pluralForms{"zero", "one", "two", "few", "many", "other"};
/// The form that a language, such as `pt_BR`, takes for a whole number, as a count or as a place in an order.
[[nodiscard]] std::string pluralFormOf(const std::string& language, int number, bool isOrdinal = false);

} // namespace lapidary
