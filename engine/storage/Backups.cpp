#include "storage/Backups.h"

#include "core/Draft.h"
#include "core/Files.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace lapidary {
namespace fs = std::filesystem;
namespace {

/// By Reason.
constexpr std::array reasonNames{"last-good", "before-update", "before-restore", "damaged"};

/// A backup is listed with the time at which its contents were written.
void dateLike(const fs::path& copy, const fs::path& original)
{
    std::error_code error;
    if (const auto written = fs::last_write_time(original, error); !error)
        fs::last_write_time(copy, written, error);
}

void copyInto(const Draft& draft, const fs::path& from, const fs::path& to)
{
    std::error_code error;
    fs::copy_file(from, draft.path(), fs::copy_options::overwrite_existing, error);
    if (error)
        throw Error(pathText(from), "cannot be copied to " + pathText(to) + ": " + error.message());
    dateLike(draft.path(), from);
}

} // namespace

Backups::Backups(const fs::path& file) : m_file(file), m_folder(fs::path(file) += ".backups") {}

fs::path Backups::lastGood() const
{
    return m_folder / pathFromText(reasonNames.front() + pathText(m_file.extension()));
}

std::vector<Backups::Entry> Backups::list() const
{
    std::vector<Entry> entries;
    std::error_code error;
    for (fs::directory_iterator file(m_folder, error), end; !error && file != end; file.increment(error)) {
        const std::string name = pathText(file->path().filename());
        int number = file->path() == lastGood() ? std::numeric_limits<int>::max() : 0;
        std::from_chars(name.data(), name.data() + std::min<std::size_t>(name.size(), 9), number);
        const auto* reason = std::ranges::find_if(
            reasonNames, [&](const char* one) { return name.ends_with(one + pathText(m_file.extension())); });
        if (number > 0 && reason != reasonNames.end())
            entries.push_back({file->path(), static_cast<Reason>(reason - reasonNames.begin()), number});
    }
    std::ranges::sort(entries, std::greater(), &Entry::number);
    return entries;
}

fs::path Backups::nextPath(Reason reason) const
{
    makeFolder(m_folder);
    clearLeftovers(m_folder);
    if (reason == Reason::LastGood)
        return lastGood();
    int number = 0;
    for (const Entry& entry : list())
        number = entry.path == lastGood() ? number : std::max(number, entry.number);
    return m_folder /
           pathFromText(std::to_string(number + 1) + '-' + reasonNames.at(static_cast<std::size_t>(reason)) +
                        pathText(m_file.extension()));
}

void Backups::prune(Reason reason) const
{
    std::vector entries = list();
    std::erase_if(entries, [reason](const Entry& entry) { return entry.reason != reason; });
    std::error_code ignored;
    for (std::size_t index = maxRecent; index + 1 < entries.size(); ++index)
        fs::remove(entries[index].path, ignored);
}

void Backups::keep(Database& file, Reason reason) const
{
    const fs::path path = nextPath(reason);
    file.copyTo(path);
    dateLike(path, m_file);
    prune(reason);
}

void Backups::keep(Reason reason) const
{
    const fs::path path = nextPath(reason);
    const Draft draft(path, Draft::Kind::File);
    copyInto(draft, m_file, path);
    moveIntoPlace(draft.path(), path);
    prune(reason);
}

void Backups::retireLastGood() const
{
    if (std::error_code ignored; fs::exists(lastGood(), ignored))
        moveIntoPlace(lastGood(), nextPath(Reason::BeforeRestore));
}

void Backups::restore(const fs::path& copy, Reason reason) const
{
    if (isReadOnly(m_file))
        throw Error(pathText(m_file), "cannot be written: it is read-only");
    // The draft comes first, since keeping the file may prune the copy.
    const Draft draft(m_file, Draft::Kind::File);
    copyInto(draft, copy, m_file);
    std::error_code ignored;
    if (fs::exists(m_file, ignored))
        keep(reason);
    fs::remove(fs::path(m_file) += "-journal", ignored);
    moveIntoPlace(draft.path(), m_file);
}

} // namespace lapidary
