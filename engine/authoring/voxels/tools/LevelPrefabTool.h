#pragma once

#include "authoring/PrefabPalette.h"
#include "authoring/voxels/tools/LevelTool.h"

namespace lapidary {

/// Places the prefab that is chosen in the palette.
class LevelPrefabTool final : public LevelTool {
public:
    static constexpr ToolInfo info{prefabToolId, "Place a prefab", "O", "prefab",
                                   "Click to place the prefab that is chosen in the palette."};

    explicit LevelPrefabTool(LevelEditState& shared) : LevelTool(shared) {}

    [[nodiscard]] bool isOnEntities() const override { return true; }
    void describe(Panels& panels) override { panels.palette = prefabPalette(state.game(), state.prefab); }

    void press(const Pointer& pointer) override
    {
        if (!state.game().prefabs.find(state.prefab))
            throw Error("choose a prefab in the palette first; the File menu makes one");
        if (state.aimed)
            state.addEntities(
                "Place " + state.prefab,
                state.mirrored(entityJson(state.prefab, standingPlace(*state.aimed, pointer.control))));
    }

    void draw(Overlay& overlay) override
    {
        if (!state.aimed)
            return;
        const Vec3 at = standingPlace(*state.aimed, state.hover && state.hover->control);
        state.camera.drawBox(overlay, at - Vec3(0.4, 0, 0.4), at + Vec3(0.4, 0.8, 0.4), state.size(),
                             Overlay::Tone::Cursor);
    }
};

} // namespace lapidary
