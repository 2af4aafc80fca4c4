#pragma once

#include "voxel/Column.h"

namespace lapidary {

/// The blocks of a column while it is generated, unpacked.
class ColumnBuffer {
public:
    /// Air, in whole sections up to at least `height`.
    explicit ColumnBuffer(int height)
        : m_cells(static_cast<std::size_t>(std::min(height / sectionSize + 1, sectionsPerColumn)) *
                  cellsPerSection)
    {
    }

    [[nodiscard]] int height() const { return static_cast<int>(m_cells.size() / cellsPerLayer); }
    [[nodiscard]] bool contains(int x, int y, int z) const
    {
        return x >= 0 && x < sectionSize && z >= 0 && z < sectionSize && y >= 0 && y < height();
    }
    BlockState& at(int x, int y, int z) { return m_cells[cellIndex(x, y, z)]; }
    std::span<BlockState> layer(int y)
    {
        return std::span(m_cells).subspan(cellIndex(0, y, 0), cellsPerLayer);
    }

    [[nodiscard]] SectionStack pack(const BlockTable& blocks) const
    {
        SectionStack sections;
        for (std::size_t y = 0; y < m_cells.size() / cellsPerSection; ++y) {
            const auto cells = std::span(m_cells).subspan(y * cellsPerSection).first<cellsPerSection>();
            Section section(cells, blocks);
            if (!section.isAir())
                sections[y] = CopyOnWrite(std::move(section));
        }
        return sections;
    }

private:
    std::vector<BlockState> m_cells;
};

} // namespace lapidary
