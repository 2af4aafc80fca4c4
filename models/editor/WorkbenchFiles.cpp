#include "authoring/Exchange.h"
#include "authoring/Forms.h"
#include "authoring/References.h"
#include "core/About.h"
#include "editor/Document.h"
#include "editor/Workbench.h"

#include <QDir>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

constexpr auto newBlock = "(a new block)";

FormField nameField(const std::shared_ptr<std::string>& name)
{
    return textField("Name", *name, [name](const std::string& text) { *name = text; });
}

} // namespace

void Workbench::addFileCommands()
{
    std::vector<EditorCommand>& commands = m_panels.commands;
    const std::vector things = newThings(m_workshop);
    for (std::size_t kind = 0; kind < things.size(); ++kind)
        commands.push_back({"File", "New " + lowerCase(things[kind].title) + "…",
                            std::array{"Ctrl+N", "Ctrl+Shift+N", ""}[std::min<std::size_t>(kind, 2)], "",
                            [this, kind] { askForNew(kind); }});
    const Deed saveAll = [this] {
        for (Document* document : documents()) {
            if (document->isModified() || m_listing.contains(document->path()))
                save(*document);
        }
    };
    const Deed remove = [this, file = m_chosenFile] {
        settle(find(file) ? std::vector{find(file)} : std::vector<Document*>(), "deleting it", [this, file] {
            changeFiles("Delete " + pathText(file.filename()), {{file, std::nullopt}});
        });
    };
    const bool isChosen = m_listing.contains(m_chosenFile);
    const std::string chosen = isChosen ? pathText(m_chosenFile.filename()) : "the file";
    const std::string subject = m_current ? thingOfFile(m_current->path(), m_workshop.folder).first : "";
    commands.insert(
        commands.end(),
        {{"File", "Save", "Ctrl+S", "save", [this] { save(*m_current); }, m_current != nullptr, {}, true},
         {"File", "Save all", "Ctrl+Shift+S", "", saveAll, m_current != nullptr},
         {"File", "Import…", "Ctrl+I", "", [this] { askForImport(); }, true, {}, true},
         {"File", "Export…", "Ctrl+E", "",
          [this, subject] { subject == "timeline" ? askForFilm() : askForExport(); },
          subject == "level" || subject == "structure" || subject == "timeline"},
         {"File", "Pack the game…", "", "", [this] { askForPack(); }},
         {"File",
          "Rename " + chosen + "…",
          "Shift+F2",
          "",
          [this] { askForName({}, pathText(m_chosenFile.stem()), m_chosenFile); },
          isChosen,
          {},
          true},
         {"File", "Delete " + chosen, "", "", remove, isChosen && !sameName(chosen, "game.json")},
         {"File", "Take back" + (m_fileSteps.empty() ? " a change to files" : ": " + m_fileSteps.back().name),
          "", "", [this] { undoFiles(); }, !m_fileSteps.empty()},
         {"File",
          "Close",
          "Ctrl+W",
          "",
          [this] { settle({m_current}, "closing it", [this, document = m_current] { drop(document); }); },
          m_current != nullptr,
          {},
          true},
         {"File", "Quit", "Ctrl+Q", "", [this] { settle(documents(), "closing", m_host.quit); }}});
}

void Workbench::askForNew(std::size_t kind)
{
    needOwnFolder();
    const NewThing thing = newThings(m_workshop)[kind];
    const auto name = std::make_shared<std::string>();
    const auto form = [thing, name] {
        Fields fields = thing.form();
        fields.insert(fields.begin(), nameField(name));
        return fields;
    };
    const Deed make = [this, thing, name] {
        const fs::path folder = fileInGame(m_workshop.folder, thing.folder);
        checkFreeName(folder, *name);
        const fs::path file = folder / pathFromText(*name + thing.ending);
        changeFiles("Make " + *name, {{file, thing.bytes(file)}});
        open(file);
    };
    ask({"New " + lowerCase(thing.title), "", {{"Create", make}}, form});
}

