#include "authoring/Forms.h"
#include "authoring/References.h"
#include "core/Files.h"
#include "editor/Document.h"
#include "editor/Keeper.h"
#include "editor/Workbench.h"

namespace lapidary {

namespace fs = std::filesystem;

std::vector<Document*> Workbench::documents() const
{
    std::vector<Document*> all;
    std::ranges::transform(m_documents, std::back_inserter(all), &std::unique_ptr<Document>::get);
    return all;
}

const DocumentKind* Workbench::kindOf(const fs::path& file) const
{
    const std::string relative = lowerCase(relativeText(file, m_workshop.folder));
    const auto found =
        std::ranges::find_if(m_host.kinds, [&](const DocumentKind& kind) { return kind.matches(relative); });
    return found == m_host.kinds.end() ? kindOfFile(file, m_workshop.folder) : &*found;
}

Document* Workbench::find(const fs::path& file) const
{
    const auto found = std::ranges::find(m_documents, file, &Document::path);
    return found == m_documents.end() ? nullptr : found->get();
}

Document& Workbench::add(const DocumentKind& kind, const fs::path& file, std::any reading)
{
    if (!find(file)) {
        const auto changed = [this, file] { check(find(file)->editor().definesThings()); };
        m_documents.push_back(std::make_unique<Document>(
            kind, m_workshop, file, std::any_cast<Document::Reading>(std::move(reading)), changed));
    }
    bringForward(find(file));
    return *m_current;
}

void Workbench::bringForward(Document* document)
{
    if (editor()) {
        editor()->steer({});
        editor()->cancel();
    }
    m_current = document;
    m_stroking = false;
    if (!document)
        return;
    m_chosenFile = document->path();
    editor()->resize({m_viewSize.width(), m_viewSize.height()});
}

fs::path Workbench::firstFile() const
{
    const Game& game = *m_workshop.game;
    const std::pair<std::string, std::string> first(
        "level", game.levels.size() == 0 ? "" : game.levels[game.firstLevel.value_or(0)].name);
    for (const auto& entry : m_listing) {
        if (thingOfFile(entry.first, m_workshop.folder) == first &&
            kindOfFile(entry.first, m_workshop.folder))
            return entry.first;
    }
    return fileInGame(m_workshop.folder, game.world.biomes.empty() ? "game.json" : "biomes.json");
}

void Workbench::open(fs::path file, const Deed& then)
{
    if (file.empty())
        file = firstFile();
    const DocumentKind* kind = kindOf(file);
    if (!kind)
        throw Error(pathText(file), "is not a kind of file that the editor opens");
    if (find(file)) {
        bringForward(find(file));
        return act(then);
    }
    startWork("Opening " + pathText(file.filename()),
              [this, kind = *kind, file, then, folder = m_workshop.folder](Task& task) mutable -> Deed {
                  Document::Reading reading;
                  Diagnostics faults;
                  try {
                      reading = Document::read(kind, file, folder, {}, task);
                  } catch (const Cancelled&) {
                      throw;
                  } catch (const Error& error) {
                      // What its own editor cannot read can still be mended as text.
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
                          tell("It opens as text, because of " + textInFolder(faults.front(), folder), true);
                      if (then)
                          then();
                  };
              });
}

void Workbench::save(Document& document)
{
    needOwnFolder();
    const bool collides = document.drift() == Document::Drift::Under;
    compareWithDisk(document);
    if (collides)
        throw Cancelled();
    if (document.isModified() || (document.kind().invents && !m_listing.contains(document.path())))
        document.save();
    m_keeper->discard(document);
    for (const auto& file : document.seen()) {
        std::error_code ignored;
        m_listing[file.first] = {fs::last_write_time(file.first, ignored),
                                 fs::file_size(file.first, ignored)};
    }
    // Another map may use a tileset that this one has just written.
    for (Document* other : documents())
        compareWithDisk(*other);
    check(sortOfFile(document.path(), m_workshop.folder) == "structures");
    tell("Saved " + relativeText(document.path(), m_workshop.folder));
}

void Workbench::settle(const std::vector<Document*>& documents, const std::string& before, const Deed& then)
{
    std::vector<fs::path> files;
    std::vector<std::string> names;
    for (Document* document : documents) {
        if (!document->isModified())
            continue;
        files.push_back(document->path());
        names.push_back(relativeText(document->path(), m_workshop.folder));
    }
    if (files.empty())
        return then();
    const auto answer = [this, files, then](bool saves) -> Deed {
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
    // Only who is closing something can mean to throw its changes away.
    if (before.starts_with("closing") || before.starts_with("deleting"))
        question.answers.emplace_back("Discard", answer(false));
    ask(question);
}

void Workbench::drop(Document* document)
{
    const auto place = std::ranges::find(m_documents, document, &std::unique_ptr<Document>::get);
    if (place == m_documents.end())
        return;
    m_keeper->discard(*document);
    if (document->isModified())
        check(document->editor().definesThings());
    if (document == m_current)
        bringForward(m_documents.size() == 1 ? nullptr
                                             : (place == m_documents.begin() ? place[1] : place[-1]).get());
    m_documents.erase(place);
}

void Workbench::close()
{
    cancelWork();
    m_questions.clear();
    act([this] { settle(documents(), "closing", m_host.quit); });
}

void Workbench::reload(Document& document, bool keepsEdits)
{
    // At once, so that no edit can come between.
    Task task;
    try {
        document.adopt("Reload from disk",
                       Document::read(document.kind(), document.path(), m_workshop.folder,
                                      keepsEdits ? document.unsavedFiles() : UnsavedFiles(), task),
                       !keepsEdits);
        tell((keepsEdits ? "Reloaded the tilesets of " : "Reloaded ") +
             relativeText(document.path(), m_workshop.folder));
    } catch (const Error& error) {
        document.overrule();
        tell(std::string("What is open is kept, since the file cannot be reloaded: ") + error.what(), true);
    }
}

void Workbench::compareWithDisk(Document& document)
{
    const Document::Drift drift = document.drift();
    if (drift == Document::Drift::None)
        return;
    if (drift == Document::Drift::Beside)
        return reload(document, document.isModified());
    document.overrule();
    const Deed load = [this, file = document.path()] {
        if (find(file))
            reload(*find(file));
    };
    ask({"It has changed on disk too",
         relativeText(document.path(), m_workshop.folder) +
             " has unsaved changes here, and was changed elsewhere. If you load that, Undo brings yours "
             "back.",
         {{"Keep mine", [] {}}, {"Load from disk", load}}});
}

void Workbench::recover(const Unsaved& unsaved)
{
    const DocumentKind* own = kindOf(unsaved.document);
    Task task;
    std::string fault = "it is no kind of document";
    for (const DocumentKind& kind : own ? std::vector{*own, textKind()} : std::vector<DocumentKind>()) {
        try {
            Document::Reading reading =
                Document::read(kind, unsaved.document, m_workshop.folder, unsaved.files, task);
            Document& document = add(kind, unsaved.document, reading);
            reload(document);
            document.history().clear();
            document.adopt("Recover unsaved work", std::move(reading), false);
            document.recovered = document.editor().revision();
            document.expect(unsaved.seen);
            compareWithDisk(document);
            return tell("Unsaved work was recovered. Undo goes back to what was saved.");
        } catch (const Error& error) {
            fault = error.what();
        }
    }
    ask({"Unsaved work cannot be recovered",
         pathText(unsaved.document) + ": " + fault + "\nIt is kept under " + pathText(m_host.recovery),
         {}});
}

std::vector<Revision> Workbench::unsavedRevisions() const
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

void Workbench::keepUp()
{
    try {
        if (m_host.interactive)
            m_keeper->keep(m_documents);
    } catch (const Error& error) {
        tell(std::string("Unsaved work cannot be kept for a crash: ") + error.what(), true);
        refresh();
    }
    if (!m_work && m_questions.empty() && listing() != m_listing)
        act([this] { watch(); });
}

UnsavedFiles Workbench::unsavedFiles() const
{
    UnsavedFiles unsaved;
    for (const Revision& revision : unsavedRevisions())
        unsaved.merge(revision->edited());
    return unsaved;
}

void Workbench::playtest()
{
    const UnsavedFiles unsaved = unsavedFiles();
    const Playtest test = editor() ? editor()->playtest() : Playtest();
    bringForward(m_current);
    try {
        m_host.playtest(unsaved, test);
    } catch (const Error& error) {
        ask({"The game cannot be played", error.what(), {}});
    }
}

} // namespace lapidary
