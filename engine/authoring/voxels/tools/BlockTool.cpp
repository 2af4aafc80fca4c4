#include "authoring/voxels/tools/BlockTool.h"

#include "authoring/voxels/LevelOverlay.h"
#include "authoring/voxels/LevelPanels.h"

namespace lapidary {

LevelTool::Mode BlockTool::mode() const
{
    if (m_stroke && m_stroke->erases)
        return Mode::Erase;
    return m_traits.hasMode ? state.mode : m_mode;
}

BlockPos BlockTool::targetOf(const BlockHit& hit) const
{
    const bool gives = hit.pos.inWorld() && state.edition->blocks.type(hit.state).replaceable;
    return (mode() == Mode::Add && !gives) || !hit.pos.inWorld() ? hit.pos.next(hit.face) : hit.pos;
}

BlockState BlockTool::stateFor(const BlockHit& hit) const
{
    const BlockTable& table = state.edition->blocks;
    BlockState turned = table.parse(state.block);
    // A state that was chosen holds. Otherwise it follows the view and the face, as it does in play.
    if (state.block.find('[') != std::string::npos)
        return turned;
    const bool onWall = axisOf(hit.face) != 1 && table.type(turned).has(Property::Wall);
    const Face front = onWall ? hit.face : opposite(sideOfYaw(state.camera.yaw));
    turned = table.with(turned, Property::Facing,
                        static_cast<int>(std::ranges::find(sideFaces, front) - sideFaces.begin()));
    turned = table.with(table.with(turned, Property::Wall, onWall ? 1 : 0), Property::Half,
                        hit.face == Face::Down ? 1 : 0);
    return table.with(turned, Property::Axis, axisValues[axisOf(hit.face)]);
}

CellRange BlockTool::draggedBox(bool outwards) const
{

    const Face face = outwards ? stroke().first.face : opposite(stroke().first.face);
    const BlockPos first = targetOf(stroke().first);
    const CellRange spanned = cellsBetween(first, targetOf(stroke().last));
    const BlockPos deepest = blockAt(cornerOf(first) + cornerOf(BlockPos().next(face)) * (state.depth - 1.0));
    return {cellsBetween(spanned.low, deepest).low, cellsBetween(spanned.high, deepest).high};
}

CellRange BlockTool::reach() const
{
    constexpr int withoutSelection = 65;
    const BlockPos first = targetOf(stroke().first);
    return state.selection && holds(*state.selection, first) ? *state.selection
                                                             : cubeAt(first, withoutSelection);
}

Voxels BlockTool::painted(const Voxels& voxels, const std::function<void(Brush&)>& work)
{
    return state.brushed(voxels, mode(), [&](Brush& brush) {
        if (mode() != Mode::Erase) {
            brush.state = stateFor(stroke().first);
            brush.mix = state.heldMix();
        }
        brush.symmetry = state.symmetry;
        brush.paints = mode() == Mode::Paint;
        work(brush);
    });
}

Voxels BlockTool::applied(const Pointer& pointer)
{
    return painted(state.contents().voxels, [&](Brush& brush) { apply(brush, pointer); });
}

void BlockTool::pickBlock(const BlockHit& hit)
{
    if (hit.pos.inWorld())
        state.block = state.game().blocks.type(hit.state).name;
}

void BlockTool::press(const Pointer& pointer)
{
    if (!state.aimed)
        return;
    if (pointer.control && m_traits.builds)
        return pickBlock(*state.aimed);
    m_stroke = {*state.aimed, *state.aimed, pointer.shift && m_traits.erasesWithShift};
    state.preview.reset();
    drag(pointer);
}

void BlockTool::drag(const Pointer& pointer)
{
    extend(std::exchange(m_stroke->last, state.aimed.value_or(m_stroke->last)), pointer);
}

void BlockTool::extend(const BlockHit& /*before*/, const Pointer& pointer)
{
    state.preview = isPreviewed() ? std::optional(applied(pointer)) : std::nullopt;
}

void BlockTool::release(const Pointer& pointer)
{
    finish(pointer);
    cancel();
    state.aimed = state.aim(pointer.at);
}

void BlockTool::cancel()
{
    m_stroke.reset();
    state.preview.reset();
}

bool BlockTool::turnWheel(const Pointer& pointer)
{
    if (!m_stroke || !m_traits.hasDepth)
        return false;
    state.depth = std::clamp(state.depth + (pointer.wheel > 0 ? 1 : -1), 1, worldHeight);
    drag(pointer);
    return true;
}

void BlockTool::describe(Panels& panels)
{
    Fields& options = panels.options;

    if (m_traits.hasMode)
        options.push_back(enumField("Mode", state.mode, {"Add", "Erase", "Paint"}));
    if (m_traits.hasBody)
        options.push_back(enumField("Body", state.body, {"Solid", "Hollow", "Walls"}));
    if (m_traits.hasDepth)
        options.push_back(countField("Depth", state.depth, 1, worldHeight,
                                     "How far it reaches from the face that the drag begins on."));
    if (m_traits.hasWidth)
        options.push_back(countField("Size", state.width, 1, 32));
    if (m_traits.hasMask)
        options.push_back(enumField("Mask", state.mask, {"None", "Air", "Blocks", "Selection", "One block"},
                                    "The only cells that it may change."));
    if (state.mask == Brush::Mask::OneBlock && m_traits.hasMask)
        options.push_back(choiceField("Of", state.masked, listOf(state.game().items.names()),
                                      [this](const std::string& name) { state.masked = name; }));
    panels.palette = blockPalette(state, yieldsToPalette());
    if (m_traits.builds)
        inspectBlock(state, panels.palette.footer);
}

std::optional<CellRange> BlockTool::cursorAt(const BlockHit& hit) const
{
    return cubeAt(targetOf(hit), m_traits.hasWidth ? state.width : 1);
}

void BlockTool::draw(Overlay& overlay)
{
    const std::optional cells = state.aimed ? cursorAt(*state.aimed) : std::nullopt;
    if (!cells)
        return;
    drawCellBox(state, overlay, *cells,
                mode() == Mode::Erase ? Overlay::Tone::Collision : Overlay::Tone::Cursor);
    if (volumeOf(*cells) > 1)
        overlay.status =
            cellText(cells->high.offset(1 - cells->low.x, 1 - cells->low.y, 1 - cells->low.z), " × ") + "   ";
}

} // namespace lapidary
