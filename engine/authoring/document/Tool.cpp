#include "authoring/document/Tool.h"

namespace lapidary {

void Tool::point(const Pointer& pointer)
{
    if (pointer.kind == Pointer::Kind::Press)
        isDragging() ? cancel() : press(pointer);
    else if (!isDragging())
        hover(pointer);
    else if (pointer.kind == Pointer::Kind::Release)
        release(pointer);
    else if (pointer.kind == Pointer::Kind::Move)
        drag(pointer);
}

} // namespace lapidary
