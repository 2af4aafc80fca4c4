#include "authoring/timelines/FrameTool.h"

#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Forms.h"
#include "content/Reflect.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace lapidary {

namespace {

using Tone = Overlay::Tone;

constexpr double handleReach = 7;
constexpr std::array<const char*, 2> guideLists{"guidesX", "guidesY"};

Vec2 turned(const Vec2& vector, double degrees)
{
    const auto [sine, cosine] = sineCosine(degrees);
    return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

Vec2 halfOf(const ElementFrame& frame)
{
    return glm::max(Vec2(frame.width, frame.height) * frame.scale / 2.0, 1e-3);
}

/// Convert between the stage and a frame's own coordinates, which run from -1 to 1.
Vec2 placeOf(const ElementFrame& frame, const Vec2& side)
{
    return Vec2(frame.x, frame.y) + turned(side * halfOf(frame), frame.rotation);
}

Vec2 sideOf(const ElementFrame& frame, const Vec2& place)
{
    return turned(place - Vec2(frame.x, frame.y), -frame.rotation) / halfOf(frame);
}

/// Half the size of a frame's axis-aligned bounding box.
Vec2 extentOf(const ElementFrame& frame)
{
    return glm::max(glm::abs(turned(halfOf(frame), frame.rotation)),
                    glm::abs(turned(halfOf(frame) * Vec2(1, -1), frame.rotation)));
}

} // namespace

Vec2 FrameTool::stageSize() const
{
    constexpr double margin = 14;
    return m_zoom * fittedStage(m_state->timeline(), *m_canvas - 2 * margin);
}

void FrameTool::fit()
{
    m_zoom = 1;
    m_pan = Vec2(0);
}

bool FrameTool::navigate(const Pointer& pointer, bool in3d)
{
    // The view of the world is centred on the canvas.
    m_pan = in3d ? Vec2(0) : m_pan;
    if (pointer.kind == Pointer::Kind::Wheel && (!in3d || pointer.control)) {
        const Vec2 under = toStage(pointer.at);
        m_zoom = std::clamp(m_zoom * std::pow(1.15, pointer.wheel), in3d ? 0.4 : 0.1, 16.0);
        m_pan += in3d ? Vec2(0) : pointer.at - toCanvas(under);
        return true;
    }
    const bool ours =
        !in3d && (pointer.button == Pointer::Button::Right || pointer.button == Pointer::Button::Middle);
    if (m_panFrom)
        m_pan += pointer.at - std::exchange(*m_panFrom, pointer.at);
    if (ours)
        m_panFrom = pointer.kind == Pointer::Kind::Press ? std::optional(pointer.at) : std::nullopt;
    return ours || m_panFrom;
}

Vec2 FrameTool::toCanvas(const Vec2& point) const
{
    return m_pan + (*m_canvas - stageSize()) / 2.0 +
           point * stageSize().x / static_cast<double>(m_state->timeline().width);
}

Vec2 FrameTool::toStage(const Vec2& point) const
{
    return (point - toCanvas({0, 0})) * static_cast<double>(m_state->timeline().width) / stageSize().x;
}

const std::vector<double>& FrameTool::guides(int axis) const
{
    return axis == 0 ? m_state->timeline().guidesX : m_state->timeline().guidesY;
}

std::optional<ElementFrame> FrameTool::frameOf(std::optional<std::size_t> element) const
{
    const Element* read = element ? m_state->element(*element) : nullptr;
    const double now = m_state->time + instant;
    if (!read || !isFlat(read->kind) || !m_state->isShown(*element) || now < read->start ||
        (now >= read->end && read->end + instant < m_state->timeline().seconds))
        return {};
    ElementFrame frame;
    KnownNames names{m_state->game()};
    fromValue(read->fieldsAt(1, m_state->time), frame, names);
    return frame;
}

Handles<FrameTool::Handle> FrameTool::handles() const
{
    Handles<Handle> all(handleReach, 3);
    const std::optional frame = frameOf(m_state->chosen);
    if (!frame || !m_state->isPickable(*m_state->chosen))
        return all;
    const Value points = m_state->valueOf(*m_state->chosen, "path.points");
    for (std::size_t index = 0; index + 1 < points.list().size(); index += 2)
        all.add(
            Handle{DragKind::Point, {0, 0}, index},
            toCanvas(placeOf(
                *frame, Vec2(points.list()[index].number(), points.list()[index + 1].number()) * 2.0 - 1.0)),
            Tone::Path);
    // A path's handles stand off, to leave room for its points.
    for (const int place : {0, 2, 6, 8, 1, 3, 5, 7}) {
        const Vec2 side(place % 3 - 1, place / 3 - 1);
        all.add(Handle{DragKind::Resize, side},
                toCanvas(placeOf(*frame, side)) +
                    turned(side, frame->rotation) * (points.isNothing() ? 0.0 : 10.0));
    }
    all.add(Handle{DragKind::Turn},
            glm::max(toCanvas(placeOf(*frame, {0, -1})) + turned({0, -26}, frame->rotation), 5.0),
            Tone::AxisY);
    return all;
}

std::optional<std::size_t> FrameTool::elementAt(const Vec2& point) const
{
    std::optional<std::size_t> found;
    std::pair<bool, int> best{false, std::numeric_limits<int>::min()};
    for (std::size_t index = 0; index < m_state->contents().elements.size(); ++index) {
        const std::optional frame = m_state->isPickable(index) ? frameOf(index) : std::nullopt;
        const Vec2 side = frame ? glm::abs(sideOf(*frame, point)) : Vec2(2);
        // Prefer the selected element, so that it can be moved from under others, and pass over invisible
        // ones.
        if (const std::pair rank(m_state->chosen == index, frame ? frame->order : 0);
            std::max(side.x, side.y) <= 1 && rank >= best && (rank.first || frame->opacity > 0)) {
            const bool fillsStage = extentOf(*frame).x * 2 >= m_state->timeline().width &&
                                    extentOf(*frame).y * 2 >= m_state->timeline().height;
            best = {rank.first && !fillsStage, rank.second};
            found = index;
        }
    }
    return found;
}

void FrameTool::drawMissing(Overlay& overlay) const
{
    for (std::size_t index = 0; index < m_state->contents().elements.size(); ++index) {
        const Element* element = m_state->element(index);
        const std::optional frame =
            element && element->kind == ElementKind::Image ? frameOf(index) : std::nullopt;
        if (frame && !m_state->timeline().images.contains(m_state->valueOf(index, "image.file").text())) {
            const Vec2 middle(frame->x, frame->y);
            overlay.box(toCanvas(middle - extentOf(*frame)), toCanvas(middle + extentOf(*frame)),
                        Tone::Collision, 0.2F, 1);
            overlay.label(toCanvas(middle), "No image");
        }
    }
}

void FrameTool::draw(Overlay& overlay)
{
    const Vec2 low = glm::round(toCanvas({0, 0}));
    const Vec2 high = glm::round(toCanvas({0, 0}) + stageSize());
    overlay.stage = {low, high};
    drawMissing(overlay);
    overlay.box({0, 0}, {m_canvas->x, low.y}, Tone::Shade);
    overlay.box({0, high.y}, *m_canvas, Tone::Shade);
    overlay.box({0, low.y}, {low.x, high.y}, Tone::Shade);
    overlay.box({high.x, low.y}, {m_canvas->x, high.y}, Tone::Shade);
    overlay.box(low - 0.5, high + 0.5, m_state->autoKey ? Tone::AxisX : Tone::Border, 0, 1);
    const auto drawLine = [&](int axis, double place, Tone tone) {
        const double at = std::round(toCanvas(Vec2(place))[axis]);
        overlay.box(axis == 0 ? Vec2(at, 0) : Vec2(0, at),
                    axis == 0 ? Vec2(at + 1, m_canvas->y) : Vec2(m_canvas->x, at + 1), tone, 0.8F);
    };
    for (int axis = 0; axis < 2; ++axis) {
        for (const double guide : guides(axis))
            drawLine(axis, guide, Tone::Object);
        if (m_drag && m_drag->snapped.at(axis))
            drawLine(axis, *m_drag->snapped.at(axis), Tone::Path);
    }
    for (const std::size_t index : m_state->selected()) {
        const std::optional frame = frameOf(index);
        if (!frame)
            continue;
        Overlay::Shape outline{{}, Tone::Selection, true, 0, 1};
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)})
            outline.points.push_back(toCanvas(placeOf(*frame, corner)));
        overlay.shapes.push_back(std::move(outline));
    }
    const Handles<Handle> all = handles();
    const std::optional frame = frameOf(m_state->chosen);
    if (!frame || all.all().empty())
        return;
    overlay.line(toCanvas(placeOf(*frame, {0, -1})), all.all().back().at, Tone::Selection, 1);
    all.draw(overlay);
}

