#include "editor/EditorSession.h"

#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "content/MapLevel.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "editor/Document.h"
#include "editor/RecoveryStore.h"
#include "editor/RowMaps.h"
#include "editor/Workbench.h"
#include "formats/ModelFile.h"
#include "formats/tiled/JsonVocabulary.h"

#include "authoring/exchange/AssetMaking.h"
#include "editor/Dialogs.h"
#include "editor/RootSharing.h"
#include <QDir>

namespace lapidary {

namespace fs = std::filesystem;

EditorSession::EditorSession(WorkbenchHost given, const Callback& poll, const Callback& check,
                             const Callback& awaiting)
    : host(std::move(given)), jobs(poll, awaiting), project(host, context, jobs, check),
      documents(host, context, project, prompts, jobs, [this] { needOwnFolder(); })
{
    context.workers = host.workers;
    context.ask = [this](Question question) { prompts.ask(std::move(question)); };
    context.tell = [this](const std::string& message) { prompts.tell(message); };
    context.changeFiles = [this](const std::string& name, const FileChanges& changes) {
        changeFiles(name, changes);
    };
    context.unsaved = [this] { return filesOf(documents.unsavedRevisions()); };
    context.rereadGame = [this] { project.readNow(documents.unsavedRevisions(), true); };
    context.open = [this](const fs::path& file) { documents.open(file); };
    context.openRoot = [this](const fs::path& file) { return changedRootOf(file, documents.documents()); };
    context.waveformOf = host.waveformOf;
}

void EditorSession::setFolder(const fs::path& folder)
{
    memory.save();
    for (Document* document : documents.documents())
        documents.drop(document);
    results = {};
    project.setFolder(folder);
    memory.load(host.memory.empty()
                    ? fs::path()
                    : host.memory / (hashText(Hasher::of(pathText(context.folder))) + ".json"),
                context.folder);
    documents.startRecovery();
    if (host.interactive && project.isBundled())
        offerCopy();
}

void EditorSession::offerCopy()
{
    const auto plan = std::make_shared<std::pair<std::string, std::string>>("My " + context.game->name,
                                                                            QDir::homePath().toStdString());
    const auto form = [plan] {
        return Fields{textField("Name", plan->first, [plan](const std::string& name) { plan->first = name; }),
                      {FormField::Kind::Folder, "In folder", plan->second,
                       [plan](const std::string& folder) { plan->second = folder; }}};
    };
    const Callback copy = [this, plan] {
        const fs::path from = context.folder;
        const fs::path to = pathInField(plan->second) / pathFromText(fileNameFor(lowerCase(plan->first)));
        createGame(from, to, plan->first, host.support);
        FileChanges edits;
        for (const Revision& revision : documents.unsavedRevisions()) {
            for (auto& [file, bytes] : revision->edited())
                edits.try_emplace(to / file.lexically_relative(from), std::move(bytes));
        }
        static_cast<void>(applyChanges(edits));
        const fs::path shown =
            documents.current() ? documents.current()->path().lexically_relative(from) : fs::path();
        setFolder(to);
        documents.open(shown.empty() ? shown : context.folder / shown);
        prompts.tell("Your game's files are in " + pathText(to));
    };
    prompts.ask({"Copy this game first?",
                 inQuotes(context.game->name) +
                     " comes with Lapidary, and is never changed. You can look round "
                     "it and try things out; to save, you need a copy of your own.",
                 {{"Copy and edit", copy}, {"Only look", [] {}}},
                 form});
}

void EditorSession::needOwnFolder()
{
    if (!project.isBundled())
        return;
    offerCopy();
    throw Cancelled();
}

void EditorSession::playtest()
{
    const UnsavedFiles unsaved = filesOf(documents.unsavedRevisions());
    const Playtest test = documents.editor() ? documents.editor()->playtest() : Playtest();
    documents.bringForward(documents.current());
    results.beginPlaytest();
    try {
        host.playtest(unsaved, test);
    } catch (const Error& error) {
        prompts.ask({"The game cannot be played", error.what(), {}});
    }
}

void EditorSession::take(const fs::path& file, const std::optional<Vec2>& at)
{
    if (at && documents.editor() && documents.editor()->adopt(file, *at))
        return;
    if (!liesInside(file, context.folder))
        importFile(*this, file);
    else if (documents.opens(file) || !isImageFile(file))
        documents.open(file);
    else
        askWhatPictureIs(context, file);
}

void EditorSession::changeFiles(const std::string& name, const FileChanges& changes)
{
    needOwnFolder();
    project.applyStep(name, changes);
    documents.followDisk();
    prompts.tell("Done: " + name + ". The File menu can take it back.");
}

void EditorSession::undoFiles()
{
    const std::string name = project.lastStep().value();
    project.undoStep();
    documents.followDisk();
    prompts.tell("Taken back: " + name);
}

} // namespace lapidary
