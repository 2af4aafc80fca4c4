#include "designer/ScreenEditor.h"

#include "authoring/Forms.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "designer/Completion.h"
#include "designer/Designer.h"
#include "designer/ScreenTemplates.h"

#include <QScopeGuard>

namespace lapidary {
namespace {

constexpr auto sideBySide = "Side by side";
constexpr auto noScenario = "A new world";
constexpr auto pseudoLanguage = "Stretched";

const std::vector<std::string>& pageTitles()
{
    static const std::vector<std::string> titles{"Properties", "Mock facets", "Subscribers", "Log", "Audits"};
    return titles;
}

/// Where an entry has gone, unless it lay in the one stretch that has changed.
std::optional<std::size_t> placeAmong(const std::vector<std::string>& now,
                                      const std::vector<std::string>& before, std::size_t place)
{
    const auto head = std::ranges::mismatch(before, now).in1 - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend() - head, now.rbegin(), now.rend() - head).first -
        before.rbegin();
    if (std::cmp_less(place, head))
        return place;
    return std::cmp_less_equal(before.size() - place, tail)
               ? std::optional(place + now.size() - before.size())
               : std::nullopt;
}

} // namespace

ScreenEditor::ScreenEditor(Workshop& workshop, const std::filesystem::path& path, Revision revision,
                           Designer& designer)
    : TextEditor(workshop, path, std::move(revision)), m_designer(&designer),
      m_screen(screensShowing(nameInGame(), game()).front())
{
    if (m_screen == "Gallery")
        designer.settings.tries = true;
    m_typing = true;
    ScreenEditor::follow();
    m_typing = false;
}

ScreenEditor::~ScreenEditor()
{
    m_designer->forget(*this);
}

void ScreenEditor::follow()
{
    try {
        m_qml.emplace(text(), pathText(path()));
        std::vector<std::string> names;
        for (const QmlOutline::Object& object : m_qml->objects())
            names.push_back(object.type + ' ' + object.valueOf("id"));
        m_chosen = m_chosen ? placeAmong(names, m_names, *m_chosen) : std::nullopt;
        m_names = std::move(names);
    } catch (const Error&) {
        // Qt tells what is wrong with it, in the preview.
        m_qml.reset();
    }
    m_hovered.reset();
    m_designer->update(m_typing);
}

void ScreenEditor::type(const std::string& text)
{
    m_typing = true;
    const auto done = qScopeGuard([this] { m_typing = false; });
    TextEditor::type(text);
}

std::vector<std::pair<std::string, std::string>> ScreenEditor::complete(const std::string& before)
{
    return completeQml(before, text(), game());
}

void ScreenEditor::change(const std::string& name, const std::function<void(QmlText&)>& edit)
{
    QmlText qml(text(), relativeText(path(), workshop().folder));
    edit(qml);
    if (qml.text().find("Theme.") != std::string::npos && qml.text() != text())
        qml.import("Lapidary.Theme");
    setText(name, qml.text());
}

void ScreenEditor::changeProperties(const std::string& name, const std::vector<PropertyEdit>& edits,
                                    const std::function<void(QmlText&)>& besides)
{
    std::vector<std::string> lost;
    for (const PropertyEdit& edit : edits) {
        if (const QmlOutline::Binding* binding = (*m_qml)[*m_chosen].find(edit.name);
            binding && isHandWritten(*binding))
            lost.push_back(edit.name + ": " + std::string(cutText(binding->value, 200)));
    }
    const Deed apply = [this, name, edits, besides, object = *m_chosen, asked = revision()] {
        if (revision() != asked)
            return workshop().tell("The text has changed meanwhile, so nothing was replaced.");
        change(name, [&](QmlText& qml) {
            for (const PropertyEdit& edit : edits)
                edit.value.empty() ? qml.unset(object, edit.name) : qml.set(object, edit.name, edit.value);
            if (besides)
                besides(qml);
        });
    };
    if (lost.empty())
        return apply();
    workshop().ask({"Replace what is written there?",
                    "This would be lost:\n\n" + joined(lost, "\n"),
                    {{"Replace", apply}}});
}

