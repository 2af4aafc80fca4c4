#include "authoring/voxels/LevelEditor.h"

#include "authoring/document/DocumentKinds.h"
#include "authoring/exchange/AssetMaking.h"
#include "authoring/renaming/References.h"
#include "authoring/voxels/LevelCommands.h"
#include "authoring/voxels/LevelPanels.h"
#include "content/EntityFiles.h"
#include "core/Files.h"
#include "core/Hasher.h"

namespace lapidary {

DocumentKind levelKind()
{
    const auto matches = [](std::string_view relative) {
        return relative.ends_with(".json") &&
               (relative.starts_with("levels/") || relative.starts_with("structures/"));
    };
    return {"level", matches, LevelContents::read, openAs<LevelEditor>};
}

LevelEditor::LevelEditor(EditorContext& context, const std::filesystem::path& path, Revision revision)
    : Editor(context, path, std::move(revision)),
      m_state(*this, [this](std::string_view id) { m_tools.take(id); }), m_tools(levelTools(m_state))
{
}

void LevelEditor::describe(Panels& panels)
{
    m_state.catchUp();
    addLevelCommands(m_state, m_tools, panels);
    panels.hint = std::string(m_tools.currentInfo().hint) + " Right button: turn, and fly with WASD.";
    m_tools.current().describe(panels);
    if (m_state.symmetry.axes != Symmetry::Axes::Off)
        panels.options.push_back(
            buttonField("Stop mirroring", [this] { m_state.symmetry.axes = Symmetry::Axes::Off; }));
    if (m_state.slices)
        panels.options.push_back(countField("Slice", m_state.sliceHeight, 0, worldHeight - 1,
                                            "All above this y is hidden and kept as it is."));
    if (!m_state.isStructure())
        listEntities(m_state, panels);
    inspectLevel(m_state, panels.inspector);
}

void LevelEditor::lookFrom(const EyePose& pose)
{
    m_state.camera.yaw = pose.yaw;
    m_state.camera.pitch = pose.pitch;
    m_state.camera.distance = 8;
    m_state.camera.fieldOfView = EyePose::fieldOfView;
    m_state.camera.target = pose.eye + lookDirection(pose.yaw, pose.pitch) * m_state.camera.distance;
}

void LevelEditor::point(const Pointer& pointer)
{
    m_state.catchUp();
    m_state.hover = pointer.kind == Pointer::Kind::Leave ? std::nullopt : std::optional(pointer);
    LevelTool& tool = m_tools.current();
    if (pointer.kind == Pointer::Kind::Wheel && tool.turnWheel(pointer))
        return;
    if (pointer.kind == Pointer::Kind::Wheel && pointer.control && m_state.slices) {
        m_state.sliceHeight =
            std::clamp(m_state.sliceHeight + (pointer.wheel > 0 ? 1 : -1), 0, worldHeight - 1);
        return;
    }
    if (m_menuClick.endsWith(pointer) && !tool.isDragging()) {
        tool.selectForMenu(pointer.at);
        context().showMenu();
    }
    if (m_menuClick.isPending() && pointer.kind == Pointer::Kind::Move)
        return;
    const std::optional hit = pointer.kind == Pointer::Kind::Wheel ? m_state.aim(pointer.at) : std::nullopt;
    if (m_state.camera.point(pointer, size(),
                             hit ? std::optional(cornerOf(hit->pos) + hit->point) : std::nullopt)) {
        m_state.aimed.reset();
        return;
    }
    const std::optional before =
        std::exchange(m_state.aimed, m_state.hover ? m_state.aim(pointer.at) : std::nullopt);
    m_state.lastAimed = m_state.aimed ? m_state.aimed : m_state.lastAimed;
    if (pointer.kind != Pointer::Kind::Move || !before || !m_state.aimed ||
        before->pos != m_state.aimed->pos || before->face != m_state.aimed->face || tool.followsEachMove())
        tool.point(pointer);
}

CanvasView LevelEditor::view(double seconds)
{
    m_state.catchUp();
    m_menuClick = m_steering == Vec3(0) ? m_menuClick : MenuClick();
    m_state.camera.move(m_steering * (22 * std::min(seconds - std::exchange(m_seconds, seconds), 0.1)));
    const EyePose pose = m_state.camera.pose();
    const bool whole = m_state.terrain->stream(lapidary::blockAt(pose.eye).column(), CanvasView::radius);
    m_state.terrain->show(m_state.preview ? *m_state.preview : contents().voxels, m_state.slice());
    const std::shared_ptr columns = m_state.terrain->snapshot();
    m_state.solid = m_state.preview ? m_state.solid : columns;
    if (m_state.aimed && m_state.hover && !m_tools.current().isDragging() && !m_state.aimed->pos.inWorld())
        m_state.aimed = m_state.aim(m_state.hover->at);
    return {.snapshot = m_state.previewBuilder.snapshot(columns, pose.eye,
                                                        m_state.level.hour.value_or(game().sky.startHour)),
            .pose = pose,
            .fieldOfView = m_state.camera.fieldOfView,
            .moving = !whole || m_steering != Vec3(0),
            .ground = &m_state.terrain->source()};
}

Playtest LevelEditor::playtest()
{
    if (m_state.isStructure())
        return {};
    Playtest test{nameInGame()};
    if (const std::optional hit = m_state.hover ? m_state.aim(m_state.hover->at) : std::nullopt;
        hit && hit->pos.inWorld()) {
        BlockPos feet = hit->pos.next(hit->face);
        while (game().blocks[blockAt(feet)].solid || game().blocks[blockAt(feet.next(Face::Up))].solid)
            ++feet.y;
        test.position = cornerOf(feet) + Vec3(0.5, 0, 0.5);
        test.yaw = m_state.camera.yaw;
    }
    return test;
}

void LevelEditor::reveal(int line)
{
    const JsonText saved(contents().files().begin()->second, {});
    const JsonValue* list = saved.find({"entities"});
    for (int index = 0; list && !m_state.isStructure() && index < m_state.entityCount(); ++index) {
        const JsonValue& entity = list->children[index];
        if (line >= entity.line && line <= entity.line + std::ranges::count(saved.sourceOf(entity), '\n')) {
            m_state.takeTool(entityToolId);
            m_state.entities = {index};
            m_state.frame();
        }
    }
}

bool LevelEditor::adopt(const std::filesystem::path& file, const Vec2& at)
{
    const std::optional hit = m_state.aim(at);
    const auto [subject, name] = liesInside(file, context().folder) ? thingOfFile(file, context().folder)
                                                                    : std::pair<std::string, std::string>();
    if (const Structure* structure =
            subject == "structure" && file != path() ? game().structures.find(name) : nullptr) {
        m_state.catchUp();
        m_state.holdStructure(*structure);
        m_tools.take(structureToolId);
        m_state.aimed = hit;
        for (const Pointer::Kind kind : {Pointer::Kind::Press, Pointer::Kind::Release})
            m_tools.current().point({kind, at, Pointer::Button::Left});
    } else if (isPrefabSource(file, context().folder) && !m_state.isStructure()) {
        m_state.prefab = prefabFor(context(), file);
        m_tools.take(entityToolId);
        m_state.addEntities("Place " + m_state.prefab,
                            m_state.mirrored(entityJson(m_state.prefab, hit ? standingPlace(*hit, false)
                                                                            : m_state.camera.target)));
    } else if (extensionOf(file) == ".png") {
        m_state.block = blockFor(context(), file);
        m_state.blend = BlockMix::Blend::One;
        m_tools.take(placeToolId);
        context().tell("The block " + inQuotes(m_state.block) + " is in hand.");
    } else {
        return false;
    }
    return true;
}

void LevelEditor::restoreView(const EditorView& view)
{
    m_tools.takeIfKnown(view.tool);
    m_state.camera.restore(view.camera);
}

} // namespace lapidary
