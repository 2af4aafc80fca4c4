#include "meshing/Vertices.h"

#include <utility>

namespace lapidary {
namespace {

constexpr int plantFace = 6;

bool isDiagonal(const Quad& quad)
{
    return quad.lie == Quad::Lie::Diagonal || quad.lie == Quad::Lie::Antidiagonal;
}

int brightness(CornerLight light)
{
    return skyOf(light) + blockOf(light) - 16 * occlusionOf(light);
}

} // namespace

std::array<QuadCorner, 4> cornersOf(const Quad& quad)
{
    const Face face = quad.face;
    const int uAxis = uAxisOf(face);
    const int vAxis = vAxisOf(face);
    const int width = isDiagonal(quad) ? unitsPerBlock : quad.to[uAxis] - quad.from[uAxis];
    const int height = quad.to[vAxis] - quad.from[vAxis];
    // Where u runs leftwards as seen from the front, and where v runs up the texture.
    const bool mirrored = face == Face::East || face == Face::North;
    const bool upright = face != Face::Up;

    std::array<QuadCorner, 4> corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const bool highU = (index & 1) != 0;
        const bool highV = (index & 2) != 0;
        QuadCorner& corner = corners[index];
        corner.position = {quad.from[0], quad.from[1], quad.from[2]};
        corner.position[uAxis] = (highU ? quad.to : quad.from)[uAxis];
        corner.position[vAxis] = (highV ? quad.to : quad.from)[vAxis];
        if (isDiagonal(quad))
            corner.position[2] = (highU == (quad.lie == Quad::Lie::Diagonal) ? quad.to : quad.from)[2];
        corner.s = quad.u + (highU ? width : 0);
        corner.t = quad.v + (highV ? height : 0);
        if (mirrored && width >= unitsPerBlock)
            corner.s = width - corner.s;
        if (upright)
            corner.t = std::max(height, unitsPerBlock) - corner.t;
        if (quad.lie == Quad::Lie::Turned)
            std::swap(corner.s, corner.t);
        corner.light = quad.light[index];
    }
    if (mirrored || face == Face::Up)
        return {corners[0], corners[2], corners[3], corners[1]};
    return {corners[0], corners[1], corners[3], corners[2]};
}

void packQuads(std::span<const Quad> quads, SectionPos section, std::span<PackedVertex> vertices)
{
    constexpr int unitsPerSection = sectionSize * unitsPerBlock;
    auto vertex = vertices.begin();
    for (const Quad& quad : quads) {
        const std::array<QuadCorner, 4> corners = cornersOf(quad);
        const bool inBlocks = (corners[0].s | corners[0].t | corners[2].s | corners[2].t) % unitsPerBlock == 0;
        const int shift = inBlocks ? 4 : 0;
        const int kind = (isDiagonal(quad) ? plantFace : static_cast<int>(quad.face)) | (inBlocks ? 8 : 0);
        // The shared edge joins the brighter pair of corners, so that a dark corner stays in its own triangle.
        const std::size_t first = brightness(corners[0].light) + brightness(corners[2].light) <
                                          brightness(corners[1].light) + brightness(corners[3].light)
                                      ? 1
                                      : 0;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const QuadCorner& corner = corners[(index + first) % 4];
            const auto& [x, y, z] = corner.position;
            const std::array words{
                (x + section.x * unitsPerSection) | (z + section.z * unitsPerSection) << 10 | kind << 20,
                (y + section.y * unitsPerSection) | quad.texture << 13,
                corner.light | (corner.s >> shift) << 14 | (corner.t >> shift) << 19};
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const int word = words[axis] + 1;
                (*vertex)[axis] = static_cast<float>(corner.position[axis] == quad.from[axis] ? -word : word);
            }
            ++vertex;
        }
    }
}

} // namespace lapidary
