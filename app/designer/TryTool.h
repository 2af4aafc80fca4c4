#pragma once

#include "authoring/document/Toolbox.h"
#include "designer/Designer.h"
#include "designer/PreviewView.h"
#include "input/InputNames.h"

namespace lapidary {

/// Passes the pointer on to the preview, so that the screen works as it does in the game.
class TryTool final : public Tool {
public:
    static constexpr ToolInfo info{
        "screen.tryIt", "Try it", "Alt+T T", "hand",
        "The mouse and the keys work the screen, and a live game. The right button turns the view."};

    explicit TryTool(const PreviewView& shared) : state(shared) {}

    void press(const Pointer& pointer) override { passOn(pointer, true); }
    void drag(const Pointer& pointer) override { passOn(pointer, true); }
    void release(const Pointer& pointer) override { passOn(pointer, false); }
    void hover(const Pointer& pointer) override { passOn(pointer, false); }
    void cancel() override { m_held = false; }
    [[nodiscard]] bool isDragging() const override { return m_held; }

protected:
    const PreviewView& state;

private:
    void passOn(const Pointer& pointer, bool held)
    {
        m_held = held;
        const QPointF at =
            pointer.kind == Pointer::Kind::Leave ? QPointF(-1, -1) : state.inPreview(pointer.at);

        if (pointer.kind == Pointer::Kind::Wheel)
            return state.preview()->offscreen().turnWheel(at, pointer.wheel);
        const bool isButton = pointer.button == Pointer::Button::Left;
        state.preview()->offscreen().moveMouse(at, held);
        if (isButton && state.designer.previewSet().steers())
            state.designer.previewSet().session().steer(inputOfButton(Qt::LeftButton), held ? 1 : 0);
    }

    bool m_held = false;
};

} // namespace lapidary
