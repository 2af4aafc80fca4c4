#pragma once

#include "storage/Backups.h"

#include <map>

namespace lapidary {

/// All that a profile's file holds, by name or id in lower case.
struct ProfileRows {
    /// Each is a packed value.
    std::map<std::string, std::string> variables;
    std::map<std::string, std::string> achievements;
    /// The identity of the world that gets each reward.
    std::map<std::string, std::string> rewards;
    std::int64_t ticksPlayed = 0;
    /// A record of the game's `digest`, what has been `renamed`, and the memos that are `kept`. Nothing in
    /// format 1.
    Value edition;

    bool operator==(const ProfileRows&) const = default;
};

/// The file of a profile, and its Backups. It is open only during a call, so programs can take turns.
/// Failures throw Error.
class ProfileFile {
public:
    explicit ProfileFile(std::filesystem::path path) : m_path(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }

    /// Sets a damaged file aside. That one, or a missing one, is rebuilt from its rows that are whole and
    /// from its last good copy. Returns a notice if it has done so, or else nothing.
    std::string repair() const;
    /// Nothing if there is no file.
    [[nodiscard]] std::optional<ProfileRows> read() const;
    /// Reads, changes and writes it in one transaction. If the digest changes, it first keeps a backup.
    void change(const std::function<void(ProfileRows&)>& edit) const;

    /// Holds the right to write variables until it is destroyed. Throws FileInUse if another has it. Null if
    /// the folder cannot be written.
    [[nodiscard]] std::unique_ptr<Database> lock() const;

private:
    void write(const std::function<void(ProfileRows&)>& edit) const;

    std::filesystem::path m_path;
};

} // namespace lapidary
