#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

namespace lapidary {

/// A hidden temporary file or folder, for output that is not finished. The destructor deletes what is left of
/// it. It is locked while it lives, which tells it from the leftover of a killed process.
class Draft {
public:
    enum class Kind : std::uint8_t { File, Folder };

    /// Makes an empty one beside `output`. Throws Error, which names `output`.
    Draft(const std::filesystem::path& output, Kind kind);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
    int m_lock = -1;
};

/// Deletes the drafts in a folder that no running process holds. Returns whether there were any. It first
/// shows each to `inspect`, if that is given.
bool clearLeftovers(const std::filesystem::path& folder,
                    const std::function<void(const std::filesystem::path&)>& inspect = {});
/// Like `clearLeftovers`, for the subfolders too.
void clearLeftoversUnder(const std::filesystem::path& folder);

} // namespace lapidary
