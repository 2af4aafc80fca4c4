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

int signOf(int number)
{
    return std::clamp(number, -1, 1);
}

/// Where sight that enters a section can leave it.
Openings exitsOf(const Cavities& cavities, const Openings& entry)
{
    Openings exits{};
    for (const Openings& cavity : cavities) {
        unsigned shared = 0;
        for (std::size_t face = 0; face < entry.size(); ++face)
            shared |= cavity[face] & entry[face];
        const unsigned passes = shared != 0 ? wideOpen : 0;
        for (std::size_t face = 0; face < exits.size(); ++face)
            exits[face] = static_cast<std::uint16_t>(exits[face] | (cavity[face] & passes));
    }
    return exits;
}

} // namespace

VisibleSections::VisibleSections(SectionPos eye, int radius, const CavitySource& cavitiesOf)
    : m_eye{eye.x, std::clamp(eye.y, 0, sectionsPerColumn), eye.z}, m_radius(radius),
      m_visible(indexAt(radius, radius) + 1)
{
    // By dz: the exits of the columns at dx = 0, and of the last ones on each side of those.
    std::array<std::vector<Exits>, 3> rows;
    rows.fill(std::vector<Exits>(2 * radius + 1));
    for (int xStep = 0; xStep <= 2 * radius; ++xStep) {
        const int dx = outwards(xStep);
        std::vector<Exits>& row = rows[1 + signOf(dx)];
        const std::vector<Exits>& inner = std::abs(dx) == 1 ? rows[1] : row;
        for (int zStep = 0; zStep <= 2 * radius; ++zStep) {
            const int dz = outwards(zStep);
            Exits exits{};
            if (const ColumnCavities* column = cavitiesOf(eye.column().offset(dx, dz)))
                exits = passThrough(dx, dz, *column, inner[dz + radius], row[dz - signOf(dz) + radius]);
            row[dz + radius] = exits;
        }
    }
}

std::size_t VisibleSections::indexAt(int dx, int dz) const
{
    return static_cast<std::size_t>(dx + m_radius) * (2 * m_radius + 1) + dz + m_radius;
}

VisibleSections::Exits VisibleSections::passThrough(int dx, int dz, const ColumnCavities& column,
                                                    const Exits& innerX, const Exits& innerZ)
{
    const Face outX = faceOn(0, dx > 0);
    const Face outZ = faceOn(2, dz > 0);
    Exits exits{};
    unsigned visible = 0;
    const auto visit = [&](int y, Face inwards, std::uint16_t fromThere) {
        const std::uint16_t alongX = dx != 0 ? innerX[y][indexOf(outX)] : 0;
        const std::uint16_t alongZ = dz != 0 ? innerZ[y][indexOf(outZ)] : 0;
        const bool holdsEye = dx == 0 && dz == 0 && y == m_eye.y;
        if ((alongX | alongZ | fromThere) == 0 && !holdsEye)
            return;
        Openings entry{};
        entry[indexOf(opposite(outX))] = alongX;
        entry[indexOf(opposite(outZ))] = alongZ;
        entry[indexOf(inwards)] = fromThere;
        if (holdsEye)
            entry.fill(wideOpen);
        visible |= 1U << y;
        exits[y] = exitsOf(column[y], entry);
    };
    for (int y = m_eye.y; y < sectionsPerColumn; ++y)
        visit(y, Face::Down, y > m_eye.y ? exits[y - 1][indexOf(Face::Up)] : 0);
    for (int y = m_eye.y - 1; y >= 0; --y)
        visit(y, Face::Up, y + 1 < sectionsPerColumn ? exits[y + 1][indexOf(Face::Down)] : wideOpen);
    m_visible[indexAt(dx, dz)] = static_cast<std::uint16_t>(visible);
    return exits;
}

std::uint16_t VisibleSections::in(ColumnPos pos) const
{
    const int dx = pos.x - m_eye.x;
    const int dz = pos.z - m_eye.z;
    return covers(dx, dz) ? m_visible[indexAt(dx, dz)] : 0;
}

} // namespace lapidary