void ScreenEditor::choose(std::optional<std::size_t> object)
{
    m_chosen = object;
    m_liveEdition = {};
    m_bound = {};
    if (object)
        workshop().showLine((*m_qml)[*object].line);
}

void ScreenEditor::addCommands(Panels& panels)
{
    Designer::Settings& settings = m_designer->settings;
    const bool isLive = m_designer->rehearsal().backstage().isLive();
    const bool audits = std::ranges::count(settings.overlays, true) > 0;
    const bool hasChild = m_qml && m_chosen > 0;
    const Deed remove = [this] {
        const std::size_t object = *m_chosen;
        change("Remove " + (*m_qml)[object].bareType(), [&](QmlText& qml) { qml.remove(object); });
        m_chosen.reset();
    };
    const Deed contrast = [this, &settings] {
        settings.viewing.highContrast = !settings.viewing.highContrast;
        m_designer->update();
    };
    const Deed audit = [&settings, audits] {
        settings.overlays.fill(!audits);
        settings.page = audits ? settings.page : Designer::Page::Audits;
    };
    const Deed fit = [this, &settings] {
        settings.zoom = 1;
        settings.pan = {};
        m_designer->redraw();
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"Edit", "Remove the chosen item", "Del", "remove", remove, hasChild, {}, true},
         {"Edit", "Choose what it lies in", "Esc", "", [this] { choose((*m_qml)[*m_chosen].parent); },
          hasChild},
         {"Screen", "Lay out", "Alt+V V", "pointer", [&settings] { settings.tries = false; }, true,
          !settings.tries, true},
         {"Screen", "Try it", "Alt+T T", "hand", [&settings] { settings.tries = true; }, true,
          settings.tries},
         {"Screen", "Live game", "Alt+L L", "world", [this, isLive] { m_designer->setLive(!isLive); }, true,
          isLive, true},
         {"Screen", "High contrast", "", "contrast", contrast, true, settings.viewing.highContrast},
         {"Screen", "Audit overlays", "Alt+A A", "eye", audit, true, audits},
         {"Screen", "Fit in the canvas", "Ctrl+0", "", fit}});
    for (std::size_t page = 0; page < pageTitles().size(); ++page) {
        const auto which = static_cast<Designer::Page>(page);
        panels.commands.push_back({"Screen", pageTitles()[page], "Alt+" + std::to_string(page + 1), "",
                                   [&settings, which] { settings.page = which; }, true,
                                   settings.page == which, page == 0});
    }
    for (const auto& [key, way] :
         {std::pair("Left", Vec2(-1, 0)), {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}})
        panels.commands.push_back({"Edit", "Nudge " + lowerCase(key), key, "",
                                   [this, by = way] { nudge(by); }, hasChild && itemOf(m_chosen)});
}

void ScreenEditor::addOptions(Panels& panels)
{
    Viewing& viewing = m_designer->settings.viewing;
    std::vector<std::string> labels;
    std::ranges::transform(displays, std::back_inserter(labels), &Display::label);
    labels.emplace_back(sideBySide);
    const SetText setDisplay = [this, &viewing](const std::string& label) {
        const auto* found = std::ranges::find(displays, label, &Display::label);
        viewing.display =
            found == displays.end() ? std::nullopt : std::optional<std::size_t>(found - displays.begin());
        m_designer->update();
    };

    Faults ignored;
    std::vector scenarios = listOf(scenariosOf(game(), ignored).names());
    scenarios.insert(scenarios.begin(), noScenario);
    const std::string& scenario = m_designer->mocks().name();

    std::map<std::string, QString> codes{{pseudoLanguage, Translator::stretched}};
    for (const Languages::Values& language : m_designer->rehearsal().backstage().languages()) {
        if (!language.key.isEmpty())
            codes[language.label.toStdString()] = language.key;
    }
    std::vector<std::string> languages;
    std::string language;
    for (const auto& [label, code] : codes) {
        languages.push_back(label);
        language = code == viewing.language ? label : language;
    }
    const SetText setLanguage = [this, &viewing, codes](const std::string& label) {
        viewing.language = codes.at(label);
        m_designer->update();
    };

    FormField input = enumField("Input", viewing.input, {"Keyboard", "Gamepad", "Touch"});
    input.set = [this, set = input.set](const std::string& name) {
        set(name);
        m_designer->update();
    };
    panels.options = {
        choiceField("Display", labels[viewing.display.value_or(displays.size())], labels, setDisplay),
        choiceField(
            "Scenario", scenario.empty() ? noScenario : scenario, scenarios,
            [this](const std::string& name) { m_designer->chooseScenario(name == noScenario ? "" : name); }),
        input, choiceField("Language", language, languages, setLanguage),
        numberField("UI scale", viewing.uiScale, {0.75, 1.5}, [this, &viewing](double scale) {
            viewing.uiScale = scale;
            m_designer->update();
        })};
    if (nameInGame().find('/') != std::string::npos)
        panels.options.push_back(choiceField("Shown in", m_screen, screensShowing(nameInGame(), game()),
                                             [this](const std::string& name) {
                                                 m_screen = name;
                                                 m_designer->update();
                                             }));
}

