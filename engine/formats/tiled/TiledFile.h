#pragma once

#include "core/Diagnostic.h"
#include "core/Task.h"
#include "formats/Image.h"
#include "tiles/TiledNode.h"

namespace lapidary {

/// Tiled's maps, tilesets and templates, as XML or JSON.

inline constexpr std::size_t maxTiledMiB = 128;
inline constexpr int maxTileImageSide = 8192;
/// The version of the conventions that Lapidary adds to them.
inline constexpr int mapFormat = 1;

/// Whether a file's extension is one of Tiled's.
bool isTiledFile(const std::filesystem::path& path);

/// Finds a path as it is, or else in any letter case, since the file may come from a case-insensitive system.
std::filesystem::path findInAnyCase(const std::filesystem::path& path);

/// An image, a tileset or a template that a file names, and that cannot be read.
struct MissingFile {
    Diagnostic warning;
    /// As the node has it.
    std::string path;
};

/// How the files that a file names are found and read. Either may throw Error.
struct TiledAccess {
    std::function<std::filesystem::path(const std::filesystem::path&)> find = {};
    std::function<std::string(const std::filesystem::path&)> read = {};
    Task* task = nullptr;
};

struct TiledFile {
    NodeRef root;
    std::vector<MissingFile> missing;
};

/// Reads a file with the tilesets and templates that it names, and the sizes of its images. It goes by the
/// content, whatever the name. Throws Error as `file:place: cause` if the file itself is at fault, or if one
/// that it names is damaged.
TiledFile readTiled(const std::filesystem::path& path, const TiledAccess& access = {});

/// The bytes of a root in the form that the ending of its `file` stands for, with paths relative to that.
std::string tiledBytes(const TiledNode& root);

/// The true size of an `image`. Throws Error if it is none.
TilePos measureTiledImage(const TiledNode& image);
/// The pixels of an `image`, with its key colour made clear. Empty if it cannot be read.
Image readTiledImage(const TiledNode& image);
/// A text that is the same for two `image` nodes only if their pixels are.
std::string keyOfImage(const TiledNode& image);

/// An `image` for a file. Throws Error if it is none.
TiledNode imageNodeFor(const std::filesystem::path& path);

} // namespace lapidary
