#pragma once

#include "authoring/tilesets/SheetEditTool.h"

namespace lapidary {

/// Selects tiles, whose common fields the inspector then shows.
class TileSelectTool final : public SheetEditTool {
public:
    static constexpr ToolInfo info{
        "tools.selectTiles",
        "Select tiles",
        "S",
        "pointer",
        "Click or drag to select tiles, and set their fields together. Shift adds.",
        true};

    explicit TileSelectTool(TilesetEditState& shared) : SheetEditTool(shared, "") {}

    void draw(Overlay& overlay) override
    {
        if (state.map.hover)
            outline(overlay, hoveredCells(), Overlay::Tone::Cursor);
    }

private:
    void finish(const Pointer& start, const Pointer& pointer) override
    {
        std::set<int> hit;
        state.map.map().layers().front().node->cells.forEachIn(
            spanned(start, pointer.at),
            [&](TilePos, std::uint32_t tile) { hit.insert(static_cast<int>(tile) - 1); });
        if (!start.shift && !start.control)
            state.tiles.clear();
        state.tiles.click(hit, true);
    }
};

} // namespace lapidary
