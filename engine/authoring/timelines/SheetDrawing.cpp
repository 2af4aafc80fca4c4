#include "authoring/timelines/SheetDrawing.h"

#include "authoring/document/Forms.h"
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

void drawRuler(Sheet& sheet, Overlay& overlay)
{
    overlay.box({0, 0}, {sheet.axis().high.x, sheet.axis().low.y}, Tone::Panel);
    if (sheet.state().range)
        overlay.box({sheet.axis().within(sheet.state().range->first), 0},
                    {sheet.axis().within(sheet.state().range->second), Sheet::rulerHeight}, Tone::Selection,
                    0.22F);
    const auto [step, fine] = stepsOf(sheet.axis().scale, sheet.state().timeline().fps);
    for (auto tick = std::llround(std::max(0.0, sheet.axis().first / fine));
         sheet.axis().xOf(static_cast<double>(tick) * fine) < sheet.axis().high.x; ++tick) {
        const double x = std::round(sheet.axis().xOf(static_cast<double>(tick) * fine));
        overlay.box({x, Sheet::rulerHeight - 4}, {x + 1, Sheet::rulerHeight}, Tone::Muted, 0.6F);
    }
    for (auto tick = std::llround(std::max(0.0, sheet.axis().first / step));
         sheet.axis().xOf(static_cast<double>(tick) * step) < sheet.axis().high.x; ++tick) {
        const double x = std::round(sheet.axis().xOf(static_cast<double>(tick) * step));
        overlay.box({x, 4}, {x + 1, Sheet::rulerHeight}, Tone::Muted);
        if (sheet.axis().shows(x))
            overlay.label({x + 4, 9}, plainNumber(static_cast<double>(tick) * step), 56, Tone::Muted);
    }
    overlay.line({0, Sheet::rulerHeight + 0.5}, {sheet.axis().high.x, Sheet::rulerHeight + 0.5}, Tone::Line,
                 1);
    overlay.line({0, sheet.axis().low.y - 0.5}, {sheet.axis().high.x, sheet.axis().low.y - 0.5}, Tone::Line,
                 1);
}

std::string captionOf(const Mark& mark)
{
    return mark.talk.empty() ? mark.name : mark.name + " (talks: " + mark.talk + ")";
}

void drawMarks(Sheet& sheet, Overlay& overlay)
{
    const double y = Sheet::rulerHeight + Sheet::rowHeight / 2;
    std::map<double, std::pair<std::string, Tone>> names;
    std::set<std::pair<std::string, long>> drawn;
    for (const Mark& mark : sheet.state().marks()) {
        const double x = sheet.axis().xOf(mark.at);
        const bool chosen = sheet.state().mark == mark;
        const Tone tone = chosen ? Tone::Selection : mark.list == "cues" ? Tone::Path : Tone::AxisY;
        if (mark.list == "loops") {
            overlay.box({sheet.axis().within(mark.at), y - 7}, {sheet.axis().within(mark.to), y + 7},
                        chosen ? tone : Tone::Region, 0.25F, 1);
            continue;
        }
        if (!sheet.axis().shows(x) || (!drawn.emplace(mark.list, std::lround(x / 3)).second && !chosen))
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
        name = captionOf(mark) + (name.empty() ? "" : ", ") + name;
        ink = tone;
    }
    for (auto name = names.begin(); name != names.end(); ++name) {
        const double room = (std::next(name) == names.end() ? sheet.axis().high.x : std::next(name)->first) -
                            name->first - 15;
        if (room > 14)
            overlay.label({name->first + 8, y}, name->second.first, room, name->second.second);
    }
}

/// A key's shape tells how it leaves: a square holds, a diamond is linear, and a circle is eased.
void drawKeyShape(Overlay& overlay, const KeyText& key, const Vec2& at, Tone tone, double radius)
{
    if (key.easing.empty() || key.easing == "\"linear\"" || key.easing == "\"hold\"")
        return drawKey(overlay, at, tone, key.easing == "\"hold\"", radius);
    Overlay::Shape circle{{}, tone, true, 1, 0};
    for (int degrees = 0; degrees < 360; degrees += 30)
        circle.points.push_back(at +
                                Vec2(sineCosine(degrees).sine, sineCosine(degrees).cosine) * (radius * 0.85));
    overlay.shapes.push_back(std::move(circle));
}

