#pragma once

#include "designer/LayoutTool.h"
#include "designer/TryTool.h"
#include "gameplay/camera/CameraRig.h"

namespace lapidary {

/// A QML file of a game's screens: its text, and its layout in the designer's previews.
class ScreenEditor : public TextEditor {
public:
    /// The designer must outlive it.
    ScreenEditor(EditorContext& context, const std::filesystem::path& path, Revision revision,
                 Designer& designer);
    ~ScreenEditor() override;

    const char* canvas() const override { return "ScreenCanvas"; }
    bool definesThings() const override { return false; }
    void describe(Panels& panels) override;
    CanvasView view(double seconds) override;
    Overlay overlay() override;
    void point(const Pointer& pointer) override;
    void cancel() override;
    void type(const std::string& text) override;
    std::vector<std::pair<std::string, std::string>> complete(const std::string& before) override;

    /// The screen that is previewed: this file's own, or one that uses it as a part.
    [[nodiscard]] const std::string& screen() const { return m_screen; }
    /// Where the selected item is on the canvas, or a null rectangle.
    [[nodiscard]] QRectF chosenArea() { return m_state.chosenArea(); }

private:
    CameraRig m_rig;
    void follow() override;
    /// The active tool, which all open screens share through the designer's settings.
    [[nodiscard]] Tool& tool();
    /// Zooms, pans, or turns the live game's view. Returns whether it has taken the input.
    bool moveView(const Pointer& pointer);

    ScreenEditState m_state;
    LayoutTool m_layout{m_state};
    TryTool m_trying{m_state};
    std::string m_screen;
    /// The button that is down, and where the pointer last was.
    Pointer::Button m_held = Pointer::Button::None;
    Vec2 m_last{0};
    bool m_typing = false;
};

} // namespace lapidary
