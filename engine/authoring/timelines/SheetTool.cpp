#include "authoring/timelines/SheetTool.h"

#include "authoring/document/Forms.h"
#include "authoring/timelines/Sheet.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr double keyReach = 6;

} // namespace

void SheetTool::cancel()
{
    m_drag.reset();
    m_sheet.curves().cancel();
}

KeyRefs SheetTool::keysOfRow(const Sheet::Row& row, double from, double to) const
{
    const ElementText& element = *m_sheet.state().contents().elements[row.element];
    KeyRefs keys;
    if (element.isLocked)
        return keys;
    for (const TrackText& track :
         row.track
             ? std::span(row.track, 1)
             : std::span(element.tracks).first(m_sheet.isFolded(element.name) ? element.tracks.size() : 0)) {
        for (std::size_t index = track.firstFrom(from);
             index < track.keys.size() && track.keys[index].at <= to + instant / 2; ++index)
            keys.insert({row.element, track.name, track.keys[index].at});
    }
    return keys;
}

KeyRefs SheetTool::keysWithin(const Vec2& low, const Vec2& high)
{
    if (m_sheet.showsCurves)
        return m_sheet.curves().keysWithin(low, high);
    KeyRefs keys;
    for (std::ptrdiff_t row = std::max<std::ptrdiff_t>(0, m_sheet.rowAt(low.y + Sheet::rowHeight / 4));
         row <= m_sheet.rowAt(high.y - Sheet::rowHeight / 4) && row < std::ssize(m_sheet.rows()); ++row)
        keys.merge(
            keysOfRow(m_sheet.rows()[row], m_sheet.axis().timeAt(low.x), m_sheet.axis().timeAt(high.x)));
    return keys;
}

SheetTool::DragKind SheetTool::pressName(const Pointer& pointer, const Sheet::Row& row)
{
    TimelineEditState& state = m_sheet.state();
    const std::shared_ptr element = state.contents().elements[row.element];
    const int button = row.track ? -1 : floorToInt((pointer.at.x - Sheet::firstButton) / Sheet::buttonWidth);
    if (button == 0)
        state.setFlag({row.element}, "muted", !element->isMuted);
    else if (button == 1)
        state.setSolo({row.element}, !state.isSolo(row.element));
    else if (button > 1)
        state.setFlag({row.element}, "locked", !element->isLocked);
    else if (row.track)
        state.choose(row.element, row.track->name);
    else
        select(pointer, row.element);
    if (!row.track && pointer.at.x <= 18)
        m_sheet.toggleFold(element->name);
    return row.track || button >= 0 ? DragKind::Pan : DragKind::Order;
}

void SheetTool::select(const Pointer& pointer, std::size_t element)
{
    TimelineEditState& state = m_sheet.state();
    if (pointer.shift || (pointer.control && pointer.at.x < Sheet::listWidth))
        state.toggle(element);
    else if (state.selected().size() > 1 && state.isSelected(element))
        state.promote(element);
    else
        state.choose(element);
}

std::size_t SheetTool::landing() const
{
    const std::ptrdiff_t row =
        std::max<std::ptrdiff_t>(0, m_sheet.rowAt(m_drag->to.y + Sheet::rowHeight / 2));
    if (row >= std::ssize(m_sheet.rows()))
        return m_sheet.state().contents().elements.size();
    return m_sheet.rows()[row].element + (m_sheet.rows()[row].track ? 1 : 0);
}

void SheetTool::selectForMenu(const Pointer& pointer)
{
    TimelineEditState& state = m_sheet.state();
    const std::ptrdiff_t index = m_sheet.rowAt(pointer.at.y);
    if (pointer.at.x >= Sheet::listWidth)
        state.seek(m_sheet.axis().timeAt(pointer.at.x));
    if (pointer.at.y < m_sheet.axis().low.y || index >= std::ssize(m_sheet.rows()) || m_sheet.showsCurves)
        return;
    const Sheet::Row row = m_sheet.rows()[index];
    const KeyRefs near = pointer.at.x < Sheet::listWidth
                             ? KeyRefs()
                             : keysOfRow(row, m_sheet.axis().timeAt(pointer.at.x - keyReach),
                                         m_sheet.axis().timeAt(pointer.at.x + keyReach));
    if (!near.empty())
        pressKeys(pointer, row, near);
    else if (!state.isSelected(row.element))
        state.choose(row.element);
}

