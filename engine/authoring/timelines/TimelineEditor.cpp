#include "authoring/timelines/TimelineEditor.h"

#include "authoring/document/DocumentKinds.h"
#include "authoring/document/Forms.h"
#include "authoring/exchange/AssetMaking.h"
#include "authoring/renaming/References.h"
#include "authoring/timelines/TimelineInspector.h"
#include "content/GameFolder.h"
#include "core/Files.h"
#include "formats/tiled/JsonVocabulary.h"

namespace lapidary {

DocumentKind timelineKind()
{
    const auto matches = [](std::string_view relative) {
        return relative.starts_with("timelines/") && relative.ends_with(".json");
    };
    const auto read = [](const std::filesystem::path& path, const GameFolder& files, Task&) -> Revision {
        return std::make_shared<const TimelineContents>(path, files.read(path, maxLevelMiB));
    };
    return {"timeline", matches, read, openAs<TimelineEditor>};
}

TimelineEditor::TimelineEditor(EditorContext& context, const std::filesystem::path& path, Revision revision)
    : Editor(context, path, std::move(revision)),
      m_state(context, nameInGame(),
              [this](const std::string& name, Revision after) { commit(name, std::move(after)); }),
      m_sheet(m_state), m_frames(m_state, size()), m_world(m_state)
{
    m_state.follow(this->revision());
}

void TimelineEditor::describe(Panels& panels)
{
    m_commands.describe(panels);
    panels.inspector = inspectTimeline(m_state, *this);
    if (const std::string fault = m_state.preview().backdropFault(); !fault.empty())
        panels.faults.push_back(errorAt(pathText(path()), 1, fault).asWarning());
    if (m_sheet.showsCurves)
        panels.hint = "Drag a key, or a handle beside a chosen one. Shift keeps to one direction. Click a "
                      "track's name to see it alone.";
    else if (m_state.preview().isIn3d())
        panels.hint = "The right button and the wheel look round, and C keys the camera. Drag an actor over "
                      "the ground, or up with Shift.";
    else
        panels.hint = "The diamond beside a field gives it a key. Ctrl drags without snapping, and Ctrl with "
                      "the wheel zooms the ruler.";
}

CanvasView TimelineEditor::view(double seconds)
{
    const double elapsed = seconds - std::exchange(m_playback.clock, seconds).value_or(seconds);
    if (m_playback.playing) {
        const auto [from, to] = m_state.range.value_or(std::pair(0.0, m_state.timeline().seconds));
        m_state.time =
            m_state.time < from ? from : from + std::fmod(m_state.time - from + elapsed, to - from);
        m_sheet.revealPlayhead();
    }
    CanvasView view = m_world.view(size(), m_frames.stageSize(), elapsed, m_playback.playing);
    view.moving = view.moving || m_playback.playing;
    return view;
}

Overlay TimelineEditor::overlay()
{
    Overlay overlay;
    m_frames.draw(overlay);
    if (!m_playback.playing) {
        m_path.draw(overlay);
        m_world.draw(overlay);
    }
    const Timeline& timeline = m_state.timeline();
    overlay.status = std::to_string(timeline.width) + " x " + std::to_string(timeline.height) + ", " +
                     plainNumber(timeline.seconds) + " s at " + plainNumber(timeline.fps) + " fps";
    return overlay;
}

void TimelineEditor::point(const Pointer& pointer)
{
    if (pointer.kind == Pointer::Kind::Press && pointer.button == Pointer::Button::Left &&
        std::exchange(m_playback.playing, false))
        m_state.seek(m_state.time);
    if (pointer.kind != Pointer::Kind::Leave)
        m_commands.pointer = pointer.onSheet ? std::nullopt : std::optional(pointer.at);
    const bool opensMenu = m_menuClick.endsWith(pointer) && !m_frames.isDragging() && !m_world.isDragging() &&
                           !m_path.isDragging();
    if (m_menuClick.isPending() && pointer.kind == Pointer::Kind::Move)
        return;
    dispatch(pointer);
    if (opensMenu && !m_sheetTool.isDragging())
        openMenu(pointer);
}

void TimelineEditor::openMenu(const Pointer& pointer)
{
    const std::optional actor = pointer.onSheet ? std::nullopt : m_world.actorAt(pointer.at);
    if (pointer.onSheet)
        m_sheetTool.selectForMenu(pointer);
    else if (const std::optional element = actor ? actor : m_frames.elementAt(m_frames.toStage(pointer.at));
             element && !m_state.isSelected(*element))
        m_state.choose(element);
    context().showMenu();
}

void TimelineEditor::dispatch(const Pointer& pointer)
{
    if (pointer.onSheet) {
        // A second button does not end a drag here.
        if (pointer.kind != Pointer::Kind::Press || !m_sheetTool.isDragging())
            m_sheetTool.point(pointer);
        return m_sheet.layOut(m_sheet.axis().high);
    }
    if (m_frames.navigate(pointer, m_state.preview().isIn3d()) || m_world.navigate(pointer))
        return;
    if (m_frames.isDragging())
        return m_frames.point(pointer);
    if (m_world.isDragging())
        return m_world.point(pointer);
    if (m_path.isDragging())
        return m_path.point(pointer);
    if (pointer.kind != Pointer::Kind::Press)
        return;
    m_path.press(pointer);
    if (m_path.isDragging())
        return;
    // A handle comes before an actor, and an actor before a flat element.
    if (!m_frames.hasHandleAt(pointer.at))
        m_world.press(pointer);
    if (!m_world.isDragging())
        m_frames.press(pointer);
    if (!m_frames.isDragging() && !m_world.isDragging())
        m_state.choose({});
    else if (m_state.chosen)
        m_sheet.reveal(*m_state.chosen);
}

void TimelineEditor::cancel()
{
    m_sheetTool.cancel();
    m_frames.cancel();
    m_world.cancel();
    m_path.cancel();
    m_state.dropDraft();
}

void TimelineEditor::reveal(int line)
{
    const JsonText saved(TextFile(path(), m_state.contents().files().begin()->second).text(), {});
    const JsonValue* list = saved.find({"elements"});
    m_state.choose({});
    for (std::size_t index = 0; list && index < list->children.size(); ++index) {
        const JsonValue& element = list->children[index];
        if (line >= element.line &&
            line <= element.line + std::ranges::count(saved.sourceOf(element), '\n')) {
            m_state.choose(index);
            m_sheet.reveal(index);
        }
    }
}

bool TimelineEditor::adopt(const std::filesystem::path& file, const Vec2& at)
{
    if (isSoundFile(file))
        m_adder.addElement(ElementKind::Sound, bringIn(context(), file, "sound"));
    else if (isImageFile(file))
        m_adder.addElement(ElementKind::Image, bringIn(context(), file, "picture"), at);
    else if (isPrefabSource(file, context().folder))
        m_adder.addElement(ElementKind::Prefab, prefabFor(context(), file), at);
    else if (extensionOf(file) == ".replay")
        m_state.change("Set replay", [name = bringIn(context(), file, "replay")](TimelineContents& contents) {
            contents.editHead([&](JsonText& head) { head.set({"replay"}, jsonString(name)); });
        });
    else
        return false;
    return true;
}

void TimelineEditor::restoreView(const EditorView& view)
{
    if (!view.camera.empty())
        m_state.seek(view.camera.front(), true);
}

Playtest TimelineEditor::playtest()
{
    m_playback.playing = false;
    return {.level = m_state.timeline().level, .timeline = nameInGame()};
}

std::optional<FilmPlan> TimelineEditor::film()
{
    const Timeline& timeline = m_state.timeline();
    const auto unrolled = [&](double moment) { return timeline.passesOf(moment).front(); };
    return FilmPlan{timeline.width,
                    timeline.height,
                    timeline.fps,
                    m_state.range ? unrolled(m_state.range->first) : 0,
                    m_state.range ? unrolled(m_state.range->second) : timeline.unrolledLength(),
                    timeline.passesOf(m_state.time).back()};
}

} // namespace lapidary
