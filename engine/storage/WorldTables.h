#pragma once

#include "storage/Database.h"
#include "storage/StoredState.h"

#include <set>

namespace lapidary {

/// The tables of a world's file: labels, and slots that each hold a state and its columns.
/// docs/reference/stored-formats.md describes them. Failures throw Error, and changes belong in a transaction
/// of the database.
class WorldTables {
public:
    static constexpr int applicationId = 0x4C617057;

    /// `Previous` and `Resumable` are overlays: they hold only the columns that differ from those of
    /// `Latest`.
    enum class Slot : std::uint8_t { Latest = 0, Checkpoint = 1, Previous = 3, Resumable = 4 };
    struct Columns {
        std::vector<StoredColumn> valid;
        std::vector<ColumnPos> damaged;
        /// Where an overlay differs from `Latest`.
        std::vector<ColumnPos> overlaid;
    };

    WorldTables(const std::filesystem::path& path, Database::Access access);

    /// Nothing if it has none of that name.
    [[nodiscard]] Value label(const char* name);
    void setLabel(const std::string& name, const Value& value);

    [[nodiscard]] bool has(Slot slot);
    /// The compressed state, or nothing if it is absent or damaged.
    [[nodiscard]] std::optional<std::string> validState(Slot slot);
    /// Kept levels lie in slots of their own, whose numbers are their keys.
    [[nodiscard]] std::set<std::int64_t> keptLevelKeys();
    [[nodiscard]] std::optional<std::string> validKeptLevel(std::int64_t key);
    [[nodiscard]] Columns columns(Slot slot);
    [[nodiscard]] std::optional<StoredColumn> validColumn(Slot slot, ColumnPos pos);
    /// Whether nothing is damaged that the latest state needs.
    [[nodiscard]] bool isSound();

    void putState(Slot slot, const Value& compressed);
    void putKeptLevel(std::int64_t key, const Value& compressed);
    void removeKeptLevel(std::int64_t key);
    /// In an overlay, a column without a palette says that there is none.
    void putColumn(Slot slot, const StoredColumn& column);
    void removeColumn(Slot slot, ColumnPos pos);
    /// Copies a column of `Latest`, or its absence, into an overlay that does not have it yet.
    void copyColumn(ColumnPos pos, Slot overlay);
    void copyState(Slot from, Slot to);
    void copyColumns(Slot from, Slot to);
    void clear(Slot slot);
    /// Moves a damaged column of `Latest` to the table `damaged_columns`.
    void setAside(ColumnPos pos);

    Database database;

private:
    [[nodiscard]] std::optional<std::string> validRow(std::int64_t slot);
    void putRow(std::int64_t slot, const Value& compressed);
    /// From the index alone, so that a damaged page costs only the columns on it.
    [[nodiscard]] std::vector<ColumnPos> positions(Slot slot);
};

} // namespace lapidary
