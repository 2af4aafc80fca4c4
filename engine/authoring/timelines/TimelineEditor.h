#pragma once

#include "authoring/document/MenuClick.h"
#include "authoring/timelines/ActorTool.h"
#include "authoring/timelines/FrameTool.h"
#include "authoring/timelines/KeyPathTool.h"
#include "authoring/timelines/Sheet.h"
#include "authoring/timelines/SheetDrawing.h"
#include "authoring/timelines/TimelineCommands.h"

namespace lapidary {

/// A timeline: its stage on the canvas, and its tracks on the sheet under that.
class TimelineEditor : public Editor {
public:
    TimelineEditor(EditorContext& context, const std::filesystem::path& path, Revision revision);

    const char* canvas() const override { return "TimelineCanvas"; }
    void describe(Panels& panels) override;
    CanvasView view(double seconds) override;
    Overlay overlay() override;
    Overlay sheet(const Vec2& size) override { return drawSheet(m_sheet, m_sheetTool, size); }
    void point(const Pointer& pointer) override;
    void steer(const Vec3& way) override
    {
        m_menuClick = way == Vec3(0) ? m_menuClick : MenuClick();
        m_world.steer(way);
    }
    void cancel() override;
    void reveal(int line) override;
    bool adopt(const std::filesystem::path& file, const Vec2& at) override;
    EditorView viewState() const override { return {{}, {m_state.time}}; }
    void restoreView(const EditorView& view) override;
    Playtest playtest() override;
    std::optional<FilmPlan> film() override;

    [[nodiscard]] TimelineEditState& state() { return m_state; }
    [[nodiscard]] Sheet& tracks() { return m_sheet; }
    [[nodiscard]] const FrameTool& frames() const { return m_frames; }

protected:
    void follow() override { m_state.follow(revision()); }

private:
    /// Gives the pointer to the tool that it is for.
    void dispatch(const Pointer& pointer);
    void openMenu(const Pointer& pointer);

    TimelineEditState m_state;
    Sheet m_sheet;
    SheetTool m_sheetTool{m_sheet};
    FrameTool m_frames;
    ActorTool m_world;
    KeyPathTool m_path{m_state, m_frames, m_world};
    MenuClick m_menuClick;
    TimelinePlayback m_playback;
    ElementAdder m_adder{context(), m_state, m_sheet, m_frames, m_world};
    TimelineCommands m_commands{context(), m_state, m_sheet, m_frames, m_world, m_adder, m_playback};
};

} // namespace lapidary
