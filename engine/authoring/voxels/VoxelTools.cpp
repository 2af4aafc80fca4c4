#include "authoring/voxels/LevelEditor.h"

namespace lapidary {

namespace {

/// A larger shape shows as its outline until the button is let go.
constexpr std::int64_t mostPreviewed = 200'000;
/// How far filling and replacing reach without a selection.
constexpr int freeReach = 65;

BlockPos shifted(BlockPos pos, BlockPos by)
{
    return pos.offset(by.x, by.y, by.z);
}

CellRange boxOf(BlockPos corner, BlockPos size)
{
    return {corner, shifted(corner, size).offset(-1, -1, -1)};
}

} // namespace

LevelEditor::Mode LevelEditor::mode() const
{
    if (m_tool == Tool::Erase || (m_drag && m_drag->erases))
        return Mode::Erase;
    if (m_tool >= Tool::Box && m_tool <= Tool::Fill)
        return m_mode;
    return m_tool == Tool::Place || m_tool == Tool::Stamp ? Mode::Add : Mode::Paint;
}

BlockPos LevelEditor::targetOf(const BlockHit& hit) const
{
    const bool gives = hit.pos.inWorld() && m_game->blocks.type(hit.state).replaceable;
    return (mode() == Mode::Add && !gives) || !hit.pos.inWorld() ? hit.pos.next(hit.face) : hit.pos;
}

BlockState LevelEditor::stateFor(const BlockHit& hit) const
{
    const BlockTable& table = m_game->blocks;
    BlockState state = table.parse(m_block);
    // A state that was chosen holds. Otherwise it follows the view and the face, as it does in play.
    if (m_block.find('[') != std::string::npos)
        return state;
    const bool onWall = axisOf(hit.face) != 1 && table.type(state).has(Property::Wall);
    const Face front = onWall ? hit.face : opposite(sideOfYaw(m_camera.yaw));
    state = table.with(state, Property::Facing,
                       static_cast<int>(std::ranges::find(sideFaces, front) - sideFaces.begin()));
    state = table.with(table.with(state, Property::Wall, onWall ? 1 : 0), Property::Half,
                       hit.face == Face::Down ? 1 : 0);
    return table.with(state, Property::Axis, axisValues[axisOf(hit.face)]);
}

Voxels LevelEditor::brushed(Voxels voxels, const std::function<void(Brush&)>& work)
{
    catchUp();
    BlockPen pen(*m_terrain, voxels);
    Brush brush{pen,
                game().blocks,
                BlockState::Air,
                m_mask,
                m_selection,
                game().blocks.find(m_masked).value_or(BlockId::Air),
                false,
                slice() + (mode() == Mode::Add ? 1 : 0)};
    if (m_drag && mode() != Mode::Erase)
        brush.state = stateFor(m_drag->first);
    brush.paints = m_drag && mode() == Mode::Paint && m_tool != Tool::Move;
    work(brush);
    pen.finish();
    return voxels;
}

CellRange LevelEditor::draggedBox() const
{
    // It grows out of the face that it began on, or into it.
    const Face face =
        mode() == Mode::Add || m_tool == Tool::Select ? m_drag->first.face : opposite(m_drag->first.face);
    const BlockPos first = targetOf(m_drag->first);
    const CellRange spanned = cellsBetween(first, targetOf(m_drag->last));
    const BlockPos deepest =
        lapidary::blockAt(cornerOf(first) + cornerOf(BlockPos().next(face)) * (m_depth - 1.0));
    return {cellsBetween(spanned.low, deepest).low, cellsBetween(spanned.high, deepest).high};
}

BlockPos LevelEditor::draggedShift() const
{
    // Along the plane of the face that was taken hold of.
    const int axis = axisOf(m_drag->first.face);
    const Vec3 held = cornerOf(m_drag->first.pos) + m_drag->first.point;
    const Vec3 eye = m_camera.pose().eye;
    const Vec3 ray = m_camera.rayThrough(m_hover ? m_hover->at : size() / 2.0, size());
    const double along = (held[axis] - eye[axis]) / ray[axis];
    Vec3 by = along > 0 && along < 400 ? eye + ray * along - held : Vec3(0);
    by[axis] = 0;
    return lapidary::blockAt(by + 0.5);
}

BlockPos LevelEditor::stampCorner(const BlockHit& hit) const
{
    return targetOf(hit).offset(-m_stamp.size.x / 2, hit.face == Face::Down ? 1 - m_stamp.size.y : 0,
                                -m_stamp.size.z / 2);
}

Voxels LevelEditor::draggedVoxels(bool copies)
{
    const BlockPos first = targetOf(m_drag->first);
    const BlockPos last = targetOf(m_drag->last);
    return brushed(contents().voxels, [&](Brush& brush) {
        CellRange bounds =
            m_selection && holds(*m_selection, first) ? *m_selection : cubeAt(first, freeReach);
        if (m_tool == Tool::Box) {
            brush.box(draggedBox(), m_body);
        } else if (m_tool == Tool::Sphere) {
            brush.sphere(first, glm::distance(cornerOf(first), cornerOf(last)), m_body);
        } else if (m_tool == Tool::Line) {
            brush.line(first, last, m_width);
        } else if (m_tool == Tool::Fill) {
            // Air fills as water does: up to the level that was clicked.
            bounds.high.y = mode() == Mode::Add ? first.y : bounds.high.y;
            brush.flood(first, bounds);
        } else if (m_tool == Tool::Replace) {
            brush.mask = Brush::Mask::OneBlock;
            brush.masked = game().blocks[m_drag->first.state].block;
            brush.box(bounds, Brush::Body::Solid);
        } else if (m_tool == Tool::Stamp) {
            brush.stamp(m_stamp, stampCorner(m_drag->last));
        } else if (m_tool == Tool::Move && m_selection && draggedShift() != BlockPos()) {
            const Clump clump = takeClump(brush.pen, *m_selection);
            const Brush plain{brush.pen, brush.table};
            if (!copies)
                plain.box(*m_selection, Brush::Body::Solid);
            plain.stamp(clump, shifted(m_selection->low, draggedShift()));
        }
    });
}

void LevelEditor::pressBlocks(const Pointer& pointer, const BlockHit& hit)
{
    if (m_tool == Tool::Picker || (pointer.control && m_tool <= Tool::Replace)) {
        if (hit.pos.inWorld())
            m_block = game().blocks.type(hit.state).name;
        m_tool = m_tool == Tool::Picker ? Tool::Place : m_tool;
        return;
    }
    if (m_tool == Tool::Move && !m_selection)
        throw Error("select some blocks first");
    m_drag = {hit, hit, contents().voxels, pointer.shift && m_tool <= Tool::Fill};
    dragBlocks(pointer);
}

void LevelEditor::dragBlocks(const Pointer& pointer)
{
    const BlockHit before = std::exchange(m_drag->last, m_aim.value_or(m_drag->last));
    if (m_tool <= Tool::Paint) {
        const bool joins = before.face == m_drag->last.face &&
                           glm::distance(cornerOf(before.pos), cornerOf(m_drag->last.pos)) < 12;
        m_preview = m_drag->voxels = brushed(m_drag->voxels, [&](Brush& brush) {
            brush.line(targetOf(joins ? before : m_drag->last), targetOf(m_drag->last), m_width);
        });
        return;
    }
    const double radius = glm::distance(cornerOf(m_drag->first.pos), cornerOf(m_drag->last.pos));
    const std::int64_t volume = m_tool == Tool::Sphere
                                    ? volumeOf(cubeAt({}, floorToInt(2 * radius) + 1))
                                    : volumeOf(m_tool == Tool::Move ? *m_selection : draggedBox());
    const bool shows = m_tool != Tool::Select && m_tool != Tool::Fill && m_tool != Tool::Replace &&
                       (volume <= mostPreviewed || m_tool == Tool::Line);
    m_preview = shows ? std::optional(draggedVoxels(pointer.control)) : std::nullopt;
}

void LevelEditor::releaseBlocks(const Pointer& pointer)
{
    static constexpr std::array names{"Place", "Erase",   "Paint", "Box", "Sphere",      "Line",
                                      "Fill",  "Replace", "",      "",    "Move blocks", "Stamp"};
    if (m_tool == Tool::Select) {
        const CellRange box = draggedBox();
        m_selection = pointer.shift && m_selection ? CellRange{cellsBetween(m_selection->low, box.low).low,
                                                               cellsBetween(m_selection->high, box.high).high}
                                                   : box;
        return;
    }
    const Voxels voxels = m_tool <= Tool::Paint ? m_drag->voxels : draggedVoxels(pointer.control);
    if (m_tool == Tool::Move)
        m_selection = {shifted(m_selection->low, draggedShift()), shifted(m_selection->high, draggedShift())};
    change(m_drag->erases ? "Erase" : names[static_cast<std::size_t>(m_tool)], voxels);
}

void LevelEditor::pointBlocks(const Pointer& pointer)
{
    if (pointer.kind == Pointer::Kind::Press && m_aim) {
        pressBlocks(pointer, *m_aim);
    } else if (pointer.kind == Pointer::Kind::Release && m_drag) {
        releaseBlocks(pointer);
        cancel();
        m_aim = aim(pointer.at);
    } else if (m_drag) {
        dragBlocks(pointer);
    } else if (m_tool == Tool::Stamp) {
        m_preview.reset();
        if (m_aim && std::ssize(m_stamp.blocks) <= mostPreviewed)
            m_preview = brushed(contents().voxels,
                                [this](Brush& brush) { brush.stamp(m_stamp, stampCorner(*m_aim)); });
    }
}

Clump LevelEditor::selectedBlocks()
{
    catchUp();
    Voxels voxels = contents().voxels;
    BlockPen pen(*m_terrain, voxels);
    return takeClump(pen, m_selection.value());
}

void LevelEditor::fillSelection(const std::string& name, BlockState state)
{
    change(name, brushed(contents().voxels, [&](Brush& brush) {
               brush.state = state;
               brush.mask = state == BlockState::Air ? Brush::Mask::Anywhere : brush.mask;
               brush.box(m_selection.value(), Brush::Body::Solid);
           }));
}

void LevelEditor::transformBlocks(const std::string& name,
                                  const std::function<Clump(const Clump&)>& transform)
{
    if (m_tool == Tool::Stamp) {
        m_stamp = transform(m_stamp);
        return pointBlocks({});
    }
    const Clump before = selectedBlocks();
    const Clump after = transform(before);
    const BlockPos corner =
        m_selection->low.offset((before.size.x - after.size.x) / 2, 0, (before.size.z - after.size.z) / 2);
    const Voxels voxels = brushed(contents().voxels, [&](Brush& brush) {
        const Brush plain{brush.pen, brush.table};
        plain.box(*m_selection, Brush::Body::Solid);
        plain.stamp(after, corner);
    });
    m_selection = boxOf(corner, after.size);
    change(name, voxels);
}

void LevelEditor::drawTool(Overlay& overlay) const
{
    const auto draw = [&](const CellRange& cells, Overlay::Tone tone) {
        m_camera.drawBox(overlay, cornerOf(cells.low), cornerOf(cells.high) + 1.0, size(), tone);
    };
    const auto triple = [](BlockPos pos, const char* between) {
        return std::to_string(pos.x) + between + std::to_string(pos.y) + between + std::to_string(pos.z);
    };
    const BlockPos by = m_drag && m_tool == Tool::Move ? draggedShift() : BlockPos();
    if (m_selection)
        draw({shifted(m_selection->low, by), shifted(m_selection->high, by)}, Overlay::Tone::Selection);
    if (m_slices)
        overlay.status = "slice at " + std::to_string(m_slice);
    if (!m_aim || m_tool == Tool::Pointer)
        return;
    CellRange cells = cubeAt(targetOf(*m_aim), m_tool <= Tool::Paint || m_tool == Tool::Line ? m_width : 1);
    if (m_tool == Tool::Stamp && !m_stamp.blocks.empty())
        cells = boxOf(stampCorner(*m_aim), m_stamp.size);
    else if (m_drag && (m_tool == Tool::Box || m_tool == Tool::Select))
        cells = draggedBox();
    else if (m_drag && m_tool == Tool::Sphere)
        cells =
            cubeAt(targetOf(m_drag->first), 2 * floorToInt(glm::distance(cornerOf(targetOf(m_drag->first)),
                                                                         cornerOf(targetOf(m_drag->last))) +
                                                           0.5) +
                                                1);
    if (m_tool != Tool::Move && m_tool != Tool::Prefab)
        draw(cells, mode() == Mode::Erase ? Overlay::Tone::Collision : Overlay::Tone::Cursor);
    overlay.status =
        (volumeOf(cells) > 1
             ? triple(cells.high.offset(1 - cells.low.x, 1 - cells.low.y, 1 - cells.low.z), " × ") + "   "
             : "") +
        triple(m_aim->pos, ", ") + "   " + m_game->blocks.type(m_aim->state).name +
        (m_slices ? "   " + overlay.status : "");
}

} // namespace lapidary
