#include "authoring/tiles/MapContents.h"

#include "content/GameFolder.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

Revision MapContents::read(const std::filesystem::path& path, const GameFolder& files, Task& task)
{
    std::map<std::filesystem::path, std::string> bytes;
    TiledAccess access = files.tiledAccess();
    access.task = &task;
    access.read = [&bytes, read = access.read](const std::filesystem::path& file) {
        return bytes[file] = read(file);
    };
    const NodeRef root = readTiled(path, access).root;
    if (root->tag != "map")
        throw Error(pathText(path), 1, "is not a map");
    MapContents::Originals originals{{{root, std::move(bytes[root->file])}}, {}};
    originals.addLinked(*root, [&](const std::filesystem::path& file) { return bytes[file]; });
    // A tileset that is not saved yet still counts as changed.
    std::erase_if(originals.bytes, [&](const auto& entry) {
        return entry.first != root && entry.second != bytesOnDisk(entry.first->file);
    });
    return std::make_shared<MapContents>(
        std::make_shared<const TileMap>(root),
        std::make_shared<const MapContents::Originals>(std::move(originals)));
}

void MapContents::Originals::addLinked(const TiledNode& map,
                                       const std::function<std::string(const std::filesystem::path&)>& read)
{
    forEachNode(map, [&](const TiledNode& node, const TiledNode&) {
        if (node.linked && !sources.contains(node.linked->file))
            sources[node.linked->file] = Hasher::of(bytes[node.linked] = read(node.linked->file));
    });
}

UnsavedFiles MapContents::edited() const
{
    const NodeRef& root = map->root();
    UnsavedFiles files{
        {root->file, originals->bytes.contains(root) ? originals->bytes.at(root) : tiledBytes(*root)}};
    for (const NodeRef& child : root->children) {
        if (child->linked && !originals->bytes.contains(child->linked))
            files[child->linked->file] = tiledBytes(*child->linked);
    }
    return files;
}

UnsavedFiles MapContents::files() const
{
    UnsavedFiles files = edited();
    for (const NodeRef& child : map->root()->children) {
        if (child->linked && originals->bytes.contains(child->linked))
            files.emplace(child->linked->file, originals->bytes.at(child->linked));
    }
    return files;
}

} // namespace lapidary
