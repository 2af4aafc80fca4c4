#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/exchange/MapConventions.h"
#include "authoring/renaming/References.h"
#include "core/About.h"
#include "editor/Dialogs.h"
#include "editor/Document.h"
#include "editor/Workbench.h"

#include "authoring/exchange/AssetMaking.h"
#include "formats/ModelFile.h"
#include <QDir>

namespace lapidary {

namespace {

/// The notes of an import or an export, for a dialog. They are written for a terminal, with names in
/// backticks.
std::string textOfNotes(const std::vector<std::string>& notes)
{
    std::string text = joined(notes, "\n\n");
    std::ranges::replace(text, '`', '"');
    return text;
}

namespace fs = std::filesystem;

constexpr auto newBlock = "(a new block)";
constexpr auto asItSays = "automatic";

void finishImport(EditorSession& session, const Import& import, const std::string& name)
{
    session.changeFiles("Import " + name, import.changes);
    if (!thingOfFile(import.file, session.context.folder).first.empty() &&
        kindOfFile(import.file, session.context.folder))
        session.documents.open(import.file);
    if (!import.notes.empty())
        session.prompts.ask({"Imported " + name, textOfNotes(import.notes), {}});
}

void askForMapping(EditorSession& session, const std::shared_ptr<const VoxelModel>& model,
                   const std::string& name, bool asLevel)
{
    const std::shared_ptr game = session.project.latest();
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
    const Callback start = [=, &session] {
        session.jobs.add("Importing " + name, [=, &session](Task& task) -> Callback {
            return [&session, name, import = about(pathFromText(name), [&] {
                                        return importVoxels(*model, *mapping, *game, name, asLevel, task);
                                    })] { finishImport(session, import, name); };
        });
    };
    session.prompts.ask(
        {"Which blocks?",
         std::string("The game keeps this table in ") + mappingFile + ", for the next import and for export.",
         {{"Import", start}},
         form});
}

/// What the import dialog asks.
struct ImportPlan {
    fs::path file;
    ForeignKind kind;
    std::shared_ptr<std::string> name = std::make_shared<std::string>(nameForFile(file));
    std::string as = "structure";
    std::string view = asItSays;
    /// By the label of each IntGrid value.
    std::vector<std::pair<std::string, bool>> solid = {};
};

Fields formOf(const std::shared_ptr<ImportPlan>& plan)
{
    Fields fields{nameField(plan->name)};
    if (plan->kind == ForeignKind::Voxels)
        fields.push_back(choiceField(
            "As a", plan->as,
            splitWords(extensionOf(plan->file) == ".vox" ? "structure level model" : "structure level"),
            [plan](const std::string& what) { plan->as = what; }));
    if (isAmong(extensionOf(plan->file), " .tmx .tmj .world .ldtk "))
        fields.push_back(choiceField(
            "Played", plan->view, {asItSays, "flat", "tilted", "side"},
            [plan](const std::string& view) { plan->view = view; },
            "From above; from 45 degrees; or from the side, as a platformer is. Automatic follows the file, "
            "or else the game's first level."));
    if (!plan->solid.empty())
        fields.push_back(headingField("Which values block?"));
    for (auto& [label, isSolid] : plan->solid)
        fields.push_back(flagField(label, isSolid, [plan, flag = &isSolid](bool on) { *flag = on; }));
    return fields;
}

Callback runImport(EditorSession& session, const ImportPlan& plan, const fs::path& game, Task& task)
{
    if (plan.kind != ForeignKind::Voxels || plan.as == "model") {
        ImportOptions options{*plan.name, plan.view == asItSays ? "" : plan.view, std::vector<std::string>()};
        for (const auto& [label, isSolid] : plan.solid) {
            if (isSolid)
                options.solid->push_back(label);
        }
        return [&session, name = options.name, import = importForeign(plan.file, game, options, task)] {
            finishImport(session, import, name);
        };
    }
    const bool asLevel = plan.as == "level";
    checkFreeName(fileInGame(game, asLevel ? "levels" : "structures"), *plan.name);
    return [&session, model = std::make_shared<const VoxelModel>(readVoxelFile(plan.file, task)),
            name = *plan.name, asLevel] {
        std::vector changed = session.documents.documents();
        std::erase_if(changed, [&session](const Document* document) {
            return document->path().parent_path() != session.context.folder;
        });
        session.documents.settle(changed, "importing", false,
                                 [=, &session] { askForMapping(session, model, name, asLevel); });
    };
}

void askHowToImport(EditorSession& session, const std::shared_ptr<ImportPlan>& plan)
{
    const Callback start = [&session, plan] {
        checkNewName(*plan->name);
        session.jobs.add("Importing " + pathText(plan->file.filename()),
                         [&session, plan, game = session.context.folder](Task& task) {
                             return runImport(session, *plan, game, task);
                         });
    };
    session.prompts.ask({"Import " + pathText(plan->file.filename()),
                         "",
                         {{plan->kind == ForeignKind::Voxels ? "Next" : "Import", start}},
                         [plan] { return formOf(plan); }});
}

} // namespace

void askForImport(EditorSession& session)
{
    session.needOwnFolder();
    const auto file = std::make_shared<std::string>();
    const auto isFolder = std::make_shared<bool>(false);
    const auto form = [file, isFolder] {
        Fields fields{
            {*isFolder ? FormField::Kind::Folder : FormField::Kind::OpenFile,
             *isFolder ? "Folder" : "File",
             *file,
             [file](const std::string& path) { *file = path; },
             {},
             {"All that can be imported (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.svg *.wav *.ogg *.oga "
              "*.opus *.flac *.mp3 *.ttf *.otf *.replay *.tmx *.tmj *.tsx *.tsj *.tx *.tj *.json *.world "
              "*.ldtk *.aseprite *.ase *.vox *.schem *.gltf *.glb)",
              "All files (*)"}},
            flagField(
                "A whole folder", *isFolder, [isFolder](bool on) { *isFolder = on; },
                "All the models, Aseprite files and Tiled maps in it.")};
        if (const fs::path path = pathFromText(*file);
            isImageFile(path) || isSoundFile(path) || isFontFile(path) || isModelFile(path))
            fields.front().pictures = {"file:" + *file};
        return fields;
    };
    session.prompts.ask({"Import",
                         "A picture, a sound or a font; or a file of Tiled, LDtk, Aseprite, MagicaVoxel, a "
                         "Sponge schematic or glTF. You can also drop a file or a folder on the window.",
                         {{"Next", [&session, file] { importFile(session, pathInField(*file)); }}},
                         form});
}

void importFile(EditorSession& session, const fs::path& file)
{
    session.needOwnFolder();
    // A map in front takes a tileset, and a timeline a replay.
    const auto give = [&session, file] {
        return session.documents.editor() && session.documents.editor()->adopt(file, {});
    };
    if (isAmong(extensionOf(file), " .tsx .tsj .replay ") && give())
        return;
    if (isImageFile(file)) {
        const bool isMap = session.documents.current() &&
                           session.documents.current()->kind().icon == std::string_view("map");
        return askWhatPictureIs(session.context, file, isMap ? give : Callback());
    }
    if (const char* subject = isSoundFile(file)                ? "sound"
                              : isFontFile(file)               ? "font"
                              : extensionOf(file) == ".replay" ? "replay"
                                                               : nullptr) {
        const std::string name = bringIn(session.context, file, subject);
        session.panels.showTab(QStringLiteral("assets"));
        return session.prompts.tell(std::string("The game now has the ") + subject + ' ' + inQuotes(name) +
                                    '.');
    }
    const auto plan = std::make_shared<ImportPlan>(ImportPlan{file, kindOfForeign(file)});
    if (plan->kind != ForeignKind::Ldtk)
        return askHowToImport(session, plan);
    session.jobs.add("Reading " + pathText(file.filename()), [&session, plan](Task&) -> Callback {
        for (const IntGridValue& value : readIntGridValues(plan->file))
            plan->solid.emplace_back(value.label(), usualFlagOf(value) == "solid");
        return [&session, plan] { askHowToImport(session, plan); };
    });
}

void askForExport(EditorSession& session)
{
    const std::string name = thingOfFile(session.documents.current()->path(), session.context.folder).second;
    const bool isMap = session.documents.current()->kind().icon == std::string_view("map");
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
    const auto work = [&session, name,
                       sort = sortOfFile(session.documents.current()->path(), session.context.folder), file,
                       version, read = session.host.read, folder = session.context.folder,
                       revisions = session.documents.unsavedRevisions()](Task& task) -> Callback {
        const auto [game, faults] = read(folder, filesOf(revisions));
        if (!faults.empty())
            throw Error("Mend the game's problems first:\n" + textOf(faults));
        return
            [&session, result = exportThing(*game, sort + '/' + name, pathInField(*file), *version, task)] {
                static_cast<void>(applyChanges(result.changes));
                session.prompts.tell("Exported to " + pathText(result.file));
                if (!result.notes.empty())
                    session.prompts.ask(
                        {"Exported " + pathText(result.file.filename()), textOfNotes(result.notes), {}});
            };
    };
    session.prompts.ask(
        {"Export " + name,
         isMap ? "As .tmx or .tmj. Its tilesets and images go into a folder beside it."
               : "As .vox or .schem.",
         {{"Export", [&session, name, work] { session.jobs.add("Exporting " + name, work); }}},
         form});
}

} // namespace lapidary
