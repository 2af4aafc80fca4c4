#pragma once

#include "authoring/PrefabPalette.h"
#include "authoring/PreviewBuilder.h"
#include "authoring/tiles/tools/PlaceObjectTool.h"

namespace lapidary {

/// Places the prefab that is chosen in the palette.
class MapPrefabTool final : public PlaceObjectTool {
public:
    static constexpr ToolInfo info{"tools.placePrefab", "Place a prefab", "O", "prefab",
                                   "Click to place the prefab that is chosen in the palette."};

    explicit MapPrefabTool(MapEditState& shared) : PlaceObjectTool(shared) {}

    void describe(Panels& panels) override { panels.palette = prefabPalette(state.game(), m_prefab); }

private:
    void shape(TiledNode& object, const Vec2& /*from*/, const Vec2& /*to*/) const override
    {
        if (!state.game().prefabs.find(m_prefab))
            throw Error("choose a prefab in the palette first; the File menu makes one");
        object.setProperty("prefab", "string", m_prefab);
        object.add({"point"});
    }

    std::string m_prefab;
};

} // namespace lapidary
