#pragma once

#include "voxel/BlockTable.h"
#include "voxel/LayerMask.h"

#include <span>
#include <vector>

namespace lapidary {

/// The blocks of a 16-cube: a palette, and each cell's index into it as just enough bit planes.
class Section {
public:
    /// All air.
    Section() = default;
    /// From states by `cellIndex`.
    Section(std::span<const BlockState, cellsPerSection> cells, const BlockTable& blocks);

    [[nodiscard]] static const Section& air();

    [[nodiscard]] BlockState at(int cell) const { return m_palette[entryAt(cell)]; }
    void set(int cell, BlockState state, const BlockTable& blocks);

    /// Every state that occurs, and perhaps some that no longer do.
    [[nodiscard]] std::span<const BlockState> palette() const { return m_palette; }
    [[nodiscard]] bool isAir() const { return m_depth == 0 && m_palette.front() == BlockState::Air; }
    [[nodiscard]] const CellMask& opaque() const { return m_opaque; }

    /// Adds the cells whose state passes the test to `mask`. Returns false if the palette holds no such
    /// state.
    template <typename Test>
    bool select(CellMask& mask, Test&& test) const
    {
        bool found = false;
        for (std::size_t entry = 0; entry < m_palette.size(); ++entry) {
            if (test(m_palette[entry])) {
                selectEntry(mask, entry);
                found = true;
            }
        }
        return found;
    }

    [[nodiscard]] CellMask differences(const Section& other) const;
    /// The states by `cellIndex`.
    void unpack(std::span<BlockState, cellsPerSection> cells) const;
    [[nodiscard]] std::size_t memoryBytes() const;

private:
    [[nodiscard]] std::size_t entryAt(int cell) const
    {
        const LayerMask* planes = m_planes.data() + (cell >> 8) * m_depth;
        std::size_t entry = 0;
        for (std::size_t bit = 0; bit < m_depth; ++bit)
            entry |= std::size_t{planes[bit].test(cell & 255)} << bit;
        return entry;
    }
    void selectEntry(CellMask& mask, std::size_t entry) const;

    std::vector<BlockState> m_palette{BlockState::Air};
    /// For each y, `m_depth` planes from the lowest bit up.
    std::vector<LayerMask> m_planes;
    std::size_t m_depth = 0;
    CellMask m_opaque{};
};

} // namespace lapidary
