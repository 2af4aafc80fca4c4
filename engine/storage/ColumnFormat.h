#pragma once

#include "sim/Terrain.h"
#include "storage/Placeholders.h"

namespace lapidary {

/// An edited column as it is stored. Each names its own blocks, so none depends on another's bytes.
struct StoredColumn {
    ColumnPos pos;
    std::uint64_t hash = 0;
    /// A packed list of names with their states. An empty name leaves a cell as the level has it.
    std::string palette = {};
    /// Compressed: an index into the palette for each cell.
    std::string cells = {};
};

/// In a level, only the cells that differ from its ground are stored, so that the rest follow an update.
[[nodiscard]] StoredColumn packColumn(ColumnPos pos, const EditedColumn& column, const ColumnSource& source,
                                      bool isInLevel);

[[nodiscard]] Value columnsToValue(std::span<const StoredColumn> columns);
[[nodiscard]] std::vector<StoredColumn> columnsFromValue(const Value& columns);

// These validate a stored column now, and throw Error with the cause. The blocks are unpacked when they are
// asked for, by which time the game must have stopped changing.

/// A column of an endless world.
[[nodiscard]] EditedColumn unpackColumn(StoredColumn column, Placeholders& names,
                                        std::shared_ptr<const Game> game);
struct LevelColumn {
    EditedColumn column;
    /// As it would be stored now. Unlike `packColumn`, it keeps the edits that the present ground hides by
    /// having the same blocks.
    StoredColumn restated;
};
/// A column of a level, laid over its present ground. Format 1 stored such columns whole, and for one of
/// those `wholeOver` is the ground that it had. Otherwise it is null.
[[nodiscard]] LevelColumn unpackLevelColumn(StoredColumn column, Placeholders& names,
                                            std::shared_ptr<const ColumnSource> source,
                                            const ColumnSource* wholeOver);

} // namespace lapidary
