#pragma once

#include "authoring/document/Forms.h"
#include "authoring/document/Toolbox.h"
#include "authoring/tiles/MapEditState.h"

namespace lapidary {

/// A tool of the map editor.
class MapTool : public Tool {
public:
    struct Traits {
        /// Whether it works on the cells of a layer, and not on objects.
        bool onCells = false;
        /// Whether it puts down the tiles of the stamp.
        bool usesStamp = false;
        /// Whether flipping and turning act on the selected cells while it is active, and not on the stamp.
        bool transformsSelection = false;
        /// Whether it adds the commands that copy and delete, for things of its own.
        bool hasOwnSelection = false;
    };

    MapTool(MapEditState& shared, Traits given) : traits(given), state(shared) {}

    /// Adds the palette of tiles.
    void describe(Panels& panels) override;
    /// Whether it has unfinished work for Escape to cancel.
    [[nodiscard]] virtual bool isBusy() const { return isDragging(); }

    const Traits traits;

protected:
    MapEditState& state;
};

/// All the map editor's tools, in the order of the toolbar.
[[nodiscard]] Toolbox<MapTool> mapTools(MapEditState& state);

} // namespace lapidary
