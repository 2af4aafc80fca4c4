#include "storage/WorldStore.h"

#include "core/Files.h"
#include "storage/WorldRepair.h"

namespace lapidary {

namespace fs = std::filesystem;
namespace {

/// Opens a world's file. Unlike the constructor of WorldFile, it never creates one.
WorldFile openExisting(const fs::path& path)
{
    std::error_code ignored;
    if (!fs::exists(path, ignored))
        throw Error(pathText(path), "does not exist");
    return WorldFile(path);
}

/// Throws FileInUse if a world is open. One that is damaged is not.
void requireClosed(const fs::path& path)
{
    if (std::error_code ignored; !fs::exists(path, ignored))
        throw Error(pathText(path), "does not exist");
    try {
        const WorldTables probe(path, Database::Access::Alone);
    } catch (const FileInUse&) {
        throw;
    } catch (const Error&) {
        return;
    }
}

/// A damaged world shows its last good copy, which it will open from.
WorldSummary peekOrLastGood(const fs::path& path)
{
    try {
        return WorldFile::peek(path);
    } catch (const DamagedFile&) {
        if (!openLastGood(path))
            throw;
        return WorldFile::peek(Backups(path).lastGood());
    }
}

} // namespace

std::vector<WorldStore::Entry> WorldStore::list() const
{
    std::vector<Entry> entries;
    std::error_code error;
    for (fs::directory_iterator file(m_folder, error), end; !error && file != end; file.increment(error)) {
        if (!holds(file->path()))
            continue;
        Entry& entry = entries.emplace_back(Entry{file->path()});
        try {
            entry.summary = peekOrLastGood(entry.path);
        } catch (const Error& failure) {
            entry.problem = failure.what();
        }
        if (entry.summary.name.empty())
            entry.summary.name = pathText(entry.path.stem());
    }
    std::ranges::sort(entries, {},
                      [](const Entry& entry) { return std::pair(~entry.summary.savedAt, entry.path); });
    return entries;
}

bool WorldStore::holds(const fs::path& path) const
{
    std::error_code ignored;
    return path.parent_path() == m_folder && extensionOf(path) == WorldFile::ending &&
           fs::exists(path, ignored);
}

fs::path WorldStore::pathFor(std::string_view name) const
{
    makeFolder(m_folder);
    for (int number = 1;; ++number) {
        const std::string suffix = number == 1 ? "" : "-" + std::to_string(number);
        fs::path path = m_folder / pathFromText(fileNameFor(lowerCase(name)) + suffix + WorldFile::ending);
        if (std::error_code ignored;
            !fs::exists(path, ignored) && !fs::exists(Backups(path).folder(), ignored))
            return path;
    }
}

void WorldStore::rename(const fs::path& path, std::string_view name)
{
    WorldFile file = openExisting(path);
    file.setName(name);
    file.saveLabels();
}

void WorldStore::duplicate(const fs::path& path, std::string_view name) const
{
    const fs::path copy = pathFor(name);
    openExisting(path).copyTo(copy);
    rename(copy, name);
}

void WorldStore::remove(const fs::path& path)
{
    requireClosed(path);
    std::error_code error;
    if (!fs::remove(path, error) && error)
        throw Error(pathText(path), "cannot be deleted: " + error.message());
    fs::remove(fs::path(path) += "-journal", error);
    fs::remove_all(Backups(path).folder(), error);
}

std::vector<WorldStore::Backup> WorldStore::backupsOf(const fs::path& path)
{
    std::vector<Backup> all;
    for (const Backups::Entry& copy : Backups(path).list()) {
        try {
            if (copy.reason != Backups::Reason::Damaged)
                all.push_back({copy, WorldFile::peek(copy.path)});
        } catch (const Error&) {
            continue; // one that cannot be read cannot be restored
        }
    }
    return all;
}

void WorldStore::restore(const fs::path& path, const fs::path& copy)
{
    requireClosed(path);
    std::string name;
    try {
        name = WorldFile::peek(path).name;
    } catch (const Error&) {
        name.clear(); // a damaged world takes the copy's name
    }
    Backups(path).restore(copy, Backups::Reason::BeforeRestore);
    if (!name.empty() && name != WorldFile::peek(path).name)
        rename(path, name);
}

} // namespace lapidary
