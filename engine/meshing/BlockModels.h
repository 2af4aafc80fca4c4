#pragma once

#include "meshing/Quad.h"
#include "voxel/BlockTable.h"

namespace lapidary {

/// The unlit quads of every block state, in the first cell of a section. Immutable; safe on any thread.
class BlockModels {
public:
    /// The table must outlive the models.
    explicit BlockModels(const BlockTable& blocks);

    [[nodiscard]] const BlockTable& blocks() const { return *m_blocks; }
    /// A cube and a liquid have six, by Face.
    [[nodiscard]] std::span<const Quad> quads(BlockState state) const
    {
        // Collision blocks have none.
        const auto index = static_cast<std::size_t>(state);
        return index < m_quads.size() ? m_quads[index] : std::span<const Quad>();
    }

private:
    const BlockTable* m_blocks;
    std::vector<std::vector<Quad>> m_quads;
};

/// Whether a flat quad of a model lies on the border of its cell, where the next block can hide it.
[[nodiscard]] constexpr bool isOnBorder(const Quad& quad)
{
    return quad.from[axisOf(quad.face)] == (isPositive(quad.face) ? unitsPerBlock : 0);
}

/// The light of a flat quad of a model, from the light at the corners of its cell's whole face.
[[nodiscard]] QuadLight interpolateLight(const Quad& quad, const QuadLight& face);

/// A plant's quad in a cell, a little off centre so that plants do not stand in rows.
[[nodiscard]] Quad plantQuad(const Quad& model, int cell, int sky, int block);

/// Applies a block's own light: it is not shaded, and is at least as bright as that light.
[[nodiscard]] QuadLight withGlow(QuadLight light, int level);

/// A face of a cut-out cube takes the sky light of the cell in front of it, evenly and without occlusion.
/// Leaves hide the difference, and their faces, which are most of a forest, then merge.
[[nodiscard]] QuadLight withEvenSky(QuadLight light, int level);

[[nodiscard]] QuadLight withoutOcclusion(QuadLight light);

} // namespace lapidary
