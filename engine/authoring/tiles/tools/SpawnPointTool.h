#pragma once

#include "authoring/tiles/tools/PlaceObjectTool.h"

namespace lapidary {

/// Places a point at which the player can start.
class SpawnPointTool final : public PlaceObjectTool {
public:
    static constexpr ToolInfo info{
        "tools.spawnPoint", "Spawn point", "Shift+S", "spawn",
        "Click to place one. The player begins at the one called start, or else at the first."};

    explicit SpawnPointTool(MapEditState& shared) : PlaceObjectTool(shared) {}

private:
    void shape(TiledNode& object, const Vec2& /*from*/, const Vec2& /*to*/) const override
    {
        object.set("type", "spawn");
        object.add({"point"});
    }
};

} // namespace lapidary
