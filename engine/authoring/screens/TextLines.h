#pragma once

#include <string>
#include <string_view>

namespace lapidary {

// The lines of a source text, by offsets into it.

[[nodiscard]] std::size_t startOfLine(std::string_view text, std::size_t at);
/// Up to the line break.
[[nodiscard]] std::string_view restOfLine(std::string_view text, std::size_t at);
[[nodiscard]] std::string indentAt(std::string_view text, std::size_t at);
/// Whether only blanks come before an offset on its line.
[[nodiscard]] bool startsLine(std::string_view text, std::size_t at);
/// QML with one indent in place of another on each line but the first. A string of several lines stays as it
/// is.
[[nodiscard]] std::string reindented(std::string_view source, std::string_view from, std::string_view to);

} // namespace lapidary
