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
constexpr int materialShift = 24;
constexpr int amountInWordShift = 26;
constexpr int tintShift = 24;

/// The three words of a vertex before they become floats. No field overflows, so a corner is the sum of its
/// quad's first corner and its edges.
using Words = std::array<int, 3>;

Words operator+(const Words& a, const Words& b)
{
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}

int brightness(CornerLight light)
{
    return skyOf(light) + blockOf(light) - 16 * occlusionOf(light);
}

/// A quad's corner at low u and v, and its two edges.
struct Frame {
    Words corner{};
    Words uEdge{};
    Words vEdge{};
};

/// Where u runs leftwards as seen from the front.
constexpr bool runsLeftwards(Face face)
{
    return face == Face::East || face == Face::North;
}

constexpr Words along(int axis, int length)
{
    return axis == 1 ? Words{0, length} : Words{axis == 0 ? length : length << zShift};
}

bool isDiagonal(const Quad& quad)
{
    return quad.lie == Quad::Lie::Diagonal || quad.lie == Quad::Lie::Antidiagonal;
}

// These have an instance for each face, so that its axes are constants.

template <Face Side>
Frame placeQuad(const Quad& quad)
{
    constexpr int uAxis = uAxisOf(Side);
    constexpr int vAxis = vAxisOf(Side);
    const int kind = isDiagonal(quad) ? plantFace : static_cast<int>(Side);
    Frame frame{{quad.from[0] | quad.from[2] << zShift | kind << faceShift |
                     static_cast<int>(quad.material) << materialShift,
                 quad.from[1] | quad.texture << textureShift},
                along(uAxis, quad.to[uAxis] - quad.from[uAxis]),
                along(vAxis, quad.to[vAxis] - quad.from[vAxis])};
    const int depth = (quad.to[2] - quad.from[2]) << zShift;
    if (quad.lie == Quad::Lie::Diagonal) {
        frame.uEdge[0] += depth;
    } else if (quad.lie == Quad::Lie::Antidiagonal) {
        frame.corner[0] += depth;
        frame.uEdge[0] -= depth;
    }
    return frame;
}

template <Face Side>
void addTexture(const Quad& quad, Frame& frame)
{
    const int width = isDiagonal(quad) ? unitsPerBlock : quad.to[uAxisOf(Side)] - quad.from[uAxisOf(Side)];
    const int height = quad.to[vAxisOf(Side)] - quad.from[vAxisOf(Side)];
    // A whole face shows its texture the right way round; a part of one shows what lies at its place.
    const bool mirrored = runsLeftwards(Side) && width >= unitsPerBlock;
    const int s = mirrored ? width : quad.u;
    const int t = Side == Face::Up ? quad.v : std::max(height, unitsPerBlock) - quad.v;
    const bool inBlocks = (s | t | width | height) % unitsPerBlock == 0;
    const int scale = inBlocks ? 4 : 0;
    const int sUnit = 1 << (quad.lie == Quad::Lie::Turned ? tShift : sShift);
    const int tUnit = 1 << (quad.lie == Quad::Lie::Turned ? sShift : tShift);

    frame.corner[0] |= inBlocks ? 1 << inBlocksShift : 0;
    frame.corner[2] = (s >> scale) * sUnit + (t >> scale) * tUnit;
    frame.uEdge[2] = (width >> scale) * (mirrored ? -sUnit : sUnit);
    frame.vEdge[2] = (height >> scale) * (Side == Face::Up ? tUnit : -tUnit);
}

template <Face Side>
void packQuad(const Quad& quad, const Words& origin, PackedVertex* vertices)
{
    Frame frame = placeQuad<Side>(quad);
    addTexture<Side>(quad, frame);

    // The shared edge joins the brighter pair of corners, so that a dark corner stays in its own triangle.
    const QuadLight& light = quad.light;
    const int start =
        brightness(light[0]) + brightness(light[3]) < brightness(light[1]) + brightness(light[2]) ? 1 : 0;
    constexpr std::array places =
        runsLeftwards(Side) || Side == Face::Up ? std::array{0, 3, 1, 2} : std::array{0, 1, 3, 2};
    const auto write = [&](int corner, const Words& words) {
        PackedVertex& vertex = vertices[(places[corner] + start) & 3];
        const int detail = quad.detail[corner];
        const Words own{detail >> amountShift << amountInWordShift, (detail & 63) << tintShift,
                        (detail >> 6 & 63) << tintShift | light[corner]};
        for (int axis = 0; axis < 3; ++axis) {
            const bool low =
                (axis == uAxisOf(Side) && (corner & 1) == 0) || (axis == vAxisOf(Side) && (corner & 2) == 0);
            vertex[axis] = packWord(words[axis] + own[axis], low);
        }
    };
    const Words first = origin + frame.corner;
    write(0, first);
    write(1, first + frame.uEdge);
    write(2, first + frame.vEdge);
    write(3, first + frame.uEdge + frame.vEdge);
}

} // namespace

void packQuads(std::span<const Quad> quads, SectionPos section, std::span<PackedVertex> vertices)
{
    static constexpr std::array packers{packQuad<Face::West>, packQuad<Face::East>,  packQuad<Face::Down>,
                                        packQuad<Face::Up>,   packQuad<Face::North>, packQuad<Face::South>};
    constexpr int units = sectionSize * unitsPerBlock;
    const Words origin{section.x * units | section.z * units << zShift, section.y * units, 0};
    for (std::size_t index = 0; index < quads.size(); ++index)
        packers[indexOf(quads[index].face)](quads[index], origin, &vertices[index * 4]);
}

QuadCorner unpackVertex(const PackedVertex& vertex)
{
    const auto field = [&](int word, int shift, int end) {
        return (unpackWord(vertex[word]) & ((1 << end) - 1)) >> shift;
    };
    const int scale = field(0, inBlocksShift, 24) == 1 ? unitsPerBlock : 1;
    return {{field(0, 0, zShift), field(1, 0, textureShift), field(0, zShift, faceShift)},
            field(1, textureShift, 24),
            field(2, sShift, tShift) * scale,
            field(2, tShift, 24) * scale,
            static_cast<CornerLight>(field(2, 0, sShift)),
            static_cast<CornerDetail>(field(1, tintShift, 30) | field(2, tintShift, 30) << 6 |
                                      field(0, amountInWordShift, 30) << amountShift)};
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