void ScreenEditor::addOutline(Panels& panels)
{
    panels.entitiesTitle = "Outline";
    for (std::size_t index = 0; m_qml && index < m_qml->objects().size(); ++index) {
        const QmlOutline::Object& object = (*m_qml)[index];
        const Deed pick = [this, index] {
            choose(index);
            m_designer->settings.page = Designer::Page::Properties;
        };
        panels.entities.push_back({object.bareType(),
                                   {},
                                   pick,
                                   m_chosen == index,
                                   object.parent ? panels.entities[*object.parent].depth + 1 : 0,
                                   object.find("id") ? object.valueOf("id") : object.holder});
    }
}

void ScreenEditor::addPalette(Panels& panels)
{
    panels.palette.title = "Widgets";
    panels.palette.showsNames = true;
    for (const Widget& widget : widgets())
        panels.palette.swatches.push_back({std::string("icon:") + widget.icon, widget.title});
    panels.palette.pick = [this](int, int) { workshop().tell("Drag it into the preview."); };
    panels.palette.drop = [this](int index, const Vec2& at) {
        insert(widgets()[static_cast<std::size_t>(index)], at);
    };
}

void ScreenEditor::describe(Panels& panels)
{
    m_designer->serve(*this, workshop());
    Designer::Settings& settings = m_designer->settings;
    Rehearsal& rehearsal = m_designer->rehearsal();
    addCommands(panels);
    addOptions(panels);
    addOutline(panels);
    panels.hint =
        settings.tries
            ? "The mouse and the keys work the screen, and a live game. The right button turns the view."
            : "Drag widgets in, and items by their middle or their handles. The wheel zooms.";
    panels.faults = m_designer->faults();
    panels.banner = shortened(textOf(panels.faults.empty() ? rehearsal.dataFaults() : panels.faults));
    if (!preview())
        return;
    if (rehearsal.screenFaults().empty())
        std::ranges::copy(preview()->warnings(), std::back_inserter(panels.faults));

    Fields& form = panels.inspector = {enumField("Show", settings.page, pageTitles())};
    switch (settings.page) {
    case Designer::Page::Properties:
        addPalette(panels);
        return addProperties(form);
    case Designer::Page::Mocks:
        return m_designer->mocks().describe(form, rehearsal, workshop(),
                                            [designer = m_designer] { designer->update(); });
    case Designer::Page::Subscribers:
        return addSubscribers(form);
    case Designer::Page::Log:
        return addLog(form);
    case Designer::Page::Audits:
        return addAudits(form);
    }
}

CanvasView ScreenEditor::view(double /*seconds*/)
{
    if (!preview() || !m_designer->rehearsal().backstage().isLive())
        return {};
    Backstage& backstage = m_designer->rehearsal().backstage();
    const std::shared_ptr snapshot = backstage.snapshot();
    CanvasView view{.snapshot = snapshot,
                    .pose = {snapshot->player.eye, backstage.player().yaw(), backstage.player().pitch()},
                    .fieldOfView = UserSettings::Values().fieldOfView * 1.0,
                    .animated = true,
                    .ground = snapshot->source.get()};
    if (const MapLevel* level = snapshot->source->map()) {
        view.map = level->map();
        view.camera = level->cameraOver(snapshot->player.position, size(), 1, false);
    }
    return view;
}

} // namespace lapidary
