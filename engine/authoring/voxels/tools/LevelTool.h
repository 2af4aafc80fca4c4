#pragma once

#include "authoring/document/Forms.h"
#include "authoring/document/Toolbox.h"
#include "authoring/voxels/LevelEditState.h"

namespace lapidary {

/// A tool of the level editor. It finds what the pointer aims at in the state.
class LevelTool : public Tool {
public:
    using Mode = LevelEditState::Mode;

    explicit LevelTool(LevelEditState& shared) : state(shared) {}

    [[nodiscard]] virtual Mode mode() const { return Mode::Paint; }
    /// Whether it works on entities, which are then all shown, and not on blocks.
    [[nodiscard]] virtual bool isOnEntities() const { return false; }
    /// Whether it wants each move of the pointer, and not only those onto another block or face.
    [[nodiscard]] virtual bool followsEachMove() const { return isOnEntities(); }
    /// Returns whether it has used a turn of the wheel, which otherwise moves the camera.
    virtual bool turnWheel(const Pointer& /*pointer*/) { return false; }
    /// The context menu is about to open at a point of the canvas.
    virtual void selectForMenu(const Vec2& /*point*/) {}
    /// Whether turning and mirroring act on the stamp while it is active, and not on the selection.
    [[nodiscard]] virtual bool holdsStamp() const { return false; }
    /// How far the selection is drawn from where it is.
    [[nodiscard]] virtual BlockPos selectionShift() const { return {}; }

protected:
    LevelEditState& state;
};

/// All the level editor's tools, in the order of the toolbar. A structure has none for entities.
[[nodiscard]] Toolbox<LevelTool> levelTools(LevelEditState& state);

} // namespace lapidary
