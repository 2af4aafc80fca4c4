#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/renaming/References.h"
#include "core/About.h"
#include "editor/Dialogs.h"
#include "editor/Document.h"
#include "editor/Workbench.h"

#include <QDir>

namespace lapidary {

namespace fs = std::filesystem;

void askForNew(EditorSession& session, std::size_t kind)
{
    session.needOwnFolder();
    const FileTemplate thing = fileTemplates(session.context)[kind];
    const auto name = std::make_shared<std::string>();
    const auto form = [thing, name] {
        Fields fields = thing.form();
        fields.insert(fields.begin(), nameField(name));
        return fields;
    };
    const Callback make = [&session, thing, name] {
        const fs::path folder = fileInGame(session.context.folder, thing.folder);
        checkFreeName(folder, *name);
        const fs::path file = folder / pathFromText(*name + thing.ending);
        session.changeFiles("Make " + relativeText(file, session.context.folder),
                            {{file, thing.bytes(file)}});
        session.documents.open(file);
    };
    session.prompts.ask({"New " + lowerCase(thing.title), "", {{"Create", make}}, form});
}

void askForName(EditorSession& session, const std::string& subject, const std::string& name,
                const fs::path& file)
{
    session.needOwnFolder();
    const auto wanted = std::make_shared<std::string>(name);
    const Callback rename = [&session, subject, name, file, wanted] {
        // Read the game from the disk, now that all is saved.
        session.project.readNow({}, false);
        Renaming renaming;
        session.jobs.await("Renaming " + name, [&, game = session.project.latest()] {
            renaming =
                file.empty() ? renameThing(*game, subject, name, *wanted) : renameFile(*game, file, *wanted);
        });
        const bool wasOpen = session.documents.find(file) != nullptr;
        session.changeFiles("Rename " + name + " to " + *wanted, renaming.changes);
        if (wasOpen)
            session.documents.open(file.parent_path() / pathFromText(*wanted + pathText(file.extension())));
        if (!renaming.doubts.empty())
            session.prompts.ask({"Renamed, but for some places",
                                 inQuotes(name) +
                                     " may mean something else in these, and is left as it is:\n" +
                                     joined(renaming.doubts, "\n"),
                                 {}});
    };
    session.documents.settle(session.documents.documents(), "renaming", false, [=, &session] {
        session.prompts.ask(
            {"Rename " + name, "All that refers to it is changed too.", {{"Rename", rename}}, [wanted] {
                 return Fields{nameField(wanted)};
             }});
    });
}

} // namespace lapidary
