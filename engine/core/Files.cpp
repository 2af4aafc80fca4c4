#include "core/Files.h"

#include "core/Error.h"
#include "core/Text.h"

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#if __has_include(<unistd.h>)
#include <fcntl.h>
#include <unistd.h>
#endif

namespace lapidary {
namespace fs = std::filesystem;
namespace {

std::error_code lastError()
{
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code writeBytes(const fs::path& path, std::string_view bytes)
{
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file ? std::error_code{} : lastError();
}

/// Syncs a file before renaming it. Otherwise a power cut could leave the new name on an empty file.
std::error_code renameDurably(const fs::path& draft, const fs::path& path)
{
    std::error_code error;
#if __has_include(<unistd.h>)
    if (const int file = open(draft.c_str(), O_RDONLY | O_CLOEXEC); file >= 0) {
        error = fsync(file) == 0 ? error : lastError();
        close(file);
    }
#endif
    if (!error)
        fs::rename(draft, path, error);
    return error;
}

std::error_code replaceFile(const fs::path& path, std::string_view bytes)
{
    std::error_code error;
    const fs::path target = fs::weakly_canonical(path, error); // a link stays a link
    if (error)
        return error;
    fs::path draft = target;
    draft += "." + std::to_string(std::random_device()()) + ".part";
    error = writeBytes(draft, bytes);
    if (!error)
        error = renameDurably(draft, target);
    if (error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
    }
    return error;
}

} // namespace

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

std::string readFile(const fs::path& path, std::size_t limitMiB)
{
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        throw Error(pathText(path), "cannot be read: " + error.message());
    if (size > limitMiB << 20)
        throw Error(pathText(path), "is larger than the limit of " + std::to_string(limitMiB) + " MiB");

    errno = 0;
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw Error(pathText(path), "cannot be read: " + lastError().message());
    return bytes;
}

void moveIntoPlace(const fs::path& draft, const fs::path& path)
{
    if (const std::error_code error = renameDurably(draft, path))
        throw Error(pathText(path), "cannot be written: " + error.message());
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
    const bool isStream = fs::is_other(path, ignored);
    if (const std::error_code error = isStream ? writeBytes(path, bytes) : replaceFile(path, bytes))
        throw Error(pathText(path), "cannot be written: " + error.message());
}

} // namespace lapidary