/// The curve of a key's easing, on the way to the next key.
void drawEasing(Sheet& sheet, Overlay& overlay, const KeyTrack& track, double at, double y)
{
    constexpr int steps = 16;
    constexpr double narrowest = 22;
    const std::size_t key = track.keyAt(at);
    const double from = sheet.axis().xOf(at);
    const double width = key + 1 < track.keys.size() ? sheet.axis().xOf(track.keys[key + 1].at) - from : 0;
    if (width < narrowest || track.keys[key].easing.kind <= Easing::Linear)
        return;
    Overlay::Shape curve{{}, Tone::Object, false, 0, 1};
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        curve.points.emplace_back(from + 6 + (width - 12) * share,
                                  y + 6 - 12 * std::clamp(track.keys[key].easing.at(share), -0.3, 1.3));
    }
    overlay.shapes.push_back(std::move(curve));
}

void drawWaveform(Sheet& sheet, Overlay& overlay, std::size_t index, double end, double y)
{
    constexpr double step = 2;
    TimelineEditState& state = sheet.state();
    const Element& element = *state.element(index);
    const Asset* sound = state.game().sounds.find(element.subject());
    const std::shared_ptr waveform =
        sound && state.context().waveformOf ? state.context().waveformOf(sound->path) : nullptr;
    if (!waveform)
        return;
    const double from = element.components.front().fields["from"].number();
    const auto peakAt = [&](double x) {
        const double place = (sheet.axis().timeAt(x) - element.start + from) * Waveform::peaksPerSecond;
        return static_cast<std::size_t>(std::clamp(place, 0.0, static_cast<double>(waveform->peaks.size())));
    };
    const double left = sheet.axis().within(element.start);
    for (int column = 0; left + (column + 1) * step <= sheet.axis().within(end); ++column) {
        const double x = left + column * step;
        if (peakAt(x) == waveform->peaks.size())
            break;
        const std::span peaks =
            std::span(waveform->peaks)
                .subspan(peakAt(x), std::max<std::size_t>(1, peakAt(x + step) - peakAt(x)));
        const double height = 0.5 + 8.0 * std::ranges::max(peaks) / 255;
        overlay.box({x, y - height}, {x + step, y + height}, Tone::Cursor, 0.75F);
    }
}

void drawKeys(Sheet& sheet, Overlay& overlay, const Sheet::Row& row, const TrackText& track, double y)
{
    if (row.track)
        overlay.line({sheet.axis().within(track.keys.front().at), y},
                     {sheet.axis().within(track.keys.back().at), y}, Tone::Muted, 1);
    // Keys that would cover each other are drawn once.
    constexpr double closest = 4;
    const KeyTrack* read = row.track ? sheet.state().trackOf(row.element, track.name) : nullptr;
    for (std::size_t index = track.firstFrom(sheet.axis().timeAt(sheet.axis().low.x - closest));
         index < track.keys.size();) {
        const KeyText& key = track.keys[index];
        const double x = sheet.axis().xOf(key.at);
        if (x > sheet.axis().high.x + closest)
            break;
        drawKeyShape(overlay, key, {std::round(x), y},
                     sheet.state().keys.contains({row.element, track.name, key.at}) ? Tone::Selection
                                                                                    : Tone::Cursor,
                     row.track ? 5 : 4);
        if (read && !key.easing.empty())
            drawEasing(sheet, overlay, *read, key.at, y);
        index = std::max(index + 1, track.firstFrom(sheet.axis().timeAt(x + closest)));
    }
}

