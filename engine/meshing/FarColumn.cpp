#include "meshing/FarColumn.h"

namespace lapidary {
namespace {

using Heights = std::array<int, cellsPerLayer>;

/// For each pillar, the y above its highest block that passes the test; 0 if none does.
template <typename Test>
Heights heightsOf(const Column& column, Test test)
{
    Heights heights{};
    LayerMask open = LayerMask::filled(true);
    for (int section = column.sectionsInUse() - 1; section >= 0 && open.any(); --section) {
        CellMask mask{};
        if (!column.section(section).select(mask, test))
            continue;
        for (int y = sectionSize - 1; y >= 0; --y) {
            (mask[y] & open).forEach([&](int pillar) { heights[pillar] = section * sectionSize + y + 1; });
            open &= ~mask[y];
        }
    }
    return heights;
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
    const float level = static_cast<float>(std::max(0, maxLight - depth)) / maxLight;
    return 0.08F + 0.92F * level * (0.25F + 0.75F * level);
}

} // namespace

void FarCellSum::add(const FarCell& cell)
{
    if (cell.height == 0)
        return;
    ++m_count;
    m_height += cell.height;
    for (std::size_t i = 0; i < m_top.size(); ++i) {
        m_top[i] += cell.top[i];
        m_side[i] += cell.side[i];
    }
}

FarCell FarCellSum::mean() const
{
    FarCell cell;
    if (m_count == 0)
        return cell;
    cell.height = static_cast<std::uint16_t>((m_height + m_count / 2) / m_count);
    for (std::size_t i = 0; i < m_top.size(); ++i) {
        cell.top[i] = static_cast<std::uint8_t>(m_top[i] / m_count);
        cell.side[i] = static_cast<std::uint8_t>(m_side[i] / m_count);
    }
    return cell;
}

Pillars pillarsOf(const Column& column, const BlockTable& blocks, std::span<const FarPaint> paints)
{
    const auto isBulky = [&](BlockState state) {
        return blocks[state].form != Form::None && blocks[state].form != Form::Plant;
    };
    const Heights tops = heightsOf(column, isBulky);
    const Heights beds = heightsOf(
        column, [&](BlockState state) { return isBulky(state) && blocks[state].form != Form::Liquid; });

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
        } else {
            const BlockState below = under(tops[pillar] - 1);
            cell.top = mixed(paint, 1, paint, 0);
            cell.side = mixed(paintOf(top, Face::East), 0.7F,
                              paintOf(isBulky(below) ? below : top, Face::East), 0.3F);
        }
        pillars[pillar] = cell;
    }
    return pillars;
}

FarColumn farColumnOf(const Column& column, const BlockTable& blocks, std::span<const FarPaint> paints)
{
    const Pillars pillars = pillarsOf(column, blocks, paints);
    std::array<FarCellSum, std::tuple_size_v<FarColumn>> sums;
    for (int pillar = 0; pillar < cellsPerLayer; ++pillar)
        sums[pillar / sectionSize / farCellWidth * farColumnWidth + pillar % sectionSize / farCellWidth].add(
            pillars[pillar]);
    FarColumn farColumn;
    std::ranges::transform(sums, farColumn.begin(), &FarCellSum::mean);
    return farColumn;
}

} // namespace lapidary
