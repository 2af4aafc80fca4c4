#pragma once

#include <QLineF>
#include <QRectF>

#include <cstdint>
#include <string>
#include <vector>

namespace lapidary {

class Preview;

/// What would trouble a player on one display. Places are in its pixels.
struct Audit {
    enum class Kind : std::uint8_t { Unreachable, Clipped, Small, Unsafe };
    struct Finding {
        Kind kind;
        QRectF area;
        /// As `file:line: cause`.
        std::string text;
    };

    /// The least that WCAG 2.2 allows at level AA.
    static constexpr int leastTarget = 24;

    Audit() = default;
    /// `target` is the least width and height of what is touched.
    Audit(Preview& preview, int target);

    std::vector<Finding> findings;
    /// The controls in the order in which the arrows reach them from the first, and the moves that do.
    std::vector<QRectF> stops;
    std::vector<QLineF> moves;
};

} // namespace lapidary
