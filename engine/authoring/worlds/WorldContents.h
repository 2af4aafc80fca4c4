#pragma once

#include "authoring/document/Editor.h"
#include "formats/tiled/TiledWorld.h"

namespace lapidary {

class GameFolder;
class Task;

/// A Tiled world: the places of its maps, and those of the maps that have been changed from its editor.
struct WorldContents : Contents {
    /// Throws Error.
    static Revision read(const std::filesystem::path& path, const GameFolder& files, Task& task);

    UnsavedFiles files() const override;
    FileHashes sources() const override { return hashes; }
    TiledRoots tiledRoots(bool /*all*/) const override { return changed; }

    std::filesystem::path file;
    /// What the file held. It is kept, with its patterns, until a map is moved.
    std::shared_ptr<const std::string> original;
    std::vector<WorldMap> maps;
    TiledRoots changed;
    /// Of the changed maps, as the disk had them.
    FileHashes hashes;
};

} // namespace lapidary
