#include "core/Draft.h"

#include "core/Error.h"
#include "core/Files.h"

#include <fstream>
#include <random>

#if __has_include(<sys/file.h>)
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace lapidary {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view draftPrefix = ".lapidary-draft-";

#if __has_include(<sys/file.h>)
/// Returns a descriptor that holds the lock, or -1 if another does.
int lockDraft(const fs::path& path)
{
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0)
        return file;
    close(file);
    return -1;
}

void unlockDraft(int lock)
{
    if (lock >= 0)
        close(lock);
}
#else
int lockDraft(const fs::path&)
{
    return -1;
}

void unlockDraft(int) {}
#endif

} // namespace

Draft::Draft(const fs::path& output, Kind kind)
    : m_path(fs::absolute(output).parent_path() /
             (std::string(draftPrefix) + std::to_string(std::random_device()())))
{
    std::error_code error;
    errno = 0;
    if (kind == Kind::Folder)
        fs::create_directory(m_path, error);
    else if (!std::ofstream(m_path, std::ios::binary))
        error = lastFileError();
    if (error)
        throw Error(pathText(output), "cannot be written: " + error.message());
    m_lock = lockDraft(m_path);
}

Draft::~Draft()
{
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
    unlockDraft(m_lock);
}

bool clearLeftovers(const fs::path& folder, const std::function<void(const fs::path&)>& inspect)
{
    bool found = false;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const int lock =
            pathText(entry->path().filename()).starts_with(draftPrefix) ? lockDraft(entry->path()) : -1;
        if (lock >= 0 && inspect)
            inspect(entry->path());
        if (std::error_code ignored; lock >= 0)
            fs::remove_all(entry->path(), ignored);
        unlockDraft(lock);
        found = found || lock >= 0;
    }
    return found;
}

void clearLeftoversUnder(const fs::path& folder)
{
    clearLeftovers(folder);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (std::error_code ignored; fs::is_directory(entry->symlink_status(ignored)) &&
                                     !pathText(entry->path().filename()).starts_with('.'))
            clearLeftoversUnder(entry->path());
    }
}

} // namespace lapidary
