#pragma once

#include "meshing/Cavities.h"

#include <functional>

namespace lapidary {

using ColumnCavities = std::array<Cavities, sectionsPerColumn>;

/// The sections that can be seen from somewhere in the eye's section, in any direction.
///
/// A line of sight never turns back on any axis, so sections are visited outwards from the eye, and sight
/// passes from one to the next only through a cavity whose openings meet. It errs towards visible.
class VisibleSections {
public:
    /// Null for a column that is not known yet; sight stops there.
    using CavitySource = std::function<const ColumnCavities*(ColumnPos)>;

    VisibleSections() = default;
    VisibleSections(SectionPos eye, int radius, const CavitySource& cavitiesOf);

    /// One bit for each section of a column.
    [[nodiscard]] std::uint16_t in(ColumnPos pos) const;

private:
    using Exits = std::array<Openings, sectionsPerColumn>;

    [[nodiscard]] bool covers(int dx, int dz) const
    {
        return std::abs(dx) <= m_radius && std::abs(dz) <= m_radius;
    }
    [[nodiscard]] std::size_t indexAt(int dx, int dz) const;
    /// Marks what is seen of a column, given the exits of its neighbours towards the eye on each axis.
    Exits passThrough(int dx, int dz, const ColumnCavities& column, const Exits& innerX, const Exits& innerZ);

    SectionPos m_eye;
    int m_radius = -1;
    std::vector<std::uint16_t> m_visible;
};

} // namespace lapidary
