#include "storage/WorldRepair.h"

#include "storage/Backups.h"

#include <fstream>

namespace lapidary {
namespace fs = std::filesystem;
namespace {

/// Whether a file that SQLite refuses was a world, and is not some other file that has been put in its place.
bool wasWorld(const fs::path& path)
{
    constexpr std::size_t idPlace = 68;
    std::string header(idPlace + 4, '\0');
    std::ifstream file(path, std::ios::binary);
    const bool isCut = !file.read(header.data(), std::ssize(header));
    return header.ends_with("LapW") || header.find_first_not_of('\0') == std::string::npos ||
           (isCut && header.starts_with("SQLite"));
}

bool isLastGoodBetter(WorldTables& damaged, WorldTables& lastGood)
{
    using enum WorldTables::Slot;
    if (damaged.database.isEmpty() || !damaged.database.isIntact())
        return true;
    return damaged.label("identity") == lastGood.label("identity") &&
           (lastGood.label("edition") == damaged.label("edition") ||
            (!damaged.validState(Latest) && !damaged.validState(Previous)));
}

/// A damaged index would hide columns in silence.
void rebuildIndex(WorldTables& tables, std::vector<std::string>& notices)
{
    const std::string damaged = "its tables are damaged, and some edits may be missing";
    try {
        tables.database.write([&] { tables.database.run("REINDEX"); });
        notices.push_back(damaged + "; their indices have been rebuilt");
    } catch (const Error&) {
        notices.push_back(damaged);
    }
}

/// Returns false if the file cannot be written.
bool replaceColumn(WorldTables& tables, ColumnPos pos, const std::optional<StoredColumn>& earlier)
{
    try {
        tables.database.write([&] {
            tables.setAside(pos);
            if (earlier)
                tables.putColumn(WorldTables::Slot::Latest, *earlier);
        });
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::unique_ptr<WorldTables> openLastGood(const fs::path& path)
{
    const fs::path copy = Backups(path).lastGood();
    if (std::error_code ignored; path.empty() || !fs::exists(copy, ignored))
        return nullptr;
    try {
        auto tables = std::make_unique<WorldTables>(copy, Database::Access::Shared);
        return tables->isSound() ? std::move(tables) : nullptr;
    } catch (const DamagedFile&) {
        return nullptr;
    }
}

std::unique_ptr<WorldTables> openRepaired(const fs::path& path, std::vector<std::string>& notices)
{
    const Backups backups(path);
    if (std::error_code error; !path.empty() && !fs::exists(path, error) && !error)
        backups.retireLastGood();
    std::unique_ptr<WorldTables> tables;
    try {
        tables = std::make_unique<WorldTables>(path, Database::Access::Alone);
    } catch (const DamagedFile&) {
        if (!wasWorld(path) || !openLastGood(path))
            throw;
    }
    if (tables && tables->isSound())
        return tables;
    const std::unique_ptr lastGood = openLastGood(path);
    if (tables && !(lastGood && isLastGoodBetter(*tables, *lastGood))) {
        if (!tables->database.isEmpty() && !tables->database.isIntact())
            rebuildIndex(*tables, notices);
        return tables;
    }
    tables.reset();
    backups.restore(backups.lastGood(), Backups::Reason::Damaged);
    notices.emplace_back("it was damaged and has been set aside, so it opens from its last good copy");
    return std::make_unique<WorldTables>(path, Database::Access::Alone);
}

void repairColumns(WorldTables& tables, const fs::path& path, WorldTables::Columns& columns,
                   std::vector<std::string>& notices)
{
    const std::unique_ptr lastGood = columns.damaged.empty() ? nullptr : openLastGood(path);
    const bool isSameVisit =
        lastGood &&
        std::ranges::all_of(std::array{"identity", "digest", "level", "levelSince"},
                            [&](const char* name) { return lastGood->label(name) == tables.label(name); });
    for (const ColumnPos pos : columns.damaged) {
        const std::optional earlier =
            isSameVisit ? lastGood->validColumn(WorldTables::Slot::Latest, pos) : std::nullopt;
        if (earlier)
            columns.valid.push_back(*earlier);
        notices.push_back("the column " + std::to_string(pos.x) + ", " + std::to_string(pos.z) + " (at x " +
                          std::to_string(std::int64_t{pos.x} * sectionSize) + ", z " +
                          std::to_string(std::int64_t{pos.z} * sectionSize) + ") is damaged. It " +
                          (earlier ? "comes from the last good copy" : "starts afresh") +
                          ", and its bytes are " +
                          (replaceColumn(tables, pos, earlier) ? "set aside in the table damaged_columns"
                                                               : "left where they are"));
    }
}

} // namespace lapidary
