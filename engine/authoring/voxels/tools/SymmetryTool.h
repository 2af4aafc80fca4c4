#pragma once

#include "authoring/document/Forms.h"
#include "authoring/voxels/LevelPanels.h"
#include "authoring/voxels/tools/LevelTool.h"

namespace lapidary {

/// Sets the planes across which the other tools mirror what they do.
class SymmetryTool final : public LevelTool {
public:
    static constexpr ToolInfo info{"tools.symmetry", "Symmetry", "Shift+M", "symmetry",
                                   "Click the block that the mirror goes through, or with Ctrl its corner. "
                                   "All tools then build on both sides."};

    explicit SymmetryTool(LevelEditState& shared) : LevelTool(shared) {}

    void describe(Panels& panels) override
    {
        panels.options = {
            enumField("Mirror", state.symmetry.axes, {"Off", "East and west", "North and south", "Both"}),
            numbersField("At x, z", {state.symmetry.middle.x, state.symmetry.middle.y}, {-1e9, 1e9},
                         [this](const std::vector<double>& given) {
                             state.symmetry.middle = glm::round(Vec2(given[0], given[1]) * 2.0) / 2.0;
                         })};
        panels.palette = blockPalette(state, true);
    }

    void press(const Pointer& pointer) override
    {
        if (!state.aimed)
            return;
        const Vec3 point = pointer.control ? glm::round(cornerOf(state.aimed->pos) + state.aimed->point)
                                           : middleOf(state.aimed->pos);
        state.symmetry.middle = {point.x, point.z};
        // At first the mirror stands between the left and the right of the view.
        if (state.symmetry.axes == Symmetry::Axes::Off)
            state.symmetry.axes = axisOf(sideOfYaw(state.camera.yaw)) == 0 ? Symmetry::Axes::NorthSouth
                                                                           : Symmetry::Axes::EastWest;
    }

    void draw(Overlay& overlay) override
    {
        if (state.aimed)
            state.camera.drawBox(overlay, cornerOf(state.aimed->pos), cornerOf(state.aimed->pos) + 1.0,
                                 state.size(), Overlay::Tone::Cursor);
    }
};

} // namespace lapidary
