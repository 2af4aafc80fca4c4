#pragma once

#include <filesystem>

namespace lapidary {

/// For a file of the game in a folder.
[[nodiscard]] const char* iconOfFile(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace lapidary
