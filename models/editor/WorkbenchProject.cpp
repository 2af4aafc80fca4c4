#include "authoring/Exchange.h"
#include "authoring/Forms.h"
#include "content/MapLevel.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "editor/Document.h"
#include "editor/Keeper.h"
#include "editor/RowMaps.h"
#include "editor/Workbench.h"
#include "formats/Gltf.h"
#include "formats/tiled/JsonVocabulary.h"

#include <QDir>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

/// A game with faults, made fit to be drawn; or null if too little of it was read.
std::shared_ptr<const Game> usable(const std::shared_ptr<const Game>& game)
{
    if (game->player >= game->prefabs.size() || game->components.size() == 0)
        return nullptr;
    if (!game->textures.empty() &&
        std::ranges::all_of(game->models, [](const ModelAsset& model) { return model.file != nullptr; }))
        return game;
    const auto mended = std::make_shared<Game>(*game);
    mended->textures.push_back(chequer());
    for (std::size_t index = 0; index < game->models.size(); ++index) {
        if (!game->models[index].file)
            mended->models[index].file = std::make_shared<GltfModel>();
    }
    return mended;
}

std::shared_ptr<const Game> bareGame(const fs::path& folder)
{
    const auto game = std::make_shared<Game>();
    game->folder = folder;
    game->name = pathText(folder.filename());
    game->prefabs.add({"player"});
    for (const ValueType& type : engineComponentTypes())
        game->components.add(type);
    return usable(game);
}

const char* iconOfFile(const fs::path& file, const fs::path& folder)
{
    static const std::map<std::string, const char*> own{
        {"blocks.json", "block"},   {"items.json", "item"},     {"particles.json", "particles"},
        {"biomes.json", "world"},   {"prefabs", "prefab"},      {"structures", "structure"},
        {"sprites.json", "sprite"}, {"patterns.json", "random"}};
    const std::string relative = lowerCase(relativeText(file, folder));
    if (const auto found = own.find(relative.substr(0, relative.find('/'))); found != own.end())
        return found->second;
    if (relative.ends_with(".qml"))
        return "qml";
    if (const DocumentKind* kind = kindOfFile(file, folder))
        return kind->icon;
    return isAmong(lowerCase(pathText(file.extension())), " .png .jpg .jpeg ") ? "image" : "file";
}

/// The file of the tile map that misses a file, itself or through one of its tilesets. Empty if no map does.
fs::path mapMissing(const Game& game, const Diagnostic& warning, const std::string& missingFile)
{
    fs::path map;
    for (const Level& level : game.levels) {
        if (!level.map)
            continue;
        forEachNode(*level.map->map()->root(), [&](const TiledNode& node, const TiledNode& in) {
            if (node.pathAttribute() && pathText(in.file) == warning.file &&
                node.get(node.pathAttribute()) == missingFile)
                map = level.map->map()->root()->file;
        });
    }
    return map;
}

} // namespace

void Workbench::setFolder(const fs::path& folder)
{
    for (Document* document : documents())
        drop(document);
    m_checking = {};
    m_checkDue.reset();
    m_fileSteps.clear();
    m_workshop.folder = fs::weakly_canonical(fs::absolute(folder));
    m_workshop.game = m_latest = bareGame(m_workshop.folder);
    m_listing = listing();
    auto [game, faults] = m_host.read(m_workshop.folder, {});
    takeChecked({std::move(game), std::move(faults), true});

    m_keeper = std::make_unique<Keeper>(m_host.recovery / hashText(Hasher::of(pathText(m_workshop.folder))));
    if (!m_host.interactive)
        return;
    std::vector<std::string> notices;
    for (const Unsaved& unsaved : m_keeper->inherit(notices))
        recover(unsaved);
    if (!notices.empty())
        ask({"Unsaved work cannot be recovered", joined(notices, "\n"), {}});
    if (isBundled())
        offerCopy();
}

