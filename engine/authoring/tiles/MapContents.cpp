#include "authoring/tiles/MapContents.h"

#include "authoring/tiles/TilesetEdits.h"
#include "content/GameFolder.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "formats/tiled/TiledFile.h"
#include "tiles/AutoRules.h"

namespace lapidary {

namespace {

Revision readContents(const std::filesystem::path& path, const GameFolder& files, Task& task,
                      const std::string& tag)
{
    std::map<std::filesystem::path, std::string> bytes;
    TiledAccess access = files.tiledAccess();
    access.task = &task;
    access.read = [&bytes, read = access.read](const std::filesystem::path& file) {
        return bytes[file] = read(file);
    };
    const NodeRef own = readTiled(path, access).root;
    if (own->tag != tag)
        throw Error(pathText(path), 1, "is not a " + tag);
    MapContents::Originals originals{{{own, std::move(bytes[own->file])}}, {}};
    originals.addLinked(*own, [&](const std::filesystem::path& file) { return bytes[file]; });
    // A tileset that is not saved yet still counts as changed.
    std::erase_if(originals.bytes, [&](const auto& entry) {
        return entry.first != own && entry.second != bytesOnDisk(entry.first->file);
    });
    return std::make_shared<MapContents>(
        std::make_shared<const TileMap>(tag == "map" ? own : sheetOfTileset(own)),
        std::make_shared<const MapContents::Originals>(std::move(originals)));
}

} // namespace

Revision MapContents::read(const std::filesystem::path& path, const GameFolder& files, Task& task)
{
    return readContents(path, files, task, "map");
}

Revision MapContents::readTileset(const std::filesystem::path& path, const GameFolder& files, Task& task)
{
    return readContents(path, files, task, "tileset");
}

void MapContents::Originals::addLinked(const TiledNode& map,
                                       const std::function<std::string(const std::filesystem::path&)>& read)
{
    forEachNode(map, [&](const TiledNode& node, const TiledNode&) {
        if (node.linked && !sources.contains(node.linked->file))
            sources[node.linked->file] = Hasher::of(bytes[node.linked] = read(node.linked->file));
    });
}

TiledRoots MapContents::tiledRoots(bool all) const
{
    TiledRoots roots;
    const auto add = [&](const NodeRef& root) {
        if (root && !root->file.empty() && (all || !originals->bytes.contains(root)))
            roots[root->file] = root;
    };
    add(map->root());
    for (const TileMap::UsedTileset& used : map->tilesets())
        add(used.tileset->node());
    for (const MapLayer& layer : map->layers()) {
        if (const TiledNode* rules = layer.node->property(rulesProperty))
            add(rules->linked);
    }
    return roots;
}

UnsavedFiles MapContents::edited() const
{
    const NodeRef& own = map->root()->file.empty() ? map->tilesets().front().tileset->node() : map->root();
    UnsavedFiles files;
    for (const auto& [file, root] : tiledRoots(false))
        files[file] = tiledBytes(*root);
    if (originals->bytes.contains(own))
        files[own->file] = originals->bytes.at(own);
    return files;
}

UnsavedFiles MapContents::files() const
{
    UnsavedFiles files = edited();
    for (const auto& [file, root] : tiledRoots(true)) {
        if (originals->bytes.contains(root))
            files.emplace(file, originals->bytes.at(root));
    }
    return files;
}

} // namespace lapidary