void FrameTool::press(const Pointer& pointer)
{
    const Vec2 point = toStage(pointer.at);
    if (const std::optional handle = handles().under(pointer.at)) {
        m_drag = DragState{*handle, point, *frameOf(m_state->chosen)};
        return;
    }
    const std::optional element = elementAt(point);
    const Vec2 size(m_state->timeline().width, m_state->timeline().height);
    // A guide can be dragged where no element is, or beside the stage.
    for (int axis = 0; axis < 2 && (!element || point != glm::clamp(point, Vec2(0), size)); ++axis) {
        for (std::size_t index = 0; !m_drag && index < guides(axis).size(); ++index) {
            if (std::abs(toCanvas(Vec2(guides(axis)[index]))[axis] - pointer.at[axis]) < handleReach / 2)
                m_drag = DragState{{DragKind::Guide, {1 - axis, axis}, index}, point};
        }
    }
    if (!m_drag && element) {
        if (pointer.control && !m_state->isSelected(*element))
            m_state->toggle(*element);
        else if (!m_state->isSelected(*element))
            m_state->choose(element);
        else if (m_state->chosen != element)
            m_state->promote(*element);
        m_drag = DragState{{DragKind::Move}, point, *frameOf(element)};
    }
}

double FrameTool::snap(int axis, std::initializer_list<double> places, const Pointer& pointer)
{
    m_drag->snapped.at(axis).reset();
    if (!m_state->snaps || pointer.control)
        return 0;
    const double length = axis == 0 ? m_state->timeline().width : m_state->timeline().height;
    const std::set selected = m_state->selected();
    std::vector lines = guides(axis);
    lines.insert(lines.end(), {length / 2, 0, length});
    for (std::size_t index = 0; index < m_state->contents().elements.size(); ++index) {
        if (const std::optional other = selected.contains(index) ? std::nullopt : frameOf(index)) {
            const double middle = Vec2(other->x, other->y)[axis];
            lines.insert(lines.end(),
                         {middle, middle - extentOf(*other)[axis], middle + extentOf(*other)[axis]});
        }
    }
    double shift = toStage(Vec2(handleReach - 1)).x - toStage(Vec2(0)).x;
    for (const double line : lines) {
        for (const double place : places) {
            if (std::abs(line - place) < std::abs(shift) - 1e-9) {
                shift = line - place;
                m_drag->snapped.at(axis) = line;
            }
        }
    }
    return m_drag->snapped.at(axis) ? shift : 0;
}

