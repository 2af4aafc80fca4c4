#pragma once

#include "storage/Backups.h"
#include "storage/WorldFile.h"

namespace lapidary {

/// A folder of worlds. Failures throw Error, and a world that is open is never changed.
class WorldStore {
public:
    /// The name of a game's folder of worlds, which lies beside its profile.
    static constexpr auto folderName = "worlds";

    struct Entry {
        std::filesystem::path path;
        WorldSummary summary = {};
        /// Why it cannot be opened, if it cannot.
        std::string problem = {};
    };
    struct Backup {
        Backups::Entry copy;
        WorldSummary summary;
    };

    explicit WorldStore(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// The worlds, most recently saved first.
    [[nodiscard]] std::vector<Entry> list() const;
    [[nodiscard]] bool holds(const std::filesystem::path& path) const;
    /// A path in the folder that no world has. It makes the folder.
    [[nodiscard]] std::filesystem::path pathFor(std::string_view name) const;

    static void rename(const std::filesystem::path& path, std::string_view name);
    void duplicate(const std::filesystem::path& path, std::string_view name) const;
    /// With its backups.
    static void remove(const std::filesystem::path& path);

    /// The copies of a world that can be restored, with the newest first.
    [[nodiscard]] static std::vector<Backup> backupsOf(const std::filesystem::path& path);
    /// Puts a copy in the world's place under its present name, and keeps the world as one more copy.
    static void restore(const std::filesystem::path& path, const std::filesystem::path& copy);

private:
    std::filesystem::path m_folder;
};

} // namespace lapidary
