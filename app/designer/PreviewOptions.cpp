#include "designer/PreviewOptions.h"

#include "authoring/document/Forms.h"
#include "core/Files.h"
#include "platform/GameLocation.h"
#include <QDir>

namespace lapidary {
namespace {

constexpr auto sideBySide = "Side by side";
constexpr auto noScenario = "A new world";
constexpr auto pseudoLanguage = "Stretched";

} // namespace

void addPreviewOptions(Designer& designer, const Game& game, Panels& panels)
{
    ViewOptions& viewOptions = designer.settings.viewOptions;
    std::vector<std::string> labels;
    std::ranges::transform(displays, std::back_inserter(labels), &Display::label);
    labels.emplace_back(sideBySide);
    const SetText setDisplay = [&designer, &viewOptions](const std::string& label) {
        const auto* found = std::ranges::find(displays, label, &Display::label);
        viewOptions.display =
            found == displays.end() ? std::nullopt : std::optional<std::size_t>(found - displays.begin());
        designer.update();
    };

    Faults ignored;
    std::vector scenarios = listOf(scenariosOf(game, ignored).names());
    scenarios.insert(scenarios.begin(), noScenario);
    const std::string& scenario = designer.mocks().name();

    std::map<std::string, QString> codes{{pseudoLanguage, Translator::stretched}};
    for (const Languages::Values& language : designer.previewSet().session().languages()) {
        if (!language.key.isEmpty())
            codes[language.label.toStdString()] = language.key;
    }
    std::vector<std::string> languages;
    std::string language;
    for (const auto& [label, code] : codes) {
        languages.push_back(label);
        language = code == viewOptions.language ? label : language;
    }
    const SetText setLanguage = [&designer, &viewOptions, codes](const std::string& label) {
        viewOptions.language = codes.at(label);
        designer.update();
    };

    FormField input = enumField("Input", viewOptions.input, {"Keyboard", "Gamepad", "Touch"});
    input.set = [&designer, set = input.set](const std::string& name) {
        set(name);
        designer.update();
    };
    panels.options = {
        choiceField("Display", labels[viewOptions.display.value_or(displays.size())], labels, setDisplay),
        choiceField("Scenario", scenario.empty() ? noScenario : scenario, scenarios,
                    [&designer](const std::string& name) {
                        designer.chooseScenario(name == noScenario ? "" : name);
                    }),
        input, choiceField("Language", language, languages, setLanguage),
        numberField("UI scale", viewOptions.uiScale, {0.75, 1.5}, [&designer, &viewOptions](double scale) {
            viewOptions.uiScale = scale;
            designer.update();
        })};
}

void addReplayFields(Designer& designer, Fields& form)
{
    PreviewSession& session = designer.previewSet().session();
    const SetText open = [&designer, &session](const std::string& path) {
        session.setReplay(pathFromText(path));
        designer.settings.showsWorld = designer.settings.showsWorld || !path.empty();
        designer.update();
    };
    const std::filesystem::path folder = userFolderOf(session.game()->id) / "replays";
    std::vector<std::string> saved;
    for (const QString& name :
         QDir(fromPath(folder)).entryList({QStringLiteral("*.replay")}, QDir::Files, QDir::Time))
        saved.push_back(name.toStdString());
    form.push_back(headingField("From a replay"));
    if (!saved.empty())
        form.push_back(choiceField(
            "Saved", pathText(session.replay().filename()), saved,
            [open, folder](const std::string& name) { open(pathText(folder / pathFromText(name))); },
            "Those that the tools of F12 have saved."));
    form.push_back({FormField::Kind::OpenFile,
                    "File",
                    pathText(session.replay()),
                    open,
                    "A recording of this game. The facets then show any moment of it.",
                    {"Replays (*.replay)", "All files (*)"}});
    StillWorld* still = session.still();
    if (session.replay().empty() || !still)
        return;
    form.back().reset = [open] { open({}); };
    const auto seek = [&session](double seconds) {
        if (session.still())
            session.still()->seek(seconds);
    };
    form.push_back({FormField::Kind::Slider, "Moment",
                    plainNumber(still->seconds() / std::max(still->length(), secondsPerTick)),
                    [seek, length = still->length()](const std::string& share) {
                        seek(QString::fromStdString(share).toDouble() * length);
                    }});
    form.push_back(numberField("Second of " + plainNumber(std::round(still->length())),
                               std::round(100 * still->seconds()) / 100, {0, still->length()}, seek));
    if (const std::string divergence = still->divergence(); !divergence.empty())
        form.push_back(noteField("The game has changed since, so the replay " + divergence + '.'));
}

void addPreviewCommands(Designer& designer, Panels& panels)
{
    Designer::Settings& settings = designer.settings;
    const bool isLive = designer.previewSet().session().isLive();
    const bool audits = std::ranges::count(settings.overlays, true) > 0;
    const Callback world = [&designer, &settings] {
        settings.showsWorld = !settings.showsWorld;
        designer.redraw();
    };
    const Callback contrast = [&designer, &settings] {
        settings.viewOptions.highContrast = !settings.viewOptions.highContrast;
        designer.update();
    };
    const Callback audit = [&settings, audits] {
        settings.overlays.fill(!audits);
        settings.page = audits ? settings.page : Designer::Page::Audits;
    };
    const Callback fit = [&designer, &settings] {
        settings.zoom = 1;
        settings.pan = {};
        designer.redraw();
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"screen.overLevel", "Screen", "Over the level", "Alt+B B", "level", world, true,
          settings.showsWorld, true},
         {"screen.liveGame", "Screen", "Live game", "Alt+L L", "world",
          [&designer, isLive] { designer.setLive(!isLive); }, true, isLive},
         {"screen.highContrast", "Screen", "High contrast", "", "contrast", contrast, true,
          settings.viewOptions.highContrast},
         {"screen.auditOverlays", "Screen", "Audit overlays", "Alt+A A", "eye", audit, true, audits},
         {"screen.fit", "Screen", "Fit in the canvas", "Ctrl+0", "", fit}});
}

} // namespace lapidary
