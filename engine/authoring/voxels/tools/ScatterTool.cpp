#include "authoring/voxels/tools/ScatterTool.h"

#include "authoring/PrefabPalette.h"
#include "authoring/document/JsonEntries.h"
#include "authoring/voxels/LevelPanels.h"
#include "core/Error.h"
#include "core/Unicode.h"

namespace lapidary {

void ScatterTool::describe(Panels& panels)
{
    std::vector<std::string> kinds{"Blocks", "Structures", "Prefabs"};
    kinds.resize(state.isStructure() ? 2 : 3);
    panels.options.push_back(enumField("Scatter", m_strewn, kinds));
    RoundBrushTool::describe(panels);
    double& density = m_densities[static_cast<std::size_t>(m_strewn)];
    panels.options.push_back(numberField(
        "Density", density, {0.01, 100}, [&density](double percent) { density = percent; },
        "Of a hundred cells."));
    if (m_strewn != Strewn::Blocks)
        panels.palette = m_strewn == Strewn::Structures ? structurePalette(state)
                                                        : prefabPalette(state.game(), state.prefab);
}

void ScatterTool::cancel()
{
    RoundBrushTool::cancel();
    state.dropJsonPreview();
}

void ScatterTool::begin(const Pointer& pointer)
{
    if (m_strewn == Strewn::Structures
            ? state.stamp.blocks.empty()
            : m_strewn == Strewn::Prefabs && !state.game().prefabs.find(state.prefab))
        throw Error("choose one in the palette first");
    m_clears = pointer.shift;
    m_passed.clear();
    m_taken.clear();
    m_added.clear();
    m_removed.clear();
}

void ScatterTool::strew(Brush& brush, BlockPos cell, Random& random)
{
    if (m_strewn == Strewn::Blocks) {
        brush.put(cell);
    } else if (m_strewn == Strewn::Prefabs) {
        const Vec3 at = cornerOf(cell) + Vec3(random.between(2, 8) / 10.0, 0, random.between(2, 8) / 10.0);
        std::ranges::move(state.mirrored(movedEntity(entityJson(state.prefab, at),
                                                     EntityMotion::rotation(at, 15 * random.below(24)))),
                          std::back_inserter(m_added));
    } else {
        const int width = std::max(state.stamp.size.x, state.stamp.size.z);
        if (std::ranges::any_of(m_taken, [&](BlockPos other) {
                return std::max(std::abs(other.x - cell.x), std::abs(other.z - cell.z)) < width;
            }))
            return;
        VoxelBuffer turned = state.stamp;
        for (int turns = random.below(4); turns > 0; --turns)
            turned = turned.turned(brush.table);
        brush.stamp(turned, m_taken.emplace_back(cell).offset(-turned.size.x / 2, 0, -turned.size.z / 2));
    }
}

void ScatterTool::clearAround(BlockPos middle)
{
    state.dropJsonPreview();
    for (const int entity : state.entitiesIn(cubeAt(middle, 2 * radius + 3))) {
        if (sameName(state.prefabOf(entity), state.prefab) &&
            glm::length((state.positionOf(entity) - middleOf(middle)) * Vec3(1, 0, 1)) <= radius + 0.5)
            m_removed.insert(entity);
    }
}

void ScatterTool::dab(Brush& brush, BlockPos middle)
{
    const std::size_t before = m_added.size();
    if (m_clears && m_strewn == Strewn::Prefabs)
        return clearAround(middle);
    CellRange{middle.offset(-radius, 0, -radius), middle.offset(radius, 0, radius)}.forEach(
        [&](BlockPos pos) {
            if (glm::distance(cornerOf(pos), cornerOf(middle)) > radius + 0.5 ||
                !m_passed.emplace(pos.x, pos.z).second)
                return;
            Random random(deriveSeed(state.strokes + state.contents().json->text().size(), pos.x, pos.z));
            const bool isDue =
                m_clears || random.unit() * 100 < m_densities[static_cast<std::size_t>(m_strewn)];
            const std::optional ground =
                isDue ? surfaceNear(brush.pen, brush.table, pos, radius) : std::nullopt;
            if (!ground)
                return;
            pos.y = *ground + 1;
            if (const BlockState there = brush.pen.at(pos);
                m_clears && brush.table[there].form == Form::Plant)
                brush.put(pos, BlockState::Air);
            else if (!m_clears && (there == BlockState::Air ||
                                   (m_strewn != Strewn::Blocks && brush.table[there].form == Form::Plant)))
                strew(brush, pos, random);
        });
    if (m_added.size() > before)
        state.previewJson([this](JsonText& json) { appendEntries(json, {"entities"}, m_added); });
}

void ScatterTool::finish(const Pointer& pointer)
{
    state.dropJsonPreview();
    state.editor().batch("Scatter", [&] {
        RoundBrushTool::finish(pointer);
        state.addEntities({}, m_added);
        state.removeEntities({}, m_removed);
    });
    state.entities.clear();
}

} // namespace lapidary
