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
    m_grip.reset();
    m_sheet.curves().cancel();
}

KeyRefs SheetTool::keysOfRow(const Sheet::Row& row, double from, double to) const
{
    const ElementText& element = *m_sheet.desk().contents().elements[row.element];
    KeyRefs keys;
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

void SheetTool::pressName(const Pointer& pointer, const Sheet::Row& row)
{
    const std::string& name = m_sheet.desk().contents().elements[row.element]->name;
    m_sheet.desk().choose(row.element, row.track ? row.track->name : "");
    if (!row.track && pointer.at.x <= 18)
        m_sheet.toggleFold(name);
}

SheetTool::Hold SheetTool::pressMarks(const Pointer& pointer, Grip& grip)
{
    Hold hold = Hold::Playhead;
    // Loops come first in the list, so what lies on one wins.
    for (const Mark& mark : m_sheet.desk().marks()) {
        const double from = m_sheet.axis().xOf(mark.at);
        const double to = m_sheet.axis().xOf(mark.to);
        if (pointer.at.x < from - keyReach || pointer.at.x > to + keyReach)
            continue;
        // Of a marker and a cue at one time, the marker is the upper.
        if (hold == Hold::MarkStart && grip.mark.list == "cues" && mark.list == "markers" &&
            pointer.at.y > Sheet::rulerHeight + Sheet::rowHeight / 2)
            continue;
        grip.mark = mark;
        hold = pointer.at.x < from + keyReach || mark.list != "loops" ? Hold::MarkStart
               : pointer.at.x > to - keyReach                         ? Hold::MarkEnd
                                                                      : Hold::WholeMark;
    }
    if (hold != Hold::Playhead) {
        m_sheet.desk().choose({});
        m_sheet.desk().mark = grip.mark;
    }
    return hold;
}

void SheetTool::pressKeys(const Pointer& pointer, const Sheet::Row& row, const KeyRefs& near)
{
    const double at = std::ranges::min(near, {}, [&](const KeyRef& key) {
                          return std::abs(m_sheet.axis().xOf(key.at) - pointer.at.x);
                      }).at;
    Selection keys = m_sheet.desk().keys;
    keys.click(keysOfRow(row, at, at), pointer.shift);
    m_sheet.desk().choose(row.element);
    m_sheet.desk().keys = std::move(keys);
}

SheetTool::Hold SheetTool::pressRow(const Pointer& pointer, const Sheet::Row* row)
{
    const double x = pointer.at.x;
    const KeyRefs near =
        row ? keysOfRow(*row, m_sheet.axis().timeAt(x - keyReach), m_sheet.axis().timeAt(x + keyReach))
            : KeyRefs();
    if (row && !near.empty()) {
        pressKeys(pointer, *row, near);
        return Hold::Keys;
    }
    if (const auto [first, last] = timesOf(m_sheet.desk().keys); first < last) {
        if (std::abs(x - m_sheet.axis().xOf(first) + 11) < keyReach)
            return Hold::First;
        if (std::abs(x - m_sheet.axis().xOf(last) - 11) < keyReach)
            return Hold::Last;
    }
    if (!row || row->track)
        return Hold::Box;
    const ElementText& element = *m_sheet.desk().contents().elements[row->element];
    const double from = m_sheet.axis().xOf(element.start);
    const double to =
        m_sheet.axis().xOf(element.end < longestTimeline ? element.end : m_sheet.desk().timeline().seconds);
    if (x < from - keyReach || x > std::max(from, to) + keyReach)
        return Hold::Box;
    m_sheet.desk().choose(row->element);
    return x > to - keyReach && x > (from + to) / 2 ? Hold::End
           : x < from + keyReach                    ? Hold::Start
                                                    : Hold::Span;
}

SheetTool::Hold SheetTool::grab(const Pointer& pointer, Grip& grip)
{
    if (pointer.button != Pointer::Button::Left)
        return Hold::Pan;
    const std::ptrdiff_t index = m_sheet.rowAt(pointer.at.y);
    const std::optional row = pointer.at.y >= m_sheet.axis().low.y && index < std::ssize(m_sheet.rows())
                                  ? std::optional(m_sheet.rows()[index])
                                  : std::nullopt;
    if (pointer.at.x < Sheet::listWidth) {
        if (row)
            pressName(pointer, *row);
        else
            m_sheet.desk().choose({});
        return Hold::Pan;
    }
    if (pointer.at.y < Sheet::rulerHeight)
        return pointer.shift ? Hold::Range : Hold::Playhead;
    if (pointer.at.y < m_sheet.axis().low.y)
        return pressMarks(pointer, grip);
    if (pointer.at.x > m_sheet.axis().high.x - 10 && m_sheet.overflow() > 0)
        return Hold::Scroll;
    if (m_sheet.showsCurves)
        return m_sheet.curves().press(pointer) ? Hold::Curve : Hold::Box;
    return pressRow(pointer, row ? &*row : nullptr);
}

void SheetTool::press(const Pointer& pointer)
{
    Grip grip{Hold::Playhead, pointer.at, pointer.at};
    grip.hold = grab(pointer, grip);
    if (grip.hold != Hold::Box || pointer.shift)
        grip.keys = m_sheet.desk().keys;
    m_grip = std::move(grip);
    drag(pointer);
}

void SheetTool::dragKeys(double shift, bool free)
{
    const auto [first, last] = timesOf(m_grip->keys);
    const double frame = 1 / m_sheet.desk().timeline().fps;
    double newFirst = m_grip->hold == Hold::Last ? first : m_sheet.desk().snapped(first + shift, free);
    double newLast = m_grip->hold == Hold::Keys ? last + newFirst - first : last;
    if (m_grip->hold == Hold::Last)
        newLast = std::max(first + frame, m_sheet.desk().snapped(last + shift, free));
    else if (m_grip->hold == Hold::First)
        newFirst = std::max(0.0, std::min(newFirst, last - frame));
    m_sheet.desk().draft([&, from = first, length = last - first](TimelineContents& contents) {
        m_sheet.desk().keys = editKeys(contents, m_grip->keys, [&](KeyText& key) {
            key.at = newFirst + (length > 0 ? (key.at - from) * (newLast - newFirst) / length : 0);
            // What was on a frame stays exactly on one, whatever the rounding of the file.
            key.at = std::abs(m_sheet.desk().snapped(key.at) - key.at) < 3 * instant
                         ? m_sheet.desk().snapped(key.at)
                         : key.at;
            return true;
        });
    });
}

void SheetTool::dragSpan(double shift, bool free)
{
    m_sheet.desk().draft([&](TimelineContents& contents) {
        const std::size_t index = *m_sheet.desk().chosen;
        const double length = m_sheet.desk().timeline().seconds;
        const double frame = 1 / m_sheet.desk().timeline().fps;
        const double start = contents.elements[index]->start;
        const double end =
            contents.elements[index]->end < longestTimeline ? contents.elements[index]->end : length;
        if (m_grip->hold == Hold::Start)
            return setSpan(contents, index,
                           std::min(m_sheet.desk().snapped(start + shift, free), end - frame), end, length);
        if (m_grip->hold == Hold::End)
            return setSpan(contents, index, start,
                           std::max(m_sheet.desk().snapped(end + shift, free), start + frame), length);
        const KeyRefs keys = keysOf(contents, index);
        const double moved = std::max(m_sheet.desk().snapped(start + shift, free) - start,
                                      keys.empty() ? -start : -timesOf(keys).first);
        setSpan(contents, index, start + moved, end + moved, length);
        editKeys(contents, keys, [moved](KeyText& key) {
            key.at += moved;
            return true;
        });
    });
}

void SheetTool::dragMark(double shift, bool free)
{
    const Mark& mark = m_grip->mark;
    const double length = m_sheet.desk().timeline().seconds;
    const double shortest = mark.list == "loops" ? std::max(0.04, 1 / m_sheet.desk().timeline().fps) : 0;
    double at = mark.at;
    double to = mark.to;
    if (m_grip->hold == Hold::MarkEnd) {
        to = std::min(length, std::max(at + shortest, m_sheet.desk().snapped(to + shift, free)));
    } else {
        const double latest =
            m_grip->hold == Hold::WholeMark || mark.list != "loops" ? length - (to - at) : to - shortest;
        at = std::max(0.0, std::min(latest, m_sheet.desk().snapped(at + shift, free)));
        to += m_grip->hold == Hold::WholeMark ? at - mark.at : 0;
    }
    m_sheet.desk().draft([&](TimelineContents& contents) {
        contents.editHead([&](JsonText& json) {
            json.set(mark.pathOf(mark.list == "loops" ? "from" : "at"), plainNumber(at));
            if (mark.list == "loops")
                json.set(mark.pathOf("to"), plainNumber(to));
        });
    });
}

void SheetTool::drag(const Pointer& pointer)
{
    Grip& grip = *m_grip;
    const Vec2 step = pointer.at - std::exchange(grip.to, pointer.at);
    const double shift = (pointer.at.x - grip.from.x) / m_sheet.axis().scale;
    grip.moved = grip.moved || isDrag(grip.from, grip.to);
    if (grip.hold == Hold::Playhead)
        return m_sheet.desk().seek(m_sheet.axis().timeAt(pointer.at.x), pointer.control);
    if (grip.hold == Hold::Curve)
        return m_sheet.curves().drag(pointer);
    if (grip.hold == Hold::Scroll) {
        m_sheet.scroll = m_sheet.overflow() * (pointer.at.y - m_sheet.axis().low.y - keyReach) /
                         (m_sheet.axis().high.y - m_sheet.axis().low.y - 2 * keyReach);
    } else if (grip.hold == Hold::Pan) {
        if (grip.from.x >= Sheet::listWidth && grip.moved)
            m_sheet.pan(step.x);
        m_sheet.scroll -= step.y;
    } else if (grip.hold == Hold::Range) {
        const auto timeAt = [&](double x) {
            return std::min(m_sheet.desk().snapped(m_sheet.axis().timeAt(x)),
                            m_sheet.desk().timeline().seconds);
        };
        const double from = timeAt(std::min(grip.from.x, grip.to.x));
        const double to = timeAt(std::max(grip.from.x, grip.to.x));
        m_sheet.desk().range = from < to ? std::optional(std::pair(from, to)) : std::nullopt;
    } else if (grip.hold == Hold::Box) {
        m_sheet.desk().keys = grip.keys;
        m_sheet.desk().keys.merge(
            grip.moved ? keysWithin(glm::min(grip.from, grip.to), glm::max(grip.from, grip.to)) : KeyRefs());
    } else if (grip.moved && grip.hold <= Hold::Last) {
        dragKeys(shift, pointer.control);
    } else if (grip.moved && grip.hold <= Hold::End) {
        dragSpan(shift, pointer.control);
    } else if (grip.moved) {
        dragMark(shift, pointer.control);
    }
}

void SheetTool::release(const Pointer& /*pointer*/)
{
    const Hold hold = std::exchange(m_grip, std::nullopt)->hold;
    if (hold == Hold::Curve)
        m_sheet.curves().release();
    else if (hold == Hold::Box)
        m_sheet.desk().chooseKeys(m_sheet.desk().keys);
    else if (hold >= Hold::MarkStart)
        m_sheet.desk().commit("Move a mark");
    else if (hold >= Hold::Span)
        m_sheet.desk().commit(hold == Hold::Span ? "Move a span" : "Trim a span");
    else
        m_sheet.desk().commit(hold == Hold::Keys ? "Move keys" : "Scale keys");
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
        overlay.box(m_grip->from, m_grip->to, Overlay::Tone::Selection, 0.12F, 1);
}

} // namespace lapidary
