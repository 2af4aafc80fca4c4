#pragma once

#include <filesystem>
#include <set>

namespace lapidary {

/// Collects the paths of the files that this thread reads while it lives, which are a command's inputs. A
/// later log takes over until it ends.
class ReadLog {
public:
    ReadLog();
    ReadLog(const ReadLog&) = delete;
    ReadLog& operator=(const ReadLog&) = delete;
    ~ReadLog();

    /// Adds a file to the current log, if there is one. `readFile` calls it.
    static void note(const std::filesystem::path& path);

    [[nodiscard]] const std::set<std::filesystem::path>& files() const { return m_files; }

private:
    std::set<std::filesystem::path> m_files;
    ReadLog* m_outer;
};

} // namespace lapidary
