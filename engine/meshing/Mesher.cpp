#include "meshing/Mesher.h"

#include "meshing/FaceMerger.h"
#include "meshing/PaddedColours.h"
#include "meshing/PaddedLight.h"
#include "meshing/WaterDepths.h"
#include <functional>
#include <optional>

namespace lapidary {
namespace {

/// Working memory, kept for each thread. Nothing in it carries over from one section to the next.
struct Scratch {
    PaddedLight light;
    PaddedColours colours;
    FaceMerger merger;
    std::array<std::vector<Quad>, SectionMesh::groupCount> groups;
};

/// Cubes hide each other's faces if they are in one cull group: all opaque ones, all cut-out ones, or one
/// translucent block.
int cullGroupOf(const StateInfo& info)
{
    return info.look == Look::Translucent ? static_cast<int>(info.block) : -1 - static_cast<int>(info.look);
}

class SectionMesher {
public:
    SectionMesher(const Neighbourhood& around, int y, const BlockModels& models, Scratch& scratch)
        : m_around(around), m_pos{0, y, 0}, m_section(around.section(m_pos)), m_models(models),
          m_blocks(models.blocks()), m_scratch(scratch)
    {
    }

    SectionMesh build()
    {
        m_scratch.light.reset(m_around, m_pos.y);
        m_hasColours = m_blocks.hasColouredLight() && m_scratch.colours.reset(m_around, m_pos.y);
        findCovers();
        m_needsSorting = hasMixedTranslucency();

        addCubes(m_section.opaque(), {}, Look::Opaque);
        std::vector<int> done;
        for (const BlockState state : m_section.palette()) {
            const StateInfo& info = m_blocks[state];
            const int kin = info.form == Form::Liquid ? static_cast<int>(info.block) : cullGroupOf(info);
            if (info.opaque || (info.form != Form::Cube && info.form != Form::Liquid) ||
                std::ranges::find(done, kin) != done.end())
                continue;
            done.push_back(kin);
            if (info.form == Form::Liquid)
                addLiquid(info);
            else
                addSeeThroughCubes(info);
        }
        addModels();
        return collect();
    }

private:
    template <typename Test>
    [[nodiscard]] CellMask select(SectionPos pos, Test test) const
    {
        CellMask mask{};
        m_around.section(pos).select(mask, [&](BlockState state) { return test(m_blocks[state]); });
        return mask;
    }

    [[nodiscard]] BlockPos blockOfCell(int cell) const
    {
        return originOf(m_pos).offset(cell & 15, cell >> 8, (cell >> 4) & 15);
    }

    std::vector<Quad>& groupFor(Look look, Face face)
    {
        return m_scratch.groups[look == Look::Translucent ? SectionMesh::translucent : indexOf(face)];
    }

    /// Calls `visit(cell)` for the cells that `layer(y)` gives, with their light ready.
    template <typename Layer, typename Visit>
    void forEachCell(Layer layer, Visit visit)
    {
        for (int y = 0; y < sectionSize; ++y) {
            const LayerMask cells = layer(y);
            if (!cells.any())
                continue;
            m_scratch.light.prepare(y);
            cells.forEach([&](int index) { visit(y * cellsPerLayer + index); });
        }
    }

    void findCovers()
    {
        for (const Face face : allFaces) {
            const auto sealing = [&](SectionPos pos) {
                const Section& section = m_around.section(pos);
                CellMask mask = section.opaque();
                section.select(mask, [&](BlockState state) {
                    return !m_blocks[state].opaque &&
                           (m_blocks[state].sealedFaces & bitOf(opposite(face))) != 0;
                });
                return mask;
            };
            const CellMask own = sealing(m_pos);
            const CellMask beyond = sealing(m_pos.next(face));
            for (int y = 0; y < sectionSize; ++y)
                m_covered[indexOf(face)][y] = lookThrough(face, y, own, beyond);
        }
        if (m_pos.y == 0)
            m_covered[indexOf(Face::Down)][0] = LayerMask::filled(true);
    }

    [[nodiscard]] bool hasMixedTranslucency() const
    {
        BlockId liquid = BlockId::Air;
        for (const BlockState state : m_section.palette()) {
            const StateInfo& info = m_blocks[state];
            if (info.look != Look::Translucent || info.form == Form::None)
                continue;
            if (info.form != Form::Liquid || (liquid != BlockId::Air && liquid != info.block))
                return true;
            liquid = info.block;
        }
        return false;
    }

    /// Applies a block's own light to one of its quads.
    static void addGlow(const StateInfo& info, QuadLight& light, QuadDetail& detail)
    {
        light = withGlow(light, info.light);
        detail.fill(0);
    }

