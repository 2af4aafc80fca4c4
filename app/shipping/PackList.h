#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace lapidary {

/// Which of a game's files go to its players. All paths are from the game's folder.
struct PackList {
    std::vector<std::filesystem::path> shipped;
    /// A folder of which nothing ships stands for all in it, and ends in a slash. Hidden files are not
    /// listed.
    std::vector<std::string> leftOut;
    /// The files and folders that `.packignore` leaves out although the game may use them.
    std::set<std::string> usedButIgnored;
};

/// The files that the game uses, as its `.packignore` amends them. Throws Error.
[[nodiscard]] PackList packListOf(const std::filesystem::path& game);

} // namespace lapidary
