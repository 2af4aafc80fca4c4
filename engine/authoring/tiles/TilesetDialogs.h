#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

/// How a picture is cut into tiles or frames.
struct Slicing {
    std::string name;
    TilePos tile;
    int margin = 0;
    int spacing = 0;
};

/// The fields that set that, with a preview. `piece` is `Tile` or `Frame`.
[[nodiscard]] Fields slicingForm(const std::shared_ptr<Slicing>& plan, const std::filesystem::path& picture,
                                 TilePos pixels, const std::string& piece);
/// Shows how a picture would be cut into tiles, and then makes a tileset file of it in assets/tilesets, which
/// `then` gets. A picture from outside the game is copied there. The context must outlive the dialog.
void askForSlicing(EditorContext& context, const std::filesystem::path& picture, TilePos tile,
                   const std::function<void(const std::filesystem::path&)>& then);
/// Adds a tileset to a map, or one that is made from a picture. With no file, it asks for one.
void askForTileset(MapEditState& state, const std::filesystem::path& file);
/// Opens the tileset that the palette shows. One that lies in the map's file is first given its own.
void openTileset(MapEditState& state);

} // namespace lapidary
