#include "editor/RecoveryStore.h"

#include "core/Files.h"
#include "editor/Document.h"

#include <QUuid>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

std::unique_ptr<QLockFile> lockOf(const fs::path& folder)
{
    auto lock = std::make_unique<QLockFile>(QString::fromStdString(pathText(folder) + ".lock"));
    // The lock never goes stale: only the end of its process frees it.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

RecoveryStore::RecoveryStore(fs::path root)
    : m_root(std::move(root)), m_folder(m_root / QUuid::createUuid().toString(QUuid::Id128).toStdString())
{
    std::error_code ignored;
    fs::create_directories(m_root, ignored);
    m_lock = lockOf(m_folder);
}

RecoveryStore::~RecoveryStore()
{
    if (m_writing.valid())
        m_writing.wait();
    std::error_code ignored;
    fs::remove(m_folder, ignored); // only if it is empty
    m_lock.reset();
    fs::remove(m_root, ignored);
}

std::vector<Unsaved> RecoveryStore::adoptAbandoned(std::vector<std::string>& notices)
{
    std::vector<Unsaved> found;
    std::error_code error;
    for (const fs::path& file : filesOfGame(m_root)) {
        if (file.extension() != ".unsaved" || file.parent_path() == m_folder || !lockOf(file.parent_path()))
            continue;
        try {
            Unsaved unsaved = readRecovery(file);
            // A second recovery file for the same document waits for the next run.
            if (std::ranges::count(found, unsaved.document, &Unsaved::document) > 0)
                continue;
            makeFolder(m_folder);
            moveIntoPlace(file, recoveryFileOf(m_folder, unsaved.document));
            fs::remove(file.parent_path(), error);
            found.push_back(std::move(unsaved));
        } catch (const Error& failure) {
            notices.emplace_back(failure.what());
        }
    }
    return found;
}

void RecoveryStore::finish()
{
    if (m_writing.valid())
        m_writing.get();
}

void RecoveryStore::keep(const std::vector<std::unique_ptr<Document>>& documents)
{
    if (m_writing.valid() && m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    try {
        finish();
    } catch (const Error&) {
        for (const auto& document : documents)
            document->recovered.reset();
        throw;
    }
    std::vector<std::tuple<fs::path, Revision, FileHashes>> due;
    for (const auto& document : documents) {
        if (!document->isModified() && document->recovered)
            discard(*document);
        else if (document->isModified() && document->recovered != document->editor().revision())
            due.emplace_back(document->path(), document->recovered = document->editor().revision(),
                             document->seen());
    }
    if (due.empty())
        return;
    m_writing = std::async(std::launch::async, [folder = m_folder, due = std::move(due)] {
        for (const auto& [path, revision, seen] : due)
            writeRecovery(folder, {path, revision->edited(), seen});
    });
}

void RecoveryStore::discard(Document& document)
{
    if (m_writing.valid())
        m_writing.wait();
    std::error_code ignored;
    fs::remove(recoveryFileOf(m_folder, document.path()), ignored);
    document.recovered.reset();
}

} // namespace lapidary
