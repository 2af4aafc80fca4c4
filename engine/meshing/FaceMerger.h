#pragma once

#include "meshing/BlockModels.h"
#include "voxel/LayerMask.h"

namespace lapidary {

/// Gathers whole faces of one direction and merges them greedily into rectangles. Faces merge only where the
/// picture stays the same: they have the same block, light and detail, and none of those changes along the
/// merge.
class FaceMerger {
public:
    void add(Face face, int cell, BlockState state, const QuadLight& light, const QuadDetail& detail)
    {
        const std::array at{cell & 15, cell >> 8, (cell >> 4) & 15};
        const int slice = at[axisOf(face)];
        const int u = at[uAxisOf(face)];
        const int v = at[vAxisOf(face)];
        m_slices |= 1U << slice;
        m_rows[slice][v] |= 1U << u;
        m_lights[slice][v][u] = std::bit_cast<std::uint64_t>(light);
        m_details[slice][v][u] = std::bit_cast<std::uint64_t>(detail);
        m_states[slice][v][u] = state;
    }

    /// Appends the rectangles and empties the merger.
    void flush(Face face, const BlockModels& models, std::vector<Quad>& quads);

private:
    template <typename T>
    using Square = std::array<std::array<T, sectionSize>, sectionSize>;

    /// Takes the largest rectangle that starts at a face out of its slice, and returns its width and height.
    std::pair<int, int> takeRectangle(int slice, int u, int v);

    std::uint32_t m_slices = 0;
    /// By slice and v, with u as the bit number.
    Square<std::uint32_t> m_rows{};
    std::array<Square<std::uint64_t>, sectionSize> m_lights{};
    std::array<Square<std::uint64_t>, sectionSize> m_details{};
    std::array<Square<BlockState>, sectionSize> m_states{};
};

} // namespace lapidary
