#include "support/ReferenceMesher.h"

namespace lapidary::test {
namespace {

class ReferenceMesher {
public:
    ReferenceMesher(const Neighbourhood& around, int y, const BlockModels& models, LightChannel channel)
        : m_models(models), m_isLowest(y == 0), m_channel(channel)
    {
        for (int part = 0; part < 27; ++part)
            copyFrom(around, y, {part % 3 - 1, part / 9 - 1, part / 3 % 3 - 1});
    }

    std::vector<Quad> build()
    {
        for (int cell = 0; cell < cellsPerSection; ++cell) {
            const BlockPos pos{cell & 15, cell >> 8, (cell >> 4) & 15};
            if (at(pos).state == BlockState::Air)
                continue;
            for (const Quad& model : m_models.quads(at(pos).state))
                addQuad(pos, model);
        }
        return std::move(m_quads);
    }

private:
    static constexpr int width = sectionSize + 2;

    struct Cell {
        BlockState state = BlockState::Air;
        std::uint8_t sky = 0;
        std::uint8_t block = 0;
    };

    void copyFrom(const Neighbourhood& around, int y, SectionPos offset)
    {
        const SectionPos source{offset.x, y + offset.y, offset.z};
        const Section& section = around.section(source);
        const LevelCube& sky = around.light(LightChannel::Sky, source);
        const LevelCube& block = around.light(m_channel, source);
        const auto first = [](int side) { return side == 0 ? 0 : std::max(-1, side * sectionSize); };
        const auto last = [&](int side) { return side == 0 ? sectionSize - 1 : first(side); };
        for (BlockPos pos{0, first(offset.y), 0}; pos.y <= last(offset.y); ++pos.y) {
            for (pos.z = first(offset.z); pos.z <= last(offset.z); ++pos.z) {
                for (pos.x = first(offset.x); pos.x <= last(offset.x); ++pos.x) {
                    at(pos) = {section.at(pos.cell()),
                               static_cast<std::uint8_t>(sky[pos.y & 15].at(pos.cell() & 255)),
                               static_cast<std::uint8_t>(block[pos.y & 15].at(pos.cell() & 255))};
                }
            }
        }
    }

    Cell& at(BlockPos pos) { return m_cells[((pos.y + 1) * width + pos.z + 1) * width + pos.x + 1]; }
    const StateInfo& info(BlockPos pos) { return m_models.blocks()[at(pos).state]; }

    QuadLight faceLight(BlockPos centre, Face face)
    {
        QuadLight light{};
        for (int corner = 0; corner < 4; ++corner) {
            const Face alongU = faceOn(uAxisOf(face), (corner & 1) != 0);
            const Face alongV = faceOn(vAxisOf(face), (corner & 2) != 0);
            const std::array cells{centre, centre.next(alongU), centre.next(alongV),
                                   centre.next(alongU).next(alongV)};
            const int reachable = info(cells[1]).opaque && info(cells[2]).opaque ? 3 : 4;
            int open = 0;
            int sky = 0;
            int block = 0;
            for (int i = 0; i < reachable; ++i) {
                if (info(cells[i]).opaque)
                    continue;
                ++open;
                sky += at(cells[i]).sky;
                block += at(cells[i]).block;
            }
            const auto mean = [open](int total) { return (total * 4 + open / 2) / std::max(open, 1); };
            light[corner] = cornerLight(mean(sky), mean(block), 4 - open);
        }
        return light;
    }

    bool isCovered(BlockPos pos, Face face)
    {
        return (info(pos.next(face)).sealedFaces & bitOf(opposite(face))) != 0 ||
               (m_isLowest && pos.next(face).y < 0);
    }

    int liquidHeight(BlockPos pos, BlockId liquid)
    {
        if (info(pos).block != liquid)
            return 0;
        return info(pos.next(Face::Up)).block == liquid ? unitsPerBlock : info(pos).boxes.front().to[1];
    }

    bool lightLiquid(BlockPos pos, Quad& quad)
    {
        const Face face = quad.face;
        const BlockId liquid = info(pos).block;
        if (face != Face::Up && isCovered(pos, face))
            return false;
        if (axisOf(face) == 1) {
            if (info(pos.next(face)).block == liquid)
                return false;
            quad.light =
                withoutOcclusion(faceLight(info(pos.next(face)).opaque ? pos : pos.next(face), face));
            return true;
        }
        quad.from[1] = quad.v = static_cast<std::uint8_t>(liquidHeight(pos.next(face), liquid));
        quad.to[1] = static_cast<std::uint16_t>(liquidHeight(pos, liquid));
        if (quad.to[1] <= quad.from[1])
            return false;
        quad.light = withoutOcclusion(interpolateLight(quad, faceLight(pos.next(face), face)));
        return true;
    }