    /// Adds a whole face, to be merged with others unless its place in the drawing order matters.
    void addFace(Face face, int cell, BlockState state, QuadLight light, bool inFront, QuadDetail detail = {})
    {
        const StateInfo& info = m_blocks[state];
        if (m_hasColours)
            std::ranges::transform(detail, m_scratch.colours.mixOnFace(light, cell, face, inFront),
                                   detail.begin(), std::plus());
        if (info.light != 0)
            addGlow(info, light, detail);
        if (m_needsSorting && info.look == Look::Translucent) {
            Quad& quad =
                groupFor(info.look, face).emplace_back(m_models.quads(state)[indexOf(face)].movedTo(cell));
            quad.light = light;
            quad.detail = detail;
        } else {
            m_scratch.merger.add(face, cell, state, light, detail);
        }
    }

    /// One instance for each face keeps its axes and strides constant in the loop over the cells.
    template <Face Side>
    void addCubeFaces(const CellMask& cubes, const std::array<CellMask, 6>& hiddenByKin, Look look)
    {
        forEachCell(
            [&](int y) { return cubes[y] & ~m_covered[indexOf(Side)][y] & ~hiddenByKin[indexOf(Side)][y]; },
            [&](int cell) {
                QuadLight light = m_scratch.light.faceLight(cell, Side, true);
                if (look == Look::Cutout)
                    light = withEvenSky(light, skyOf(m_scratch.light.levelsBeyond(cell, Side)));
                addFace(Side, cell, m_section.at(cell), light, true);
            });
        m_scratch.merger.flush(Side, m_models, groupFor(look, Side));
    }

    void addCubes(const CellMask& cubes, const std::array<CellMask, 6>& hiddenByKin, Look look)
    {
        addCubeFaces<Face::West>(cubes, hiddenByKin, look);
        addCubeFaces<Face::East>(cubes, hiddenByKin, look);
        addCubeFaces<Face::Down>(cubes, hiddenByKin, look);
        addCubeFaces<Face::Up>(cubes, hiddenByKin, look);
        addCubeFaces<Face::North>(cubes, hiddenByKin, look);
        addCubeFaces<Face::South>(cubes, hiddenByKin, look);
    }

    void addSeeThroughCubes(const StateInfo& sample)
    {
        const auto isKin = [&](const StateInfo& info) {
            return info.form == Form::Cube && cullGroupOf(info) == cullGroupOf(sample);
        };
        const CellMask cubes = select(m_pos, isKin);
        std::array<CellMask, 6> hidden;
        for (const Face face : allFaces) {
            const CellMask beyond = select(m_pos.next(face), isKin);
            for (int y = 0; y < sectionSize; ++y)
                hidden[indexOf(face)][y] = lookThrough(face, y, cubes, beyond);
        }
        addCubes(cubes, hidden, sample.look);
    }

    void addLiquid(const StateInfo& sample)
    {
        const auto isSame = [&](const StateInfo& info) { return info.block == sample.block; };
        // The cells that the liquid fills to the top, because there is more of it above.
        const auto brimming = [&](SectionPos pos) {
            const CellMask own = select(pos, isSame);
            const CellMask above = select(pos.next(Face::Up), isSame);
            CellMask mask;
            for (int y = 0; y < sectionSize; ++y)
                mask[y] = own[y] & lookThrough(Face::Up, y, own, above);
            return mask;
        };
        const CellMask liquid = select(m_pos, isSame);
        const CellMask full = brimming(m_pos);
        const auto addLevel = [&](Face face, const auto& layer) {
            std::optional<WaterDepths> depths;
            int depthsLayer = -1;
            forEachCell(layer, [&](int cell) {
                if (face == Face::Up && std::exchange(depthsLayer, cell >> 8) != cell >> 8)
                    depths.emplace(m_around, blockOfCell(cell).y);
                const bool inFront = !m_scratch.light.isOpaqueBeyond(cell, face);
                addFace(face, cell, m_section.at(cell),
                        withoutOcclusion(m_scratch.light.faceLight(cell, face, inFront)), inFront,
                        depths ? depths->cornersOf(cell) : QuadDetail());
            });
            m_scratch.merger.flush(face, m_models, groupFor(sample.look, face));
        };

        addLevel(Face::Up, [&](int y) { return liquid[y] & ~full[y]; });
        const CellMask below = select(m_pos.next(Face::Down), isSame);
        addLevel(Face::Down, [&](int y) {
            return liquid[y] & ~m_covered[indexOf(Face::Down)][y] &
                   ~lookThrough(Face::Down, y, liquid, below);
        });
        for (const Face side : sideFaces) {
            const CellMask fullBeyond = brimming(m_pos.next(side));
            forEachCell(
                [&](int y) {
                    return liquid[y] & ~m_covered[indexOf(side)][y] & ~lookThrough(side, y, full, fullBeyond);
                },
                [&](int cell) { addLiquidSide(side, cell, contains(full, cell)); });
        }
    }

