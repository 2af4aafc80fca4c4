#pragma once

#include "authoring/voxels/tools/BlockTool.h"

namespace lapidary {

/// Builds a sphere from its middle outwards.
class SphereTool final : public BlockTool {
public:
    static constexpr ToolInfo info{"tools.sphere", "Sphere", "C", "sphere", "Drag from the middle outwards."};

    explicit SphereTool(LevelEditState& shared)
        : BlockTool(
              shared, "Sphere", Mode::Add,
              {.builds = true, .erasesWithShift = true, .hasMode = true, .hasBody = true, .hasMask = true})
    {
    }

private:
    [[nodiscard]] BlockPos centre() const { return targetOf(stroke().first); }
    [[nodiscard]] double radius() const
    {
        return glm::distance(cornerOf(centre()), cornerOf(targetOf(stroke().last)));
    }
    [[nodiscard]] CellRange bounds() const { return cubeAt(centre(), 2 * floorToInt(radius() + 0.5) + 1); }

    void apply(Brush& brush, const Pointer& /*pointer*/) override
    {
        brush.sphere(centre(), radius(), state.body);
    }
    [[nodiscard]] bool isPreviewed() const override { return volumeOf(bounds()) <= maxPreviewedCells; }

    [[nodiscard]] std::optional<CellRange> cursorAt(const BlockHit& hit) const override
    {
        return isDragging() ? bounds() : BlockTool::cursorAt(hit);
    }
};

} // namespace lapidary
