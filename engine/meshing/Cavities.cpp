#include "meshing/Cavities.h"

namespace lapidary {
namespace {

/// Grows cells until they fill their part of an open layer.
LayerMask fillLayer(LayerMask cells, const LayerMask& open)
{
    if (open == LayerMask::filled(true))
        return open;
    for (LayerMask before; before != cells;) {
        before = cells;
        cells = (cells | cells.neighbours()) & open;
    }
    return cells;
}

/// Takes the space that holds a cell out of `open`.
CellMask takeCavity(CellMask& open, int y, int index)
{
    CellMask cavity{};
    CellMask seeds{};
    seeds[y].set(index);
    for (std::uint32_t pending = 1U << y; pending != 0;) {
        const int layer = std::countr_zero(pending);
        pending &= pending - 1;
        const LayerMask filled = fillLayer(seeds[layer] & open[layer], open[layer]);
        cavity[layer] |= filled;
        open[layer] &= ~filled;
        for (const int next : {layer - 1, layer + 1}) {
            if (next >= 0 && next < sectionSize && (filled & open[next]).any()) {
                seeds[next] |= filled;
                pending |= 1U << next;
            }
        }
    }
    return cavity;
}

Openings openingsOf(const CellMask& cavity)
{
    Openings openings{};
    for (int v = 0; v < 4; ++v) {
        const std::size_t y = static_cast<std::size_t>(v) * 4;
        const LayerMask band = cavity[y] | cavity[y + 1] | cavity[y + 2] | cavity[y + 3];
        for (int u = 0; u < 4; ++u) {
            const auto mark = [&](Face face, std::uint64_t cells) {
                if (cells != 0)
                    openings[indexOf(face)] |= static_cast<std::uint16_t>(1U << (v * 4 + u));
            };
            const std::uint64_t fourWide = std::uint64_t{15} << (u * 4);
            mark(Face::West, band.words[u] & LayerMask::westBits);
            mark(Face::East, band.words[u] & LayerMask::eastBits);
            mark(Face::North, band.row(0) & fourWide);
            mark(Face::South, band.row(sectionSize - 1) & fourWide);
            mark(Face::Down, cavity.front().words[v] & (fourWide * LayerMask::westBits));
            mark(Face::Up, cavity.back().words[v] & (fourWide * LayerMask::westBits));
        }
    }
    return openings;
}

} // namespace

Cavities findCavities(const CellMask& opaque)
{
    CellMask open;
    for (int y = 0; y < sectionSize; ++y)
        open[y] = ~opaque[y];

    Cavities cavities;
    for (int y = 0; y < sectionSize; ++y) {
        while (open[y].any()) {
            const Openings openings = openingsOf(takeCavity(open, y, open[y].first()));
            if (openings != Openings{})
                cavities.push_back(openings);
        }
    }
    return cavities;
}

} // namespace lapidary
