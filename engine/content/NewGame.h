#pragma once

#include <filesystem>
#include <string>

namespace lapidary {

/// The largest file that is copied into a new or a packed game.
inline constexpr std::size_t maxCopiedMiB = 1024;

/// Copies a game into a folder that is empty or not there yet, under a name and an id of its own. It adds the
/// schemas and the Lua annotations from `support`, with the settings by which editors find them. Throws
/// Error, and then leaves nothing behind.
void createGame(const std::filesystem::path& from, const std::filesystem::path& folder,
                const std::string& name, const std::filesystem::path& support);

} // namespace lapidary
