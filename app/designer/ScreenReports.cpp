#include "authoring/Forms.h"
#include "core/Files.h"
#include "designer/Designer.h"
#include "designer/ScreenEditor.h"
#include "facets/FacetTypes.h"

namespace lapidary {

std::string ScreenEditor::shortened(const std::string& message) const
{
    return QString::fromStdString(message)
        .remove(QString::fromStdString(pathText(workshop().folder) + '/'))
        .trimmed()
        .toStdString();
}

void ScreenEditor::addSubscribers(Fields& form)
{
    PreviewDriver& driver = preview()->driver();
    form.push_back(buttonField("Count from now", [this] { preview()->driver().resetCounts(); }));
    std::map<QString, const FacetSlot*> held;
    for (const auto& slot : preview()->hub().heldSlots())
        held[slot->key()] = slot.get();
    for (const auto& [key, slot] : held) {
        form.push_back(headingField(key.simplified().toStdString()));
        std::map<std::string, int> places;
        for (const Facet* holder : slot->holders()) {
            const Preview::Origin origin = preview()->originOf(*holder);
            ++places[(origin.file.is_absolute() ? "" : "the shell's ") + shortened(origin.text())];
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

void ScreenEditor::addLog(Fields& form)
{
    std::deque<std::string>& log = m_designer->rehearsal().log();
    form.push_back(headingField(
        "What the screen has sent, newest first", log.empty() ? Deed() : [&log] { log.clear(); }));
    form.back().resetName = "Clear the log";
    if (log.empty())
        form.push_back(noteField("Nothing yet. Choose Screen > Try it, and work the screen."));
    for (const std::string& line : log)
        form.push_back(noteField(line));
}

void ScreenEditor::addAudits(Fields& form)
{
    static constexpr std::array titles{"Focus and gamepad", "Clipped text", "Small touch targets",
                                       "Outside the safe area"};
    Designer::Settings& settings = m_designer->settings;
    const auto& previews = m_designer->rehearsal().previews();
    for (std::size_t kind = 0; kind < titles.size(); ++kind) {
        std::map<std::string, int> found;
        for (const auto& one : previews) {
            for (const Audit::Finding& finding : m_designer->auditOf(*one).findings) {
                if (finding.kind == static_cast<Audit::Kind>(kind))
                    ++found[(previews.size() > 1 ? one->display().label + std::string(": ") : "") +
                            shortened(finding.text)];
            }
        }
        form.push_back(headingField(titles[kind]));
        form.push_back(flagField("Overlay", settings.overlays[kind],
                                 [&settings, kind](bool on) { settings.overlays[kind] = on; }));
        if (static_cast<Audit::Kind>(kind) == Audit::Kind::Small)
            form.push_back(numberField(
                "Least size", settings.leastTarget, {1, 200, true},
                [this, &settings](double pixels) {
                    settings.leastTarget = qRound(pixels);
                    m_designer->redraw();
                },
                "In pixels. WCAG asks for 24, and for 44 at its highest level."));
        if (found.empty())
            form.push_back(noteField("Nothing is amiss."));
        for (const auto& [text, count] : found)
            form.push_back(noteField(text + (count > 1 ? " (" + std::to_string(count) + " times)" : "")));
    }
}

} // namespace lapidary
