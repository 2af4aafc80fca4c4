#include "authoring/timelines/TimelineEditor.h"

#include "authoring/document/DocumentKinds.h"
#include "authoring/document/Forms.h"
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

TimelineEditor::TimelineEditor(Workshop& workshop, const std::filesystem::path& path, Revision revision)
    : Editor(workshop, path, std::move(revision)),
      m_desk(workshop, nameInGame(),
             [this](const std::string& name, Revision after) { commit(name, std::move(after)); }),
      m_sheet(m_desk), m_frames(m_desk, size()), m_world(m_desk)
{
    m_desk.follow(this->revision());
}

void TimelineEditor::describe(Panels& panels)
{
    m_commands.describe(panels);
    panels.inspector = inspectTimeline(m_desk);
    if (m_sheet.showsCurves)
        panels.hint = "Drag a key, or a handle beside a chosen one. Shift keeps to one direction. Click a "
                      "track's name to see it alone.";
    else if (m_desk.scenery().stage().isIn3d())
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
        const auto [from, to] = m_desk.range.value_or(std::pair(0.0, m_desk.timeline().seconds));
        m_desk.time = m_desk.time < from ? from : from + std::fmod(m_desk.time - from + elapsed, to - from);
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
    if (!m_playback.playing)
        m_world.draw(overlay);
    const Timeline& timeline = m_desk.timeline();
    overlay.status = std::to_string(timeline.width) + " x " + std::to_string(timeline.height) + ", " +
                     plainNumber(timeline.seconds) + " s at " + plainNumber(timeline.fps) + " fps";
    return overlay;
}

void TimelineEditor::point(const Pointer& pointer)
{
    if (pointer.kind == Pointer::Kind::Press && pointer.button == Pointer::Button::Left &&
        std::exchange(m_playback.playing, false))
        m_desk.seek(m_desk.time);
    if (pointer.onSheet) {
        // A second button does not end a drag here.
        if (pointer.kind != Pointer::Kind::Press || !m_sheetTool.isDragging())
            m_sheetTool.point(pointer);
        return m_sheet.layOut(m_sheet.axis().high);
    }
    if (m_frames.navigate(pointer, m_desk.scenery().stage().isIn3d()) || m_world.navigate(pointer))
        return;
    if (m_frames.isDragging())
        return m_frames.point(pointer);
    if (m_world.isDragging())
        return m_world.point(pointer);
    if (pointer.kind != Pointer::Kind::Press)
        return;
    // A handle comes before an actor, and an actor before a flat element.
    if (!m_frames.hasHandleAt(pointer.at))
        m_world.press(pointer);
    if (!m_world.isDragging())
        m_frames.press(pointer);
    if (!m_frames.isDragging() && !m_world.isDragging())
        m_desk.choose({});
    else if (m_desk.chosen)
        m_sheet.reveal(*m_desk.chosen);
}

void TimelineEditor::cancel()
{
    m_sheetTool.cancel();
    m_frames.cancel();
    m_world.cancel();
    m_desk.dropDraft();
}

void TimelineEditor::reveal(int line)
{
    const JsonText saved(TextFile(path(), m_desk.contents().files().begin()->second).text(), {});
    const JsonValue* list = saved.find({"elements"});
    m_desk.choose({});
    for (std::size_t index = 0; list && index < list->children.size(); ++index) {
        const JsonValue& element = list->children[index];
        if (line >= element.line &&
            line <= element.line + std::ranges::count(saved.sourceOf(element), '\n')) {
            m_desk.choose(index);
            m_sheet.reveal(index);
        }
    }
}

bool TimelineEditor::adopt(const std::filesystem::path& file)
{
    const std::string ending = lowerCase(pathText(file.extension()));
    const bool isSound = ending == ".wav" || ending == ".ogg";
    if (!isSound && !isAmong(ending, " .png .jpg .jpeg .svg "))
        return false;
    std::filesystem::path own = file;
    if (!liesInside(file, isSound ? fileInGame(workshop().folder, "assets/sounds") : workshop().folder)) {
        own = fileInGame(workshop().folder, isSound ? "assets/sounds" : "assets/images") / file.filename();
        const std::string bytes = readFile(file, largestEditedMiB);
        if (bytesOnDisk(own).value_or(bytes) != bytes)
            throw Error(pathText(own), "exists already, and is another file");
        workshop().changeFiles("Import " + pathText(file.filename()), {{own, bytes}});
    }
    m_commands.addElement(isSound ? ElementKind::Sound : ElementKind::Image,
                          isSound ? thingOfFile(own, workshop().folder).second
                                  : relativeText(own, workshop().folder));
    return true;
}

Playtest TimelineEditor::playtest()
{
    m_playback.playing = false;
    return {.level = m_desk.timeline().level, .timeline = nameInGame()};
}

std::optional<FilmPlan> TimelineEditor::film()
{
    const Timeline& timeline = m_desk.timeline();
    const auto unrolled = [&](double moment) { return timeline.passesOf(moment).front(); };
    return FilmPlan{timeline.width,
                    timeline.height,
                    timeline.fps,
                    m_desk.range ? unrolled(m_desk.range->first) : 0,
                    m_desk.range ? unrolled(m_desk.range->second) : timeline.unrolledLength(),
                    timeline.passesOf(m_desk.time).back()};
}

} // namespace lapidary