ElementFrame FrameTool::resized(Vec2 to, const Pointer& pointer)
{
    ElementFrame frame = m_drag->frame;
    const Vec2 side = m_drag->handle.side;
    for (int axis = 0; axis < 2 && frame.rotation == 0; ++axis)
        to[axis] += side[axis] == 0 ? 0 : snap(axis, {to[axis]}, pointer);
    // The opposite side stays where it is.
    const Vec2 anchor = placeOf(frame, -side);
    Vec2 share = glm::mix(Vec2(1), glm::max((sideOf(frame, to) * side + 1.0) / 2.0, 0.0), glm::abs(side));
    if (pointer.shift)
        share = Vec2(side.x == 0 ? share.y : side.y == 0 ? share.x : std::max(share.x, share.y));
    const Vec2 size =
        glm::clamp(glm::round(glm::max(Vec2(frame.width, frame.height), 1.0) * share), 1.0, maxStageSize);
    frame.width = share.x == 1 ? frame.width : size.x;
    frame.height = share.y == 1 ? frame.height : size.y;
    const Vec2 middle = anchor + turned(side * halfOf(frame), frame.rotation);
    frame.x = middle.x;
    frame.y = middle.y;
    return frame;
}

ElementFrame FrameTool::dragged(const Pointer& pointer)
{
    ElementFrame frame = m_drag->frame;
    const Vec2 point = toStage(pointer.at);
    const Vec2 middle(frame.x, frame.y);
    Vec2 way = point - m_drag->from;
    if (m_drag->handle.dragKind == DragKind::Resize)
        return resized(placeOf(frame, m_drag->handle.side) + way, pointer);
    if (m_drag->handle.dragKind == DragKind::Turn) {
        const double grain = pointer.shift ? 15 : 1;
        const double angle = glm::degrees(std::atan2(point.x - middle.x, middle.y - point.y));
        frame.rotation =
            std::round((frame.rotation + wrapDegrees(angle - frame.rotation + 180) - 180) / grain) * grain;
        return frame;
    }
    if (pointer.shift)
        (std::abs(way.x) < std::abs(way.y) ? way.x : way.y) = 0;
    Vec2 place = middle;
    for (int axis = 0; axis < 2; ++axis) {
        const double at = std::round(middle[axis] + way[axis]);
        const double extent = extentOf(frame)[axis];
        place[axis] = way[axis] == 0 ? middle[axis]
                                     : std::clamp(at + snap(axis, {at, at - extent, at + extent}, pointer),
                                                  -maxStageSize, maxStageSize);
    }
    frame.x = place.x;
    frame.y = place.y;
    return frame;
}