SheetTool::DragKind SheetTool::pressMarks(const Pointer& pointer, DragState& dragState)
{
    DragKind dragKind = DragKind::Playhead;
    // Loops come first in the list, so what lies on one wins.
    for (const Mark& mark : m_sheet.state().marks()) {
        const double from = m_sheet.axis().xOf(mark.at);
        const double to = m_sheet.axis().xOf(mark.to);
        if (pointer.at.x < from - keyReach || pointer.at.x > to + keyReach)
            continue;
        // Of a marker and a cue at one time, the marker is the upper.
        if (dragKind == DragKind::MarkStart && dragState.mark.list == "cues" && mark.list == "markers" &&
            pointer.at.y > Sheet::rulerHeight + Sheet::rowHeight / 2)
            continue;
        dragState.mark = mark;
        dragKind = pointer.at.x < from + keyReach || mark.list != "loops" ? DragKind::MarkStart
                   : pointer.at.x > to - keyReach                         ? DragKind::MarkEnd
                                                                          : DragKind::WholeMark;
    }
    if (dragKind != DragKind::Playhead) {
        m_sheet.state().choose({});
        m_sheet.state().mark = dragState.mark;
    }
    return dragKind;
}

void SheetTool::pressKeys(const Pointer& pointer, const Sheet::Row& row, const KeyRefs& near)
{
    const double at = std::ranges::min(near, {}, [&](const KeyRef& key) {
                          return std::abs(m_sheet.axis().xOf(key.at) - pointer.at.x);
                      }).at;
    Selection keys = m_sheet.state().keys;
    keys.click(keysOfRow(row, at, at), pointer.shift);
    m_sheet.state().choose(row.element);
    m_sheet.state().keys = std::move(keys);
}

SheetTool::DragKind SheetTool::pressRow(const Pointer& pointer, const Sheet::Row* row)
{
    const double x = pointer.at.x;
    const KeyRefs near =
        row ? keysOfRow(*row, m_sheet.axis().timeAt(x - keyReach), m_sheet.axis().timeAt(x + keyReach))
            : KeyRefs();
    if (row && !near.empty()) {
        pressKeys(pointer, *row, near);
        return DragKind::Keys;
    }
    if (const auto [first, last] = timesOf(m_sheet.state().keys); first < last) {
        if (std::abs(x - m_sheet.axis().xOf(first) + 11) < keyReach)
            return DragKind::First;
        if (std::abs(x - m_sheet.axis().xOf(last) - 11) < keyReach)
            return DragKind::Last;
    }
    if (!row || row->track)
        return DragKind::Box;
    const ElementText& element = *m_sheet.state().contents().elements[row->element];
    const double from = m_sheet.axis().xOf(element.start);
    const double to = m_sheet.axis().xOf(
        element.end < maxTimelineSeconds ? element.end : m_sheet.state().timeline().seconds);
    if (x < from - keyReach || x > std::max(from, to) + keyReach)
        return DragKind::Box;
    select(pointer, row->element);
    if (element.isLocked || m_sheet.state().chosen != row->element)
        return DragKind::Pan;
    return x > to - keyReach && x > (from + to) / 2 ? DragKind::End
           : x < from + keyReach                    ? DragKind::Start
                                                    : DragKind::Span;
}

SheetTool::DragKind SheetTool::grab(const Pointer& pointer, DragState& dragState)
{
    if (pointer.button != Pointer::Button::Left)
        return DragKind::Pan;
    const std::ptrdiff_t index = m_sheet.rowAt(pointer.at.y);
    const std::optional row = pointer.at.y >= m_sheet.axis().low.y && index < std::ssize(m_sheet.rows())
                                  ? std::optional(m_sheet.rows()[index])
                                  : std::nullopt;
    if (pointer.at.x < Sheet::listWidth) {
        if (row)
            return pressName(pointer, *row);
        m_sheet.state().choose({});
        return DragKind::Pan;
    }
    if (pointer.at.y < Sheet::rulerHeight)
        return pointer.shift ? DragKind::Range : DragKind::Playhead;
    if (pointer.at.y < m_sheet.axis().low.y)
        return pressMarks(pointer, dragState);
    if (pointer.at.x > m_sheet.axis().high.x - 10 && m_sheet.overflow() > 0)
        return DragKind::Scroll;
    if (m_sheet.showsCurves)
        return m_sheet.curves().press(pointer) ? DragKind::Curve : DragKind::Box;
    return pressRow(pointer, row ? &*row : nullptr);
}

