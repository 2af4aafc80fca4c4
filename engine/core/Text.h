#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lapidary {

/// Lowers ASCII letters, whatever the locale.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// In double quotes, on one line, and cut short if it is long: for repeating a user's text in a message.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// The shortest decimal text that reads back as the same number, whatever the locale.
[[nodiscard]] std::string numberText(double value);

/// A whole number of 64 bits, signed or not.
[[nodiscard]] std::optional<std::uint64_t> parseSeed(std::string_view text);

/// `; did you mean "x"?` for the nearest of `names`, or nothing if none is near.
[[nodiscard]] std::string suggestion(std::string_view typo, std::span<const std::string> names);

} // namespace lapidary
