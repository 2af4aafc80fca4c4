#pragma once

#include "authoring/tiles/tools/PlaceObjectTool.h"

namespace lapidary {

/// Places a tile as an object, free of the grid.
class MapSpriteTool final : public PlaceObjectTool {
public:
    static constexpr ToolInfo info{"tools.placeSprite", "Place a sprite", "Shift+O", "sprite",
                                   "Click to place the chosen tile free of the grid."};

    explicit MapSpriteTool(MapEditState& shared) : PlaceObjectTool(shared, true) {}

private:
    void shape(TiledNode& object, const Vec2& /*from*/, const Vec2& to) const override
    {
        const MapGrid& grid = state.map().grid();
        const std::uint32_t cell = state.stamp.cells().at(state.stamp.area().low);
        const TileUse tile = state.map().tileOf(cell);
        if (!tile.tileset)
            throw Error("choose a tile in the palette first");
        const TilePos pixels = tile.tileset->pictureOf(tile.id).size;
        object.setNumber("gid", cell & ~gid::diagonal);
        setPlace(object,
                 grid.objectOfPixel(
                     to - Vec2(grid.orientation() == Orientation::Isometric ? 0 : pixels.x / 2.0, 0)));
        object.setNumber("width", pixels.x);
        object.setNumber("height", pixels.y);
    }
};

} // namespace lapidary
