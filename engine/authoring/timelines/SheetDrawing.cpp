#include "authoring/Forms.h"
#include "authoring/timelines/Sheet.h"

namespace lapidary {

namespace {

using Tone = Overlay::Tone;

Tone toneOfKind(const Element* element)
{
    if (!element)
        return Tone::Collision;
    if (isFlat(element->kind))
        return Tone::Object;
    return element->kind == ElementKind::Sound ? Tone::AxisY : Tone::Region;
}

/// The seconds between two numbers on the ruler, and between two ticks.
std::pair<double, double> stepsOf(double scale, double fps)
{
    constexpr double roomForNumber = 64;
    const double decade = std::pow(10, std::floor(std::log10(roomForNumber / scale)));
    double step = 10 * decade;
    for (const double times : {5, 2, 1})
        step = times * decade * scale >= roomForNumber ? times * decade : step;
    return {step, scale / fps >= 5 ? 1 / fps : step / 5};
}

} // namespace

const std::vector<Sheet::Row>& Sheet::rows()
{
    if (std::exchange(m_rowsEdition, m_desk->edition()) == m_desk->edition())
        return m_rows;
    m_rows.clear();
    for (std::size_t index = 0; index < m_desk->contents().elements.size(); ++index) {
        const ElementText& element = *m_desk->contents().elements[index];
        m_rows.push_back({index});
        for (const TrackText& track :
             m_folded.contains(element.name) ? std::span<const TrackText>() : element.tracks)
            m_rows.push_back({index, &track});
    }
    return m_rows;
}

std::ptrdiff_t Sheet::rowAt(double y) const
{
    return static_cast<std::ptrdiff_t>(std::floor((y - m_axis.low.y + scrolled()) / rowHeight));
}

double Sheet::yOf(std::size_t element, std::string_view track)
{
    return yOfRow(std::ranges::find_if(rows(),
                                       [&](const Row& row) {
                                           return row.element == element &&
                                                  (row.track ? row.track->name : "") == track;
                                       }) -
                  m_rows.begin());
}

double Sheet::overflow()
{
    return std::max(
        0.0, (static_cast<double>(rows().size()) - std::floor((m_axis.high.y - m_axis.low.y) / rowHeight)) *
                 rowHeight);
}

void Sheet::layOut(const Vec2& size)
{
    constexpr double spare = 16;
    m_axis.low = {listWidth, rulerHeight + rowHeight};
    m_axis.high = glm::max(size, m_axis.low + 3 * spare);
    const double seconds = m_desk->timeline().seconds;
    const double width = m_axis.high.x - m_axis.low.x;
    m_axis.scale = m_fits ? (width - 2.5 * spare) / seconds
                          : std::clamp(m_axis.scale, std::min(width / seconds / 4, 4000.0), 4000.0);
    m_axis.first = m_fits ? -spare / m_axis.scale : std::clamp(m_axis.first, -spare / m_axis.scale, seconds);
    m_scroll = std::clamp(m_scroll, 0.0, overflow());
}

void Sheet::drawRuler(Overlay& overlay)
{
    overlay.box({0, 0}, {m_axis.high.x, m_axis.low.y}, Tone::Panel);
    if (m_desk->range)
        overlay.box({m_axis.within(m_desk->range->first), 0},
                    {m_axis.within(m_desk->range->second), rulerHeight}, Tone::Selection, 0.22F);
    const auto [step, fine] = stepsOf(m_axis.scale, m_desk->timeline().fps);
    for (auto tick = std::llround(std::max(0.0, m_axis.first / fine));
         m_axis.xOf(static_cast<double>(tick) * fine) < m_axis.high.x; ++tick) {
        const double x = std::round(m_axis.xOf(static_cast<double>(tick) * fine));
        overlay.box({x, rulerHeight - 4}, {x + 1, rulerHeight}, Tone::Muted, 0.6F);
    }
    for (auto tick = std::llround(std::max(0.0, m_axis.first / step));
         m_axis.xOf(static_cast<double>(tick) * step) < m_axis.high.x; ++tick) {
        const double x = std::round(m_axis.xOf(static_cast<double>(tick) * step));
        overlay.box({x, 4}, {x + 1, rulerHeight}, Tone::Muted);
        if (m_axis.shows(x))
            overlay.label({x + 4, 9}, plainNumber(static_cast<double>(tick) * step), 56, Tone::Muted);
    }
    overlay.line({0, rulerHeight + 0.5}, {m_axis.high.x, rulerHeight + 0.5}, Tone::Line, 1);
    overlay.line({0, m_axis.low.y - 0.5}, {m_axis.high.x, m_axis.low.y - 0.5}, Tone::Line, 1);
}

void Sheet::drawMarks(Overlay& overlay)
{
    const double y = rulerHeight + rowHeight / 2;
    std::map<double, std::pair<std::string, Tone>> names;
    std::set<std::pair<std::string, long>> drawn;
    for (const Mark& mark : m_desk->marks()) {
        const double x = m_axis.xOf(mark.at);
        const bool chosen = m_desk->mark == mark;
        const Tone tone = chosen ? Tone::Selection : mark.list == "cues" ? Tone::Path : Tone::AxisY;
        if (mark.list == "loops") {
            overlay.box({m_axis.within(mark.at), y - 7}, {m_axis.within(mark.to), y + 7},
                        chosen ? tone : Tone::Region, 0.25F, 1);
            continue;
        }
        if (!m_axis.shows(x) || (!drawn.emplace(mark.list, std::lround(x / 3)).second && !chosen))
            continue;
        if (mark.list == "cues")
            drawKey(overlay, {x, y + 4}, tone);
        else
            overlay.shapes.push_back(
                {{{x - 5, y - 9}, {x + 5, y - 9}, {x + 5, y - 4}, {x, y + 1}, {x - 5, y - 4}},
                 tone,
                 true,
                 1,
                 0});
        auto& [name, ink] = names[std::round(x)];
        name = mark.name + (name.empty() ? "" : ", ") + name;
        ink = tone;
    }
    for (auto name = names.begin(); name != names.end(); ++name) {
        const double room =
            (std::next(name) == names.end() ? m_axis.high.x : std::next(name)->first) - name->first - 15;
        if (room > 14)
            overlay.label({name->first + 8, y}, name->second.first, room, name->second.second);
    }
}

void Sheet::drawKeys(Overlay& overlay, const Row& row, const TrackText& track, double y) const
{
    if (row.track)
        overlay.line({m_axis.within(track.keys.front().at), y}, {m_axis.within(track.keys.back().at), y},
                     Tone::Muted, 1);
    // Keys that would cover each other are drawn once.
    constexpr double closest = 4;
    for (std::size_t index = track.firstFrom(m_axis.timeAt(m_axis.low.x - closest));
         index < track.keys.size();) {
        const KeyText& key = track.keys[index];
        const double x = m_axis.xOf(key.at);
        if (x > m_axis.high.x + closest)
            break;
        drawKey(overlay, {std::round(x), y},
                m_desk->keys.contains({row.element, track.name, key.at}) ? Tone::Selection : Tone::Cursor,
                key.easing == "\"hold\"", row.track ? 5 : 4);
        index = std::max(index + 1, track.firstFrom(m_axis.timeAt(x + closest)));
    }
}

void Sheet::drawRow(Overlay& overlay, const Row& row, double y)
{
    if (row.track)
        return drawKeys(overlay, row, *row.track, y);
    const ElementText& element = *m_desk->contents().elements[row.element];
    const bool chosen = m_desk->chosen == row.element;
    const double end =
        element.end < longestTimeline ? element.end : std::max(element.start, m_desk->timeline().seconds);
    const Tone tone = toneOfKind(m_desk->element(row.element));
    overlay.box({m_axis.low.x, y - rowHeight / 2}, {m_axis.high.x, y + rowHeight / 2}, Tone::Band);
    overlay.box({std::round(m_axis.within(element.start)), y - 7}, {std::round(m_axis.within(end)), y + 7},
                tone, chosen ? 0.6F : 0.3F);
    for (const auto& [at, side] : {std::pair(element.start, 3.0), {end, -3.0}})
        overlay.box({std::round(m_axis.xOf(at)), y - 7}, {std::round(m_axis.xOf(at)) + side, y + 7},
                    chosen ? Tone::Selection : tone);
    for (const TrackText& track :
         m_folded.contains(element.name) ? element.tracks : std::span<const TrackText>())
        drawKeys(overlay, row, track, y);
}

void Sheet::drawName(Overlay& overlay, const Row& row, double y)
{
    const ElementText& element = *m_desk->contents().elements[row.element];
    const bool chosen = m_desk->chosen == row.element;

    if (chosen && (!row.track || row.track->name == m_desk->chosenTrack))
        overlay.box({0, y - rowHeight / 2}, {listWidth, y + rowHeight / 2}, Tone::Selection, 0.18F);
    if (row.track)
        return overlay.label({30, y}, row.track->name, listWidth - 34,
                             chosen && showsCurves && !row.track->keys.front().value.starts_with('[')
                                 ? Curves::toneOf(row.track - element.tracks.data())
                                 : Tone::Muted);
    overlay.label({20, y}, element.name, listWidth - 24);
    if (m_folded.contains(element.name) && !element.tracks.empty())
        overlay.shapes.push_back({{{8, y - 4}, {13, y}, {8, y + 4}}, Tone::Muted, true, 1, 0});
    else if (!element.tracks.empty())
        overlay.shapes.push_back({{{6, y - 2}, {14, y - 2}, {10, y + 3}}, Tone::Muted, true, 1, 0});
}

void Sheet::drawSelection(Overlay& overlay)
{
    if (m_grip && m_grip->hold == Hold::Box && m_grip->moved)
        return overlay.box(m_grip->from, m_grip->to, Tone::Selection, 0.12F, 1);
    const auto [first, last] = timesOf(m_desk->keys);
    if (first == last || showsCurves)
        return;
    const auto yOfKey = [this](const KeyRef& key) {
        return yOf(key.element,
                   m_folded.contains(m_desk->contents().elements[key.element]->name) ? "" : key.track);
    };
    const double middle = std::clamp((yOfKey(*m_desk->keys.begin()) + yOfKey(*m_desk->keys.rbegin())) / 2,
                                     m_axis.low.y + 10, m_axis.high.y - 10);
    for (const double x : {std::round(m_axis.xOf(first)) - 11, std::round(m_axis.xOf(last)) + 11}) {
        overlay.box({x, m_axis.low.y}, {x + 1, m_axis.high.y}, Tone::Selection, 0.45F);
        overlay.box({x - 2, middle - 9}, {x + 3, middle + 9}, Tone::Selection);
    }
}

Overlay Sheet::draw(const Vec2& size)
{
    layOut(size);
    Overlay overlay;
    overlay.box({m_axis.within(m_desk->timeline().seconds) + 1, m_axis.low.y}, m_axis.high, Tone::Shade,
                0.5F);
    const auto first = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, rowAt(m_axis.low.y)));
    const std::size_t end = std::min(rows().size(), static_cast<std::size_t>(rowAt(m_axis.high.y)) + 1);
    for (std::size_t row = first; row < end && !showsCurves; ++row)
        drawRow(overlay, m_rows[row], std::round(yOfRow(row)));
    if (showsCurves)
        m_curves.draw(overlay);
    else if (m_rows.empty())
        overlay.label(m_axis.low + Vec2(24, 24), "Add an element with the toolbar, or from the Add menu.",
                      m_axis.high.x - m_axis.low.x - 32, Tone::Muted);
    const double last = std::round(m_axis.xOf(m_desk->timeline().seconds));
    overlay.box({last, m_axis.low.y}, {last + 1, m_axis.high.y}, Tone::Muted, 0.5F);
    drawSelection(overlay);
    drawRuler(overlay);
    drawMarks(overlay);
    const double x = std::round(m_axis.xOf(m_desk->time));
    overlay.box({x, 0}, {x + 1, m_axis.high.y}, Tone::AxisX);
    overlay.shapes.push_back({{{x - 5, rulerHeight - 8}, {x + 6, rulerHeight - 8}, {x + 0.5, rulerHeight}},
                              Tone::AxisX,
                              true,
                              1,
                              0});

    overlay.box({0, 0}, {listWidth, m_axis.high.y}, Tone::Panel);
    overlay.box({listWidth - 1, 0}, {listWidth, m_axis.high.y}, Tone::Line);
    overlay.box({0, m_axis.low.y - 1}, {listWidth, m_axis.low.y}, Tone::Line);
    overlay.label({8, rulerHeight / 2}, plainNumber(std::round(m_desk->time * 100) / 100) + " s", 70,
                  Tone::Selection);
    overlay.label({80, rulerHeight / 2},
                  "frame " + std::to_string(std::llround(m_desk->time * m_desk->timeline().fps)),
                  listWidth - 84, Tone::Muted);
    overlay.label({8, rulerHeight + rowHeight / 2}, "Markers, cues and loops", listWidth - 12, Tone::Muted);
    for (std::size_t row = first; row < end; ++row)
        drawName(overlay, m_rows[row], std::round(yOfRow(row)));
    if (const double room = m_axis.high.y - m_axis.low.y; overflow() > 0) {
        const double length = std::max(16.0, room * room / (room + overflow()));
        const double top = m_axis.low.y + (room - length) * m_scroll / overflow();
        overlay.box({m_axis.high.x - 7, top}, {m_axis.high.x - 2, top + length}, Tone::Muted, 0.6F);
    }
    return overlay;
}

} // namespace lapidary
