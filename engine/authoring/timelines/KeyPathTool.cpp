#include "authoring/timelines/KeyPathTool.h"

#include "authoring/document/Forms.h"

namespace lapidary {
namespace {

/// Only so many keys on either side of the playhead have handles.
constexpr std::size_t keysWithHandles = 12;

} // namespace

std::vector<KeyPathTool::Axes> KeyPathTool::path() const
{
    const Element* element =
        m_state.chosen && m_state.isPickable(*m_state.chosen) ? m_state.element(*m_state.chosen) : nullptr;
    // A camera's path cannot be seen from the camera.
    if (!element || (element->kind == ElementKind::Camera && !m_world.isFree()))
        return {};
    std::vector<Axes> tracks;
    for (const auto& [name, first] :
         {std::pair("transform.position", 0), {"camera.position", 0}, {"frame.x", 0}, {"frame.y", 1}}) {
        const KeyTrack* track = m_state.trackOf(*m_state.chosen, name);
        if (const TrackText* text = m_state.contents().elements[*m_state.chosen]->track(name);
            text && track && track->isOfPath && track->keys.size() > 1)
            tracks.push_back({text->name, track, first});
    }
    return tracks;
}

Vec3 KeyPathTool::pointAt(const std::vector<Axes>& tracks, double seconds) const
{
    if (!isOnStage())
        return vectorOf(tracks.front().track->valueAt(seconds));
    const Value frame = m_state.element(*m_state.chosen)->fieldsAt(1, seconds);
    return {frame["x"].number(), frame["y"].number(), 0};
}

Vec3 KeyPathTool::tangentAt(const std::vector<Axes>& tracks, double seconds)
{
    Vec3 tangent(0);
    for (const Axes& axes : tracks) {
        const std::size_t key = axes.track->keyAt(seconds);
        if (const std::optional part = axes.track->tangentOf(key);
            part && std::abs(axes.track->keys[key].at - seconds) < instant)
            tangent += axes.first == 0 ? *part : Vec3(0, part->x, 0);
    }
    return tangent;
}

std::optional<Vec2> KeyPathTool::project(const Vec3& point) const
{
    return isOnStage() ? m_frames.toCanvas(Vec2(point)) : m_world.project(point + m_state.preview().origin());
}

Handles<KeyPathTool::Handle> KeyPathTool::handles() const
{
    Handles<Handle> all(7, 3);
    const std::vector tracks = path();
    if (tracks.empty())
        return all;
    const std::vector<KeyTrack::Key>& keys = tracks.front().track->keys;
    const std::size_t now = tracks.front().track->keyAt(m_state.time);
    for (std::size_t index = now - std::min(now, keysWithHandles);
         index < std::min(keys.size(), now + keysWithHandles); ++index) {
        const double at = keys[index].at;
        const Vec3 key = pointAt(tracks, at);
        const auto add = [&](const Handle& handle, Overlay::Tone tone) {
            if (const std::optional seen = project(handle.point))
                all.add(handle, *seen, tone);
        };
        // At the playhead, the element itself is what is dragged.
        if (std::abs(at - m_state.time) > instant ||
            m_state.element(*m_state.chosen)->kind == ElementKind::Camera)
            add({at, 0, key, key}, Overlay::Tone::Path);
        const Vec3 tangent = tangentAt(tracks, at);
        for (const std::size_t other : {index - 1, index + 1}) {
            if (const double reach = other < keys.size() ? (keys[other].at - at) / 3 : 0;
                reach != 0 && tangent != Vec3(0))
                add({at, reach, key, key + tangent * reach}, Overlay::Tone::Cursor);
        }
    }
    return all;
}

void KeyPathTool::draw(Overlay& overlay)
{
    const std::vector tracks = path();
    if (tracks.empty())
        return;
    const double first =
        std::min(tracks.front().track->keys.front().at, tracks.back().track->keys.front().at);
    const double last = std::max(tracks.front().track->keys.back().at, tracks.back().track->keys.back().at);
    const std::size_t steps = std::clamp<std::size_t>(24 * tracks.front().track->keys.size(), 96, 600);
    std::optional<Vec2> before;
    for (std::size_t step = 0; step <= steps; ++step) {
        const std::optional at = project(
            pointAt(tracks, first + (last - first) * static_cast<double>(step) / static_cast<double>(steps)));
        if (const std::optional from = std::exchange(before, at); from && at)
            overlay.line(*from, *at, Overlay::Tone::Path);
    }
    const Handles all = handles();
    for (const auto& handle : all.all()) {
        if (const std::optional key = project(handle.id.key); key && handle.id.reach != 0)
            overlay.rimmed({{*key, handle.at}, Overlay::Tone::Cursor, false, 0, 1});
    }
    all.draw(overlay);
}

void KeyPathTool::press(const Pointer& pointer)
{
    if (const std::optional handle = handles().under(pointer.at))
        m_drag = DragState{*handle, pointer.at};
}

void KeyPathTool::drag(const Pointer& pointer)
{
    if (!m_drag || !(m_drag->moved = m_drag->moved || isDrag(m_drag->from, pointer.at)))
        return;
    const Handle& handle = m_drag->handle;
    const Vec3 origin = isOnStage() ? Vec3(0) : m_state.preview().origin();
    const std::optional to =
        isOnStage() ? handle.point + Vec3(m_frames.toStage(pointer.at) - m_frames.toStage(m_drag->from), 0)
                    : m_world.dragged(handle.point + origin, m_drag->from, pointer);
    if (!to)
        return;
    const double limit = handle.reach != 0 ? maxTangent : isOnStage() ? maxStageSize : coordinateLimit;
    const Vec3 wanted = glm::clamp(
        handle.reach == 0 ? *to - origin : (*to - origin - handle.key) / handle.reach, -limit, limit);
    m_state.draft([&](TimelineContents& contents) {
        for (const Axes& axes : path()) {
            editKeys(contents, {{*m_state.chosen, axes.name, roundedTime(handle.at)}}, [&](KeyText& key) {
                (handle.reach == 0 ? key.value : key.tangent) =
                    isOnStage() ? plainNumber(std::round(wanted[axes.first])) : jsonOfPoint(wanted);
                return true;
            });
        }
    });
}

void KeyPathTool::release(const Pointer& /*pointer*/)
{
    const std::optional done = std::exchange(m_drag, std::nullopt);
    if (done && done->moved)
        m_state.commit(done->handle.reach == 0 ? "Move a key of a path" : "Shape a path");
    else if (done)
        m_state.seek(done->handle.at, true);
}

} // namespace lapidary
