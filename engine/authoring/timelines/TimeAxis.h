#pragma once

#include "authoring/document/Panels.h"

namespace lapidary {

/// The part of the sheet in which time runs to the right.
struct TimeAxis {
    /// Its corners, in the sheet's points.
    Vec2 low{0};
    Vec2 high{1};
    /// The second at its left edge, and the points that a second takes.
    double first = 0;
    double scale = 100;

    [[nodiscard]] double xOf(double seconds) const { return low.x + (seconds - first) * scale; }
    [[nodiscard]] double timeAt(double x) const { return first + (x - low.x) / scale; }
    [[nodiscard]] bool shows(double x) const { return x >= low.x && x <= high.x; }
    /// Like `xOf`, but clamped to just outside the visible part.
    [[nodiscard]] double within(double seconds) const
    {
        return std::clamp(xOf(seconds), low.x - 2, high.x + 2);
    }
};

inline void drawKey(Overlay& overlay, const Vec2& at, Overlay::Tone tone, bool holds = false,
                    double radius = 5)
{
    if (holds)
        return overlay.box(at - radius * 0.75, at + radius * 0.75, tone);
    overlay.shapes.push_back(
        {{at - Vec2(radius, 0), at - Vec2(0, radius), at + Vec2(radius, 0), at + Vec2(0, radius)},
         tone,
         true,
         1,
         0});
}

} // namespace lapidary
