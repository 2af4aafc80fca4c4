#pragma once

#include "authoring/document/MenuClick.h"
#include "authoring/voxels/LevelOverlay.h"
#include "authoring/voxels/tools/LevelTool.h"

namespace lapidary {

/// The editor of a voxel level or a structure. It hands the pointer to the camera or to the active tool, and
/// gathers what its parts describe.
class LevelEditor : public Editor {
public:
    LevelEditor(EditorContext& context, const std::filesystem::path& path, Revision revision);

    const char* canvas() const override { return "ViewCanvas"; }
    void describe(Panels& panels) override;
    CanvasView view(double seconds) override;
    Overlay overlay() override { return levelOverlay(m_state, m_tools.current()); }
    void point(const Pointer& pointer) override;
    void steer(const Vec3& way) override { m_steering = way; }
    void cancel() override { m_tools.current().cancel(); }
    void lookFrom(const EyePose& pose) override;
    void reveal(int line) override;
    Playtest playtest() override;
    bool adopt(const std::filesystem::path& file, const Vec2& at) override;
    EditorView viewState() const override { return {m_tools.currentInfo().id, m_state.camera.numbers()}; }
    void restoreView(const EditorView& view) override;

    const LevelContents& contents() const { return m_state.contents(); }
    const OrbitCamera& camera() const { return m_state.camera; }
    /// The block that the document has at a position, in view or not.
    BlockState blockAt(BlockPos pos) { return m_state.storedBlock(pos); }

private:
    void follow() override { m_state.follow(); }

    LevelEditState m_state;
    Toolbox<LevelTool> m_tools;
    Vec3 m_steering{0};
    double m_seconds = 0;
    MenuClick m_menuClick;
};

} // namespace lapidary
