#pragma once

#include <filesystem>
#include <vector>

namespace lapidary {

/// The files that a game uses as it plays: all that loading it reads, the kinds of file that belong in
/// `assets` and `screens`, and whatever its data and its screens name. Each path starts with `folder`.
[[nodiscard]] std::vector<std::filesystem::path> filesUsedBy(const std::filesystem::path& folder);

} // namespace lapidary
