#include "meshing/FarColumn.h"

namespace lapidary {
namespace {

/// For each pillar, the y above its highest block that passes the test, and lies under its limit if there are
/// any; 0 if none does.
template <typename Test>
PillarHeights heightsOf(const Column& column, Test test, const PillarHeights* limits = nullptr)
{
    PillarHeights heights{};
    LayerMask open = LayerMask::filled(true);
    for (int section = column.sectionsInUse() - 1; section >= 0 && open.any(); --section) {
        CellMask mask{};
        if (!column.section(section).select(mask, test))
            continue;
        for (int y = sectionSize - 1; y >= 0; --y) {
            (mask[y] & open).forEach([&, above = section * sectionSize + y + 1](int pillar) {
                if (limits && above > (*limits)[pillar])
                    return;
                heights[pillar] = above;
                open.set(pillar, false);
            });
        }
    }
    return heights;
}

bool isBulky(const StateInfo& info)
{
    return info.form != Form::None && info.form != Form::Plant;
}

/// For each pillar, the y of the underside of its highest ground, or 0. The air under a crown or in a cave is
/// too low to count.
PillarHeights undersidesOf(const Column& column, const BlockTable& blocks)
{
    constexpr int lowestGap = 12;
    PillarHeights lowest{};
    LayerMask open = LayerMask::filled(true);
    for (int section = column.sectionsInUse() - 1; section >= 0; --section) {
        CellMask mask{};
        column.section(section).select(mask, [&](BlockState state) { return isBulky(blocks[state]); });
        for (int layer = sectionSize - 1; layer >= 0; --layer) {
            (mask[layer] & open).forEach([&, y = section * sectionSize + layer](int pillar) {
                if (lowest[pillar] - y > lowestGap)
                    open.set(pillar, false);
                else
                    lowest[pillar] = y;
            });
        }
    }
    return lowest;
}

std::array<std::uint8_t, 3> mixed(const FarPaint& a, float ofA, const FarPaint& b, float ofB)
{
    std::array<std::uint8_t, 3> colour{};
    for (std::size_t i = 0; i < colour.size(); ++i)
        colour[i] =
            static_cast<std::uint8_t>(static_cast<float>(a[i]) * ofA + static_cast<float>(b[i]) * ofB);
    return colour;
}

/// What is left of the sky's light under some blocks that shade, as the shaders have it.
float daylightUnder(int depth)
{
    return 0.08F + 0.92F * strengthOfLevel(static_cast<float>(std::max(0, maxLight - depth)));
}

Pillars pillarsUnder(const PillarHeights* limits, const Column& column, const BlockTable& blocks,
                     std::span<const FarPaint> paints)
{
    const PillarHeights tops = heightsOf(
        column, [&](BlockState state) { return isBulky(blocks[state]); }, limits);
    const PillarHeights beds = heightsOf(
        column,
        [&](BlockState state) { return isBulky(blocks[state]) && blocks[state].form != Form::Liquid; },
        limits);

    Pillars pillars;
    for (int pillar = 0; pillar < cellsPerLayer; ++pillar) {
        if (tops[pillar] == 0)
            continue;
        const int x = pillar % sectionSize;
        const int z = pillar / sectionSize;
        const auto under = [&](int height) { return column.block({x, std::max(0, height - 1), z}); };
        const auto paintOf = [&](BlockState state, Face face) -> const FarPaint& {
            return paints[blocks[state].textures[indexOf(face)]];
        };
        const BlockState top = under(tops[pillar]);
        const FarPaint& paint = paintOf(top, Face::Up);
        FarCell cell{static_cast<std::uint16_t>(tops[pillar])};
        if (const int depth = tops[pillar] - beds[pillar]; depth > 0) {
            const FarPaint& bed = paintOf(under(beds[pillar]), Face::Up);
            const float cover = static_cast<float>(paint[3]) / 255;
            const float light = daylightUnder(blocks[top].shades ? depth : 0);
            cell.top = mixed(paint, cover, bed, (1 - cover) * light);
            cell.side = mixed(paint, 0, bed, light);
            cell.isWater = blocks[top].look == Look::Translucent && blocks[top].light == 0;
        } else {
            const BlockState below = under(tops[pillar] - 1);
            cell.top = mixed(paint, 1, paint, 0);
            cell.side = mixed(paintOf(top, Face::East), 0.7F,
                              paintOf(isBulky(blocks[below]) ? below : top, Face::East), 0.3F);
        }
        pillars[pillar] = cell;
    }
    return pillars;
}

FarCells meansOf(const Pillars& pillars)
{
    std::array<FarCellSum, std::tuple_size_v<FarCells>> sums;
    for (int pillar = 0; pillar < cellsPerLayer; ++pillar)
        sums[pillar / sectionSize / farCellWidth * farColumnWidth + pillar % sectionSize / farCellWidth].add(
            pillars[pillar]);
    FarCells cells;
    std::ranges::transform(sums, cells.begin(), &FarCellSum::mean);
    return cells;
}

} // namespace

void FarCellSum::add(const FarCell& cell)
{
    if (cell.height == 0)
        return;
    ++m_count;
    m_height += cell.height;
    m_bottom += cell.bottom;
    m_water += cell.isWater ? 1 : 0;
    for (std::size_t i = 0; i < m_top.size(); ++i) {
        m_top[i] += cell.top[i];
        m_side[i] += cell.side[i];
        m_under[i] += cell.under[i];
    }
}

FarCell FarCellSum::mean() const
{
    FarCell cell;
    if (m_count == 0)
        return cell;
    cell.height = static_cast<std::uint16_t>((m_height + m_count / 2) / m_count);
    cell.bottom = static_cast<std::uint8_t>(m_bottom / m_count);
    cell.isWater = 2 * m_water > m_count;
    for (std::size_t i = 0; i < m_top.size(); ++i) {
        cell.top[i] = static_cast<std::uint8_t>(m_top[i] / m_count);
        cell.side[i] = static_cast<std::uint8_t>(m_side[i] / m_count);
        cell.under[i] = static_cast<std::uint8_t>(m_under[i] / m_count);
    }
    return cell;
}

PillarHeights roofHeightsOf(const Column& column, const BlockTable& blocks)
{
    return heightsOf(column, [&](BlockState state) { return isBulky(blocks[state]); });
}

Pillars pillarsOf(const Column& column, const BlockTable& blocks, std::span<const FarPaint> paints)
{
    return pillarsUnder(nullptr, column, blocks, paints);
}

FarColumn farColumnOf(const Column& column, const BlockTable& blocks, std::span<const FarPaint> paints,
                      bool mayFloat)
{
    Pillars highest = pillarsOf(column, blocks, paints);
    PillarHeights undersides = mayFloat ? undersidesOf(column, blocks) : PillarHeights();
    if (undersides == PillarHeights())
        return {meansOf(highest)};
    for (int pillar = 0; pillar < cellsPerLayer; ++pillar) {
        FarCell& cell = highest[pillar];
        if (undersides[pillar] == 0) {
            cell = {};
            undersides[pillar] = worldHeight;
            continue;
        }
        const FarPaint& rock =
            paints[blocks[column.block({pillar % sectionSize, undersides[pillar], pillar / sectionSize})]
                       .textures[indexOf(Face::East)]];
        cell.bottom = static_cast<std::uint8_t>(undersides[pillar]);
        cell.under = mixed(rock, 1, rock, 0);
    }
    return {meansOf(pillarsUnder(&undersides, column, blocks, paints)),
            std::make_shared<const FarCells>(meansOf(highest))};
}

} // namespace lapidary