void Workbench::askForName(const std::string& subject, const std::string& name, const fs::path& file)
{
    needOwnFolder();
    const auto wanted = std::make_shared<std::string>(name);
    const Deed rename = [this, subject, name, file, wanted] {
        // As it is on the disk, now that all is saved.
        takeChecked({m_host.read(m_workshop.folder, {}).first, m_faults});
        const Renaming renaming = file.empty() ? renameThing(*m_latest, subject, name, *wanted)
                                               : renameFile(*m_latest, file, *wanted);
        const bool wasOpen = find(file) != nullptr;
        changeFiles("Rename " + name + " to " + *wanted, renaming.changes);
        if (wasOpen)
            open(file.parent_path() / pathFromText(*wanted + pathText(file.extension())));
        if (!renaming.doubts.empty())
            ask({"Renamed, but for some places",
                 inQuotes(name) + " may mean something else in these, and is left as it is:\n" +
                     joined(renaming.doubts, "\n"),
                 {}});
    };
    settle(documents(), "renaming", [=, this] {
        ask({"Rename " + name, "All that refers to it is changed too.", {{"Rename", rename}}, [wanted] {
                 return Fields{nameField(wanted)};
             }});
    });
}

void Workbench::askForImport()
{
    needOwnFolder();
    const auto file = std::make_shared<std::string>();
    const auto form = [file] {
        return Fields{
            {FormField::Kind::OpenFile,
             "File",
             *file,
             [file](const std::string& path) { *file = path; },
             {},
             {"Maps, voxels and models (*.tmx *.tmj *.tsx *.tsj *.tx *.tj *.json *.vox *.schem *.gltf *.glb)",
              "All files (*)"}}};
    };
    ask({"Import",
         "From Tiled, MagicaVoxel, a Sponge schematic or glTF. You can also drop a file on the window.",
         {{"Next", [this, file] { import(pathInField(*file)); }}},
         form});
}

void Workbench::drop(const QList<QUrl>& files)
{
    if (m_work || !m_questions.empty())
        return;
    for (const QUrl& url : files) {
        act([&] {
            const fs::path file = fs::weakly_canonical(pathFromText(url.toLocalFile().toStdString()));
            if (editor() && editor()->adopt(file))
                return;
            if (liesInside(file, m_workshop.folder))
                open(file);
            else
                import(file);
        });
    }
}

void Workbench::import(const fs::path& file)
{
    needOwnFolder();
    const ForeignKind kind = kindOfForeign(file);
    const auto name = std::make_shared<std::string>(nameForFile(file));
    const auto asLevel = std::make_shared<bool>(false);
    const auto form = [kind, name, asLevel] {
        Fields fields{nameField(name)};
        if (kind == ForeignKind::Voxels)
            fields.push_back(choiceField("As a", *asLevel ? "level" : "structure", {"structure", "level"},
                                         [asLevel](const std::string& what) { *asLevel = what == "level"; }));
        return fields;
    };
    const auto work = [this, kind, file, name, asLevel, folder = m_workshop.folder](Task& task) -> Deed {
        if (kind != ForeignKind::Voxels)
            return [this, import = kind == ForeignKind::Tiled
                                       ? importTiled(file, folder, *name, task)
                                       : importModel(file, folder, *name)] { finishImport(import); };
        checkFreeName(fileInGame(folder, *asLevel ? "levels" : "structures"), *name);
        return [this, model = std::make_shared<const VoxelModel>(readVoxelFile(file, task)), name, asLevel] {
            std::vector changed = documents();
            std::erase_if(changed, [this](const Document* document) {
                return document->path().parent_path() != m_workshop.folder;
            });
            settle(changed, "importing", [=, this] { askForMapping(model, *name, *asLevel); });
        };
    };
    const Deed start = [this, file, name, work] {
        checkNewName(*name);
        startWork("Importing " + pathText(file.filename()), work);
    };
    ask({"Import " + pathText(file.filename()),
         "",
         {{kind == ForeignKind::Voxels ? "Next" : "Import", start}},
         form});
}

