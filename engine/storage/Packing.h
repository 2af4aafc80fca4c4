#pragma once

#include "core/Value.h"

/// Values and bytes as they are stored. docs/reference/stored-formats.md describes the format. Reading throws
/// Error, with the cause alone, for bytes that are not in it.

namespace lapidary {

inline constexpr std::size_t maxPackedMiB = 512;

/// How much of the limits has been used, by values that share them.
struct PackedSize {
    std::size_t values = 0;
    std::size_t bytes = 0;
};

/// Throws Error for what could not be read back.
[[nodiscard]] std::string packValue(const Value& value);
[[nodiscard]] std::string packValue(const Value& value, PackedSize& used);
/// What comes before the packed entries of a list.
[[nodiscard]] std::string packedListStart(std::size_t entries);
[[nodiscard]] Value unpackValue(std::string_view bytes);
/// Decompresses and unpacks.
[[nodiscard]] Value unpackCompressed(std::string_view bytes, PackedSize& used);

/// Throws Error if the result would be larger than the limit, for which alone it takes memory.
[[nodiscard]] std::string compress(std::string_view bytes, std::size_t limitMiB = 1024);
/// Refuses, before it takes the memory, what would be larger than the limit.
[[nodiscard]] std::string decompress(std::string_view bytes, std::size_t limit);

/// A checksum, as the signed number that SQLite stores.
[[nodiscard]] std::int64_t checksumOf(std::initializer_list<Value> parts);

} // namespace lapidary
