#pragma once

#include <string>

namespace lapidary {

/// The errors of these functions give the cause without a file's name.

enum class Compression : unsigned char { None, Zlib, Gzip, Zstd };

std::string compressAs(Compression method, std::string_view bytes);

/// Throws Error if the bytes are damaged, or as soon as they unpack to more than `limit`. Zlib and Gzip each
/// read both.
std::string unpack(Compression method, std::string_view bytes, std::size_t limit);

std::string toBase64(std::string_view bytes);

/// White space does not count. Throws Error.
std::string fromBase64(std::string_view text);

} // namespace lapidary
