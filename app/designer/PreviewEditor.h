#pragma once

#include "authoring/data/TextEditor.h"
#include "designer/TryTool.h"

namespace lapidary {

/// A document whose canvas is the designer's previews: it zooms and pans them, and draws the world behind.
class PreviewEditor : public TextEditor {
public:
    /// The designer must outlive it.
    PreviewEditor(EditorContext& context, const std::filesystem::path& path, Revision revision,
                  Designer& designer);
    ~PreviewEditor() override;

    const char* canvas() const override { return "ScreenCanvas"; }
    CanvasView view(double seconds) override;
    Overlay overlay() override;
    void point(const Pointer& pointer) override;
    void cancel() override;
    void type(const std::string& text) override;
    EditorView viewState() const override;
    void restoreView(const EditorView& view) override;

    /// The screen that is previewed.
    [[nodiscard]] const std::string& screen() const { return m_screen; }
    void showIn(const std::string& screen);
    /// Is called before each frame of the previews, to set on their items what only the editor knows.
    virtual void dressPreview() {}

protected:
    /// Makes this the editor that is previewed, and adds what all such have. `screens` are those that it can
    /// be shown in.
    void describePreviews(Panels& panels, std::vector<std::string> screens);
    void follow() override;
    /// The tool that gets the pointer.
    [[nodiscard]] virtual Tool& tool() { return m_trying; }
    /// Is called for a click of the right button that has not panned.
    virtual void askForMenu(const Pointer& /*pointer*/) {}
    [[nodiscard]] const PreviewView& previews() const { return m_view; }

private:
    static constexpr double maxZoom = 12;
    /// Zooms, pans, or turns the live game's view. Returns whether it has taken the input.
    bool moveView(const Pointer& pointer);

    PreviewView m_view;
    TryTool m_trying{m_view};
    CameraRig m_rig;
    std::string m_screen;
    /// The button that is down and where it went down, and where the pointer last was.
    Pointer::Button m_held = Pointer::Button::None;
    Vec2 m_pressed{0};
    Vec2 m_last{0};
    bool m_typing = false;
};

} // namespace lapidary
