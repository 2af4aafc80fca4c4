#include "authoring/voxels/LevelCommands.h"

#include "authoring/PropSettling.h"
#include "authoring/data/JsonOfValue.h"
#include "content/BlocksFile.h"
#include "core/Files.h"

namespace lapidary {

namespace {

/// Copied entities are kept this high, since no position is written below 0.
constexpr double clippingLift = worldHeight;

/// Blocks go by name, since the game may be read again before they are pasted.
struct LevelClipping {
    BlockPos size = {};
    Voxels voxels = {};
    /// From the corner of the blocks, or without any from the first entity.
    std::vector<std::string> entities = {};
};

VoxelBuffer selectedBlocks(LevelEditState& state)
{
    state.catchUp();
    Voxels voxels = state.contents().voxels;
    BlockPen pen(*state.terrain, voxels);
    return copyBlocks(pen, state.selection.value());
}

void fillSelection(LevelEditState& state, LevelTool& tool, const std::string& name, BlockState block)
{
    state.change(name, state.brushed(state.contents().voxels, tool.mode(), [&](Brush& brush) {
        brush.state = block;
        brush.mix = block == BlockState::Air ? BlockMix() : state.heldMix();
        brush.mask = block == BlockState::Air ? Brush::Mask::Anywhere : brush.mask;
        brush.box(state.selection.value(), Brush::Body::Solid);
    }));
}

/// `motionIn` gives what that does to the entities of a box of some size, from its corner.
void transformBlocks(LevelEditState& state, LevelTool& tool, const std::string& name,
                     const std::function<VoxelBuffer(const VoxelBuffer&)>& transform,
                     const std::function<EntityMotion(const Vec3& size)>& motionIn)
{
    if (tool.holdsStamp()) {
        for (std::string& entity : state.stampEntities)
            entity = movedEntity(entity, motionIn(cornerOf(state.stamp.size)));
        state.stamp = transform(state.stamp);
        return tool.hover({});
    }
    const VoxelBuffer before = selectedBlocks(state);
    const VoxelBuffer after = transform(before);
    const BlockPos corner = state.selection->low.offset((before.size.x - after.size.x) / 2, 0,
                                                        (before.size.z - after.size.z) / 2);
    const Voxels voxels = state.brushed(state.contents().voxels, tool.mode(), [&](Brush& brush) {
        const Brush plain{brush.pen, brush.table};
        plain.box(*state.selection, Brush::Body::Solid);
        plain.stamp(after, corner);
    });
    const std::set carried = state.entitiesIn(*state.selection);
    const EntityMotion motion = EntityMotion::shift(-cornerOf(state.selection->low))
                                    .then(motionIn(cornerOf(before.size)))
                                    .then(EntityMotion::shift(cornerOf(corner)));
    state.selection = boxFrom(corner, after.size);
    state.editor().batch(name, [&] {
        state.change(name, voxels);
        state.changeJson(name, [&](JsonText& json) { state.moveEntities(json, carried, motion); });
    });
}

/// The selected entities, without the start.
std::set<int> placedEntities(const LevelEditState& state)
{
    return {state.entities.lower_bound(0), state.entities.end()};
}

LevelClipping clippingOf(LevelEditState& state)
{
    if (const std::set chosen = placedEntities(state); !chosen.empty())
        return {.entities = state.sourcesOf(chosen, EntityMotion::shift(Vec3(0, clippingLift, 0) -
                                                                        state.positionOf(*chosen.begin())))};
    const VoxelBuffer buffer = selectedBlocks(state);
    return {buffer.size, voxelsOf(buffer, state.game().blocks),
            state.sourcesOf(state.entitiesIn(*state.selection),
                            EntityMotion::shift(-cornerOf(state.selection->low)))};
}

/// Entities land at `at`, and blocks become the stamp.
void pasteIntoLevel(LevelEditState& state, Toolbox<LevelTool>& tools, LevelClipping clipping, const Vec3& at)
{
    if (clipping.size == BlockPos()) {
        if (state.isStructure())
            throw Error("a structure holds no entities");
        for (std::string& entity : clipping.entities)
            entity = movedEntity(entity, EntityMotion::shift(at - Vec3(0, clippingLift, 0)));
        state.takeTool(entityToolId);
        return state.addEntities(clipping.entities.size() == 1 ? "Paste an entity" : "Paste entities",
                                 clipping.entities);
    }
    state.stampEntities = clipping.entities;
    state.catchUp();
    state.stamp = {clipping.size};
    const std::vector<BlockState>& states = state.terrain->statesOf(clipping.voxels);
    for (const auto& [pos, cells] : clipping.voxels.sections) {
        for (int cell = 0; cell < cellsPerSection; ++cell) {
            if ((*cells)[cell] != 0)
                state.stamp.blocks.emplace_back(
                    cellPlace(cell).offset(originOf(pos).x, originOf(pos).y, originOf(pos).z),
                    states[(*cells)[cell]]);
        }
    }
    state.structure.clear();
    state.takeTool(structureToolId);
    tools.current().hover({});
}

void addTransformCommands(LevelEditState& state, LevelTool& tool, Panels& panels)
{

    const auto mirror = [&state, &tool](int axis) -> Callback {
        return [&state, &tool, axis] {
            transformBlocks(
                state, tool, "Mirror blocks",
                [&state, axis](const VoxelBuffer& buffer) {
                    return buffer.mirrored(axis, state.game().blocks);
                },
                [axis](const Vec3& size) {
                    return axis == 1 ? EntityMotion::shift(Vec3(0))
                                     : EntityMotion::mirror({.middle = Vec2(size.x, size.z) / 2.0},
                                                            {axis == 0, axis == 2});
                });
        };
    };
    const auto turn = [&state, &tool](bool right) -> Callback {
        return [&state, &tool, right] {
            transformBlocks(
                state, tool, "Turn blocks",
                [&table = state.game().blocks, right](const VoxelBuffer& buffer) {
                    return right ? buffer.turned(table) : buffer.turned(table).turned(table).turned(table);
                },
                [right](const Vec3& size) {
                    return EntityMotion::rotation(Vec3(0), right ? 90 : -90)
                        .then(EntityMotion::shift(right ? Vec3(size.z, 0, 0) : Vec3(0, 0, size.x)));
                });
        };
    };
    const bool any = tool.holdsStamp() || state.selection;
    panels.commands.insert(
        panels.commands.end(),
        {{"tools.mirrorEastAndWest", "Tools", "Mirror east and west", "X", "flipX", mirror(0), any, {}, true},
         {"tools.mirrorNorthAndSouth", "Tools", "Mirror north and south", "Shift+X", "", mirror(2), any},
         {"tools.mirrorUpAndDown", "Tools", "Mirror up and down", "Y", "flipY", mirror(1), any},
         {"tools.turnLeft", "Tools", "Turn left", "Shift+Z", "turnLeft", turn(false), any},
         {"tools.turnRight", "Tools", "Turn right", "Z", "turnRight", turn(true), any}});
}

void addEditCommands(LevelEditState& state, Toolbox<LevelTool>& tools, Panels& panels)
{
    LevelTool& tool = tools.current();
    const bool any = !placedEntities(state).empty() || state.selection;
    const auto remove = [&state, &tool](const std::string& name) {
        tool.cancel();
        const std::set chosen = placedEntities(state);
        state.entities.clear();
        state.editor().batch(name, [&] {
            state.removeEntities(name, chosen.empty() ? state.entitiesIn(state.selection.value()) : chosen);
            if (chosen.empty())
                fillSelection(state, tool, name, BlockState::Air);
        });
    };
    const Callback copy = [&state] { state.context().clipboard = clippingOf(state); };
    const Callback cut = [copy, remove] {
        copy();
        remove("Cut");
    };
    const Callback paste = [&state, &tools] {
        pasteIntoLevel(state, tools, std::any_cast<LevelClipping>(state.context().clipboard),
                       state.lastAimed ? standingPlace(*state.lastAimed, false) : state.camera.target);
    };
    const Callback duplicate = [&state, &tools] {
        const std::set chosen = placedEntities(state);
        pasteIntoLevel(state, tools, clippingOf(state),
                       chosen.empty() ? Vec3(0) : state.positionOf(*chosen.begin()) + Vec3(1, 0, 1));
    };
    panels.contextMenu = {"edit.cut",
                          "edit.copy",
                          "edit.paste",
                          "edit.duplicate",
                          "edit.delete",
                          "edit.settleBodies",
                          "",
                          "edit.fillSelection",
                          "tools.mirrorEastAndWest",
                          "tools.turnRight",
                          "edit.saveAsStructure",
                          "",
                          "edit.selectNone",
                          "view.frameSelection",
                          "game.playtest"};
    const Callback selectNone = [&state, &tool] {
        if (!tool.isDragging()) {
            state.selection.reset();
            state.entities.clear();
        }
        tool.cancel();
    };
    panels.commands.insert(panels.commands.end(),
                           {{"edit.cut", "Edit", "Cut", "Ctrl+X", "", cut, any, {}, true},
                            {"edit.copy", "Edit", "Copy", "Ctrl+C", "", copy, any},
                            {"edit.paste", "Edit", "Paste", "Ctrl+V", "", paste,
                             state.context().clipboard.type() == typeid(LevelClipping)},
                            {"edit.duplicate", "Edit", "Duplicate", "Ctrl+D", "", duplicate, any},
                            {"edit.delete", "Edit", "Delete", "Del", "", [remove] { remove("Delete"); }, any},
                            {"edit.fillSelection", "Edit", "Fill the selection", "Ctrl+F", "",
                             [&state, &tool] {
                                 fillSelection(state, tool, "Fill the selection",
                                               state.game().blocks.parse(state.block));
                             },
                             state.selection.has_value()},
                            {"edit.saveAsStructure", "Edit", "Save the selection as a structure…", "", "",
                             [&state] { askForStructure(state); }, state.selection.has_value()},
                            {"edit.selectAll",
                             "Edit",
                             "Select all that was built",
                             "Ctrl+A",
                             "",
                             [&state] {
                                 state.selection = state.contents().voxels.bounds();
                                 if (!state.selection)
                                     throw Error("nothing has been built with the tools in this level yet");
                             },
                             true,
                             {},
                             true},
                            {"edit.selectNone", "Edit", "Select none", "Ctrl+Shift+A Esc", "", selectNone}});
}

void settleLevelProps(LevelEditState& state)
{
    state.catchUp();
    if (state.context().hasFaults || std::ssize(state.level.entities) != state.entityCount())
        throw Error("physics can run once the game's faults are mended: see Problems");
    Ground ground = state.terrain->source().ground();
    const std::vector<BlockState>& states = state.terrain->statesOf(state.contents().voxels);
    for (const auto& [pos, cells] : state.contents().voxels.sections)
        ground.patches.push_back({originOf(pos), {states.begin() + 1, states.end()}, encodeRuns(*cells)});
    std::ranges::stable_sort(ground.patches, {}, orderOfPatch);
    const std::set chosen = state.selection && state.entities.empty() ? state.entitiesIn(*state.selection)
                                                                      : placedEntities(state);
    const Settling settled = settleProps(state.edition, std::move(ground), state.level.entities,
                                         {chosen.lower_bound(0), chosen.end()}, *state.context().workers);
    state.changeJson("Settle bodies", [&](JsonText& json) {
        for (const auto& [entity, position, rotation, tilt, pivot] : settled.props) {
            const JsonPath path = state.pathOf(static_cast<int>(entity));
            json.set(path / "at", positionJson(position));
            if (!rotation.isNothing())
                json.set(path / "components" / "body" / "rotation", jsonOfValue(rotation));
        }
    });
    state.context().tell(settled.describe());
}

void addViewCommands(LevelEditState& state, Panels& panels)
{
    const Callback toggleSlice = [&state] {
        state.slices = !state.slices;
        state.sliceHeight = std::clamp(state.aimed ? state.aimed->pos.y : floorToInt(state.camera.target.y),
                                       0, worldHeight - 1);
    };
    const auto step = [&state](int by) -> Callback {
        return [&state, by] { state.sliceHeight = std::clamp(state.sliceHeight + by, 0, worldHeight - 1); };
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"view.orbitCamera", "View", "Orbit camera", "Shift+O", "", [&state] { state.camera.flies = false; },
          true, !state.camera.flies, true},
         {"view.flyCamera", "View", "Fly camera", "Shift+F", "fly",
          [&state] { state.camera.flies = !state.camera.flies; }, true, state.camera.flies},
         {"view.top", "View", "From the top", "7", "topView",
          [&state] { state.camera.lookSquarely(0, -90); }},
         {"view.side", "View", "From the next side", "1", "sideView",
          [&state] {
              state.camera.lookSquarely(
                  wrapDegrees(90 * (std::round(state.camera.yaw / 90) + (state.camera.pitch == 0 ? 1 : 0))),
                  0);
          }},
         {"view.frameSelection", "View", "Frame the selection", "Ctrl+/", "", [&state] { state.frame(); }},
         {"view.slice", "View", "Slice", "V", "slice", toggleSlice, true, state.slices, true},
         {"view.raiseSlice", "View", "Raise the slice", "PgUp", "", step(1), state.slices},
         {"view.lowerSlice", "View", "Lower the slice", "PgDown", "", step(-1), state.slices}});
}

} // namespace