bool Workbench::isBundled() const
{
    std::error_code ignored;
    return liesInside(m_workshop.folder, fs::weakly_canonical(m_host.support / "games", ignored));
}

void Workbench::offerCopy()
{
    const auto plan = std::make_shared<std::pair<std::string, std::string>>("My " + m_workshop.game->name,
                                                                            QDir::homePath().toStdString());
    const auto form = [plan] {
        return Fields{textField("Name", plan->first, [plan](const std::string& name) { plan->first = name; }),
                      {FormField::Kind::Folder, "In folder", plan->second,
                       [plan](const std::string& folder) { plan->second = folder; }}};
    };
    const Deed copy = [this, plan] {
        const fs::path from = m_workshop.folder;
        const fs::path to = pathInField(plan->second) / pathFromText(fileNameFor(lowerCase(plan->first)));
        createGame(from, to, plan->first, m_host.support);
        FileChanges edits;
        for (const Revision& revision : unsavedRevisions()) {
            for (auto& [file, bytes] : revision->edited())
                edits.try_emplace(to / file.lexically_relative(from), std::move(bytes));
        }
        static_cast<void>(applyChanges(edits));
        const fs::path shown = m_current ? m_current->path().lexically_relative(from) : fs::path();
        setFolder(to);
        open(shown.empty() ? shown : m_workshop.folder / shown);
        tell("Your game's files are in " + pathText(to));
    };
    ask({"Copy this game first?",
         inQuotes(m_workshop.game->name) + " comes with Lapidary, and is never changed. You can look round "
                                           "it and try things out; to save, you need a copy of your own.",
         {{"Copy and edit", copy}, {"Only look", [] {}}},
         form});
}

void Workbench::needOwnFolder()
{
    if (!isBundled())
        return;
    offerCopy();
    throw Cancelled();
}

void Workbench::check(bool redefines)
{
    m_checkDue = m_checkDue.value_or(false) || redefines;
    m_checkDelay.start();
}

void Workbench::takeChecked(const Checked& checked)
{
    m_faults = checked.faults;
    std::ranges::copy(checked.game->warnings, std::back_inserter(m_faults));
    const std::shared_ptr game = usable(checked.game);
    m_latest = game ? game : m_latest;
    if (game && checked.redefines) {
        m_workshop.game = game;
        renewPictures();
    }
}

