#pragma once

#include "storage/WorldFile.h"

namespace lapidary {

/// A folder of worlds. Failures throw Error, and a world that is open is never changed.
class WorldStore {
public:
    struct Entry {
        std::filesystem::path path;
        WorldSummary summary = {};
        /// Why it cannot be opened, if it cannot.
        std::string problem = {};
    };

    explicit WorldStore(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// The worlds, most recently saved first.
    [[nodiscard]] std::vector<Entry> list() const;
    [[nodiscard]] bool holds(const std::filesystem::path& path) const;
    /// A path in the folder that no world has. It makes the folder.
    [[nodiscard]] std::filesystem::path pathFor(std::string_view name) const;

    static void rename(const std::filesystem::path& path, std::string_view name);
    void duplicate(const std::filesystem::path& path, std::string_view name) const;
    static void remove(const std::filesystem::path& path);

private:
    std::filesystem::path m_folder;
};

} // namespace lapidary
