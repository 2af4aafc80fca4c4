#include "platform/GameWatcher.h"

#include "authoring/document/FileChanges.h"
#include "content/GameFolder.h"
#include "core/Files.h"
#include "formats/tiled/JsonVocabulary.h"
#include "platform/GameLocation.h"

namespace lapidary {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// The debounce time, which covers the several steps of one save.
constexpr auto settling = 3ms;
/// Some editors move a file away, and then write the new one.
constexpr auto patience = 80ms;
constexpr std::size_t maxWatched = 4000;

bool isPicture(const fs::path& file)
{
    return isAmong(extensionOf(file), " .png .jpg .jpeg .svg .gif .bmp .webp ");
}

bool isCode(const fs::path& file)
{
    return isAmong(extensionOf(file), " .qml .js .mjs ") || file.filename() == "qmldir";
}

bool counts(const fs::path& file)
{
    return isPicture(file) || isCode(file) ||
           isAmong(extensionOf(file), " .json .lua .yarn .tmx .tmj .tsx .tsj .tx .tj .world .tiled-project "
                                      ".xml .gltf .glb .bin .vox "
                                      ".aseprite .ase .wav .ogg .oga .opus .mp3 .flac .ttf .otf ");
}

bool isData(const fs::path& file, const fs::path& folder)
{
    const std::string relative = lowerCase(relativeText(file, folder));
    return !isCode(file) && relative != "theme.json" && !relative.starts_with("screens/") &&
           !relative.starts_with("scenarios/") && !relative.starts_with("assets/fonts/");
}

} // namespace

GameWatcher::GameWatcher(fs::path folder, Listener listener)
    : m_folder(std::move(folder)), m_listener(std::move(listener))
{
    const auto note = [this] {
        if (!m_due.isActive() || m_due.remainingTimeAsDuration() > settling)
            m_due.start(settling);
    };
    m_due.setSingleShot(true);
    m_due.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_due, note);
    QObject::connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_due, note);
    QObject::connect(&m_due, &QTimer::timeout, &m_due, [this] { compare(); });
    const Listing now = list();
    watch(now);
    m_listing = now;
}

GameWatcher::Listing GameWatcher::list() const
{
    Listing found{{m_folder, {}}};
    std::error_code error;
    for (fs::recursive_directory_iterator entry(m_folder, error), end;
         !error && entry != end && found.size() < GameFolder::maxFiles; entry.increment(error)) {
        std::error_code ignored;
        if (const std::string name = pathText(entry->path().filename());
            name.starts_with('.') || (entry.depth() == 0 && sameName(name, "tests")))
            entry.disable_recursion_pending();
        else if (entry->is_directory(ignored))
            found[entry->path()] = {};
        else if (counts(entry->path()))
            found[entry->path()] = {entry->last_write_time(ignored), entry->file_size(ignored)};
    }
    return found;
}

void GameWatcher::watch(const Listing& now)
{
    // A file that was replaced is a new one to the system, and must be watched again.
    QStringList fresh;
    for (const auto& [path, stamp] : now) {
        if (const auto before = m_listing.find(path); before == m_listing.end() || before->second != stamp)
            fresh << fromPath(path);
    }
    if (!fresh.isEmpty() && now.size() <= maxWatched) {
        m_watcher.removePaths(fresh);
        m_watcher.addPaths(fresh);
    }
    m_polls = std::cmp_less(m_watcher.files().size() + m_watcher.directories().size(), now.size());
    // Compare once more, for what was written between the listing and the watching.
    if (m_polls || !fresh.isEmpty())
        m_due.start(500ms);
}

void GameWatcher::compare()
{
    const Listing now = list();
    Changes changes;
    for (const auto& entry : m_listing) {
        if (!now.contains(entry.first) && counts(entry.first))
            changes.files.push_back(entry.first);
    }
    if (!changes.files.empty() && !std::exchange(m_waitedForLost, true))
        return m_due.start(patience);
    m_waitedForLost = false;
    for (const auto& [path, stamp] : now) {
        if (const auto before = m_listing.find(path);
            counts(path) && (before == m_listing.end() || before->second != stamp))
            changes.files.push_back(path);
    }
    changes.pictures = std::ranges::any_of(changes.files, isPicture);
    changes.data =
        std::ranges::any_of(changes.files, [this](const fs::path& file) { return isData(file, m_folder); });
    watch(now);
    if (changes.files.empty() || m_listener(changes))
        m_listing = now;
    else
        m_due.start(patience);
}

} // namespace lapidary
