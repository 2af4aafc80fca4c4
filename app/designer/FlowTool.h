#pragma once

#include "authoring/document/Tool.h"
#include "authoring/document/Toolbox.h"
#include "authoring/screens/ScreenFlow.h"
#include "designer/ScreenEditState.h"

namespace lapidary {

/// Shows the game's phases and screens with what leads where, in place of the previews.
class FlowTool final : public Tool {
public:
    static constexpr ToolInfo info{
        "screen.flow", "Flow", "Alt+F F", "flow",
        "Click a phase or a screen to see where it leads, and twice to open it. Drag to pan."};

    explicit FlowTool(ScreenEditState& shared) : state(shared) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { m_last.reset(); }
    void cancel() override { m_last.reset(); }
    [[nodiscard]] bool isDragging() const override { return m_last.has_value(); }
    /// Finds the flow anew, and fills the inspector with what is chosen in it.
    void describe(Panels& panels) override;
    void draw(Overlay& overlay) override;

protected:
    ScreenEditState& state;

private:
    [[nodiscard]] Vec2 shift() const;
    void describePhase(Fields& form, const Phase& phase);

    std::optional<ScreenFlow> m_flow;
    /// The title of the chosen box, or the name of its phase.
    std::string m_chosen;
    Vec2 m_pan{0};
    std::optional<Vec2> m_last;
};

/// The commands that put the edited screen into a phase.
void addPhaseCommands(ScreenEditState& state, const std::string& screen, Panels& panels);
/// What a playtest needs to show a screen, whether or not the game does so yet.
[[nodiscard]] Playtest playtestShowing(ScreenEditState& state, const std::string& screen);

} // namespace lapidary
