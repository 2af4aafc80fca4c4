#include "designer/ScreenPanels.h"

#include "authoring/document/Forms.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "designer/Completion.h"
#include "designer/Designer.h"
#include "designer/ScreenProperties.h"
#include "designer/ScreenReports.h"
#include "designer/ScreenTemplates.h"
#include "designer/TryTool.h"
#include "designer/WidgetInsertion.h"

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

constexpr std::array pageIds{"properties", "mocks", "subscribers", "log", "audits"};

void addPalette(ScreenEditState& state, Panels& panels)
{
    panels.palette.title = "Widgets";
    panels.palette.showsNames = true;
    for (const Widget& widget : widgets())
        panels.palette.swatches.push_back({std::string("icon:") + widget.icon, widget.title});
    panels.palette.pick = [&state](int, int) { state.context().tell("Drag it into the preview."); };
    panels.palette.drop = [&state](int index, const Vec2& at) {
        insertWidget(state, widgets()[static_cast<std::size_t>(index)], at);
    };
}

} // namespace

void addScreenCommands(ScreenEditState& state, LayoutTool& layout, Panels& panels)
{
    Designer::Settings& settings = state.designer.settings;
    const ToolInfo& layOut = LayoutTool::info;
    const ToolInfo& tryIt = TryTool::info;
    const bool isLive = state.designer.previewSet().session().isLive();
    const bool audits = std::ranges::count(settings.overlays, true) > 0;
    const bool hasChild = state.outline && state.chosen() > 0;
    const Callback remove = [&state] {
        const std::size_t object = *state.chosen();
        state.change("Remove " + (*state.outline)[object].bareType(),
                     [&](QmlText& qml) { qml.remove(object); });
        state.selection.clear();
    };
    const Callback contrast = [&state, &settings] {
        settings.viewOptions.highContrast = !settings.viewOptions.highContrast;
        state.designer.update();
    };
    const Callback audit = [&settings, audits] {
        settings.overlays.fill(!audits);
        settings.page = audits ? settings.page : Designer::Page::Audits;
    };
    const Callback fit = [&state, &settings] {
        settings.zoom = 1;
        settings.pan = {};
        state.designer.redraw();
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"edit.delete", "Edit", "Remove the chosen item", "Del", "remove", remove, hasChild, {}, true},
         {"edit.selectParent", "Edit", "Choose what it lies in", "Esc", "",
          [&state] { state.choose((*state.outline)[*state.chosen()].parent); }, hasChild},
         {layOut.id, "Screen", layOut.title, layOut.shortcut, layOut.icon,
          [&settings] { settings.tries = false; }, true, !settings.tries, true},
         {tryIt.id, "Screen", tryIt.title, tryIt.shortcut, tryIt.icon, [&settings] { settings.tries = true; },
          true, settings.tries},
         {"screen.liveGame", "Screen", "Live game", "Alt+L L", "world",
          [&state, isLive] { state.designer.setLive(!isLive); }, true, isLive, true},
         {"screen.highContrast", "Screen", "High contrast", "", "contrast", contrast, true,
          settings.viewOptions.highContrast},
         {"screen.auditOverlays", "Screen", "Audit overlays", "Alt+A A", "eye", audit, true, audits},
         {"screen.fit", "Screen", "Fit in the canvas", "Ctrl+0", "", fit}});
    for (std::size_t page = 0; page < pageTitles().size(); ++page) {
        const auto which = static_cast<Designer::Page>(page);
        panels.commands.push_back({std::string("screen.page.") + pageIds.at(page), "Screen",
                                   pageTitles()[page], "Alt+" + std::to_string(page + 1), "",
                                   [&settings, which] { settings.page = which; }, true,
                                   settings.page == which, page == 0});
    }
    for (const auto& [key, way] :
         {std::pair("Left", Vec2(-1, 0)), {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}})
        panels.commands.push_back({std::string("edit.nudge") + key, "Edit", "Nudge " + lowerCase(key), key,
                                   "", [&layout, by = way] { layout.nudge(by); },
                                   hasChild && state.itemOf(state.chosen())});
}

