#pragma once

#include "authoring/document/Editor.h"
#include "authoring/document/FileChanges.h"

namespace lapidary {

class GameFolder;
class Task;

/// A map, with the tilesets and the rules of other files that it uses. A map without a `file` only lays out a
/// tileset for its editor.
struct MapContents : Contents {
    /// The roots as they were read, with the bytes that they were read from.
    struct Originals {
        std::map<NodeRef, std::string> bytes;
        FileHashes sources;

        /// Adds the files that a map names and that are not here yet.
        void addLinked(const TiledNode& map,
                       const std::function<std::string(const std::filesystem::path&)>& read);
    };

    MapContents(std::shared_ptr<const TileMap> now, std::shared_ptr<const Originals> read)
        : map(std::move(now)), originals(std::move(read))
    {
    }
    /// Reads a map, and notes the bytes of its files. Throws Error.
    static Revision read(const std::filesystem::path& path, const GameFolder& files, Task& task);

    /// The same for a tileset.
    static Revision readTileset(const std::filesystem::path& path, const GameFolder& files, Task& task);

    TiledRoots tiledRoots(bool all) const override;
    UnsavedFiles files() const override;
    UnsavedFiles edited() const override;
    FileHashes sources() const override { return originals->sources; }

    std::shared_ptr<const TileMap> map;
    std::shared_ptr<const Originals> originals;
};

} // namespace lapidary