void drawRow(Sheet& sheet, Overlay& overlay, const Sheet::Row& row, double y)
{
    if (row.track)
        return drawKeys(sheet, overlay, row, *row.track, y);
    const ElementText& element = *sheet.state().contents().elements[row.element];
    const bool chosen = sheet.state().isSelected(row.element);
    const double end = element.end < maxTimelineSeconds
                           ? element.end
                           : std::max(element.start, sheet.state().timeline().seconds);
    const Element* read = sheet.state().element(row.element);
    const Tone tone = read && !sheet.state().isShown(row.element) ? Tone::Muted : toneOfKind(read);
    overlay.box({sheet.axis().low.x, y - Sheet::rowHeight / 2},
                {sheet.axis().high.x, y + Sheet::rowHeight / 2}, Tone::Band);
    overlay.box({std::round(sheet.axis().within(element.start)), y - 7},
                {std::round(sheet.axis().within(end)), y + 7}, tone, chosen ? 0.6F : 0.3F);
    if (read && read->kind == ElementKind::Sound)
        drawWaveform(sheet, overlay, row.element, end, y);
    for (const auto& [at, side] : {std::pair(element.start, 3.0), {end, -3.0}})
        overlay.box({std::round(sheet.axis().xOf(at)), y - 7},
                    {std::round(sheet.axis().xOf(at)) + side, y + 7}, chosen ? Tone::Selection : tone);
    for (const TrackText& track :
         sheet.isFolded(element.name) ? element.tracks : std::span<const TrackText>())
        drawKeys(sheet, overlay, row, track, y);
}

void drawName(Sheet& sheet, Overlay& overlay, const Sheet::Row& row, double y)
{
    const ElementText& element = *sheet.state().contents().elements[row.element];
    const bool chosen = sheet.state().isSelected(row.element);

    if (chosen && (!row.track || row.track->name == sheet.state().chosenTrack))
        overlay.box({0, y - Sheet::rowHeight / 2}, {Sheet::listWidth, y + Sheet::rowHeight / 2},
                    Tone::Selection, 0.18F);
    if (row.track)
        return overlay.label({30, y}, row.track->name, Sheet::listWidth - 34,
                             chosen && sheet.showsCurves && !row.track->keys.front().value.starts_with('[')
                                 ? Curves::toneOf(row.track - element.tracks.data())
                                 : Tone::Muted);
    overlay.label({20, y}, element.name, Sheet::firstButton - 22,
                  element.isMuted ? Tone::Muted : Tone::Cursor);
    double x = Sheet::firstButton;
    for (const auto& [letter, isOn, tone] : {std::tuple("M", element.isMuted, Tone::Collision),
                                             {"S", sheet.state().isSolo(row.element), Tone::Selection},
                                             {"L", element.isLocked, Tone::Object}}) {
        overlay.box({x + 1, y - 7}, {x + Sheet::buttonWidth - 1, y + 7}, isOn ? tone : Tone::Line,
                    isOn ? 0.9F : 0.6F);
        overlay.label({x + (*letter == 'M' ? 3 : 5), y}, letter, Sheet::buttonWidth,
                      isOn ? Tone::Panel : Tone::Muted);
        x += Sheet::buttonWidth;
    }
    if (sheet.isFolded(element.name) && !element.tracks.empty())
        overlay.shapes.push_back({{{8, y - 4}, {13, y}, {8, y + 4}}, Tone::Muted, true, 1, 0});
    else if (!element.tracks.empty())
        overlay.shapes.push_back({{{6, y - 2}, {14, y - 2}, {10, y + 3}}, Tone::Muted, true, 1, 0});
}

void drawSelection(Sheet& sheet, Overlay& overlay)
{

    const auto [first, last] = timesOf(sheet.state().keys);
    if (first == last || sheet.showsCurves)
        return;
    const auto yOfKey = [&](const KeyRef& key) {
        return sheet.yOf(key.element, sheet.isFolded(sheet.state().contents().elements[key.element]->name)
                                          ? ""
                                          : key.track);
    };
    const double middle =
        std::clamp((yOfKey(*sheet.state().keys.begin()) + yOfKey(*sheet.state().keys.rbegin())) / 2,
                   sheet.axis().low.y + 10, sheet.axis().high.y - 10);
    for (const double x :
         {std::round(sheet.axis().xOf(first)) - 11, std::round(sheet.axis().xOf(last)) + 11}) {
        overlay.box({x, sheet.axis().low.y}, {x + 1, sheet.axis().high.y}, Tone::Selection, 0.45F);
        overlay.box({x - 2, middle - 9}, {x + 3, middle + 9}, Tone::Selection);
    }
}

} // namespace

