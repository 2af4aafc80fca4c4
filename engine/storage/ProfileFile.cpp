#include "storage/ProfileFile.h"

#include "core/Files.h"
#include "storage/Packing.h"

namespace lapidary {
namespace fs = std::filesystem;
namespace {

constexpr Database::Kind profileKind{"profile", 0x4C617050, 2, R"(
    CREATE TABLE IF NOT EXISTS variables (name BLOB PRIMARY KEY, checksum INTEGER, value BLOB);
    CREATE TABLE IF NOT EXISTS achievements (name BLOB PRIMARY KEY, checksum INTEGER, value BLOB);
    CREATE TABLE IF NOT EXISTS rewards (name BLOB PRIMARY KEY, world BLOB);
    CREATE TABLE IF NOT EXISTS totals (name BLOB PRIMARY KEY, value INTEGER);
)"};

/// The row of `variables` that holds `ProfileRows::edition`. No variable can have this name.
constexpr auto editionRow = "#edition";

using TextRows = std::map<std::string, std::string>;

/// Reads over what `rows` has. Returns whether all checksums are right.
bool readProfileRows(Database& database, ProfileRows& rows)
{
    bool isWhole = true;
    const auto readTable = [&](const char* sql, TextRows& table) {
        for (const Database::Row& row : database.run(sql)) {
            if (row[1] == checksumOf({row[0], row[2]}))
                table[row[0].text()] = row[2].text();
            else
                isWhole = false;
        }
    };
    readTable("SELECT name, checksum, value FROM variables", rows.variables);
    if (const auto edition = rows.variables.extract(editionRow))
        rows.edition = unpackValue(edition.mapped());
    readTable("SELECT name, checksum, value FROM achievements", rows.achievements);
    for (const Database::Row& row : database.run("SELECT name, world FROM rewards"))
        rows.rewards[row[0].text()] = row[1].text();
    for (const Database::Row& row : database.run("SELECT value FROM totals WHERE name = ?", {"ticksPlayed"}))
        rows.ticksPlayed = std::max<std::int64_t>(0, row[0].integer());
    return isWhole;
}

enum class FileHealth : std::uint8_t { Missing, Damaged, Whole };

/// Reads whatever is whole of a file over what `rows` has.
FileHealth salvageProfile(const fs::path& path, ProfileRows& rows)
{
    std::error_code error;
    if (!fs::exists(path, error) && !error)
        return FileHealth::Missing;
    try {
        Database database(path, profileKind, Database::Access::Patient);
        if (database.isEmpty())
            return FileHealth::Missing;
        return readProfileRows(database, rows) && database.isIntact() ? FileHealth::Whole
                                                                      : FileHealth::Damaged;
    } catch (const DamagedFile&) {
        return FileHealth::Damaged;
    }
}

void writeChanges(Database& database, const std::string& table, const TextRows& before, const TextRows& after)
{
    for (const auto& entry : before) {
        if (!after.contains(entry.first))
            database.run(("DELETE FROM " + table + " WHERE name = ?").c_str(), {entry.first});
    }
    for (const auto& [name, value] : after) {
        if (const auto old = before.find(name); old != before.end() && old->second == value)
            continue;
        if (table == "rewards")
            database.run("INSERT OR REPLACE INTO rewards VALUES (?, ?)", {name, value});
        else
            database.run(("INSERT OR REPLACE INTO " + table + " VALUES (?, ?, ?)").c_str(),
                         {name, checksumOf({name, value}), value});
    }
}

} // namespace

std::string ProfileFile::repair() const
{
    ProfileRows rows;
    const FileHealth health = salvageProfile(m_path, rows);
    if (health == FileHealth::Whole)
        return {};
    const Backups backups(m_path);
    rows = {};
    const bool hasCopy = salvageProfile(backups.lastGood(), rows) != FileHealth::Missing;
    if (health == FileHealth::Missing && !hasCopy)
        return {};
    if (health == FileHealth::Damaged) {
        // It may have rows that are newer than the copy's.
        salvageProfile(m_path, rows);
        if (isReadOnly(m_path))
            throw Error(pathText(m_path), "is damaged, and read-only");
        backups.keep(Backups::Reason::Damaged);
        std::error_code ignored;
        fs::remove(fs::path(m_path) += "-journal", ignored);
        fs::remove(m_path, ignored);
    }
    write([&](ProfileRows& fresh) { fresh = rows; });
    return std::string(health == FileHealth::Damaged ? "it was damaged and has been set aside"
                                                     : "it was missing") +
           ", so it is rebuilt from " + (hasCopy ? "its last good copy and " : "") + "the worlds";
}

std::optional<ProfileRows> ProfileFile::read() const
{
    ProfileRows rows;
    return salvageProfile(m_path, rows) == FileHealth::Missing ? std::nullopt
                                                               : std::optional(std::move(rows));
}

void ProfileFile::change(const std::function<void(ProfileRows&)>& edit) const
{
    repair();
    write(edit);
}

void ProfileFile::write(const std::function<void(ProfileRows&)>& edit) const
{
    makeFolder(m_path.parent_path());
    const Backups backups(m_path);
    Database database(m_path, profileKind, Database::Access::Patient);
    const bool isNew = database.isEmpty();
    database.write([&] {
        ProfileRows before;
        readProfileRows(database, before);
        ProfileRows after = before;
        edit(after);
        if (!isNew && after.edition["digest"] != before.edition["digest"])
            backups.keep(database, Backups::Reason::BeforeUpdate);
        database.setVersion();
        after.variables[editionRow] = packValue(after.edition);
        writeChanges(database, "variables", before.variables, after.variables);
        writeChanges(database, "achievements", before.achievements, after.achievements);
        writeChanges(database, "rewards", before.rewards, after.rewards);
        database.run("INSERT OR REPLACE INTO totals VALUES (?, ?)", {"ticksPlayed", after.ticksPlayed});
    });
    try {
        backups.keep(database, Backups::Reason::LastGood);
    } catch (const Error&) {
        return; // the profile itself is saved, and the earlier copy stays good
    }
}

std::unique_ptr<Database> ProfileFile::lock() const
{
    try {
        makeFolder(m_path.parent_path());
        return std::make_unique<Database>(fs::path(m_path).replace_extension(".lock"), profileKind,
                                          Database::Access::Alone);
    } catch (const FileInUse&) {
        throw;
    } catch (const Error&) {
        return nullptr;
    }
}

} // namespace lapidary