void askForStructure(LevelEditState& state)
{
    const auto name = std::make_shared<std::string>();
    const Callback save = [&state, name] {
        checkNewName(*name);
        if (state.game().structures.find(*name))
            throw Error("the game has a structure called " + inQuotes(*name) + " already");
        const VoxelBuffer buffer = selectedBlocks(state);
        if (buffer.blocks.empty())
            throw Error("the selection holds only air");
        JsonText json("{\n    \"format\": 1\n}\n", *name);
        json.set({"voxels"}, jsonOfVoxels(voxelsOf(buffer, state.game().blocks)));
        state.context().changeFiles(
            "Save the structure " + *name,
            {{fileInGame(state.context().folder, "structures") / pathFromText(*name + ".json"),
              json.text()}});
    };
    state.context().ask({"Save as a structure",
                         "Any level can then stamp it, and a biome can scatter it.",
                         {{"Save", save}},
                         [name] { return Fields{nameField(name)}; }});
}

void addLevelCommands(LevelEditState& state, Toolbox<LevelTool>& tools, Panels& panels)
{
    addEditCommands(state, tools, panels);
    panels.commands.push_back({"edit.settleBodies", "Edit", "Let bodies settle", "Ctrl+Shift+J", "",
                               [&state] { settleLevelProps(state); }, !state.isStructure()});
    tools.addCommands(panels, "Tools");
    panels.commands.push_back({"tools.endSymmetry", "Tools", "Stop mirroring", "", "",
                               [&state] { state.symmetry.axes = Symmetry::Axes::Off; },
                               state.symmetry.axes != Symmetry::Axes::Off});
    addTransformCommands(state, tools.current(), panels);
    addViewCommands(state, panels);
}

} // namespace lapidary
