#pragma once

#include "meshing/Quad.h"
#include "voxel/Neighbourhood.h"

namespace lapidary {

/// How deep a liquid is under one layer of a section. Only opaque cubes count as its bed.
class WaterDepths {
public:
    /// `y` is the layer's height in the world.
    WaterDepths(const Neighbourhood& around, int y);

    /// The amounts at the corners of the upper face of a cell of that layer.
    [[nodiscard]] QuadDetail cornersOf(int cell) const;

private:
    static constexpr int width = sectionSize + 2;

    std::array<std::uint8_t, std::size_t{width} * width> m_depths{};
};

} // namespace lapidary
