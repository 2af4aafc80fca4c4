#pragma once

#include "authoring/document/Editor.h"

namespace lapidary {

/// Whether the pointer has gone far enough from where it was pressed for a drag, and not a click.
[[nodiscard]] inline bool isDrag(const Vec2& from, const Vec2& to)
{
    return glm::distance(from, to) > 3;
}

/// A way of working on a canvas, with its own state, options, pointer handling and preview. Any of its
/// methods may throw Error, which the workbench shows.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// Calls `press`, `drag`, `release` or `hover`. A second button during a drag cancels that.
    void point(const Pointer& pointer);

    /// Called when it becomes the active tool, and before another does.
    virtual void activate() {}
    virtual void deactivate() {}

    /// A button has gone down. If that starts a drag, `isDragging` is then true.
    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    /// Ends the drag, and commits what it has made.
    virtual void release(const Pointer& /*pointer*/) {}
    /// The pointer has moved or left, outside a drag.
    virtual void hover(const Pointer& /*pointer*/) {}
    /// Drops the drag, and changes nothing.
    virtual void cancel() {}
    [[nodiscard]] virtual bool isDragging() const { return false; }

    /// Adds its options, its palette and any commands of its own.
    virtual void describe(Panels& /*panels*/) {}
    /// Adds its cursor and its handles.
    virtual void draw(Overlay& /*overlay*/) {}
};

} // namespace lapidary
