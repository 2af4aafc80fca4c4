#pragma once

#include "authoring/PreviewBuilder.h"
#include "authoring/tiles/tools/MapTool.h"

namespace lapidary {

/// The editor of a Tiled map. It hands the pointer to the active tool, and gathers what its parts describe.
class MapEditor : public Editor {
public:
    MapEditor(EditorContext& context, const std::filesystem::path& path, Revision revision);

    const char* canvas() const override { return "ViewCanvas"; }
    void describe(Panels& panels) override;
    CanvasView view(double seconds) override;
    Overlay overlay() override;
    void point(const Pointer& pointer) override;
    void steer(const Vec3& way) override { m_state.view.steer(way); }
    void cancel() override { m_tools.current().cancel(); }
    void lookFrom(const EyePose& pose) override { m_state.view.lookFrom(pose); }
    void reveal(int line) override;
    void relink(const std::string& missing, const std::filesystem::path& found) override;
    bool adopt(const std::filesystem::path& file, const Vec2& at) override;
    void share(const TiledRoots& roots) override;
    EditorView viewState() const override { return {m_tools.currentInfo().id, m_state.view.numbers()}; }
    void restoreView(const EditorView& view) override;
    Playtest playtest() override;

    const TileMap& map() const { return m_state.map(); }
    MapCamera camera() const { return m_state.view.camera(); }

private:
    void follow() override { m_state.follow(); }

    MapEditState m_state;
    Toolbox<MapTool> m_tools;

    /// The entities that the map's objects place, and what they were made from.
    PreviewBuilder m_previewBuilder;
    std::shared_ptr<const TileMap> m_staged;
    std::shared_ptr<const Game> m_stagedGame;
};

} // namespace lapidary
