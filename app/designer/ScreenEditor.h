#pragma once

#include "designer/FlowTool.h"
#include "designer/LayoutTool.h"
#include "designer/PreviewEditor.h"

namespace lapidary {

/// A QML file of a game's screens: its text, and its layout in the designer's previews. It is previewed as a
/// screen of its own, or within one that uses it as a part.
class ScreenEditor : public PreviewEditor {
public:
    /// The designer must outlive it.
    ScreenEditor(EditorContext& context, const std::filesystem::path& path, Revision revision,
                 Designer& designer);

    bool definesThings() const override { return false; }
    void describe(Panels& panels) override;
    Overlay overlay() override;
    void cancel() override;
    void dressPreview() override { m_state.dressPreview(); }
    std::vector<std::pair<std::string, std::string>> complete(const std::string& before) override;
    bool adopt(const std::filesystem::path& file, const Vec2& at) override;
    Playtest playtest() override { return playtestShowing(m_state, screen()); }

    [[nodiscard]] ScreenEditState& state() { return m_state; }

private:
    void follow() override;
    /// The active tool, which all open screens share through the designer's settings.
    [[nodiscard]] Tool& tool() override;
    void askForMenu(const Pointer& pointer) override;

    ScreenEditState m_state;
    LayoutTool m_layout{m_state};
    FlowTool m_flow{m_state};
};

} // namespace lapidary