Overlay drawSheet(Sheet& sheet, SheetTool& tool, const Vec2& size)
{
    sheet.layOut(size);
    Overlay overlay;
    overlay.box({sheet.axis().within(sheet.state().timeline().seconds) + 1, sheet.axis().low.y},
                sheet.axis().high, Tone::Shade, 0.5F);
    const auto first = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, sheet.rowAt(sheet.axis().low.y)));
    const std::size_t end =
        std::min(sheet.rows().size(), static_cast<std::size_t>(sheet.rowAt(sheet.axis().high.y)) + 1);
    for (std::size_t row = first; row < end && !sheet.showsCurves; ++row)
        drawRow(sheet, overlay, sheet.rows()[row], std::round(sheet.yOfRow(row)));
    if (sheet.showsCurves)
        sheet.curves().draw(overlay);
    else if (sheet.rows().empty())
        overlay.label(sheet.axis().low + Vec2(24, 24),
                      "Add an element with the toolbar, or from the Add menu.",
                      sheet.axis().high.x - sheet.axis().low.x - 32, Tone::Muted);
    const double last = std::round(sheet.axis().xOf(sheet.state().timeline().seconds));
    overlay.box({last, sheet.axis().low.y}, {last + 1, sheet.axis().high.y}, Tone::Muted, 0.5F);
    if (tool.isBanding())
        tool.draw(overlay);
    else
        drawSelection(sheet, overlay);
    drawRuler(sheet, overlay);
    drawMarks(sheet, overlay);
    const double x = std::round(sheet.axis().xOf(sheet.state().time));
    overlay.box({x, 0}, {x + 1, sheet.axis().high.y}, Tone::AxisX);
    overlay.shapes.push_back(
        {{{x - 5, Sheet::rulerHeight - 8}, {x + 6, Sheet::rulerHeight - 8}, {x + 0.5, Sheet::rulerHeight}},
         Tone::AxisX,
         true,
         1,
         0});

    overlay.box({0, 0}, {Sheet::listWidth, sheet.axis().high.y}, Tone::Panel);
    overlay.box({Sheet::listWidth - 1, 0}, {Sheet::listWidth, sheet.axis().high.y}, Tone::Line);
    overlay.box({0, sheet.axis().low.y - 1}, {Sheet::listWidth, sheet.axis().low.y}, Tone::Line);
    overlay.label({8, Sheet::rulerHeight / 2}, plainNumber(std::round(sheet.state().time * 100) / 100) + " s",
                  70, Tone::Selection);
    overlay.label({80, Sheet::rulerHeight / 2},
                  "frame " + std::to_string(std::llround(sheet.state().time * sheet.state().timeline().fps)),
                  Sheet::listWidth - 84, Tone::Muted);
    overlay.label({8, Sheet::rulerHeight + Sheet::rowHeight / 2}, "Markers, cues and loops",
                  Sheet::listWidth - 12, Tone::Muted);
    for (std::size_t row = first; row < end; ++row)
        drawName(sheet, overlay, sheet.rows()[row], std::round(sheet.yOfRow(row)));
    if (tool.isReordering())
        tool.draw(overlay);
    if (const double room = sheet.axis().high.y - sheet.axis().low.y; sheet.overflow() > 0) {
        const double length = std::max(16.0, room * room / (room + sheet.overflow()));
        const double top = sheet.axis().low.y + (room - length) * sheet.scroll / sheet.overflow();
        overlay.box({sheet.axis().high.x - 7, top}, {sheet.axis().high.x - 2, top + length}, Tone::Muted,
                    0.6F);
    }
    return overlay;
}

} // namespace lapidary
