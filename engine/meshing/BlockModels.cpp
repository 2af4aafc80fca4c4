#include "meshing/BlockModels.h"

#include "core/Random.h"

namespace lapidary {
namespace {

/// How far a plant stands in from the sides of its cell, and so how far it can be moved.
constexpr int plantInset = 2;

bool isHiddenBy(const ShapeBox& box, Face face, const ShapeBox& other)
{
    const int axis = axisOf(face);
    const int plane = box.extent(face);
    const bool fillsBeyond = isPositive(face) ? other.from[axis] <= plane && other.to[axis] > plane
                                              : other.from[axis] < plane && other.to[axis] >= plane;
    const auto spans = [&](int along) {
        return other.from[along] <= box.from[along] && other.to[along] >= box.to[along];
    };
    return fillsBeyond && spans(uAxisOf(face)) && spans(vAxisOf(face));
}

Quad quadOf(const ShapeBox& box, Face face, const StateInfo& info)
{
    Quad quad;
    for (int axis = 0; axis < 3; ++axis) {
        quad.from[axis] =
            static_cast<std::uint16_t>(axis == axisOf(face) ? box.extent(face) : box.from[axis]);
        quad.to[axis] = static_cast<std::uint16_t>(axis == axisOf(face) ? box.extent(face) : box.to[axis]);
    }
    quad.texture = info.textures[indexOf(face)];
    quad.face = face;
    quad.lie = (info.turnedFaces & bitOf(face)) != 0 ? Quad::Lie::Turned : Quad::Lie::Plain;
    quad.u = static_cast<std::uint8_t>(box.from[uAxisOf(face)] - box.shift[uAxisOf(face)]);
    quad.v = static_cast<std::uint8_t>(box.from[vAxisOf(face)] - box.shift[vAxisOf(face)]);
    return quad;
}

Quad::Material materialOf(const StateInfo& info, bool waves)
{
    if (info.light != 0)
        return Quad::Material::Glowing;
    if (info.form == Form::Liquid && info.look == Look::Translucent)
        return Quad::Material::Water;
    return waves ? Quad::Material::Waving : Quad::Material::Plain;
}

std::vector<Quad> modelOf(const StateInfo& info)
{
    std::vector<Quad> quads;
    if (info.form == Form::Plant) {
        constexpr std::uint16_t far = unitsPerBlock - plantInset;
        for (const auto lie : {Quad::Lie::Diagonal, Quad::Lie::Antidiagonal}) {
            for (const Face face : {Face::North, Face::South}) {
                quads.push_back({.from = {plantInset, 0, plantInset},
                                 .to = {far, unitsPerBlock, far},
                                 .texture = info.textures[indexOf(Face::South)],
                                 .face = face,
                                 .lie = lie});
            }
        }
        return quads;
    }
    for (const ShapeBox& box : info.boxes) {
        for (const Face face : allFaces) {
            if (std::ranges::none_of(info.boxes,
                                     [&](const ShapeBox& other) { return isHiddenBy(box, face, other); }))
                quads.push_back(quadOf(box, face, info));
        }
    }
    return quads;
}

} // namespace

BlockModels::BlockModels(const BlockTable& blocks) : m_blocks(&blocks)
{
    m_quads.reserve(blocks.stateCount());
    for (std::size_t index = 0; index < blocks.stateCount(); ++index) {
        const auto state = static_cast<BlockState>(index);
        for (Quad& quad : m_quads.emplace_back(modelOf(blocks[state])))
            quad.material = materialOf(blocks[state], blocks.type(state).waves);
    }
}

QuadLight interpolateLight(const Quad& quad, const QuadLight& face)
{
    QuadLight light{};
    for (std::size_t corner = 0; corner < light.size(); ++corner) {
        const int u = ((corner & 1) != 0 ? quad.to : quad.from)[uAxisOf(quad.face)];
        const int v = ((corner & 2) != 0 ? quad.to : quad.from)[vAxisOf(quad.face)];
        const auto mix = [&](int (*part)(CornerLight)) {
            const int low = part(face[0]) * (unitsPerBlock - u) + part(face[1]) * u;
            const int high = part(face[2]) * (unitsPerBlock - u) + part(face[3]) * u;
            constexpr int area = unitsPerBlock * unitsPerBlock;
            return (low * (unitsPerBlock - v) + high * v + area / 2) / area;
        };
        light[corner] = cornerLight(mix(skyOf), mix(blockOf), mix(occlusionOf));
    }
    return light;
}

Quad plantQuad(const Quad& model, int cell, int sky, int block)
{
    Quad quad = model.movedTo(cell);
    Random random(cell);
    for (const int axis : {0, 2}) {
        const int offset = random.between(-plantInset, plantInset);
        quad.from[axis] = static_cast<std::uint16_t>(quad.from[axis] + offset);
        quad.to[axis] = static_cast<std::uint16_t>(quad.to[axis] + offset);
    }
    const CornerLight root = cornerLight(sky * 4, block * 4, 1);
    const CornerLight tip = cornerLight(sky * 4, block * 4, 0);
    quad.light = {root, root, tip, tip};
    return quad;
}

QuadLight withGlow(QuadLight light, int level)
{
    for (CornerLight& corner : light)
        corner = cornerLight(skyOf(corner), std::max(blockOf(corner), level * 4), 0);
    return light;
}

QuadLight withEvenSky(QuadLight light, int level)
{
    for (CornerLight& corner : light)
        corner = cornerLight(level * 4, blockOf(corner), 0);
    return light;
}

QuadLight withoutOcclusion(QuadLight light)
{
    return withGlow(light, 0);
}

} // namespace lapidary