    /// Adds the part of a liquid's side that stands above the same liquid next to it.
    void addLiquidSide(Face side, int cell, bool brimming)
    {
        const BlockState state = m_section.at(cell);
        const StateInfo& info = m_blocks[state];
        const StateInfo& next = m_blocks[m_around.block(blockOfCell(cell).next(side))];
        const int bottom = next.block == info.block ? next.boxes.front().to[1] : 0;
        const int top = brimming ? unitsPerBlock : info.boxes.front().to[1];
        if (top <= bottom)
            return;
        Quad quad = m_models.quads(state)[indexOf(side)];
        quad.from[1] = quad.v = static_cast<std::uint8_t>(bottom);
        quad.to[1] = static_cast<std::uint16_t>(top);
        quad.light = withoutOcclusion(interpolateLight(quad, m_scratch.light.faceLight(cell, side, true)));
        if (m_hasColours)
            quad.detail = m_scratch.colours.mixOnFace(quad.light, cell, side, true, &quad);
        if (info.light != 0)
            addGlow(info, quad.light, quad.detail);
        groupFor(info.look, side).push_back(quad.movedTo(cell));
    }

    void addModels()
    {
        const CellMask cells = select(m_pos, [](const StateInfo& info) {
            return info.form == Form::Boxes || info.form == Form::Plant;
        });
        forEachCell([&](int y) { return cells[y]; }, [&](int cell) { addModel(cell); });
    }

    /// A plant bends from where it holds on to something else, so a stack of them stays whole.
    void addSway(Quad& quad, int cell) const
    {
        const auto infoAt = [&](int up) -> const StateInfo& {
            return m_blocks[m_around.block(blockOfCell(cell).offset(0, up, 0))];
        };
        const auto wavesAt = [&](int up) {
            return infoAt(up).form == Form::Plant && m_blocks.type(infoAt(up).block).waves;
        };
        for (std::size_t corner = 0; corner < quad.detail.size(); ++corner) {
            if (quad.material == Quad::Material::Waving &&
                (corner < 2 ? wavesAt(-1)
                            : wavesAt(1) || infoAt(1).form == Form::None || infoAt(1).form == Form::Liquid))
                quad.detail[corner] |= maxAmount << amountShift;
        }
    }

    void addModel(int cell)
    {
        const BlockState state = m_section.at(cell);
        const StateInfo& info = m_blocks[state];
        for (const Quad& model : m_models.quads(state)) {
            Quad* quad = nullptr;
            if (info.form == Form::Plant) {
                const std::uint16_t levels = m_scratch.light.levels(cell);
                quad = &m_scratch.groups[SectionMesh::plants].emplace_back(
                    plantQuad(model, cell, skyOf(levels), blockOf(levels)));
                if (m_hasColours)
                    quad->detail = m_scratch.colours.mixInCell(quad->light, cell);
                addSway(*quad, cell);
            } else if (!isOnBorder(model) || !contains(m_covered[indexOf(model.face)], cell)) {
                quad = &groupFor(info.look, model.face).emplace_back(model.movedTo(cell));
                quad->light =
                    interpolateLight(model, m_scratch.light.faceLight(cell, model.face, isOnBorder(model)));
                if (m_hasColours)
                    quad->detail =
                        m_scratch.colours.mixOnFace(quad->light, cell, model.face, isOnBorder(model), &model);
            }
            if (quad && info.light != 0)
                addGlow(info, quad->light, quad->detail);
        }
    }

    SectionMesh collect()
    {
        SectionMesh mesh;
        mesh.needsSorting = m_needsSorting;
        std::uint32_t count = 0;
        for (std::size_t group = 0; group < SectionMesh::groupCount; ++group)
            mesh.ends[group] = count += static_cast<std::uint32_t>(m_scratch.groups[group].size());
        mesh.quads.reserve(count);
        for (std::vector<Quad>& quads : m_scratch.groups) {
            mesh.quads.insert(mesh.quads.end(), quads.begin(), quads.end());
            quads.clear();
        }
        return mesh;
    }

    const Neighbourhood& m_around;
    SectionPos m_pos;
    const Section& m_section;
    const BlockModels& m_models;
    const BlockTable& m_blocks;
    Scratch& m_scratch;
    /// By Face: the cells whose face lies against a sealed one.
    std::array<CellMask, 6> m_covered;
    bool m_needsSorting = false;
    bool m_hasColours = false;
};

} // namespace

SectionMesh meshSection(const Neighbourhood& around, int y, const BlockModels& models)
{
    if (around.section({0, y, 0}).isAir())
        return {};
    thread_local const auto scratch = std::make_unique<Scratch>();
    return SectionMesher(around, y, models, *scratch).build();
}

} // namespace lapidary
