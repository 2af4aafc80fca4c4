#pragma once

#include "shipping/PackList.h"

#include <QStringList>

#include <filesystem>

namespace lapidary {

/// What the program is called in a packed folder, where it plays the game beside it and does nothing else.
inline constexpr auto playerName = "player";

/// Writes a folder that plays a game on a system without Qt. It must be empty or not there yet, or be one
/// that was packed before, of which only what this writes is replaced. Returns the files whose licence
/// notices were not found. Throws Error, and has then changed nothing.
[[nodiscard]] QStringList packGame(const std::filesystem::path& game, const PackList& list,
                                   const std::filesystem::path& folder);

} // namespace lapidary
