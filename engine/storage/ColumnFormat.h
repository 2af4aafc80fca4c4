#pragma once

#include "sim/Terrain.h"
#include "storage/Placeholders.h"

namespace lapidary {

/// The blocks of a column as they are stored. Each column names its own, so none depends on another's bytes.
struct PackedColumn {
    /// A packed list of names with their states.
    std::string palette;
    /// Compressed: an index into the palette for each cell.
    std::string cells;
};

[[nodiscard]] PackedColumn packColumn(const SectionStack& sections, const BlockTable& blocks);

/// Validates a stored column now, and throws Error with the cause. The blocks are unpacked when they are
/// asked for, by which time the game must have stopped changing.
[[nodiscard]] BlocksOnDemand unpackColumn(PackedColumn column, Placeholders& names,
                                          std::shared_ptr<const Game> game);

} // namespace lapidary
