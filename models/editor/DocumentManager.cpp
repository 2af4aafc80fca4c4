#include "editor/DocumentManager.h"

#include "authoring/document/Forms.h"
#include "authoring/document/JsonEntries.h"
#include "authoring/renaming/References.h"
#include "core/Files.h"
#include "editor/Document.h"
#include "editor/RecoveryStore.h"
#include "editor/RootSharing.h"
#include "editor/Workbench.h"

namespace lapidary {

namespace fs = std::filesystem;

DocumentManager::DocumentManager(const WorkbenchHost& host, EditorContext& context, Project& project,
                                 Prompts& prompts, JobQueue& jobs, Callback beforeSaving)
    : m_host(host), m_context(context), m_project(project), m_prompts(prompts), m_jobs(jobs),
      m_beforeSaving(std::move(beforeSaving))
{
}

std::vector<Document*> DocumentManager::documents() const
{
    std::vector<Document*> all;
    std::ranges::transform(m_documents, std::back_inserter(all), &std::unique_ptr<Document>::get);
    return all;
}

const DocumentKind* DocumentManager::kindOf(const fs::path& file) const
{
    const std::string relative = lowerCase(relativeText(file, m_context.folder));
    const auto found =
        std::ranges::find_if(m_host.kinds, [&](const DocumentKind& kind) { return kind.matches(relative); });
    return found == m_host.kinds.end() ? kindOfFile(file, m_context.folder) : &*found;
}

Document* DocumentManager::find(const fs::path& file) const
{
    const auto found = std::ranges::find(m_documents, file, &Document::path);
    return found == m_documents.end() ? nullptr : found->get();
}

Document& DocumentManager::add(const DocumentKind& kind, const fs::path& file, Document::Reading reading)
{
    if (!find(file)) {
        const auto changed = [this, file] { m_project.check(find(file)->editor().definesThings()); };
        m_documents.push_back(std::make_unique<Document>(kind, m_context, file, std::move(reading), changed));
        if (m_current)
            publishRoots(*m_current, documents());
        takeInRoots(*m_documents.back(), documents());
        m_documents.back()->editor().resize(m_viewSize);
        if (views.contains(file))
            m_documents.back()->editor().restoreView(views.at(file));
    }
    bringForward(find(file));
    return *m_current;
}

void DocumentManager::bringForward(Document* document)
{
    if (editor()) {
        editor()->steer({});
        editor()->cancel();
        publishRoots(*m_current, documents());
    }
    m_current = document;
    isStroking = false;
    if (!document)
        return;
    chosenFile = document->path();
    editor()->resize(m_viewSize);
}

void DocumentManager::move(std::size_t from, std::size_t before)
{
    moveBefore(m_documents, from, before);
}

void DocumentManager::resize(const Vec2& size)
{
    m_viewSize = size;
    if (editor())
        editor()->resize(size);
}

void DocumentManager::open(fs::path file, const Callback& then)
{
    if (file.empty())
        file = m_project.firstFile();
    const DocumentKind* kind = kindOf(file);
    if (!kind)
        throw Error(pathText(file), "is not a kind of file that the editor opens");
    // Those that are still opening must not come in front of it.
    if (find(file) && m_jobs.isIdle()) {
        bringForward(find(file));
        return then ? then() : void();
    }
    m_jobs.add("Opening " + pathText(file.filename()),
               [this, kind = *kind, file, then, folder = m_context.folder](Task& task) mutable -> Callback {
                   Document::Reading reading;
                   DiagnosticList faults;
                   try {
                       reading = Document::read(kind, file, folder, {}, task);
                   } catch (const Cancelled&) {
                       throw;
                   } catch (const Error& error) {
                       // A file that its own editor cannot read can still be repaired as text.
                       faults = error.diagnostics();
                       try {
                           reading = Document::read(kind = textKind(), file, folder, {}, task);
                       } catch (const Error&) {
                           throw Error(faults);
                       }
                   }
                   return [=, this] {
                       add(kind, file, reading);
                       if (!faults.empty())
                           m_prompts.tell(
                               "It opens as text, because of " + textInFolder(faults.front(), folder), true);
                       if (then)
                           then();
                   };
               });
}

void DocumentManager::save(Document& document)
{
    m_beforeSaving();
    if (m_current)
        publishRoots(*m_current, documents());
    if (compareWithDisk(document) == Document::DiskChange::Under)
        throw Cancelled();
    if (document.isModified() || (document.kind().invents && !m_project.has(document.path())))
        m_jobs.await("Saving " + pathText(document.path().filename()), [&] { document.save(); });
    m_recovery->discard(document);
    for (const auto& file : document.seen())
        m_project.noteWritten(file.first);
    // Another map may use a tileset that this one has just written.
    for (Document* other : documents())
        compareWithDisk(*other);
    m_project.check(sortOfFile(document.path(), m_context.folder) == "structures");
    m_prompts.tell("Saved " + relativeText(document.path(), m_context.folder));
}

void DocumentManager::settle(const std::vector<Document*>& documents, const std::string& before,
                             bool mayDiscard, const Callback& then)
{
    std::vector<fs::path> files;
    std::vector<std::string> names;
    for (Document* document : documents) {
        if (!document->isModified())
            continue;
        files.push_back(document->path());
        names.push_back(relativeText(document->path(), m_context.folder));
    }
    if (files.empty())
        return then();
    const auto answer = [this, files, then](bool saves) -> Callback {
        return [this, files, then, saves] {
            for (const fs::path& file : files) {
                if (find(file) && saves)
                    save(*find(file));
                else if (find(file))
                    drop(find(file));
            }
            then();
        };
    };
    Question question{
        "Save before " + before + '?', "Not saved: " + joined(names, ", "), {{"Save", answer(true)}}};
    if (mayDiscard)
        question.answers.emplace_back("Discard", answer(false));
    m_prompts.ask(question);
}

void DocumentManager::close(Document* document)
{
    settle({document}, "closing it", true, [this, document] { drop(document); });
}

void DocumentManager::drop(Document* document)
{
    const auto place = std::ranges::find(m_documents, document, &std::unique_ptr<Document>::get);
    if (place == m_documents.end())
        return;
    m_recovery->discard(*document);
    if (document->isModified())
        m_project.check(document->editor().definesThings());
    views[document->path()] = document->editor().viewState();
    document->published =
        document->editor().revision()->tiledRoots(true); // what it discards is not passed on
    if (document == m_current)
        bringForward(m_documents.size() == 1 ? nullptr
                                             : (place == m_documents.begin() ? place[1] : place[-1]).get());
    m_documents.erase(place);
}

void DocumentManager::reload(Document& document, bool keepsEdits)
{
    try {
        Document::Reading reading;
        m_jobs.await("Reloading " + pathText(document.path().filename()), [&] {
            Task task;
            reading = Document::read(document.kind(), document.path(), m_context.folder,
                                     keepsEdits ? document.unsavedFiles() : UnsavedFiles(), task);
        });
        document.adopt("Reload from disk", std::move(reading), !keepsEdits);
        m_prompts.tell((keepsEdits ? "Reloaded the tilesets of " : "Reloaded ") +
                       relativeText(document.path(), m_context.folder));
    } catch (const Error& error) {
        document.ignoreDiskChanges();
        m_prompts.tell(
            std::string("What is open is kept, since the file cannot be reloaded: ") + error.what(), true);
    }
}

Document::DiskChange DocumentManager::compareWithDisk(Document& document)
{
    Document::DiskChange diskChange = Document::DiskChange::None;
    m_jobs.await("Looking at " + pathText(document.path().filename()), [&] {
        document.acceptEqualFiles();
        diskChange = document.diskChange();
    });
    if (diskChange == Document::DiskChange::Beside)
        reload(document, document.isModified());
    if (diskChange != Document::DiskChange::Under)
        return diskChange;
    document.ignoreDiskChanges();
    const Callback load = [this, file = document.path()] {
        if (find(file))
            reload(*find(file));
    };
    m_prompts.ask(
        {"It has changed on disk too",
         relativeText(document.path(), m_context.folder) +
             " has unsaved changes here, and was changed elsewhere. If you load that, Undo brings yours "
             "back.",
         {{"Keep mine", [] {}}, {"Load from disk", load}}});
    return diskChange;
}

void DocumentManager::followDisk()
{
    const Project::Listing before = m_project.relist();
    const bool newPictures = std::ranges::any_of(m_project.files(), [&](const auto& file) {
        return isBitmap(file.first) && before.contains(file.first) && before.at(file.first) != file.second;
    });
    for (Document* document : documents()) {
        if (before.contains(document->path()) && !m_project.has(document->path()) && !document->isModified())
            drop(document);
        else if (newPictures && !document->published.empty() && !document->isModified())
            reload(*document);
        else
            compareWithDisk(*document);
    }
    m_project.check(true);
}

void DocumentManager::startRecovery()
{
    m_recovery =
        std::make_unique<RecoveryStore>(m_host.recovery / hashText(Hasher::of(pathText(m_context.folder))));
    if (!m_host.interactive)
        return;
    std::vector<std::string> notices;
    for (const Unsaved& unsaved : m_recovery->adoptAbandoned(notices))
        recover(unsaved);
    if (!notices.empty())
        m_prompts.ask({"Unsaved work cannot be recovered", joined(notices, "\n"), {}});
}

void DocumentManager::recover(const Unsaved& unsaved)
{
    const DocumentKind* own = kindOf(unsaved.document);
    Task task;
    std::string fault = "it is no kind of document";
    for (const DocumentKind& kind : own ? std::vector{*own, textKind()} : std::vector<DocumentKind>()) {
        try {
            Document::Reading reading =
                Document::read(kind, unsaved.document, m_context.folder, unsaved.files, task);
            Document& document = add(kind, unsaved.document, reading);
            reload(document);
            document.history().clear();
            document.adopt("Recover unsaved work", std::move(reading), false);
            document.recovered = document.editor().revision();
            document.expect(unsaved.seen);
            compareWithDisk(document);
            return m_prompts.tell("Unsaved work was recovered. Undo goes back to what was saved.");
        } catch (const Error& error) {
            fault = error.what();
        }
    }
    m_prompts.ask(
        {"Unsaved work cannot be recovered",
         pathText(unsaved.document) + ": " + fault + "\nIt is kept under " + pathText(m_host.recovery),
         {}});
}

std::vector<Revision> DocumentManager::unsavedRevisions() const
{
    std::vector<Revision> revisions;
    // Where two maps share a tileset, the one in front counts.
    for (Document* document : documents()) {
        if (document->isModified())
            revisions.insert(document == m_current ? revisions.begin() : revisions.end(),
                             document->editor().revision());
    }
    return revisions;
}

} // namespace lapidary
