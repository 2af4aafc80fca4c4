#include "editor/AssetBrowser.h"

#include "authoring/PrefabPalette.h"
#include "authoring/exchange/AssetMaking.h"
#include "authoring/renaming/References.h"
#include "authoring/tiles/TilesetDialogs.h"
#include "content/Game.h"
#include "formats/Aseprite.h"
#include "formats/ModelFile.h"

namespace lapidary {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxAssetsShown = 400;

/// Empty for a file that is no asset.
std::string pictureOfAsset(const fs::path& file, const EditorContext& context)
{
    if (isImageFile(file) || isSoundFile(file) || isFontFile(file) || isModelFile(file) ||
        isAsepriteFile(file) || isAmong(extensionOf(file), " .tsx .tsj "))
        return "file:" + pathText(file);
    if (extensionOf(file) == ".replay")
        return "icon:play";
    const auto [subject, name] = thingOfFile(file, context.folder);
    if (subject != "prefab")
        return subject == "structure" ? "structure:" + name : "";
    const Prefab* prefab = context.game->prefabs.find(name);
    return prefab ? pictureOfPrefab(*prefab, *context.game) : "icon:prefab";
}

} // namespace

std::vector<ListRow> assetRows(EditorSession& session, const std::string& words)
{
    const std::vector wanted = splitWords(foldCase(words));
    std::vector<ListRow> rows;
    for (const auto& entry : session.project.files()) {
        const fs::path& file = entry.first;
        const std::string relative = relativeText(file, session.context.folder);
        const bool matches = std::ranges::all_of(wanted, [&](const std::string& word) {
            return foldCase(relative).find(word) != std::string::npos;
        });
        const std::string picture = matches ? pictureOfAsset(file, session.context) : "";
        if (picture.empty())
            continue;
        if (rows.size() == maxAssetsShown) {
            rows.push_back({.text = "and more", .icon = "search", .detail = "Search to see the rest."});
            break;
        }
        const Callback select = [&session, file] { session.documents.chosenFile = file; };
        const Callback pick = [&session, file, select] {
            select();
            if (isSoundFile(file) && session.host.playSound)
                session.host.playSound({pathText(file.stem()), file});
        };
        rows.push_back({.text = pathText(file.stem()),
                        .pick = pick,
                        .selected = file == session.documents.chosenFile,
                        .detail = relative,
                        .picture = picture,
                        .menu = menuOfFile(),
                        .select = select,
                        .place = [&session, file](const Vec2& at) {
                            if (!session.documents.editor() || !session.documents.editor()->adopt(file, at))
                                throw Error(pathText(file.filename()) +
                                            " cannot be put into the document in front");
                        }});
    }
    return rows;
}

std::vector<EditorCommand> assetCommands(EditorSession& session)
{
    const fs::path file =
        session.project.has(session.documents.chosenFile) ? session.documents.chosenFile : fs::path();
    EditorContext& context = session.context;
    const bool isPng = extensionOf(file) == ".png";
    const Callback makePrefab = [&context, file, isPng] {
        isPng ? askForSheetPrefab(context, file) : void(prefabFor(context, file));
    };
    return {{"asset.open", "Asset", "Open", "", "", [&session, file] { session.take(file, {}); },
             !file.empty() && (session.documents.opens(file) || isImageFile(file))},
            {"asset.makeTileset", "Asset", "Make a tileset of it…", "", "",
             [&context, file] {
                 askForSlicing(context, file, {16, 16}, context.open);
             },
             isImageFile(file) && extensionOf(file) != ".svg"},
            {"asset.makeBlock", "Asset", "Make a block of it", "", "",
             [&context, file] { blockFor(context, file); }, isPng},
            {"asset.makePrefab", "Asset", "Make a prefab of it", "", "", makePrefab,
             isPng || isModelFile(file) || isAsepriteFile(file)}};
}

std::vector<std::string> menuOfFile()
{
    return {"asset.open",       "", "asset.makeTileset", "asset.makeBlock",
            "asset.makePrefab", "", "file.rename",       "file.delete"};
}

} // namespace lapidary
