#include "meshing/Vertices.h"

#include <algorithm>
#include <cmath>

namespace lapidary {
namespace {

constexpr int plantFace = 6;
constexpr int zShift = 10;
constexpr int faceShift = 20;
constexpr int inBlocksShift = 23;
constexpr int textureShift = 13;
constexpr int sShift = 14;
constexpr int tShift = 19;

/// The three words of a vertex before they become floats. No field overflows, so a corner is the sum of its quad's first corner and its edges.
using Words = std::array<int, 3>;

Words operator+(const Words& a, const Words& b)
{
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}

int brightness(CornerLight light)
{
    return skyOf(light) + blockOf(light) - 16 * occlusionOf(light);
}

/// One instance for each face, so that its axes are constants.
template <Face Side>
void packQuad(const Quad& quad, const Words& origin, PackedVertex* vertices)
{
    constexpr int uAxis = uAxisOf(Side);
    constexpr int vAxis = vAxisOf(Side);
    // Where u runs leftwards as seen from the front.
    constexpr bool leftwards = Side == Face::East || Side == Face::North;
    const auto along = [](int axis, int length) {
        return axis == 1 ? Words{0, length} : Words{axis == 0 ? length : length << zShift};
    };
    const bool diagonal = quad.lie == Quad::Lie::Diagonal || quad.lie == Quad::Lie::Antidiagonal;
    const int width = diagonal ? unitsPerBlock : quad.to[uAxis] - quad.from[uAxis];
    const int height = quad.to[vAxis] - quad.from[vAxis];

    // A whole face shows its texture the right way round. A part of one takes the part that lies at its place.
    const bool mirrored = leftwards && width >= unitsPerBlock;
    const int s = mirrored ? width : quad.u;
    const int t = Side == Face::Up ? quad.v : std::max(height, unitsPerBlock) - quad.v;
    const bool inBlocks = (s | t | width | height) % unitsPerBlock == 0;
    const int scale = inBlocks ? 4 : 0;
    const int sUnit = 1 << (quad.lie == Quad::Lie::Turned ? tShift : sShift);
    const int tUnit = 1 << (quad.lie == Quad::Lie::Turned ? sShift : tShift);

    const int kind = (diagonal ? plantFace : static_cast<int>(Side)) << faceShift | (inBlocks ? 1 << inBlocksShift : 0);
    Words first = origin + Words{quad.from[0] | quad.from[2] << zShift | kind, quad.from[1] | quad.texture << textureShift,
                                 (s >> scale) * sUnit + (t >> scale) * tUnit};
    Words uEdge = along(uAxis, quad.to[uAxis] - quad.from[uAxis]) + Words{0, 0, (width >> scale) * (mirrored ? -sUnit : sUnit)};
    const Words vEdge = along(vAxis, height) + Words{0, 0, (height >> scale) * (Side == Face::Up ? tUnit : -tUnit)};
    if (diagonal) {
        const int depth = (quad.to[2] - quad.from[2]) << zShift;
        first[0] += quad.lie == Quad::Lie::Diagonal ? 0 : depth;
        uEdge[0] += quad.lie == Quad::Lie::Diagonal ? depth : -depth;
    }

    // The shared edge joins the brighter pair of corners, so that a dark corner stays in its own triangle.
    const QuadLight& light = quad.light;
    const int start = brightness(light[0]) + brightness(light[3]) < brightness(light[1]) + brightness(light[2]) ? 1 : 0;
    constexpr std::array places = leftwards || Side == Face::Up ? std::array{0, 3, 1, 2} : std::array{0, 1, 3, 2};
    const auto write = [&](int corner, const Words& words) {
        PackedVertex& vertex = vertices[(places[corner] + start) & 3];
        for (int axis = 0; axis < 3; ++axis) {
            const bool low = (axis == uAxis && (corner & 1) == 0) || (axis == vAxis && (corner & 2) == 0);
            const int word = words[axis] + (axis == 2 ? light[corner] : 0);
            vertex[axis] = static_cast<float>(low ? -word : word);
        }
    };
    write(0, first);
    write(1, first + uEdge);
    write(2, first + vEdge);
    write(3, first + uEdge + vEdge);
}

} // namespace

void packQuads(std::span<const Quad> quads, SectionPos section, std::span<PackedVertex> vertices)
{
    static constexpr std::array packers{packQuad<Face::West>, packQuad<Face::East>,  packQuad<Face::Down>,
                                        packQuad<Face::Up>,   packQuad<Face::North>, packQuad<Face::South>};
    constexpr int units = sectionSize * unitsPerBlock;
    const Words origin{1 + (section.x * units | section.z * units << zShift), 1 + section.y * units, 1};
    for (std::size_t index = 0; index < quads.size(); ++index)
        packers[indexOf(quads[index].face)](quads[index], origin, &vertices[index * 4]);
}

QuadCorner unpackVertex(const PackedVertex& vertex)
{
    const auto field = [&](int word, int shift, int end) {
        return ((static_cast<int>(std::abs(vertex[word])) - 1) & ((1 << end) - 1)) >> shift;
    };
    const int scale = field(0, inBlocksShift, 24) == 1 ? unitsPerBlock : 1;
    return {{field(0, 0, zShift), field(1, 0, textureShift), field(0, zShift, faceShift)},
            field(1, textureShift, 24),
            field(2, sShift, tShift) * scale,
            field(2, tShift, 24) * scale,
            static_cast<CornerLight>(field(2, 0, sShift))};
}

std::array<QuadCorner, 4> cornersOf(const Quad& quad)
{
    std::array<PackedVertex, 4> vertices{};
    packQuads({&quad, 1}, {}, vertices);
    std::array<QuadCorner, 4> corners;
    std::ranges::transform(vertices, corners.begin(), unpackVertex);
    return corners;
}

} // namespace lapidary
