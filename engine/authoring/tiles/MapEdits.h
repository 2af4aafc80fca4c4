#pragma once

#include "authoring/document/Editor.h"
#include "authoring/document/FileChanges.h"
#include "tiles/TileMap.h"

namespace lapidary {

/// Changes to the structure of a map. Each returns the new root, and throws Error if it cannot be made.

struct MapPlan {
    Orientation orientation = Orientation::Orthogonal;
    TilePos tile{16, 16};
    TilePos size{32, 24};
    bool infinite = false;
    std::string view = "tilted";
};

/// A new map with a layer of each kind, and the tilesets of the game's assets/tilesets.
NodeRef makeMap(const MapPlan& plan, const std::filesystem::path& file,
                const std::filesystem::path& gameFolder);

/// An id that no layer has had, or no object.
int takeId(TiledNode& root, const TileMap& map, bool forLayer);

/// `tag` is that of a kind of layer. It gets its id when it is inserted.
TiledNode makeLayer(const TiledNode& root, const std::string& tag, const std::string& name);
/// Inserts a layer at a path, with fresh ids for it and all in it.
NodeRef insertLayer(const TileMap& map, const NodePath& path, const TiledNode& layer);
NodeRef removeNode(const NodeRef& root, const NodePath& path);
/// Moves a layer one step up or down, into and out of groups, and updates `path`.
NodeRef moveLayer(const NodeRef& root, NodePath& path, bool up);

/// `tileset` is the root of a file of its own if it has a `file`.
NodeRef addTileset(const TileMap& map, const NodeRef& tileset);
TiledNode tilesetOfImage(const std::filesystem::path& image, TilePos tile, int margin, int spacing);
/// Removes a tileset, its tiles from all cells, and the objects that show them.
NodeRef removeTileset(const TileMap& map, std::size_t index);
/// Changes a tile's node, which is added if need be.
NodeRef editTile(const TileMap& map, std::size_t tileset, int id,
                 const std::function<void(TiledNode&)>& change);

/// Makes it finite with a size, dropping what then lies outside; or unbounded.
NodeRef resizeMap(const TileMap& map, std::optional<TilePos> size);

/// The least size that holds all its tiles, and is no less than it states. Throws Error if none does.
TilePos sizeToHold(const TileMap& map);

/// The name of the picture by which a palette shows a tile, or the rectangle from it to `last`.
std::string pictureOfTile(const Tileset& tileset, int id, std::optional<int> last = std::nullopt);

/// Moves a layer or an object before the node at `to`, which is then where it has landed.
NodeRef moveNodeTo(const NodeRef& root, const NodePath& from, NodePath& to);
/// The map with other roots for itself, its tilesets or its rules.
NodeRef withSharedRoots(const TileMap& map, const TiledRoots& roots);

} // namespace lapidary
