#pragma once

#include "authoring/tiles/tools/CellTool.h"

namespace lapidary {

/// Takes tiles from the map as the stamp.
class TilePickerTool final : public CellTool {
public:
    static constexpr ToolInfo info{"tools.picker", "Picker", "I", "picker",
                                   "Click or drag to take tiles as the stamp."};

    explicit TilePickerTool(MapEditState& shared) : CellTool(shared, nullptr) {}

private:
    void finish(const Stroke& stroke, const Pointer& /*pointer*/) override { pick(stroke); }
    [[nodiscard]] TileRect cursorAt(TilePos cell) const override { return spanTo(cell); }
};

} // namespace lapidary
