#pragma once

#include <QLineF>
#include <QRectF>

#include <cstdint>
#include <string>
#include <vector>

namespace lapidary {

class Preview;

/// The accessibility audit of a screen on one display. Positions are in that display's pixels.
struct Audit {
    enum class Kind : std::uint8_t { Unreachable, Clipped, Small, Unsafe };
    struct Finding {
        Kind kind;
        QRectF area;
        /// As `file:line: cause`.
        std::string text;
    };

    Audit() = default;
    /// `target` is the smallest width and height that a touch target may have.
    Audit(Preview& preview, int target);

    std::vector<Finding> findings;
    /// The focus order: the controls as the arrow keys reach them from the first, and the moves between them.
    std::vector<QRectF> stops;
    std::vector<QLineF> moves;
};

} // namespace lapidary
