#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lapidary {

/// A value of a JSON file that people write, with its line and with members in the file's order.
struct JsonValue {
    enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

    Kind kind = Kind::Null;
    int line = 1;
    /// Where its text starts and ends, in the file as `decodeText` gives it.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Its name, if it is a member of an object.
    std::string key;
    bool boolean = false;
    double number = 0;
    std::string text;
    /// The elements of an array, or the members of an object.
    std::vector<JsonValue> children;
};

inline constexpr int maxJsonDepth = 64;
inline constexpr std::size_t maxJsonMiB = 4;
inline constexpr std::size_t maxJsonValues = 200'000;
/// Levels and structures hold their voxels, and may be larger.
inline constexpr std::size_t maxLevelMiB = 64;
inline constexpr std::size_t maxLevelValues = 1'000'000;

/// Reads JSON in UTF-8 or, with a byte order mark, UTF-16. Comments, trailing commas and any line endings are
/// allowed. Throws Error as `file:line: cause`.
[[nodiscard]] JsonValue parseJson(std::string_view bytes, const std::string& file,
                                  std::size_t valueLimit = maxJsonValues);

/// Text as a JSON string, with its quotes.
[[nodiscard]] std::string jsonString(std::string_view text);

} // namespace lapidary
