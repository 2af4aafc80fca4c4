#include "authoring/exchange/AssetCollector.h"
#include "core/Files.h"
#include "formats/tiled/TiledFile.h"
#include "tiles/AutoLayer.h"

namespace lapidary {

namespace fs = std::filesystem;

Import importAsset(const fs::path& file, const fs::path& folder, Task& task)
{
    AssetCollector collector(wholePath(folder), false, task);
    if (isTiledFile(file)) {
        collector.add(readTiled(file, {.task = &task}).root, collector.placeFor(file, std::nullopt));
        return collector.finish();
    }
    static_cast<void>(imageNodeFor(file));
    const std::optional bytes = bytesOnDisk(file);
    const fs::path to = collector.placeFor(file, bytes);
    return {{{to, bytes}}, to};
}

Import exportTiled(const NodeRef& root, const fs::path& game, const fs::path& to, Task& task)
{
    const std::string ending = extensionOf(to);
    if (ending != tiledEndingOf(*root, isJsonName(to)) && ending != ".json" && ending != ".xml")
        throw Error(pathText(to), "a " + root->tag + " is written as " + tiledEndingOf(*root, false) +
                                      " or " + tiledEndingOf(*root, true));
    AssetCollector collector(wholePath(to).parent_path() / pathFromText(pathText(to.stem()) + "_files"), true,
                             task);
    if (isJsonName(to))
        collector.useJson();
    const NodeRef copy =
        editNode(root->tag == "map" ? withoutBlankPasses(TileMap(root)) : root, {}, [](TiledNode& node) {
            node.removeProperty(formatProperty);
            if (node.classes)
                node.setProperty(projectProperty, "file", pathText(node.classes->file));
        });
    collector.add(copy, wholePath(to), wholePath(game));
    return collector.finish();
}

} // namespace lapidary
