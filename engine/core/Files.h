#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace lapidary {

/// A path as UTF-8, for messages.
[[nodiscard]] std::string pathText(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path pathFromText(std::string_view utf8);
/// With its dot, in lower case.
[[nodiscard]] std::string extensionOf(const std::filesystem::path& path);
/// Whether it is named as a PNG or a JPEG.
[[nodiscard]] bool isBitmap(const std::filesystem::path& path);

/// Throws Error if a file of this many bytes exceeds the limit.
void checkFileSize(const std::filesystem::path& path, std::uintmax_t size, std::size_t limitMiB);

/// The bytes of a regular file. Throws Error if it cannot be read, or before reading if it exceeds the limit.
[[nodiscard]] std::string readFile(const std::filesystem::path& path, std::size_t limitMiB);

/// Why the last call of the C library on a file has failed.
[[nodiscard]] std::error_code lastFileError();
/// Whether its mode lets nobody write to it. That holds for root too.
[[nodiscard]] bool isReadOnly(const std::filesystem::path& path);
/// Whether two paths lead to one file, which need not exist yet.
[[nodiscard]] bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other);

/// Replaces a file in one step, so that a failure leaves the old one whole. It keeps its mode. Throws Error,
/// also if it is read-only.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);
/// The last step of that: gives a finished draft its name once its bytes are on the disk. Throws Error.
void moveIntoPlace(const std::filesystem::path& draft, const std::filesystem::path& path);

/// With its parents, unless it is there. Throws Error.
void makeFolder(const std::filesystem::path& path);

} // namespace lapidary