void Workbench::askForMapping(const std::shared_ptr<const VoxelModel>& model, const std::string& name,
                              bool asLevel)
{
    const std::shared_ptr game = m_latest;
    const auto mapping = std::make_shared<BlockMapping>(suggestMapping(*model, *game, false));
    std::vector<std::string> choices{newBlock, "air"};
    for (const ItemType& item : game->items) {
        if (item.block != BlockId::Air)
            choices.push_back(item.name);
    }
    const auto form = [=] {
        Fields fields{buttonField("Use the nearest of the game's blocks",
                                  [=] { *mapping = suggestMapping(*model, *game, true); })};
        for (const auto& [key, block] : *mapping) {
            fields.push_back(choiceField(key.substr(key.find(':') + 1), block.empty() ? newBlock : block,
                                         choices, [mapping, kind = key](const std::string& choice) {
                                             (*mapping)[kind] = choice == newBlock ? "" : choice;
                                         }));
            if (key.starts_with('#'))
                fields.back().marks = {{{}, key}};
        }
        return fields;
    };
    const Deed start = [=, this] {
        startWork("Importing " + name, [=, this](Task& task) -> Deed {
            return [this, import = about(pathFromText(name), [&] {
                              return importVoxels(*model, *mapping, *game, name, asLevel, task);
                          })] { finishImport(import); };
        });
    };
    ask({"Which blocks?",
         std::string("The game keeps this table in ") + mappingFile + ", for the next import and for export.",
         {{"Import", start}},
         form});
}

void Workbench::finishImport(const Import& import)
{
    changeFiles("Import " + pathText(import.file.stem()), import.changes);
    if (!thingOfFile(import.file, m_workshop.folder).first.empty() &&
        kindOfFile(import.file, m_workshop.folder))
        open(import.file);
    if (!import.notes.empty())
        ask({"Imported " + pathText(import.file.stem()), joined(import.notes, "\n"), {}});
}

void Workbench::askForExport()
{
    const std::string name = thingOfFile(m_current->path(), m_workshop.folder).second;
    const bool isMap = m_current->kind().icon == std::string_view("map");
    const auto file = std::make_shared<std::string>(QDir::homePath().toStdString() + '/' + fileNameFor(name) +
                                                    (isMap ? ".tmx" : ".vox"));
    const auto version = std::make_shared<int>(3);
    const auto form = [=] {
        Fields fields{{FormField::Kind::SaveFile,
                       "To",
                       *file,
                       [file](const std::string& path) { *file = path; },
                       {},
                       {isMap ? "Tiled maps (*.tmx *.tmj)" : "Voxels (*.vox *.schem)"}}};
        if (lowerCase(*file).ends_with(".schem"))
            fields.push_back(countField("Version", *version, 2, 3));
        if (std::error_code ignored; fs::exists(pathFromText(*file), ignored))
            fields.push_back(noteField("That file exists, and will be replaced."));
        return fields;
    };
    const auto work = [this, name, sort = sortOfFile(m_current->path(), m_workshop.folder), file, version,
                       read = m_host.read, folder = m_workshop.folder,
                       revisions = unsavedRevisions()](Task& task) -> Deed {
        UnsavedFiles unsaved;
        for (const Revision& revision : revisions)
            unsaved.merge(revision->edited());
        const auto [game, faults] = read(folder, unsaved);
        if (!faults.empty())
            throw Error("Mend the game's problems first:\n" + textOf(faults));
        return [this, result = exportThing(*game, sort + '/' + name, pathInField(*file), *version, task)] {
            static_cast<void>(applyChanges(result.changes));
            tell("Exported to " + pathText(result.file));
            if (!result.notes.empty())
                ask({"Exported " + pathText(result.file.filename()), joined(result.notes, "\n"), {}});
        };
    };
    ask({"Export " + name,
         isMap ? "As .tmx or .tmj. Its tilesets and images go into a folder beside it."
               : "As .vox or .schem.",
         {{"Export", [this, name, work] { startWork("Exporting " + name, work); }}},
         form});
}

} // namespace lapidary
