#pragma once

#include "meshing/Quad.h"
#include "voxel/Neighbourhood.h"

namespace lapidary {

/// The light of a section and of the cells that touch it, laid out so that one addition sums sky light, block
/// light and occlusion together. A layer is unpacked when it is first needed.
class PaddedLight {
public:
    /// Turns to section `y` of the middle column. `channel` takes the place of block light.
    void reset(const Neighbourhood& around, int y, LightChannel channel = LightChannel::Block);

    /// Makes the cells of layer `y`, and all that touch them, ready to be read.
    void prepare(int y)
    {
        for (std::uint32_t missing = (7U << y) & ~m_ready; missing != 0; missing &= missing - 1)
            unpack(std::countr_zero(missing) - 1);
        m_ready |= 7U << y;
    }

    /// Smooth light for a face of a cell, from the layer of cells in front of it or from its own. Each corner
    /// is the mean of the open cells round it; light does not squeeze between two opaque cubes.
    [[nodiscard]] QuadLight faceLight(int cell, Face face, bool inFront) const
    {
        const int uStep = strides[uAxisOf(face)];
        const int vStep = strides[vAxisOf(face)];
        const std::uint16_t* centre = &m_cells[paddedIndex(cell) + (inFront ? stepThrough(face) : 0)];
        const auto corner = [centre](int u, int v) {
            const bool closed = (centre[u] & centre[v] & opaqueCell) != 0;
            return means[*centre + centre[u] + centre[v] + (closed ? opaqueCell : centre[u + v])];
        };
        return {corner(-uStep, -vStep), corner(uStep, -vStep), corner(-uStep, vStep), corner(uStep, vStep)};
    }

    [[nodiscard]] bool isOpaqueBeyond(int cell, Face face) const
    {
        return levelsBeyond(cell, face) == opaqueCell;
    }
    [[nodiscard]] std::uint16_t levelsBeyond(int cell, Face face) const
    {
        return m_cells[paddedIndex(cell) + stepThrough(face)];
    }

    /// A cell's own levels, which `skyOf` and `blockOf` take apart.
    [[nodiscard]] std::uint16_t levels(int cell) const { return m_cells[paddedIndex(cell)]; }

private:
    static constexpr int width = sectionSize + 2;
    static constexpr std::array strides{1, width* width, width};
    static constexpr std::uint16_t opaqueCell = 1U << occlusionShift;
    /// From the sum of four cells to the light of their corner.
    static const std::array<CornerLight, 4U << occlusionShift> means;

    static constexpr int stepThrough(Face face)
    {
        return isPositive(face) ? strides[axisOf(face)] : -strides[axisOf(face)];
    }
    static constexpr int paddedIndex(int cell)
    {
        return ((cell >> 8) + 1) * strides[1] + (((cell >> 4) & 15) + 1) * strides[2] + (cell & 15) + 1;
    }
    void unpack(int y);

    struct Source {
        const LevelCube* sky = nullptr;
        const LevelCube* block = nullptr;
        const CellMask* opaque = nullptr;
    };
    /// The 27 sections, by y, then z and x.
    std::array<std::array<Source, 9>, 3> m_sources{};
    std::array<std::uint16_t, std::size_t{width} * width * width> m_cells{};
    std::uint32_t m_ready = 0;
};

} // namespace lapidary
