#include "meshing/CaveCulling.h"

#include <algorithm>

namespace lapidary {
namespace {

constexpr std::uint16_t wideOpen = 0xFFFF;

/// 0, 1, -1, 2, -2 and so on.
int outwards(int step)
{
    return step % 2 == 0 ? -step / 2 : (step + 1) / 2;
}

bool meet(const Openings& a, const Openings& b)
{
    unsigned shared = 0;
    for (std::size_t face = 0; face < a.size(); ++face)
        shared |= a[face] & b[face];
    return shared != 0;
}

} // namespace

VisibleSections::VisibleSections(SectionPos eye, int radius, const CavitySource& cavitiesOf)
    : m_eye{eye.x, std::clamp(eye.y, 0, sectionsPerColumn), eye.z}, m_radius(radius),
      m_visible(indexAt(radius, radius) + 1)
{
    std::vector<Entries> entries(m_visible.size());
    if (m_eye.inWorld()) {
        entries[indexAt(0, 0)][m_eye.y].fill(wideOpen);
    } else {
        for (Entries& column : entries)
            column.back()[indexOf(Face::Up)] = wideOpen;
    }

    for (int xStep = 0; xStep <= 2 * radius; ++xStep) {
        for (int zStep = 0; zStep <= 2 * radius; ++zStep) {
            const int dx = outwards(xStep);
            const int dz = outwards(zStep);
            const ColumnCavities* column = cavitiesOf(eye.column().offset(dx, dz));
            if (!column)
                continue;
            for (int y = m_eye.y; y < sectionsPerColumn; ++y)
                passThrough(dx, y, dz, (*column)[y], entries);
            for (int y = m_eye.y - 1; y >= 0; --y)
                passThrough(dx, y, dz, (*column)[y], entries);
        }
    }
}

std::size_t VisibleSections::indexAt(int dx, int dz) const
{
    return static_cast<std::size_t>(dx + m_radius) * (2 * m_radius + 1) + dz + m_radius;
}

void VisibleSections::passThrough(int dx, int y, int dz, const Cavities& cavities,
                                  std::vector<Entries>& entries)
{
    const Openings& entry = entries[indexAt(dx, dz)][y];
    if (entry == Openings{})
        return;
    m_visible[indexAt(dx, dz)] |= static_cast<std::uint16_t>(1U << y);

    Openings exits{};
    for (const Openings& cavity : cavities) {
        if (meet(cavity, entry))
            std::ranges::transform(exits, cavity, exits.begin(), std::bit_or());
    }
    const std::array away{dx, y - m_eye.y, dz};
    for (const Face face : allFaces) {
        const SectionPos next = SectionPos{dx, y, dz}.next(face);
        const bool turnsBack = away[axisOf(face)] * stepAlong(face, axisOf(face)) < 0;
        if (!turnsBack && next.inWorld() && covers(next.x, next.z))
            entries[indexAt(next.x, next.z)][next.y][indexOf(opposite(face))] |= exits[indexOf(face)];
    }
}

std::uint16_t VisibleSections::in(ColumnPos pos) const
{
    const int dx = pos.x - m_eye.x;
    const int dz = pos.z - m_eye.z;
    return covers(dx, dz) ? m_visible[indexAt(dx, dz)] : 0;
}

} // namespace lapidary
