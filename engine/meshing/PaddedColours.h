#pragma once

#include "meshing/PaddedLight.h"
#include "voxel/StateInfo.h"

namespace lapidary {

/// The coloured light of a section and of the cells that touch it.
class PaddedColours {
public:
    /// Turns to section `y` of the middle column. Returns whether any coloured light is near; if not, the
    /// rest must not be called.
    bool reset(const Neighbourhood& around, int y);

    /// Mixes the colours into the `light` of a quad that lies on a face of a cell, and gives its tints. With
    /// `part`, the quad covers only what that does of the face.
    [[nodiscard]] QuadDetail mixOnFace(QuadLight& light, int cell, Face face, bool inFront,
                                       const Quad* part = nullptr);
    /// The same for a quad that takes the light of its own cell.
    [[nodiscard]] QuadDetail mixInCell(QuadLight& light, int cell);

private:
    std::array<PaddedLight, colourChannels.size()> m_channels;
};

} // namespace lapidary