Workbench::Listing Workbench::listing() const
{
    Listing files;
    for (const fs::path& file : filesOfGame(m_workshop.folder)) {
        std::error_code ignored;
        files[file] = {fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
    }
    return files;
}

void Workbench::watch()
{
    const Listing before = std::exchange(m_listing, listing());
    const bool newPictures = std::ranges::any_of(m_listing, [&](const auto& file) {
        return iconOfFile(file.first, m_workshop.folder) == std::string_view("image") &&
               before.contains(file.first) && before.at(file.first) != file.second;
    });
    for (Document* document : documents()) {
        if (before.contains(document->path()) && !m_listing.contains(document->path()) &&
            !document->isModified())
            drop(document);
        else if (newPictures && document->kind().icon == std::string_view("map") && !document->isModified())
            reload(*document);
        else
            compareWithDisk(*document);
    }
    check(true);
}

void Workbench::changeFiles(const std::string& name, const FileChanges& changes)
{
    constexpr std::size_t mostSteps = 16;
    needOwnFolder();
    FileChanges undoing = applyChanges(changes);
    if (m_fileSteps.size() == mostSteps)
        m_fileSteps.erase(m_fileSteps.begin());
    m_fileSteps.push_back({name, changes, std::move(undoing)});
    watch();
    tell("Done: " + name + ". The File menu can take it back.");
}

void Workbench::undoFiles()
{
    const FileStep& step = m_fileSteps.back();
    for (const auto& [file, bytes] : step.done) {
        if (bytesOnDisk(file) != bytes)
            throw Error(relativeText(file, m_workshop.folder) +
                        " has changed since, so that cannot be taken back");
    }
    static_cast<void>(applyChanges(step.undoing));
    const std::string name = step.name;
    m_fileSteps.pop_back();
    watch();
    tell("Taken back: " + name);
}

void Workbench::pickInProject(const fs::path& path, bool isFile)
{
    m_chosenFile = isFile ? path : m_chosenFile;
    if (isFile && kindOfFile(path, m_workshop.folder))
        open(path);
    else if (!isFile && !m_toggledFolders.insert(path).second)
        m_toggledFolders.erase(path);
}

std::vector<ListRow> Workbench::fileRows()
{
    // Folders come before the files beside them.
    std::map<std::vector<std::pair<bool, std::string>>, ListRow> rows;
    for (const auto& entry : m_listing) {
        std::vector<std::pair<bool, std::string>> order;
        fs::path path = m_workshop.folder;
        for (const fs::path& part : entry.first.lexically_relative(m_workshop.folder)) {
            path /= part;
            const bool isFile = path == entry.first;
            const bool isOpen = (order.empty() && part == "levels") != m_toggledFolders.contains(path);
            const auto depth = static_cast<int>(order.size());
            order.emplace_back(isFile, pathText(part));
            const Deed pick = [this, path, isFile] { pickInProject(path, isFile); };
            const char* icon = isOpen ? "collapse" : "expand";
            if (!rows.contains(order))
                rows[order] = {pathText(part), isFile ? iconOfFile(path, m_workshop.folder) : icon, pick,
                               path == m_chosenFile, depth};
            if (!isOpen)
                break;
        }
    }
    std::vector<ListRow> list;
    for (auto& row : rows)
        list.push_back(std::move(row.second));
    return list;
}

std::vector<ListRow> Workbench::problemRows()
{
    constexpr std::size_t mostShown = 500;

    std::vector<ListRow> rows;
    QList<QVariantMap> marks;
    std::vector faults = m_panels.faults;
    std::ranges::copy(m_faults, std::back_inserter(faults));
    for (const Diagnostic& fault : faults) {
        const fs::path file = pathFromText(fault.file);
        const int line = std::max(1, fault.line);
        const Deed go = [this, file, line] {
            open(file, [this, line] {
                editor()->reveal(line);
                refresh();
                Q_EMIT lineRevealed(line, true);
            });
        };
        ListRow row{textInFolder(fault, m_workshop.folder),
                    fault.severity == Diagnostic::Severity::Warning ? "warning" : "error",
                    m_listing.contains(file) || find(file) ? go : Deed()};
        if (fault.fix)
            row.buttons = {{"search", [this, fault] { locate(fault); }}};
        if (rows.size() == mostShown)
            break;
        rows.push_back(std::move(row));
        if (m_current && file == m_current->path())
            marks.append({{QStringLiteral("line"), line},
                          {QStringLiteral("text"), QString::fromStdString(fault.message)}});
    }
    m_rows[QStringLiteral("marks")].set(marks);
    return rows;
}

void Workbench::locate(const Diagnostic& missingFile)
{
    const std::string missing = missingFile.fix.value_or(Diagnostic::Fix()).missingFile;
    const fs::path map = mapMissing(*m_latest, missingFile, missing);
    const fs::path wanted = pathFromText(missing);
    const auto found = std::make_shared<std::string>();
    const Deed use = [this, map, missing, wanted, found] {
        const fs::path path = pathInField(*found);
        const std::string bytes = readFile(path, largestEditedMiB);
        if (!map.empty())
            open(map, [this, missing, path] { editor()->relink(missing, path); });
        else if (liesInside(wanted, m_workshop.folder))
            changeFiles("Copy " + pathText(path.filename()), {{wanted, bytes}});
    };
    ask({"Locate " + pathText(wanted.filename()),
         "Choose the file to use. One from outside the game is copied into it.",
         {{"Use it", use}},
         [found] {
             return Fields{{FormField::Kind::OpenFile, "Found at", *found,
                            [found](const std::string& path) { *found = path; }}};
         }});
}

} // namespace lapidary
