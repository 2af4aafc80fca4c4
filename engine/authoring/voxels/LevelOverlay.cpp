#include "authoring/voxels/LevelOverlay.h"

namespace lapidary {

namespace {

/// Draws the entities' markers, or unless `all` only the start and those in the selection.
void drawEntities(const LevelEditState& state, Overlay& overlay, bool all)
{
    constexpr double furthest = 50;
    constexpr int maxNamed = 40;
    const std::set carried = state.selection ? state.entitiesIn(*state.selection) : std::set<int>();
    for (int entity = state.isStructure() ? 0 : LevelEditState::startIndex; entity < state.entityCount();
         ++entity) {
        const Vec3 at = state.positionOf(entity);
        const std::optional seen = state.camera.project(at, state.size());
        if (!seen || glm::distance(at, state.camera.pose().eye) > furthest + state.camera.distance ||
            (!all && entity != LevelEditState::startIndex && !carried.contains(entity)))
            continue;
        const JsonValue* name = state.json().find(state.pathOf(entity) / "name");
        overlay.handle(*seen,
                       state.entities.contains(entity) ? Overlay::Tone::Selection : Overlay::Tone::Object, 3);
        if (name || state.entityCount() <= maxNamed || entity == state.chosenEntity())
            overlay.label(*seen + Vec2(0, 15), entity == LevelEditState::startIndex
                                                   ? "start"
                                                   : (name ? name->text : state.prefabOf(entity)));
    }
}

void drawMirrors(const LevelEditState& state, Overlay& overlay)
{
    constexpr double extent = 24;
    const Symmetry& symmetry = state.symmetry;
    const Vec3 near = state.lastAimed ? cornerOf(state.lastAimed->pos) + Vec3(0, 1, 0) : state.camera.target;
    for (const int axis : {0, 2}) {
        if (symmetry.axes != Symmetry::Axes::Both &&
            symmetry.axes != (axis == 0 ? Symmetry::Axes::EastWest : Symmetry::Axes::NorthSouth))
            continue;
        Vec3 low = near - Vec3(extent, 0, extent);
        Vec3 high = near + Vec3(extent, 6, extent);
        low[axis] = high[axis] = symmetry.middle[axis / 2];
        state.camera.drawBox(overlay, low, high, state.size(),
                             axis == 0 ? Overlay::Tone::AxisX : Overlay::Tone::AxisZ);
    }
}

} // namespace

void drawCellBox(const LevelEditState& state, Overlay& overlay, const CellRange& cells, Overlay::Tone tone)
{
    state.camera.drawBox(overlay, cornerOf(cells.low), cornerOf(cells.high) + 1.0, state.size(), tone);
}

std::string cellText(BlockPos pos, const char* separator)
{
    return std::to_string(pos.x) + separator + std::to_string(pos.y) + separator + std::to_string(pos.z);
}

Overlay levelOverlay(const LevelEditState& state, LevelTool& tool)
{
    Overlay overlay;
    if (!state.level.generated && state.level.fills.empty()) {
        constexpr int extent = 24;
        const Vec3 middle(std::round(state.camera.target.x / 8) * 8, 0,
                          std::round(state.camera.target.z / 8) * 8);
        for (int line = -extent; line <= extent;
             line += state.contents().voxels.sections.empty() ? 1 : 2 * extent) {
            state.camera.drawLine(overlay, middle + Vec3(line, 0, -extent), middle + Vec3(line, 0, extent),
                                  state.size(), Overlay::Tone::Grid, 1);
            state.camera.drawLine(overlay, middle + Vec3(-extent, 0, line), middle + Vec3(extent, 0, line),
                                  state.size(), Overlay::Tone::Grid, 1);
        }
    }
    drawMirrors(state, overlay);
    drawEntities(state, overlay, tool.isOnEntities());
    if (state.selection)
        drawCellBox(state, overlay, shiftedBy(*state.selection, tool.selectionShift()),
                    Overlay::Tone::Selection);
    tool.draw(overlay);
    if (state.aimed)
        overlay.status += cellText(state.aimed->pos, ", ") + "   " +
                          state.edition->blocks.type(state.aimed->state).name + (state.slices ? "   " : "");
    if (state.slices)
        overlay.status += "slice at " + std::to_string(state.sliceHeight);
    return overlay;
}

} // namespace lapidary
