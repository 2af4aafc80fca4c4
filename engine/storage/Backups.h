#pragma once

#include "storage/Database.h"

namespace lapidary {

/// The earlier copies of a world or a profile. They lie beside it, in a folder with its name and `.backups`.
/// Failures throw Error.
class Backups {
public:
    /// Of each reason so many are kept, and the oldest besides.
    static constexpr std::size_t maxRecent = 10;

    enum class Reason : std::uint8_t { LastGood, BeforeUpdate, BeforeRestore, Damaged };
    struct Entry {
        std::filesystem::path path;
        Reason reason = Reason::LastGood;
        int number = 0;
    };

    explicit Backups(const std::filesystem::path& file);

    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }
    /// The one copy whose reason is LastGood. It need not exist.
    [[nodiscard]] std::filesystem::path lastGood() const;
    /// The last good copy, and then the others from the newest to the oldest.
    [[nodiscard]] std::vector<Entry> list() const;

    /// Copies the file while it is open.
    void keep(Database& file, Reason reason) const;
    /// Copies the file while it is closed.
    void keep(Reason reason) const;
    /// For a file that is gone and will be made anew: keeps its last good copy from being overwritten, or
    /// taken for the new one's.
    void retireLastGood() const;
    /// Puts a copy in the place of the file, which must be closed, and keeps that for `reason`.
    void restore(const std::filesystem::path& copy, Reason reason) const;

private:
    [[nodiscard]] std::filesystem::path nextPath(Reason reason) const;
    void prune(Reason reason) const;

    std::filesystem::path m_file;
    std::filesystem::path m_folder;
};

} // namespace lapidary
