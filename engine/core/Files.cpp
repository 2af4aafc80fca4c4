#include "core/Files.h"

#include "core/Draft.h"
#include "core/Error.h"
#include "core/ReadLog.h"
#include "core/Text.h"

#include <cerrno>
#include <fstream>
#include <system_error>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <unistd.h>
#endif

namespace lapidary {
namespace fs = std::filesystem;
namespace {

std::error_code writeBytes(const fs::path& path, std::string_view bytes)
{
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file ? std::error_code{} : lastFileError();
}

/// Waits until a file's bytes, or a folder's entries, are on the disk.
std::error_code syncToDisk([[maybe_unused]] const fs::path& path)
{
    std::error_code error;
#if __has_include(<unistd.h>)
    if (const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC); file >= 0) {
        // EINVAL comes from a file system that has nothing to sync.
        error = fsync(file) == 0 || errno == EINVAL ? error : lastFileError();
        close(file);
    }
#endif
    return error;
}

/// The file that a link leads to, so that writing it leaves the link a link.
fs::path targetOf(const fs::path& path)
{
    std::error_code error;
    fs::path target = fs::weakly_canonical(fs::absolute(path), error);
    if (error)
        throw Error(pathText(path), "cannot be written: " + error.message());
    return target;
}

} // namespace

std::error_code lastFileError()
{
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::string pathText(const fs::path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path pathFromText(std::string_view utf8)
{
    return std::u8string(utf8.begin(), utf8.end());
}

std::string extensionOf(const fs::path& path)
{
    return lowerCase(pathText(path.extension()));
}

bool isBitmap(const fs::path& path)
{
    return isAmong(extensionOf(path), " .png .jpg .jpeg ");
}

void checkFileSize(const fs::path& path, std::uintmax_t size, std::size_t limitMiB)
{
    if (size > limitMiB << 20)
        throw Error(pathText(path), "is larger than the limit of " + std::to_string(limitMiB) + " MiB");
}

std::string readFile(const fs::path& path, std::size_t limitMiB)
{
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        throw Error(pathText(path), "cannot be read: " + error.message());
    checkFileSize(path, size, limitMiB);

    ReadLog::note(path);
    errno = 0;
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw Error(pathText(path), "cannot be read: " + lastFileError().message());
    return bytes;
}

bool isReadOnly(const fs::path& path)
{
    using enum fs::perms;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    return fs::is_regular_file(status) &&
           (status.permissions() & (owner_write | group_write | others_write)) == none;
}

void moveIntoPlace(const fs::path& draft, const fs::path& path)
{
    const auto check = [&](const std::error_code& error) {
        if (error)
            throw Error(pathText(path), "cannot be written: " + error.message());
    };
    std::error_code error;
    const fs::path target = fs::is_symlink(path, error) ? targetOf(path) : fs::absolute(path);
    if (isReadOnly(target))
        throw Error(pathText(path), "cannot be written: it is read-only");
    // Some file systems have no modes, which is no reason to fail.
    if (const fs::file_status before = fs::status(target, error); fs::is_regular_file(before))
        fs::permissions(draft, before.permissions(), error);
    // Without the first sync, a power cut could leave the new name on an empty file.
    check(syncToDisk(draft));
    fs::rename(draft, target, error);
    check(error);
    check(syncToDisk(target.parent_path()));
}

void makeFolder(const fs::path& path)
{
    std::error_code error;
    fs::create_directories(path, error);
    if (error)
        throw Error(pathText(path), "the folder cannot be made: " + error.message());
}

void writeFileAtomically(const fs::path& path, std::string_view bytes)
{
    // A pipe or a device has no old content to protect, and must not be replaced by a file.
    std::error_code ignored;
    std::optional<Draft> draft;
    if (!fs::is_other(path, ignored))
        draft.emplace(fs::is_symlink(path, ignored) ? targetOf(path) : path, Draft::Kind::File);
    if (const std::error_code error = writeBytes(draft ? draft->path() : path, bytes))
        throw Error(pathText(path), "cannot be written: " + error.message());
    if (draft)
        moveIntoPlace(draft->path(), path);
}

bool isSameFile(const fs::path& one, const fs::path& other)
{
    std::error_code ignored;
    return fs::equivalent(one, other, ignored) || fs::weakly_canonical(fs::absolute(one), ignored) ==
                                                      fs::weakly_canonical(fs::absolute(other), ignored);
}

} // namespace lapidary
