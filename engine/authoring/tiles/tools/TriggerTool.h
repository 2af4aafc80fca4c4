#pragma once

#include "authoring/tiles/tools/PlaceObjectTool.h"

namespace lapidary {

/// Marks a trigger region.
class TriggerTool final : public PlaceObjectTool {
public:
    static constexpr ToolInfo info{"tools.trigger", "Trigger region", "Shift+T", "trigger",
                                   "Drag to mark a region that tells rules who enters it."};

    explicit TriggerTool(MapEditState& shared) : PlaceObjectTool(shared) {}

private:
    void shape(TiledNode& object, const Vec2& from, const Vec2& to) const override
    {
        const MapGrid& grid = state.map().grid();
        object.set("type", "trigger");
        const Vec2 half = from.x == to.x || from.y == to.y ? grid.cellSize() / 2.0 : Vec2(0);
        setCorners(object, grid.objectOfPixel(from) - half, grid.objectOfPixel(to) + half);
    }
};

} // namespace lapidary