void FrameTool::dragGuide(const Pointer& pointer)
{
    const int axis = m_drag->handle.side.x != 0 ? 0 : 1;
    const double place = std::round(toStage(pointer.at)[axis]);
    const bool isOff =
        place < 0 || place > (axis == 0 ? m_state->timeline().width : m_state->timeline().height);
    const JsonPath path{guideLists.at(axis), std::to_string(m_drag->handle.index)};
    m_state->draft([&](TimelineContents& contents) {
        contents.editHead(
            [&](JsonText& json) { isOff ? json.remove(path) : json.set(path, plainNumber(place)); });
    });
}

void FrameTool::dragPoint(const Pointer& pointer)
{
    m_state->draft([&](TimelineContents& contents) {
        Value::List points = m_state->valueOf(*m_state->chosen, "path.points").list();
        const Vec2 share = glm::round((sideOf(m_drag->frame, toStage(pointer.at)) + 1.0) * 500.0) / 1000.0;
        points.at(m_drag->handle.index) = share.x;
        points.at(m_drag->handle.index + 1) = share.y;
        m_state->setField(contents, *m_state->chosen, "path.points", jsonOfValue(points));
    });
}

void FrameTool::drag(const Pointer& pointer)
{
    if (!m_drag)
        return;
    m_drag->moved = m_drag->moved || isDrag(toCanvas(m_drag->from), pointer.at);
    if (!m_drag->moved)
        return;
    if (m_drag->handle.dragKind == DragKind::Guide)
        return dragGuide(pointer);
    if (m_drag->handle.dragKind == DragKind::Point)
        return dragPoint(pointer);
    const Value before = toValue(m_drag->frame, m_state->game());
    const Value after = toValue(dragged(pointer), m_state->game());
    m_state->draft([&](TimelineContents& contents) {
        for (const auto& [field, value] : after.record()) {
            if (jsonOfValue(value) != jsonOfValue(before[field]))
                m_state->setField(contents, *m_state->chosen, "frame." + field, jsonOfValue(value));
        }
        for (const std::size_t other :
             m_drag->handle.dragKind == DragKind::Move ? m_state->selected() : std::set<std::size_t>()) {
            for (const std::string axis : {"x", "y"}) {
                const double way = after[axis].number() - before[axis].number();
                if (other != m_state->chosen && way != 0 && frameOf(other))
                    m_state->setField(contents, other, "frame." + axis,
                                      plainNumber(m_state->valueOf(other, "frame." + axis).number() + way));
            }
        }
    });
}

void FrameTool::release(const Pointer& /*pointer*/)
{
    constexpr std::array names{"Move an element", "Resize an element", "Turn an element", "Reshape a path",
                               "Move a guide"};
    if (const std::optional dragState = std::exchange(m_drag, std::nullopt))
        m_state->commit(names.at(static_cast<std::size_t>(dragState->handle.dragKind)));
}

} // namespace lapidary
