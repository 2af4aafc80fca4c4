#include "scene/DynamicQuads.h"

#include "meshing/Vertices.h"
#include "scene/Bytes.h"
#include "scene/Instances.h"
#include "scene/QuadIndices.h"

namespace lapidary {

namespace {

using Patch = DynamicQuads::Patch;

constexpr float halfThickness = 1.0F / 32;

Patch cardOf(int texture, float z)
{
    return {
        {{{{-0.5F, 0, z}, {0, 1}}, {{0.5F, 0, z}, {1, 1}}, {{0.5F, 1, z}, {1, 0}}, {{-0.5F, 1, z}, {0, 0}}}},
        {0, 1, 0},
        texture};
}

/// A strip for each side of a pixel that shows and whose neighbour does not, in that pixel's colour.
void addEdges(std::vector<Patch>& patches, const Image& image, int texture)
{
    const auto shows = [&](glm::ivec2 at) {
        return at.x >= 0 && at.y >= 0 && at.x < image.width && at.y < image.height &&
               image.at(at.x, at.y)[3] >= 128;
    };
    const auto size = static_cast<float>(image.width);
    for (int pixel = 0; pixel < image.width * image.height; ++pixel) {
        const glm::ivec2 at(pixel % image.width, pixel / image.width);
        for (const glm::ivec2 side :
             {glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1), glm::ivec2(0, -1)}) {
            if (!shows(at) || shows(at + side))
                continue;
            const glm::vec2 middle = (glm::vec2(at) + 0.5F) / size;
            const auto corner = [&](float along, float z) {
                const glm::vec2 point =
                    middle + (glm::vec2(side) + glm::vec2(side.y, side.x) * along) * (0.5F / size);
                return DynamicQuads::Corner{{point.x - 0.5F, 1 - point.y, z * halfThickness}, middle};
            };
            patches.push_back({{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)},
                               {side.x, -side.y - 0.5F, 0},
                               texture});
        }
    }
}

} // namespace

DynamicQuads::DynamicQuads(std::shared_ptr<const GameModels> models)
    : m_models(std::move(models)), m_vertices(4)
{
    // Qt cannot load a geometry without vertices, even a hidden one.
    commit();
}

bool DynamicQuads::isCard(ItemId item) const
{
    const BlockId block = game().items[item].block;
    return block == BlockId::Air || game().blocks.type(block).form == Form::Plant;
}

std::vector<Patch> DynamicQuads::shapeOf(BlockState state) const
{
    std::vector<Patch> patches;
    for (const Quad& quad : m_models->models.quads(state)) {
        Patch& patch = patches.emplace_back();
        patch.normal = {stepAlong(quad.face, 0), stepAlong(quad.face, 1), stepAlong(quad.face, 2)};
        patch.texture = quad.texture;
        std::ranges::transform(cornersOf(quad), patch.corners.begin(), [](const QuadCorner& corner) {
            constexpr float unit = 1.0F / unitsPerBlock;
            const glm::vec3 position(corner.position[0], corner.position[1], corner.position[2]);
            return Corner{position * unit - glm::vec3(0.5F, 0, 0.5F), glm::vec2(corner.s, corner.t) * unit};
        });
    }
    return patches;
}

const std::vector<Patch>& DynamicQuads::shapeOf(ItemId item, bool thick)
{
    std::vector<Patch>& patches = m_shapes[{item, thick}];
    if (!patches.empty())
        return patches;
    const ItemType& type = game().items[item];
    const int texture =
        type.block == BlockId::Air ? type.texture : game().blocks.type(type.block).textures.side;
    if (type.block != BlockId::Air && !(thick && isCard(item)))
        return patches = shapeOf(game().blocks.defaultState(type.block));
    if (!thick)
        return patches = {cardOf(texture, 0)};
    patches = {cardOf(texture, halfThickness), cardOf(texture, -halfThickness)};
    addEdges(patches, game().textures[texture], texture);
    return patches;
}

void DynamicQuads::add(const Patch& patch, const Shade& shade)
{
    add(patch, shade, {1, 1, 1, 1});
}

void DynamicQuads::add(const Patch& patch, const Shade& shade, const std::array<float, 4>& brightness)
{
    const glm::vec4 facts(glm::vec2(shade.light.sky, shade.light.block) / float{maxLight}, patch.texture,
                          shade.light.tint);
    const glm::vec2 flags(shade.glows, 0);
    for (std::size_t index = 0; index < patch.corners.size(); ++index)
        m_vertices.push_back({patch.corners[index].position, patch.normal, patch.corners[index].place, facts,
                              shade.tint * brightness[index], flags});
}

void DynamicQuads::add(std::span<const Patch> shape, const glm::mat4& place, const Shade& shade)
{
    for (Patch patch : shape) {
        for (Corner& corner : patch.corners)
            corner.position = place * glm::vec4(corner.position, 1);
        const glm::vec3 normal = glm::mat3(place) * patch.normal;
        patch.normal = normal / std::max(glm::length(normal), 1e-6F);
        add(patch, shade);
    }
}

bool DynamicQuads::commit()
{
    const bool hasAny = !m_vertices.empty();
    if (!std::exchange(m_hadAny, hasAny) && !hasAny)
        return false;
    // A hidden geometry is still drawn once, to compile its shader, so it gets a quad of no size.
    m_vertices.resize(std::max<std::size_t>(m_vertices.size(), 4));
    clear();
    setStride(sizeof(Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, place), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, facts), Attribute::F32Type);
    addAttribute(Attribute::TangentSemantic, offsetof(Vertex, tint), Attribute::F32Type);
    addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, flags), Attribute::F32Type);
    setBounds(-wholeScene, wholeScene);
    addQuadIndices(*this, m_vertices.size() / 4);
    setVertexData(bytesOf(m_vertices));
    update();
    m_vertices.clear();
    return hasAny;
}

} // namespace lapidary
