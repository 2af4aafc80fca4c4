#pragma once

#include "tiles/MapGrid.h"

#include <set>
#include <span>

namespace lapidary {

/// The shift that lines each of some rectangles up within `bounds` on an axis: at its start for a `share` of
/// 0, in its middle for 0.5, and at its end for 1.
[[nodiscard]] std::vector<double> alignedShifts(std::span<const PixelRect> areas, const PixelRect& bounds,
                                                int axis, double share);
/// The shifts that leave equal gaps between rectangles on an axis. The two outermost stay.
[[nodiscard]] std::vector<double> distributedShifts(std::span<const PixelRect> areas, int axis);

/// The lines that the edges and the middle of a dragged rectangle snap to.
class Snapper {
public:
    struct Snap {
        double shift = 0;
        /// The line that it has met. Nothing for the grid, or if there is none in reach.
        std::optional<double> line = std::nullopt;
    };

    /// `grid` is the spacing of the grid, or 0 for none. Other lines come before it.
    Snapper(double reach, double grid) : m_reach(reach), m_grid(grid) {}

    void addLine(int axis, double at) { m_lines.at(static_cast<std::size_t>(axis)).insert(at); }
    /// Its edges and its middle.
    void addArea(const PixelRect& area);
    /// Snaps whichever of some places on an axis is nearest to a line. The first one snaps to the grid.
    [[nodiscard]] Snap snap(int axis, std::span<const double> places) const;

private:
    double m_reach;
    double m_grid;
    std::array<std::set<double>, 2> m_lines;
};

} // namespace lapidary
