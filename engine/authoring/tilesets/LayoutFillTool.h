#pragma once

#include "authoring/tilesets/SheetEditTool.h"
#include "authoring/tilesets/TerrainLayouts.h"

namespace lapidary {

/// Makes a whole terrain in one step: from a standard layout, or from the colours of any tiles.
class LayoutFillTool final : public SheetEditTool {
public:
    static constexpr ToolInfo info{"tools.fillTerrain", "Fill a terrain", "F", "bucket",
                                   "Click the top left tile of the layout. For any other, drag over its "
                                   "tiles, and their colours decide. Shift adds to the terrain in hand."};

    explicit LayoutFillTool(TilesetEditState& shared) : SheetEditTool(shared, "") {}

    void describe(Panels& panels) override;
    void draw(Overlay& overlay) override;

private:
    void finish(const Pointer& start, const Pointer& pointer) override;
    /// The masks of the chosen layout by their cells, with its top left at one.
    [[nodiscard]] std::map<TilePos, int> masksFrom(TilePos corner) const;
    /// Adds a terrain set. With `hasOutside`, what is not the terrain is a second one.
    void addSet(const std::string& type, const std::map<TilePos, int>& masks, bool hasOutside);
    /// Adds tiles to the terrain in hand.
    void addToHeld(const std::map<TilePos, int>& masks);

    std::size_t m_layout = 0;
};

} // namespace lapidary
