#include "voxel/Section.h"

#include <algorithm>
#include <cstring>

namespace lapidary {
namespace {

static_assert(std::endian::native == std::endian::little, "cells are packed eight at a time");

/// Bit `bit` of each of 64 bytes, as one word.
std::uint64_t gatherBits(const std::uint8_t* bytes, std::size_t bit)
{
    std::uint64_t word = 0;
    for (std::size_t group = 0; group < 8; ++group) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, bytes + group * 8, 8);
        word |= ((((eight >> bit) & 0x0101010101010101) * 0x0102040810204080) >> 56) << (group * 8);
    }
    return word;
}

} // namespace

Section::Section(std::span<const BlockState, cellsPerSection> cells, const BlockTable& blocks) : m_palette{}
{
    // The low and the high byte of each cell's entry.
    std::array<std::array<std::uint8_t, cellsPerSection>, 2> entries{};
    constexpr std::uint16_t unused = 0xFFFF;
    thread_local std::vector<std::uint16_t> unusedEntries(BlockTable::maxStates, unused);
    const std::span entryOf = unusedEntries;
    for (std::size_t row = 0; row < cellsPerSection; row += sectionSize) {
        const auto states = cells.subspan(row, sectionSize);
        const bool uniform =
            std::memcmp(states.data(), &states[1], (sectionSize - 1) * sizeof(BlockState)) == 0;
        // Nearly every row has only states that are among the first 256 entries, and needs no more than this.
        unsigned found = entryOf[static_cast<std::size_t>(states[0])];
        std::memset(&entries[0][row], static_cast<std::uint8_t>(found), sectionSize);
        if (!uniform) {
#pragma GCC unroll 16
            for (std::size_t x = 1; x < sectionSize; ++x) {
                const std::uint16_t entry = entryOf[static_cast<std::size_t>(states[x])];
                entries[0][row + x] = static_cast<std::uint8_t>(entry);
                found |= entry;
            }
        }
        for (std::size_t x = 0; found > 0xFF && x < sectionSize; ++x) {
            std::uint16_t& entry = entryOf[static_cast<std::size_t>(states[x])];
            if (entry == unused) {
                entry = static_cast<std::uint16_t>(m_palette.size());
                m_palette.push_back(states[x]);
            }
            entries[0][row + x] = static_cast<std::uint8_t>(entry);
            entries[1][row + x] = static_cast<std::uint8_t>(entry >> 8);
        }
    }

    for (const BlockState state : m_palette)
        entryOf[static_cast<std::size_t>(state)] = unused;

    m_depth = std::bit_width(m_palette.size() - 1);
    m_planes.resize(sectionSize * m_depth);
    for (std::size_t word = 0; word < cellsPerSection / 64; ++word) {
        for (std::size_t bit = 0; bit < m_depth; ++bit)
            m_planes[word / 4 * m_depth + bit].words[word % 4] =
                gatherBits(&entries[bit / 8][word * 64], bit % 8);
    }
    select(m_opaque, [&](BlockState state) { return blocks[state].opaque; });
}

const Section& Section::air()
{
    static const Section section;
    return section;
}

void Section::set(int cell, BlockState state, const BlockTable& blocks)
{
    const auto entry = static_cast<std::size_t>(std::ranges::find(m_palette, state) - m_palette.begin());
    if (entry == std::size_t{1} << m_depth) {
        // Packing anew drops the entries that went out of use, and adds a plane only if that is not enough.
        std::array<BlockState, cellsPerSection> cells{};
        unpack(cells);
        cells[cell] = state;
        *this = Section(cells, blocks);
        return;
    }
    if (entry == m_palette.size())
        m_palette.push_back(state);
    for (std::size_t bit = 0; bit < m_depth; ++bit)
        m_planes[(cell >> 8) * m_depth + bit].set(cell & 255, ((entry >> bit) & 1) != 0);
    m_opaque[cell >> 8].set(cell & 255, blocks[state].opaque);
}

void Section::selectEntry(CellMask& mask, std::size_t entry) const
{
    const LayerMask* plane = m_planes.data();
    for (LayerMask& layer : mask) {
        LayerMask matches = LayerMask::filled(true);
        for (std::size_t bit = 0; bit < m_depth; ++bit)
            matches &= *plane++ ^ LayerMask::filled(((entry >> bit) & 1) == 0);
        layer |= matches;
    }
}

CellMask Section::differences(const Section& other) const
{
    CellMask changed{};
    for (std::size_t entry = 0; entry < m_palette.size(); ++entry) {
        CellMask here{};
        CellMask there{};
        selectEntry(here, entry);
        other.select(there, [&](BlockState state) { return state == m_palette[entry]; });
        for (int y = 0; y < sectionSize; ++y)
            changed[y] |= here[y] & ~there[y];
    }
    return changed;
}

void Section::unpack(std::span<BlockState, cellsPerSection> cells) const
{
    std::ranges::fill(cells, m_palette.front());
    for (std::size_t entry = 1; entry < m_palette.size(); ++entry) {
        CellMask mask{};
        selectEntry(mask, entry);
        for (int y = 0; y < sectionSize; ++y)
            mask[y].forEach([&](int index) { cells[y * cellsPerLayer + index] = m_palette[entry]; });
    }
}

std::size_t Section::memoryBytes() const
{
    return sizeof(Section) + m_palette.capacity() * sizeof(BlockState) +
           m_planes.capacity() * sizeof(LayerMask);
}

} // namespace lapidary
