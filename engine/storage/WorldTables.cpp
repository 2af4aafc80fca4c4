#include "storage/WorldTables.h"

#include "storage/Packing.h"

namespace lapidary {
namespace {

constexpr Database::Kind worldKind{"world", WorldTables::applicationId, stateFormat, R"(
    CREATE TABLE labels (name BLOB PRIMARY KEY, value);
    CREATE TABLE states (slot INTEGER PRIMARY KEY, checksum INTEGER, data BLOB);
    CREATE TABLE columns (slot INTEGER, x INTEGER, z INTEGER, checksum INTEGER, edit_hash INTEGER, palette BLOB,
                          cells BLOB, PRIMARY KEY (slot, x, z));
    CREATE TABLE damaged_columns (slot, x, z, checksum, edit_hash, palette, cells);
)"};

int numberOf(WorldTables::Slot slot)
{
    return static_cast<int>(slot);
}

} // namespace

WorldTables::WorldTables(const std::filesystem::path& path, Database::Access access)
    : database(path, worldKind, access)
{
}

Value WorldTables::label(const char* name)
{
    if (database.isEmpty())
        return {};
    const std::vector rows = database.run("SELECT value FROM labels WHERE name = ?", {name});
    return rows.empty() ? Value() : rows[0][0];
}

void WorldTables::setLabel(const std::string& name, const Value& value)
{
    database.run("INSERT OR REPLACE INTO labels VALUES (?, ?)", {name, value});
}

bool WorldTables::has(Slot slot)
{
    return !database.isEmpty() &&
           !database.run("SELECT 1 FROM states WHERE slot = ?", {numberOf(slot)}).empty();
}

std::optional<std::string> WorldTables::validState(Slot slot)
{
    return validRow(numberOf(slot));
}

std::set<std::int64_t> WorldTables::keptLevelKeys()
{
    std::set<std::int64_t> keys;
    for (const Database::Row& row : database.run("SELECT slot FROM states WHERE slot < 0"))
        keys.insert(row[0].integer());
    return keys;
}

std::optional<std::string> WorldTables::validKeptLevel(std::int64_t key)
{
    return validRow(key);
}

std::optional<std::string> WorldTables::validRow(std::int64_t slot)
{
    try {
        const std::vector rows = database.run("SELECT checksum, data FROM states WHERE slot = ?", {slot});
        if (!rows.empty() && rows[0][0] == checksumOf({rows[0][1]}))
            return rows[0][1].text();
    } catch (const DamagedFile&) {
        return std::nullopt;
    }
    return std::nullopt;
}

std::vector<ColumnPos> WorldTables::positions(Slot slot)
{
    std::vector<ColumnPos> all;
    for (const Database::Row& key : database.run("SELECT x, z FROM columns WHERE slot = ?", {numberOf(slot)}))
        all.push_back({static_cast<int>(key[0].integer()), static_cast<int>(key[1].integer())});
    return all;
}

std::optional<StoredColumn> WorldTables::validColumn(Slot slot, ColumnPos pos)
{
    try {
        const std::vector rows = database.run(
            "SELECT checksum, edit_hash, palette, cells FROM columns WHERE slot = ? AND x = ? AND z = ?",
            {numberOf(slot), pos.x, pos.z});
        if (!rows.empty() && rows[0][0] == checksumOf({pos.x, pos.z, rows[0][1], rows[0][2], rows[0][3]}))
            return StoredColumn{pos, static_cast<std::uint64_t>(rows[0][1].integer()), rows[0][2].text(),
                                rows[0][3].text()};
    } catch (const DamagedFile&) {
        return std::nullopt;
    }
    return std::nullopt;
}

WorldTables::Columns WorldTables::columns(Slot slot)
{
    const bool isOverlay = slot == Slot::Previous || slot == Slot::Resumable;
    Columns read;
    std::map<ColumnPos, Slot> sources;
    for (const ColumnPos pos : positions(isOverlay ? Slot::Latest : slot))
        sources[pos] = isOverlay ? Slot::Latest : slot;
    if (isOverlay)
        read.overlaid = positions(slot);
    for (const ColumnPos pos : read.overlaid)
        sources[pos] = slot;
    for (const auto& [pos, source] : sources) {
        std::optional column = validColumn(source, pos);
        if (!column)
            read.damaged.push_back(pos);
        else if (!column->palette.empty())
            read.valid.push_back(std::move(*column));
    }
    return read;
}

bool WorldTables::isSound()
{
    return !database.isEmpty() && database.isIntact() && validState(Slot::Latest) &&
           std::ranges::all_of(keptLevelKeys(),
                               [this](std::int64_t key) { return validKeptLevel(key).has_value(); }) &&
           std::ranges::all_of(positions(Slot::Latest),
                               [this](ColumnPos pos) { return validColumn(Slot::Latest, pos).has_value(); });
}

void WorldTables::putState(Slot slot, const Value& compressed)
{
    putRow(numberOf(slot), compressed);
}

void WorldTables::putKeptLevel(std::int64_t key, const Value& compressed)
{
    putRow(key, compressed);
}

void WorldTables::removeKeptLevel(std::int64_t key)
{
    database.run("DELETE FROM states WHERE slot = ?", {key});
}

void WorldTables::putRow(std::int64_t slot, const Value& compressed)
{
    database.run("INSERT OR REPLACE INTO states VALUES (?, ?, ?)",
                 {slot, checksumOf({compressed}), compressed});
}

void WorldTables::putColumn(Slot slot, const StoredColumn& column)
{
    const auto& [pos, editHash, palette, cells] = column;
    const auto hash = static_cast<std::int64_t>(editHash);
    database.run("INSERT OR REPLACE INTO columns VALUES (?, ?, ?, ?, ?, ?, ?)",
                 {numberOf(slot), pos.x, pos.z, checksumOf({pos.x, pos.z, hash, palette, cells}), hash,
                  palette, cells});
}

void WorldTables::removeColumn(Slot slot, ColumnPos pos)
{
    database.run("DELETE FROM columns WHERE slot = ? AND x = ? AND z = ?", {numberOf(slot), pos.x, pos.z});
}

void WorldTables::copyColumn(ColumnPos pos, Slot overlay)
{
    database.run(
        "INSERT OR IGNORE INTO columns SELECT ?, x, z, checksum, edit_hash, palette, cells FROM columns "
        "WHERE slot = ? AND x = ? AND z = ?",
        {numberOf(overlay), numberOf(Slot::Latest), pos.x, pos.z});
    database.run("INSERT OR IGNORE INTO columns VALUES (?, ?, ?, ?, 0, x'', x'')",
                 {numberOf(overlay), pos.x, pos.z, checksumOf({pos.x, pos.z, 0, "", ""})});
}

void WorldTables::copyState(Slot from, Slot to)
{
    database.run("INSERT OR REPLACE INTO states SELECT ?, checksum, data FROM states WHERE slot = ?",
                 {numberOf(to), numberOf(from)});
}

void WorldTables::copyColumns(Slot from, Slot to)
{
    database.run("INSERT OR IGNORE INTO columns SELECT ?, x, z, checksum, edit_hash, palette, cells FROM "
                 "columns WHERE slot = ?",
                 {numberOf(to), numberOf(from)});
}

void WorldTables::clear(Slot slot)
{
    database.run("DELETE FROM columns WHERE slot = ?", {numberOf(slot)});
    database.run("DELETE FROM states WHERE slot = ?", {numberOf(slot)});
}

void WorldTables::setAside(ColumnPos pos)
{
    database.run("INSERT INTO damaged_columns SELECT * FROM columns WHERE slot = ? AND x = ? AND z = ?",
                 {numberOf(Slot::Latest), pos.x, pos.z});
    removeColumn(Slot::Latest, pos);
}

} // namespace lapidary
