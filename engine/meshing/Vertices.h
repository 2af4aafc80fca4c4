#pragma once

#include "meshing/Quad.h"

namespace lapidary {

/// A corner of a quad, ready to draw.
struct QuadCorner {
    std::array<int, 3> position{};
    int texture = 0;
    /// Rightwards and downwards in the texture, in sixteenths. The texture repeats past 16.
    int s = 0;
    int t = 0;
    CornerLight light = 0;
};

/// The corners of a quad, anticlockwise as seen from the front.
[[nodiscard]] std::array<QuadCorner, 4> cornersOf(const Quad& quad);

/// A vertex as three whole numbers of 24 bits, each held exactly in a float as one more than itself:
///
/// | Word | Bits, from the lowest |
/// |---|---|
/// | 0 | x (10), z (10), face or 6 for a plant (3), whether s and t count blocks and not sixteenths (1) |
/// | 1 | y (13), texture (11) |
/// | 2 | CornerLight (14), s (5), t (5) |
///
/// The signs say which way the corner lies from the middle of its quad along x, y and z. The shader pushes it
/// that way by a fraction of a pixel, which closes the cracks where merged quads meet.
using PackedVertex = std::array<float, 3>;

/// What the packing can hold.
inline constexpr int maxBatchWidthInColumns = 3;
inline constexpr std::size_t maxTextures = 2048;

/// Writes four vertices for each quad, to be drawn as the triangles 0 1 2 and 0 2 3. `section` counts from
/// the lowest corner of the batch.
void packQuads(std::span<const Quad> quads, SectionPos section, std::span<PackedVertex> vertices);

/// What the shader reads from a vertex.
[[nodiscard]] QuadCorner unpackVertex(const PackedVertex& vertex);

} // namespace lapidary
