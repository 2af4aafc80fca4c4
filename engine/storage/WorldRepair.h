#pragma once

#include "storage/WorldTables.h"

/// How a damaged world falls back on its last good copy. Each step adds a notice of what it has done, and
/// keeps the damaged bytes.

namespace lapidary {

/// A world's last good copy, if it has one and that is sound.
[[nodiscard]] std::unique_ptr<WorldTables> openLastGood(const std::filesystem::path& path);

/// Opens a world's file and holds it. The last good copy takes the place of a damaged file, unless the file
/// has a later state that is whole. Throws Error if there is nothing to open.
[[nodiscard]] std::unique_ptr<WorldTables> openRepaired(const std::filesystem::path& path,
                                                        std::vector<std::string>& notices);

/// Moves the damaged ones of `columns` aside, and takes each from the last good copy if that has it.
void repairColumns(WorldTables& tables, const std::filesystem::path& path, WorldTables::Columns& columns,
                   std::vector<std::string>& notices);

} // namespace lapidary
