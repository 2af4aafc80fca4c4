#pragma once

#include "authoring/voxels/tools/FreehandTool.h"

namespace lapidary {

/// Removes the blocks that it passes over.
class EraseBlocksTool final : public FreehandTool {
public:
    static constexpr ToolInfo info{"tools.erase", "Erase", "E", "erase", "Drag to erase blocks."};

    explicit EraseBlocksTool(LevelEditState& shared) : FreehandTool(shared, "Erase", Mode::Erase) {}

private:
    [[nodiscard]] bool yieldsToPalette() const override { return true; }
};

} // namespace lapidary
