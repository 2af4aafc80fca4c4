#include "authoring/Forms.h"
#include "authoring/timelines/Sheet.h"

#include <glm/geometric.hpp>

namespace lapidary {

namespace {

constexpr double keyReach = 6;

} // namespace

void Sheet::zoom(double factor, double about)
{
    const double x = m_axis.xOf(about);
    m_fits = false;
    m_axis.scale *= factor;
    layOut(m_axis.high);
    m_axis.first = about - (x - m_axis.low.x) / m_axis.scale;
}

void Sheet::reveal(std::size_t element)
{
    const auto scrollTo = [this](double y) {
        m_scroll = scrolled() +
                   rowHeight * (std::ceil(std::max(0.0, y + rowHeight / 2 - m_axis.high.y) / rowHeight) +
                                std::min(0.0, y - rowHeight / 2 - m_axis.low.y) / rowHeight);
    };
    const std::vector<TrackText>& tracks = m_desk->contents().elements.at(element)->tracks;
    if (!tracks.empty() && !m_folded.contains(m_desk->contents().elements[element]->name))
        scrollTo(yOf(element, tracks.back().name));
    scrollTo(yOf(element));
}

void Sheet::revealPlayhead()
{
    if (!m_axis.shows(m_axis.xOf(m_desk->time)))
        m_axis.first = m_desk->time - 2 * rowHeight / m_axis.scale;
}

void Sheet::cancel()
{
    m_grip.reset();
    m_curves.cancel();
}

KeyRefs Sheet::keysOfRow(const Row& row, double from, double to) const
{
    const ElementText& element = *m_desk->contents().elements[row.element];
    KeyRefs keys;
    for (const TrackText& track :
         row.track
             ? std::span(row.track, 1)
             : std::span(element.tracks).first(m_folded.contains(element.name) ? element.tracks.size() : 0)) {
        for (std::size_t index = track.firstFrom(from);
             index < track.keys.size() && track.keys[index].at <= to + instant / 2; ++index)
            keys.insert({row.element, track.name, track.keys[index].at});
    }
    return keys;
}

KeyRefs Sheet::keysWithin(const Vec2& low, const Vec2& high)
{
    if (showsCurves)
        return m_curves.keysWithin(low, high);
    KeyRefs keys;
    for (std::ptrdiff_t row = std::max<std::ptrdiff_t>(0, rowAt(low.y + rowHeight / 4));
         row <= rowAt(high.y - rowHeight / 4) && row < std::ssize(rows()); ++row)
        keys.merge(keysOfRow(m_rows[row], m_axis.timeAt(low.x), m_axis.timeAt(high.x)));
    return keys;
}

void Sheet::pressName(const Pointer& pointer, const Row& row)
{
    const std::string& name = m_desk->contents().elements[row.element]->name;
    m_desk->choose(row.element, row.track ? row.track->name : "");
    if (row.track || pointer.at.x > 18)
        return;
    if (!m_folded.insert(name).second)
        m_folded.erase(name);
    m_rowsEdition.reset();
}

Sheet::Hold Sheet::pressMarks(const Pointer& pointer, Grip& grip)
{
    Hold hold = Hold::Playhead;
    // Loops come first in the list, so what lies on one wins.
    for (const Mark& mark : m_desk->marks()) {
        const double from = m_axis.xOf(mark.at);
        const double to = m_axis.xOf(mark.to);
        if (pointer.at.x < from - keyReach || pointer.at.x > to + keyReach)
            continue;
        // Of a marker and a cue at one time, the marker is the upper.
        if (hold == Hold::MarkStart && grip.mark.list == "cues" && mark.list == "markers" &&
            pointer.at.y > rulerHeight + rowHeight / 2)
            continue;
        grip.mark = mark;
        hold = pointer.at.x < from + keyReach || mark.list != "loops" ? Hold::MarkStart
               : pointer.at.x > to - keyReach                         ? Hold::MarkEnd
                                                                      : Hold::WholeMark;
    }
    if (hold != Hold::Playhead) {
        m_desk->choose({});
        m_desk->mark = grip.mark;
    }
    return hold;
}

void Sheet::pressKeys(const Pointer& pointer, const Row& row, const KeyRefs& near)
{
    const double at = std::ranges::min(near, {}, [&](const KeyRef& key) {
                          return std::abs(m_axis.xOf(key.at) - pointer.at.x);
                      }).at;
    const KeyRefs hit = keysOfRow(row, at, at);
    const bool wasChosen = m_desk->keys.contains(*hit.begin());
    KeyRefs keys = pointer.shift || wasChosen ? m_desk->keys : KeyRefs();
    for (const KeyRef& key : hit) {
        if (!keys.insert(key).second && pointer.shift)
            keys.erase(key);
    }
    m_desk->choose(row.element);
    m_desk->keys = std::move(keys);
}

Sheet::Hold Sheet::pressRow(const Pointer& pointer, const Row* row)
{
    const double x = pointer.at.x;
    const KeyRefs near =
        row ? keysOfRow(*row, m_axis.timeAt(x - keyReach), m_axis.timeAt(x + keyReach)) : KeyRefs();
    if (row && !near.empty()) {
        pressKeys(pointer, *row, near);
        return Hold::Keys;
    }
    if (const auto [first, last] = timesOf(m_desk->keys); first < last) {
        if (std::abs(x - m_axis.xOf(first) + 11) < keyReach)
            return Hold::First;
        if (std::abs(x - m_axis.xOf(last) - 11) < keyReach)
            return Hold::Last;
    }
    if (!row || row->track)
        return Hold::Box;
    const ElementText& element = *m_desk->contents().elements[row->element];
    const double from = m_axis.xOf(element.start);
    const double to = m_axis.xOf(element.end < longestTimeline ? element.end : m_desk->timeline().seconds);
    if (x < from - keyReach || x > std::max(from, to) + keyReach)
        return Hold::Box;
    m_desk->choose(row->element);
    return x > to - keyReach && x > (from + to) / 2 ? Hold::End
           : x < from + keyReach                    ? Hold::Start
                                                    : Hold::Span;
}

Sheet::Hold Sheet::press(const Pointer& pointer, Grip& grip)
{
    if (pointer.button != Pointer::Button::Left)
        return Hold::Pan;
    const std::ptrdiff_t index = rowAt(pointer.at.y);
    const std::optional row = pointer.at.y >= m_axis.low.y && index < std::ssize(rows())
                                  ? std::optional(m_rows[index])
                                  : std::nullopt;
    if (pointer.at.x < listWidth) {
        if (row)
            pressName(pointer, *row);
        else
            m_desk->choose({});
        return Hold::Pan;
    }
    if (pointer.at.y < rulerHeight)
        return pointer.shift ? Hold::Range : Hold::Playhead;
    if (pointer.at.y < m_axis.low.y)
        return pressMarks(pointer, grip);
    if (pointer.at.x > m_axis.high.x - 10 && overflow() > 0)
        return Hold::Scroll;
    if (showsCurves)
        return m_curves.press(pointer) ? Hold::Curve : Hold::Box;
    return pressRow(pointer, row ? &*row : nullptr);
}

void Sheet::dragKeys(double shift, bool free)
{
    const auto [first, last] = timesOf(m_grip->keys);
    const double frame = 1 / m_desk->timeline().fps;
    double newFirst = m_grip->hold == Hold::Last ? first : m_desk->snapped(first + shift, free);
    double newLast = m_grip->hold == Hold::Keys ? last + newFirst - first : last;
    if (m_grip->hold == Hold::Last)
        newLast = std::max(first + frame, m_desk->snapped(last + shift, free));
    else if (m_grip->hold == Hold::First)
        newFirst = std::max(0.0, std::min(newFirst, last - frame));
    m_desk->draft([&, from = first, length = last - first](TimelineContents& contents) {
        m_desk->keys = editKeys(contents, m_grip->keys, [&](KeyText& key) {
            key.at = newFirst + (length > 0 ? (key.at - from) * (newLast - newFirst) / length : 0);
            // What was on a frame stays exactly on one, whatever the rounding of the file.
            key.at =
                std::abs(m_desk->snapped(key.at) - key.at) < 3 * instant ? m_desk->snapped(key.at) : key.at;
            return true;
        });
    });
}

void Sheet::dragSpan(double shift, bool free)
{
    m_desk->draft([&](TimelineContents& contents) {
        const std::size_t index = *m_desk->chosen;
        const double length = m_desk->timeline().seconds;
        const double frame = 1 / m_desk->timeline().fps;
        const double start = contents.elements[index]->start;
        const double end =
            contents.elements[index]->end < longestTimeline ? contents.elements[index]->end : length;
        if (m_grip->hold == Hold::Start)
            return setSpan(contents, index, std::min(m_desk->snapped(start + shift, free), end - frame), end,
                           length);
        if (m_grip->hold == Hold::End)
            return setSpan(contents, index, start,
                           std::max(m_desk->snapped(end + shift, free), start + frame), length);
        const KeyRefs keys = keysOf(contents, index);
        const double moved = std::max(m_desk->snapped(start + shift, free) - start,
                                      keys.empty() ? -start : -timesOf(keys).first);
        setSpan(contents, index, start + moved, end + moved, length);
        editKeys(contents, keys, [moved](KeyText& key) {
            key.at += moved;
            return true;
        });
    });
}

void Sheet::dragMark(double shift, bool free)
{
    const Mark& mark = m_grip->mark;
    const double length = m_desk->timeline().seconds;
    const double shortest = mark.list == "loops" ? std::max(0.04, 1 / m_desk->timeline().fps) : 0;
    double at = mark.at;
    double to = mark.to;
    if (m_grip->hold == Hold::MarkEnd) {
        to = std::min(length, std::max(at + shortest, m_desk->snapped(to + shift, free)));
    } else {
        const double latest =
            m_grip->hold == Hold::WholeMark || mark.list != "loops" ? length - (to - at) : to - shortest;
        at = std::max(0.0, std::min(latest, m_desk->snapped(at + shift, free)));
        to += m_grip->hold == Hold::WholeMark ? at - mark.at : 0;
    }
    m_desk->draft([&](TimelineContents& contents) {
        contents.editHead([&](JsonText& json) {
            json.set(mark.pathOf(mark.list == "loops" ? "from" : "at"), plainNumber(at));
            if (mark.list == "loops")
                json.set(mark.pathOf("to"), plainNumber(to));
        });
    });
}

void Sheet::drag(const Pointer& pointer)
{
    Grip& grip = *m_grip;
    const Vec2 step = pointer.at - std::exchange(grip.to, pointer.at);
    const double shift = (pointer.at.x - grip.from.x) / m_axis.scale;
    grip.moved = grip.moved || glm::distance(grip.from, grip.to) > 3;
    if (grip.hold == Hold::Playhead)
        return m_desk->seek(m_axis.timeAt(pointer.at.x), pointer.control);
    if (grip.hold == Hold::Curve)
        return m_curves.drag(pointer);
    if (grip.hold == Hold::Scroll) {
        m_scroll = overflow() * (pointer.at.y - m_axis.low.y - keyReach) /
                   (m_axis.high.y - m_axis.low.y - 2 * keyReach);
    } else if (grip.hold == Hold::Pan) {
        m_fits = m_fits && (grip.from.x < listWidth || !grip.moved);
        m_axis.first -= grip.from.x < listWidth ? 0 : step.x / m_axis.scale;
        m_scroll -= step.y;
    } else if (grip.hold == Hold::Range) {
        const auto timeAt = [&](double x) {
            return std::min(m_desk->snapped(m_axis.timeAt(x)), m_desk->timeline().seconds);
        };
        const double from = timeAt(std::min(grip.from.x, grip.to.x));
        const double to = timeAt(std::max(grip.from.x, grip.to.x));
        m_desk->range = from < to ? std::optional(std::pair(from, to)) : std::nullopt;
    } else if (grip.hold == Hold::Box) {
        m_desk->keys = grip.keys;
        m_desk->keys.merge(grip.moved ? keysWithin(glm::min(grip.from, grip.to), glm::max(grip.from, grip.to))
                                      : KeyRefs());
    } else if (grip.moved && grip.hold <= Hold::Last) {
        dragKeys(shift, pointer.control);
    } else if (grip.moved && grip.hold <= Hold::End) {
        dragSpan(shift, pointer.control);
    } else if (grip.moved) {
        dragMark(shift, pointer.control);
    }
}

void Sheet::release()
{
    const Hold hold = std::exchange(m_grip, std::nullopt)->hold;
    if (hold == Hold::Curve)
        m_curves.release();
    else if (hold == Hold::Box)
        m_desk->chooseKeys(m_desk->keys);
    else if (hold >= Hold::MarkStart)
        m_desk->commit("Move a mark");
    else if (hold >= Hold::Span)
        m_desk->commit(hold == Hold::Span ? "Move a span" : "Trim a span");
    else
        m_desk->commit(hold == Hold::Keys ? "Move keys" : "Scale keys");
}

void Sheet::turnWheel(const Pointer& pointer)
{
    if (pointer.shift) {
        m_fits = false;
        m_axis.first -= pointer.wheel * 60 / m_axis.scale;
    } else if (pointer.at.x >= listWidth && (pointer.control || pointer.at.y < m_axis.low.y || showsCurves)) {
        zoom(std::pow(1.25, pointer.wheel), m_axis.timeAt(pointer.at.x));
    } else {
        m_scroll -= pointer.wheel * 2 * rowHeight;
    }
}

void Sheet::point(const Pointer& pointer)
{
    if (pointer.kind == Pointer::Kind::Wheel && !m_grip) {
        turnWheel(pointer);
    } else if (pointer.kind == Pointer::Kind::Press && !m_grip) {
        Grip grip{Hold::Playhead, pointer.at, pointer.at};
        grip.hold = press(pointer, grip);
        grip.keys = grip.hold == Hold::Box && !pointer.shift ? KeyRefs() : m_desk->keys;
        m_grip = std::move(grip);
        drag(pointer);
    } else if (pointer.kind == Pointer::Kind::Move && m_grip) {
        drag(pointer);
    } else if (pointer.kind == Pointer::Kind::Release && m_grip) {
        release();
    }
    layOut(m_axis.high);
}

} // namespace lapidary
