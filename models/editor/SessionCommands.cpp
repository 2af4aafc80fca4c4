#include "editor/SessionCommands.h"

#include "authoring/document/Forms.h"
#include "authoring/manual/Manual.h"
#include "authoring/renaming/References.h"
#include "core/About.h"
#include "editor/Dialogs.h"
#include "editor/Document.h"
#include "editor/Workbench.h"

#include "editor/AssetBrowser.h"
#include <QDir>

namespace lapidary {

namespace {

void saveAllDocuments(EditorSession& session)
{
    std::vector<std::string> changed;
    for (Document* document : session.documents.documents()) {
        if (document->isModified())
            changed.push_back(relativeText(document->path(), session.context.folder));
        if (document->isModified() || session.project.has(document->path()))
            session.documents.save(*document);
    }
    if (!session.prompts.question())
        session.prompts.tell(changed.empty() ? "All was saved already" : "Saved " + joined(changed, ", "));
}

void addFileCommands(EditorSession& session, std::vector<EditorCommand>& commands)
{

    const std::vector things = fileTemplates(session.context);
    for (std::size_t kind = 0; kind < things.size(); ++kind)
        commands.push_back({"file.new" + std::string(things[kind].id), "File",
                            "New " + lowerCase(things[kind].title) + "…",
                            std::array{"Ctrl+N", "Ctrl+Shift+N", ""}[std::min<std::size_t>(kind, 2)], "",
                            [&session, kind] { askForNew(session, kind); }});
    const Callback saveAll = [&session] { saveAllDocuments(session); };
    const Callback remove = [&session, file = session.documents.chosenFile] {
        session.documents.settle(
            session.documents.find(file) ? std::vector{session.documents.find(file)}
                                         : std::vector<Document*>(),
            "deleting it", true, [&session, file] {
                session.changeFiles("Delete " + pathText(file.filename()), {{file, std::nullopt}});
            });
    };
    const Callback closeOthers = [&session] {
        std::vector others = session.documents.documents();
        std::erase(others, session.documents.current());
        session.documents.settle(others, "closing them", true, [&session, others] {
            for (Document* other : others)
                session.documents.drop(other);
        });
    };
    const std::optional step = session.project.lastStep();
    const bool isChosen = session.project.has(session.documents.chosenFile);
    const std::string chosen = isChosen ? pathText(session.documents.chosenFile.filename()) : "the file";
    const std::string subject =
        session.documents.current()
            ? thingOfFile(session.documents.current()->path(), session.context.folder).first
            : "";
    commands.insert(
        commands.end(),
        {{"file.save",
          "File",
          "Save",
          "Ctrl+S",
          "save",
          [&session] { session.documents.save(*session.documents.current()); },
          session.documents.current() != nullptr,
          {},
          true},
         {"file.saveAll", "File", "Save all", "Ctrl+Shift+S", "", saveAll,
          session.documents.current() != nullptr},
         {"file.import",
          "File",
          "Import…",
          "Ctrl+I",
          "",
          [&session] { askForImport(session); },
          true,
          {},
          true},
         {"file.export", "File", "Export…", "Ctrl+E", "",
          [&session, subject] { subject == "timeline" ? askForFilm(session) : askForExport(session); },
          subject == "level" || subject == "structure" || subject == "timeline"},
         {"file.pack", "File", "Pack the game…", "", "", [&session] { askForPack(session); }},
         {"file.rename",
          "File",
          "Rename " + chosen + "…",
          "Shift+F2",
          "",
          [&session] {
              askForName(session, {}, pathText(session.documents.chosenFile.stem()),
                         session.documents.chosenFile);
          },
          isChosen,
          {},
          true},
         {"file.delete", "File", "Delete " + chosen, "", "", remove,
          isChosen && !sameName(chosen, "game.json")},
         {"file.undoFiles", "File", "Take back" + (step ? ": " + *step : " a change to files"), "", "",
          [&session] { session.undoFiles(); }, step.has_value()},
         {"file.close",
          "File",
          "Close",
          "Ctrl+W",
          "",
          [&session] { session.documents.close(session.documents.current()); },
          session.documents.current() != nullptr,
          {},
          true},
         {"file.closeOthers", "File", "Close the others", "", "", closeOthers,
          session.documents.documents().size() > 1},
         {"file.quit", "File", "Quit", "Ctrl+Q", "", [&session] {
              session.documents.settle(session.documents.documents(), "closing", true, session.host.quit);
          }}});
}

void addWindowCommands(EditorSession& session, const WindowRequests& window,
                       std::vector<EditorCommand>& commands)
{
    PanelLayout& panels = session.panels;
    for (const auto& [name, title] : {std::pair("files", "Project"),
                                      {"layers", "Layers"},
                                      {"entities", "Entities, rules or outline"},
                                      {"palette", "Tiles, blocks or widgets"},
                                      {"inspector", "Inspector"},
                                      {"bottom", "Problems, history and assets"}}) {
        const QString panel = QLatin1String(name);
        commands.push_back({std::string("window.") + name, "Window", title, "", "",
                            [&panels, panel] { panels.setHidden(panel, !panels.isHidden(panel)); }, true,
                            !panels.isHidden(panel), panel == u"files"});
    }
    commands.insert(
        commands.end(),
        {{"window.assets",
          "Window",
          "Show the assets",
          "Ctrl+B",
          "",
          [&panels] { panels.showTab(QStringLiteral("assets")); },
          true,
          {},
          true},
         {"window.reset", "Window", "Reset the panels", "", "", [&panels] { panels.restore({}); }},
         {"window.shortcuts", "Window", "Shortcuts…", "", "", window.editShortcuts, true, {}, true}});
}

void addHelpCommands(const EditorSession& session, const WindowRequests& window,
                     std::vector<EditorCommand>& commands)
{
    const auto showing = [&](std::string page) -> Callback {
        return [show = window.showManual, page = std::move(page)] { show(page); };
    };
    const Document* document = session.documents.current();
    const std::string file = document ? relativeText(document->path(), session.context.folder) : "";
    commands.insert(
        commands.end(),
        {{"help.document", "Help", "Help on this document", "F1", "", showing(manualPageFor(file))},
         {"help.contents", "Help", "The manual", "Shift+F1", "", showing(Manual::index)},
         {"help.tutorial", "Help", "Your first game", "", "", showing("tutorial.md")},
         {"help.lua", "Help", "Lua events and functions", "", "", showing("reference/lua.md")},
         {"help.components", "Help", "Components", "", "", showing("reference/components.md")}});
}

} // namespace

std::vector<EditorCommand> sessionCommands(EditorSession& session, const WindowRequests& window)
{
    QUndoStack* history = session.documents.current() ? &session.documents.current()->history() : nullptr;
    const auto named = [](const char* verb, const QString& step) {
        return verb + (step.isEmpty() ? "" : ": " + step.toStdString());
    };
    const auto turn = [&session](std::size_t by) -> Callback {
        return [&session, by] {
            const std::vector all = session.documents.documents();
            session.documents.bringForward(
                all[(std::ranges::find(all, session.documents.current()) - all.begin() + by) % all.size()]);
        };
    };
    std::vector<EditorCommand> commands;
    addFileCommands(session, commands);
    commands.insert(
        commands.end(),
        {{"edit.undo", "Edit", named("Undo", history ? history->undoText() : QString()), "Ctrl+Z", "undo",
          [history] { history->undo(); }, history && history->canUndo()},
         {"edit.redo", "Edit", named("Redo", history ? history->redoText() : QString()),
          "Ctrl+Shift+Z Ctrl+Y", "redo", [history] { history->redo(); }, history && history->canRedo()},
         {"edit.find", "Edit", "Find in the text", "Ctrl+F", "", window.findInText,
          session.documents.editor() && !session.documents.editor()->text().empty()},
         {"game.playtest",
          "Game",
          "Playtest",
          "F5",
          "play",
          [&session] { session.playtest(); },
          true,
          {},
          true},
         {"game.runTests", "Game", "Run the tests", "F6", "",
          [&session] { session.results.runTests(session); }},
         {"game.settings", "Game", "Game settings", "", "",
          [&session] { session.documents.open(fileInGame(session.context.folder, "game.json")); }},
         {"game.search", "Game", "Search commands and files", "Ctrl+Shift+P Ctrl+P", "search", window.search},
         {"game.nextDocument",
          "Game",
          "Next document",
          "Ctrl+Tab Alt+Right",
          "",
          turn(1),
          session.documents.documents().size() > 1,
          {},
          true},
         {"game.previousDocument", "Game", "Previous document", "Ctrl+Shift+Backtab Alt+Left", "",
          turn(session.documents.documents().size() - 1), session.documents.documents().size() > 1}});
    for (const auto& [title, key] : {std::pair("Particle effects", "particles"),
                                     {"Sprites", "sprites"},
                                     {"Bullet patterns", "patterns"},
                                     {"Achievements", "achievements"}}) {
        const Callback show = [&session, key = std::string(key)] {
            const std::filesystem::path file = fileInGame(session.context.folder, key + ".json");
            if (!session.project.has(file))
                session.changeFiles(
                    "Make " + key + ".json",
                    {{file, "{\n    \"" + key +
                                (key == "achievements" ? "\": [\n    ]\n}\n" : "\": {\n    }\n}\n")}});
            session.documents.open(file);
        };
        commands.insert(commands.end() - 3, {std::string("game.") + key, "Game", title, "", "", show});
    }
    if (session.host.commands)
        std::ranges::copy(session.host.commands(), std::inserter(commands, commands.end() - 3));
    std::ranges::copy(assetCommands(session), std::back_inserter(commands));
    addWindowCommands(session, window, commands);
    addHelpCommands(session, window, commands);
    return commands;
}

} // namespace lapidary
