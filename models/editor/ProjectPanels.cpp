#include "editor/ProjectPanels.h"

#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "content/MapLevel.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "editor/Document.h"
#include "editor/FileIcons.h"
#include "editor/RecoveryStore.h"
#include "editor/RowMaps.h"
#include "editor/Workbench.h"
#include "formats/ModelFile.h"
#include "formats/tiled/JsonVocabulary.h"

#include "authoring/document/JsonEntries.h"
#include "editor/AssetBrowser.h"
#include <QDir>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

/// The file of the tile map that misses a file, itself or through one of its tilesets. Empty if no map does.
fs::path mapMissing(const Game& game, const Diagnostic& warning, const std::string& missingFile)
{
    fs::path map;
    for (const Level* level : game.levelsRead()) {
        if (!level->map)
            continue;
        forEachNode(*level->map->map()->root(), [&](const TiledNode& node, const TiledNode& in) {
            if (node.pathAttribute() && pathText(in.file) == warning.file &&
                node.get(node.pathAttribute()) == missingFile)
                map = level->map->map()->root()->file;
        });
    }
    return map;
}

void locate(EditorSession& session, const Diagnostic& missingFile)
{
    const std::string missing = missingFile.fix.value_or(Diagnostic::Fix()).missingFile;
    const fs::path map = mapMissing(*session.project.latest(), missingFile, missing);
    const fs::path wanted = pathFromText(missing);
    const auto found = std::make_shared<std::string>();
    const Callback use = [&session, map, missing, wanted, found] {
        const fs::path path = pathInField(*found);
        const std::string bytes = readFile(path, maxEditedMiB);
        if (!map.empty())
            session.documents.open(
                map, [&session, missing, path] { session.documents.editor()->relink(missing, path); });
        else if (liesInside(wanted, session.context.folder))
            session.changeFiles("Copy " + pathText(path.filename()), {{wanted, bytes}});
    };
    session.prompts.ask({"Locate " + pathText(wanted.filename()),
                         "Choose the file to use. One from outside the game is copied into it.",
                         {{"Use it", use}},
                         [found] {
                             return Fields{{FormField::Kind::OpenFile, "Found at", *found,
                                            [found](const std::string& path) { *found = path; }}};
                         }});
}

} // namespace

void FileTree::pickInProject(EditorSession& session, const fs::path& path, bool isFile)
{
    m_shown.reset();
    session.documents.chosenFile = isFile ? path : session.documents.chosenFile;
    if (isFile && kindOfFile(path, session.context.folder))
        session.documents.open(path);
    else if (!isFile && !m_toggledFolders.insert(path).second)
        m_toggledFolders.erase(path);
}

bool FileTree::isStale(const EditorSession& session) const
{
    return m_shown != std::pair(session.project.edition(), session.documents.chosenFile);
}

std::vector<ListRow> FileTree::rows(EditorSession& session)
{
    m_shown = {session.project.edition(), session.documents.chosenFile};
    // Folders come before the files beside them.
    std::map<std::vector<std::pair<bool, std::string>>, ListRow> rows;
    for (const auto& entry : session.project.files()) {
        std::vector<std::pair<bool, std::string>> order;
        fs::path path = session.context.folder;
        for (const fs::path& part : entry.first.lexically_relative(session.context.folder)) {
            path /= part;
            const bool isFile = path == entry.first;
            const bool isOpen = (order.empty() && part == "levels") != m_toggledFolders.contains(path);
            const auto depth = static_cast<int>(order.size());
            order.emplace_back(isFile, pathText(part));
            const Callback pick = [this, &session, path, isFile] { pickInProject(session, path, isFile); };
            const char* icon = isOpen ? "collapse" : "expand";
            if (!rows.contains(order))
                rows[order] = {pathText(part), isFile ? iconOfFile(path, session.context.folder) : icon, pick,
                               path == session.documents.chosenFile, depth};
            if (isFile) {
                rows[order].menu = menuOfFile();
                rows[order].select = [&session, path] { session.documents.chosenFile = path; };
            }
            if (!isOpen)
                break;
        }
    }
    std::vector<ListRow> list;
    for (auto& row : rows)
        list.push_back(std::move(row.second));
    return list;
}

std::vector<ListRow> tabRows(EditorSession& session)
{
    std::vector<ListRow> tabs;
    for (Document* document : session.documents.documents()) {
        const Callback close = [&session, document] { session.documents.close(document); };
        tabs.push_back({pathText(document->path().filename()),
                        document->kind().icon,
                        [&session, document] { session.documents.bringForward(document); },
                        document == session.documents.current(),
                        0,
                        document->isModified() ? "•" : "",
                        {{"close", close}}});
        tabs.back().drop = [&session, from = tabs.size() - 1](std::size_t target, ListRow::Landing landing) {
            session.documents.move(from, landingOf(from, target, landing).first);
        };
        tabs.back().menu = {"file.save", "file.close", "file.closeOthers", "", "file.rename"};
        tabs.back().select = tabs.back().pick;
    }
    return tabs;
}

std::vector<ListRow> historyRows(EditorSession& session)
{
    std::vector<ListRow> steps;
    for (int step = session.documents.current() ? session.documents.current()->history().count() : -1;
         step >= 0; --step) {
        QUndoStack* history = &session.documents.current()->history();
        steps.push_back({step == 0 ? "Opened" : history->text(step - 1).toStdString(),
                         {},
                         [history, step] { history->setIndex(step); },
                         step == history->index(),
                         0,
                         step > history->index() ? "undone" : ""});
    }
    return steps;
}

std::vector<ListRow> problemRows(EditorSession& session, const DiagnosticList& problems,
                                 const std::function<void(int)>& reveal)
{
    std::vector<ListRow> rows;

    for (const Diagnostic& fault : problems) {
        const fs::path file = pathFromText(fault.file);
        const int line = std::max(1, fault.line);
        const Callback go = [&session, file, line, reveal] {
            session.documents.open(file, [line, reveal] { reveal(line); });
        };
        ListRow row{textInFolder(fault, session.context.folder),
                    fault.severity == Diagnostic::Severity::Warning ? "warning" : "error",
                    session.project.has(file) || session.documents.find(file) ? go : Callback()};
        if (fault.fix)
            row.buttons = {{"search", [&session, fault] { locate(session, fault); }}};
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace lapidary
