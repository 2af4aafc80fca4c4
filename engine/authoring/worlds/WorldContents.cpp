#include "authoring/worlds/WorldContents.h"

#include "content/GameFolder.h"
#include "core/Hasher.h"
#include "core/Task.h"
#include "formats/Json.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

Revision WorldContents::read(const std::filesystem::path& path, const GameFolder& files, Task& task)
{
    const auto contents = std::make_shared<WorldContents>();
    contents->file = path;
    contents->original = std::make_shared<const std::string>(files.read(path, maxJsonMiB));
    contents->maps = readTiledWorld(*contents->original, path);
    for (const WorldMap& map : contents->maps) {
        task.check();
        if (!files.isUnsaved(map.file))
            continue;
        contents->changed[map.file] = readTiled(map.file, files.tiledAccess()).root;
        contents->hashes[map.file] = Hasher::of(bytesOnDisk(map.file).value_or(""));
    }
    return contents;
}

UnsavedFiles WorldContents::files() const
{
    UnsavedFiles all{{file, original ? *original : tiledWorldBytes(maps, file)}};
    for (const auto& [path, root] : changed)
        all[path] = tiledBytes(*root);
    return all;
}

} // namespace lapidary