void SheetTool::press(const Pointer& pointer)
{
    DragState dragState{DragKind::Playhead, pointer.at, pointer.at};
    dragState.dragKind = grab(pointer, dragState);
    if (dragState.dragKind != DragKind::Box || pointer.shift)
        dragState.keys = m_sheet.state().keys;
    m_drag = std::move(dragState);
    drag(pointer);
}

void SheetTool::dragKeys(double shift, bool free)
{
    const auto [first, last] = timesOf(m_drag->keys);
    const double frame = 1 / m_sheet.state().timeline().fps;
    double newFirst =
        m_drag->dragKind == DragKind::Last ? first : m_sheet.state().snapped(first + shift, free);
    double newLast = m_drag->dragKind == DragKind::Keys ? last + newFirst - first : last;
    if (m_drag->dragKind == DragKind::Last)
        newLast = std::max(first + frame, m_sheet.state().snapped(last + shift, free));
    else if (m_drag->dragKind == DragKind::First)
        newFirst = std::max(0.0, std::min(newFirst, last - frame));
    m_sheet.state().draft([&, from = first, length = last - first](TimelineContents& contents) {
        m_sheet.state().keys = editKeys(contents, m_drag->keys, [&](KeyText& key) {
            key.at = newFirst + (length > 0 ? (key.at - from) * (newLast - newFirst) / length : 0);
            // What was on a frame stays exactly on one, whatever the rounding of the file.
            key.at = std::abs(m_sheet.state().snapped(key.at) - key.at) < 3 * instant
                         ? m_sheet.state().snapped(key.at)
                         : key.at;
            return true;
        });
    });
}

void SheetTool::dragSpan(double shift, bool free)
{
    m_sheet.state().draft([&](TimelineContents& contents) {
        const std::size_t index = *m_sheet.state().chosen;
        const double length = m_sheet.state().timeline().seconds;
        const double frame = 1 / m_sheet.state().timeline().fps;
        const double start = contents.elements[index]->start;
        const double end =
            contents.elements[index]->end < maxTimelineSeconds ? contents.elements[index]->end : length;
        if (m_drag->dragKind == DragKind::Start)
            return setSpan(contents, index,
                           std::min(m_sheet.state().snapped(start + shift, free), end - frame), end, length);
        if (m_drag->dragKind == DragKind::End)
            return setSpan(contents, index, start,
                           std::max(m_sheet.state().snapped(end + shift, free), start + frame), length);
        double moved = m_sheet.state().snapped(start + shift, free) - start;
        for (const std::size_t element : m_sheet.state().selected()) {
            const KeyRefs keys = keysOf(contents, element);
            moved = std::max(
                {moved, -contents.elements[element]->start, keys.empty() ? moved : -timesOf(keys).first});
        }
        for (const std::size_t element : m_sheet.state().selected())
            shiftElement(contents, element, moved, length);
    });
}

void SheetTool::dragMark(double shift, bool free)
{
    const Mark& mark = m_drag->mark;
    const double length = m_sheet.state().timeline().seconds;
    const double shortest = mark.list == "loops" ? std::max(0.04, 1 / m_sheet.state().timeline().fps) : 0;
    double at = mark.at;
    double to = mark.to;
    if (m_drag->dragKind == DragKind::MarkEnd) {
        to = std::min(length, std::max(at + shortest, m_sheet.state().snapped(to + shift, free)));
    } else {
        const double latest = m_drag->dragKind == DragKind::WholeMark || mark.list != "loops"
                                  ? length - (to - at)
                                  : to - shortest;
        at = std::max(0.0, std::min(latest, m_sheet.state().snapped(at + shift, free)));
        to += m_drag->dragKind == DragKind::WholeMark ? at - mark.at : 0;
    }
    m_sheet.state().draft([&](TimelineContents& contents) {
        contents.editHead([&](JsonText& json) {
            json.set(mark.pathOf(mark.list == "loops" ? "from" : "at"), plainNumber(at));
            if (mark.list == "loops")
                json.set(mark.pathOf("to"), plainNumber(to));
        });
    });
}