    /// Returns false for a quad that is hidden.
    bool light(BlockPos pos, Quad& quad)
    {
        const StateInfo& own = info(pos);
        const Face face = quad.face;
        if (own.form == Form::Liquid)
            return lightLiquid(pos, quad);
        const bool onBorder = own.form == Form::Cube || isOnBorder(quad);
        if (onBorder && isCovered(pos, face))
            return false;
        const StateInfo& next = info(pos.next(face));
        if (own.form == Form::Cube && next.form == Form::Cube &&
            (next.block == own.block || (own.look == Look::Cutout && next.look == Look::Cutout)))
            return false;
        quad.light = faceLight(onBorder ? pos.next(face) : pos, face);
        if (own.form == Form::Boxes)
            quad.light = interpolateLight(quad, quad.light);
        else if (own.look == Look::Cutout)
            quad.light = withEvenSky(quad.light, at(pos.next(face)).sky);
        return true;
    }

    void addQuad(BlockPos pos, const Quad& model)
    {
        Quad quad = model;
        if (info(pos).form == Form::Plant)
            m_quads.push_back(plantQuad(model, pos.cell(), at(pos).sky, at(pos).block));
        else if (light(pos, quad))
            m_quads.push_back(quad.movedTo(pos.cell()));
        else
            return;
        if (info(pos).light != 0)
            m_quads.back().light = withGlow(m_quads.back().light, info(pos).light);
    }

    const BlockModels& m_models;
    bool m_isLowest;
    LightChannel m_channel;
    std::array<Cell, std::size_t{width} * width * width> m_cells;
    std::vector<Quad> m_quads;
};

} // namespace

std::vector<Quad> referenceMesh(const Neighbourhood& around, int y, const BlockModels& models)
{
    if (around.section({0, y, 0}).isAir())
        return {};
    std::vector quads = ReferenceMesher(around, y, models, LightChannel::Block).build();
    const auto isColoured = [&](LightChannel channel) {
        for (int near = 0; near < 27; ++near) {
            if (around.light(channel, {near % 3 - 1, y + near / 9 - 1, near / 3 % 3 - 1}) !=
                LightLevels::allDark)
                return true;
        }
        return false;
    };
    if (std::ranges::none_of(colourChannels, isColoured))
        return quads;
    std::array<std::vector<Quad>, 3> colours;
    std::ranges::transform(colourChannels, colours.begin(), [&](LightChannel channel) {
        return ReferenceMesher(around, y, models, channel).build();
    });
    for (std::size_t index = 0; index < 4 * quads.size(); ++index) {
        const auto levelIn = [index](const std::vector<Quad>& some) {
            return static_cast<float>(blockOf(some[index / 4].light[index % 4])) / 4;
        };
        const BlockLight mixed =
            mixBlockLight(levelIn(quads), {levelIn(colours[0]), levelIn(colours[1]), levelIn(colours[2])});
        CornerLight& light = quads[index / 4].light[index % 4];
        light = cornerLight(skyOf(light), static_cast<int>(mixed.level * 4), occlusionOf(light));
        quads[index / 4].detail[index % 4] =
            quads[index / 4].material == Quad::Material::Glowing ? 0 : mixed.tint;
    }
    return quads;
}

std::vector<Quad> splitIntoFaces(std::span<const Quad> quads)
{
    std::vector<Quad> faces(quads.begin(), quads.end());
    for (std::size_t next = 0; next < faces.size();) {
        Quad& quad = faces[next];
        const bool wide = quad.to[uAxisOf(quad.face)] - quad.from[uAxisOf(quad.face)] > unitsPerBlock;
        const int axis = wide ? uAxisOf(quad.face) : vAxisOf(quad.face);
        if (quad.to[axis] - quad.from[axis] <= unitsPerBlock) {
            ++next;
            continue;
        }
        // Light that changes along a merge would have been stretched. Such a quad stays whole, and so
        // differs.
        const auto& light = quad.light;
        if (wide ? light[0] != light[1] || light[2] != light[3]
                 : light[0] != light[2] || light[1] != light[3]) {
            ++next;
            continue;
        }
        Quad rest = quad;
        rest.from[axis] = quad.to[axis] = static_cast<std::uint16_t>(quad.from[axis] + unitsPerBlock);
        faces.push_back(rest);
    }
    // The reference knows no depths and no wind.
    for (Quad& face : faces) {
        for (CornerDetail& detail : face.detail)
            detail %= 1U << amountShift;
    }
    std::ranges::sort(faces);
    return faces;
}

} // namespace lapidary::test