void addScreenOptions(ScreenEditState& state, std::string& screen, Panels& panels)
{
    ViewOptions& viewOptions = state.designer.settings.viewOptions;
    std::vector<std::string> labels;
    std::ranges::transform(displays, std::back_inserter(labels), &Display::label);
    labels.emplace_back(sideBySide);
    const SetText setDisplay = [&state, &viewOptions](const std::string& label) {
        const auto* found = std::ranges::find(displays, label, &Display::label);
        viewOptions.display =
            found == displays.end() ? std::nullopt : std::optional<std::size_t>(found - displays.begin());
        state.designer.update();
    };

    Faults ignored;
    std::vector scenarios = listOf(scenariosOf(state.game(), ignored).names());
    scenarios.insert(scenarios.begin(), noScenario);
    const std::string& scenario = state.designer.mocks().name();

    std::map<std::string, QString> codes{{pseudoLanguage, Translator::stretched}};
    for (const Languages::Values& language : state.designer.previewSet().session().languages()) {
        if (!language.key.isEmpty())
            codes[language.label.toStdString()] = language.key;
    }
    std::vector<std::string> languages;
    std::string language;
    for (const auto& [label, code] : codes) {
        languages.push_back(label);
        language = code == viewOptions.language ? label : language;
    }
    const SetText setLanguage = [&state, &viewOptions, codes](const std::string& label) {
        viewOptions.language = codes.at(label);
        state.designer.update();
    };

    FormField input = enumField("Input", viewOptions.input, {"Keyboard", "Gamepad", "Touch"});
    input.set = [&state, set = input.set](const std::string& name) {
        set(name);
        state.designer.update();
    };
    panels.options = {
        choiceField("Display", labels[viewOptions.display.value_or(displays.size())], labels, setDisplay),
        choiceField("Scenario", scenario.empty() ? noScenario : scenario, scenarios,
                    [&state](const std::string& name) {
                        state.designer.chooseScenario(name == noScenario ? "" : name);
                    }),
        input, choiceField("Language", language, languages, setLanguage),
        numberField("UI scale", viewOptions.uiScale, {0.75, 1.5}, [&state, &viewOptions](double scale) {
            viewOptions.uiScale = scale;
            state.designer.update();
        })};
    if (state.editor.nameInGame().find('/') != std::string::npos)
        panels.options.push_back(choiceField("Shown in", screen,
                                             screensShowing(state.editor.nameInGame(), state.game()),
                                             [&state, &screen](const std::string& name) {
                                                 screen = name;
                                                 state.designer.update();
                                             }));
}

void addOutline(ScreenEditState& state, Panels& panels)
{
    panels.entitiesTitle = "Outline";
    for (std::size_t index = 0; state.outline && index < state.outline->objects().size(); ++index) {
        const QmlOutline::Object& object = (*state.outline)[index];
        const Callback pick = [&state, index] {
            state.choose(index);
            state.designer.settings.page = Designer::Page::Properties;
        };
        panels.entities.push_back({object.bareType(),
                                   {},
                                   pick,
                                   state.chosen() == index,
                                   object.parent ? panels.entities[*object.parent].depth + 1 : 0,
                                   object.find("id") ? object.valueOf("id") : object.holder});
    }
}

void addInspectorPage(ScreenEditState& state, Panels& panels)
{
    Designer::Settings& settings = state.designer.settings;
    PreviewSet& previewSet = state.designer.previewSet();
    Fields& form = panels.inspector = {enumField("Show", settings.page, pageTitles())};
    switch (settings.page) {
    case Designer::Page::Properties:
        addPalette(state, panels);
        return addProperties(state, form);
    case Designer::Page::Mocks:
        return state.designer.mocks().describe(form, previewSet, state.context(),
                                               [&state] { state.designer.update(); });
    case Designer::Page::Subscribers:
        return addSubscribers(state, form);
    case Designer::Page::Log:
        return addLog(state, form);
    case Designer::Page::Audits:
        return addAudits(state, form);
    }
}

} // namespace lapidary