void SheetTool::drag(const Pointer& pointer)
{
    DragState& dragState = *m_drag;
    const Vec2 step = pointer.at - std::exchange(dragState.to, pointer.at);
    const double shift = (pointer.at.x - dragState.from.x) / m_sheet.axis().scale;
    dragState.moved = dragState.moved || isDrag(dragState.from, dragState.to);
    if (dragState.dragKind == DragKind::Playhead)
        return m_sheet.state().seek(m_sheet.axis().timeAt(pointer.at.x), pointer.control);
    if (dragState.dragKind == DragKind::Curve)
        return m_sheet.curves().drag(pointer);
    if (dragState.dragKind == DragKind::Order)
        return;
    if (dragState.dragKind == DragKind::Scroll) {
        m_sheet.scroll = m_sheet.overflow() * (pointer.at.y - m_sheet.axis().low.y - keyReach) /
                         (m_sheet.axis().high.y - m_sheet.axis().low.y - 2 * keyReach);
    } else if (dragState.dragKind == DragKind::Pan) {
        if (dragState.from.x >= Sheet::listWidth && dragState.moved)
            m_sheet.pan(step.x);
        m_sheet.scroll -= step.y;
    } else if (dragState.dragKind == DragKind::Range) {
        const auto timeAt = [&](double x) {
            return std::min(m_sheet.state().snapped(m_sheet.axis().timeAt(x)),
                            m_sheet.state().timeline().seconds);
        };
        const double from = timeAt(std::min(dragState.from.x, dragState.to.x));
        const double to = timeAt(std::max(dragState.from.x, dragState.to.x));
        m_sheet.state().range = from < to ? std::optional(std::pair(from, to)) : std::nullopt;
    } else if (dragState.dragKind == DragKind::Box) {
        m_sheet.state().keys = dragState.keys;
        m_sheet.state().keys.merge(dragState.moved ? keysWithin(glm::min(dragState.from, dragState.to),
                                                                glm::max(dragState.from, dragState.to))
                                                   : KeyRefs());
    } else if (dragState.moved && dragState.dragKind <= DragKind::Last) {
        dragKeys(shift, pointer.control);
    } else if (dragState.moved && dragState.dragKind <= DragKind::End) {
        dragSpan(shift, pointer.control);
    } else if (dragState.moved) {
        dragMark(shift, pointer.control);
    }
}

void SheetTool::release(const Pointer& /*pointer*/)
{
    const std::optional before = isReordering() ? std::optional(landing()) : std::nullopt;
    const DragKind dragKind = std::exchange(m_drag, std::nullopt)->dragKind;
    if (before)
        m_sheet.state().moveSelected(*before);
    else if (dragKind == DragKind::Curve)
        m_sheet.curves().release();
    else if (dragKind == DragKind::Box)
        m_sheet.state().chooseKeys(m_sheet.state().keys);
    else if (dragKind >= DragKind::MarkStart)
        m_sheet.state().commit("Move a mark");
    else if (dragKind >= DragKind::Span)
        m_sheet.state().commit(dragKind == DragKind::Span ? "Move a span" : "Trim a span");
    else
        m_sheet.state().commit(dragKind == DragKind::Keys ? "Move keys" : "Scale keys");
}

void SheetTool::hover(const Pointer& pointer)
{
    if (pointer.kind != Pointer::Kind::Wheel)
        return;
    if (pointer.shift) {
        m_sheet.pan(pointer.wheel * 60);
    } else if (pointer.at.x >= Sheet::listWidth &&
               (pointer.control || pointer.at.y < m_sheet.axis().low.y || m_sheet.showsCurves)) {
        m_sheet.zoom(std::pow(1.25, pointer.wheel), m_sheet.axis().timeAt(pointer.at.x));
    } else {
        m_sheet.scroll -= pointer.wheel * 2 * Sheet::rowHeight;
    }
}

void SheetTool::draw(Overlay& overlay)
{
    if (isBanding())
        overlay.box(m_drag->from, m_drag->to, Overlay::Tone::Selection, 0.12F, 1);
    if (!isReordering())
        return;
    const double y = m_sheet.yOf(landing()) - Sheet::rowHeight / 2;
    overlay.box({0, y - 1}, {m_sheet.axis().high.x, y + 1}, Overlay::Tone::Selection);
}

} // namespace lapidary
