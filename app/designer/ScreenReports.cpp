#include "designer/ScreenReports.h"

#include "authoring/document/Forms.h"
#include "core/Files.h"
#include "designer/Designer.h"
#include "designer/ScreenEditor.h"
#include "facets/FacetTypes.h"

namespace lapidary {

void addSubscribers(ScreenEditState& state, Fields& form)
{
    PreviewDriver& driver = state.preview()->driver();
    form.push_back(buttonField("Count from now", [&state] { state.preview()->driver().resetCounts(); }));
    std::map<QString, const FacetSlot*> held;
    for (const auto& slot : state.preview()->hub().heldSlots())
        held[slot->key()] = slot.get();
    for (const auto& [key, slot] : held) {
        form.push_back(headingField(key.simplified().toStdString()));
        std::map<std::string, int> places;
        for (const Facet* holder : slot->holders()) {
            const Preview::Origin origin = state.preview()->originOf(*holder);
            ++places[(origin.file.is_absolute() ? "" : "the shell's ") + state.shortened(origin.text())];
        }
        for (const auto& [place, count] : places)
            form.push_back(
                noteField("Held by " + place + (count > 1 ? ", " + std::to_string(count) + " times" : "")));
        for (const auto& [field, count] : driver.countsOf(key)) {
            const std::string name =
                field == PreviewDriver::rearranged
                    ? "rows"
                    : facetTypeOf(key).fields[static_cast<std::size_t>(field)].name.toStdString();
            form.push_back(
                noteField(name + ": " + std::to_string(count) + (count == 1 ? " change, " : " changes, ") +
                          plainNumber(std::round(10 * count / std::max(1.0, driver.secondsCounted())) / 10) +
                          " a second"));
            form.back().depth = 1;
        }
    }
}

void addLog(ScreenEditState& state, Fields& form)
{
    std::deque<std::string>& log = state.designer.previewSet().log();
    form.push_back(headingField(
        "What the screen has sent, newest first", log.empty() ? Callback() : [&log] { log.clear(); }));
    form.back().resetName = "Clear the log";
    if (log.empty())
        form.push_back(noteField("Nothing yet. Choose Screen > Try it, and work the screen."));
    for (const std::string& line : log)
        form.push_back(noteField(line));
}

void addAudits(ScreenEditState& state, Fields& form)
{
    static constexpr std::array titles{"Focus and gamepad", "Clipped text", "Small touch targets",
                                       "Outside the safe area"};
    Designer::Settings& settings = state.designer.settings;
    const auto& previews = state.designer.previewSet().previews();
    for (std::size_t kind = 0; kind < titles.size(); ++kind) {
        std::map<std::string, int> found;
        for (const auto& one : previews) {
            for (const Audit::Finding& finding : state.designer.auditOf(*one).findings) {
                if (finding.kind == static_cast<Audit::Kind>(kind))
                    ++found[(previews.size() > 1 ? one->display().label + std::string(": ") : "") +
                            state.shortened(finding.text)];
            }
        }
        form.push_back(headingField(titles[kind]));
        form.push_back(flagField("Overlay", settings.overlays[kind],
                                 [&settings, kind](bool on) { settings.overlays[kind] = on; }));
        if (static_cast<Audit::Kind>(kind) == Audit::Kind::Small)
            form.push_back(numberField(
                "Least size", settings.minTarget, {1, 200, true},
                [&state, &settings](double pixels) {
                    settings.minTarget = qRound(pixels);
                    state.designer.redraw();
                },
                "In pixels. WCAG asks for 24, and for 44 at its highest level."));
        if (found.empty())
            form.push_back(noteField("Nothing is amiss."));
        for (const auto& [text, count] : found)
            form.push_back(noteField(text + (count > 1 ? " (" + std::to_string(count) + " times)" : "")));
    }
}

void drawAudits(const PreviewView& state, Overlay& overlay, Preview& preview)
{
    using Tone = Overlay::Tone;
    static constexpr std::array tones{Tone::Collision, Tone::Path, Tone::Region, Tone::Selection};
    const auto& shows = state.designer.settings.overlays;
    const Audit& audit = state.designer.auditOf(preview);
    const QRectF frame = state.designer.frameOf(preview);
    const auto place = [&](const QPointF& point) {
        return state.onCanvas(preview, {point, point}).topLeft();
    };
    if (shows[static_cast<std::size_t>(Audit::Kind::Unreachable)]) {
        for (const QLineF& move : audit.moves) {
            if (frame.contains(place(move.p1())) && frame.contains(place(move.p2())))
                overlay.line(vectorOf(place(move.p1())), vectorOf(place(move.p2())), Tone::Object, 1);
        }
        for (std::size_t stop = 0; stop < audit.stops.size(); ++stop) {
            if (const QRectF area = state.onCanvas(preview, audit.stops[stop]);
                frame.contains(area.center()) && area.height() > 12)
                overlay.label({area.left(), area.center().y()}, std::to_string(stop + 1));
        }
    }
    for (const Audit::Finding& finding : audit.findings) {
        if (const QRectF area = state.onCanvas(preview, finding.area) & frame;
            shows[static_cast<std::size_t>(finding.kind)] && !area.isEmpty())
            drawOutline(overlay, area, tones[static_cast<std::size_t>(finding.kind)], 0.25F, 2);
    }
}

} // namespace lapidary
