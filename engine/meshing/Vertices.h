#pragma once

#include "meshing/Quad.h"
#include <bit>

namespace lapidary {

/// A corner of a quad, ready to draw.
struct QuadCorner {
    std::array<int, 3> position{};
    int texture = 0;
    /// Rightwards and downwards in the texture, in sixteenths. The texture repeats past 16.
    int s = 0;
    int t = 0;
    CornerLight light = 0;
    CornerDetail detail = 0;
};

/// The corners of a quad, anticlockwise as seen from the front.
[[nodiscard]] std::array<QuadCorner, 4> cornersOf(const Quad& quad);

/// A vertex as three words of 30 bits, each held in the bits of a float by `packWord`:
///
/// | Word | Bits, from the lowest |
/// |---|---|
/// | 0 | x (10), z (10), face or 6 for a plant (3), whether s and t count blocks (1), material (2), amount
/// (4) | | 1 | y (13), texture (11), the lower half of the LightTint (6) | | 2 | CornerLight (14), s (5), t
/// (5), its upper half (6) |
///
/// The signs say which way the corner lies from the middle of its quad along x, y and z. The shader pushes it
/// that way by a fraction of a pixel, which closes the cracks where merged quads meet.
using PackedVertex = std::array<float, 3>;

/// The exponent is raised by one, so that the float is always a normal number, which nothing alters on its
/// way to the shader.
[[nodiscard]] constexpr float packWord(int word, bool isNegative)
{
    return std::bit_cast<float>(static_cast<std::uint32_t>(word + (1 << 23)) | (isNegative ? 1U << 31 : 0));
}

[[nodiscard]] constexpr int unpackWord(float packed)
{
    return (std::bit_cast<int>(packed) & 0x7FFFFFFF) - (1 << 23);
}

/// What the packing can hold.
inline constexpr int maxBatchWidthInColumns = 3;
inline constexpr std::size_t maxTextures = 2048;

/// Writes four vertices for each quad, to be drawn as the triangles 0 1 2 and 0 2 3. `section` counts from
/// the lowest corner of the batch.
void packQuads(std::span<const Quad> quads, SectionPos section, std::span<PackedVertex> vertices);

/// What the shader reads from a vertex.
[[nodiscard]] QuadCorner unpackVertex(const PackedVertex& vertex);

} // namespace lapidary
