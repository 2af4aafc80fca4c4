#include "shell/GameChecks.h"

#include "authoring/screens/QmlQueries.h"
#include "core/Files.h"
#include "facets/Scenario.h"
#include "platform/GameLocation.h"
#include "shell/MediaChecks.h"
#include "shell/ScreenRoute.h"
#include "sim/rules/Rules.h"

#include "authoring/screens/QmlValues.h"
#include "shell/GameUrls.h"
#include "shell/ScreenEngine.h"
#include <QFileInfo>
#include <QQmlComponent>
#include <QQmlEngine>

namespace lapidary {
namespace {

constexpr std::size_t maxScreenMiB = 4;

template <typename LookUp>
void checkName(const Place& place, Faults& faults, LookUp lookUp)
{
    try {
        static_cast<void>(lookUp());
    } catch (const Error& error) {
        faults.add(place.file, place.line, error);
    }
}

void checkScreenNames(const Game& game, Faults& faults)
{
    const auto check = [&](const Phase::Screen& screen) {
        checkName(screen.place, faults, [&] { return findScreen(screen.name, &game); });
    };
    for (const Phase& phase : game.phases)
        std::ranges::for_each(phase.screens, check);
    for (const InputAction& action : game.actions) {
        if (action.opens)
            check(*action.opens);
    }
}

/// Throws Error if a binding gives an image the path of a file that the game lacks.
void checkPicture(const QmlQueries::Binding& binding, const Asset& screen, const Game& game)
{
    const QmlLiteral literal = QmlLiteral::of(std::string(binding.value.text));
    const QUrl given(QString::fromStdString(literal.text));
    // Any other type may hand a relative path on to a file in another folder.
    const bool isOwn = isAmong(binding.type, " Image BorderImage AnimatedImage Picture NinePatch ImageBar "
                                             "Cooldown RadialButton MapMarker QuestMarker ") &&
                       isAmong(binding.name, " source image fill track ") &&
                       !game.screens.find(std::string(binding.type));
    if (!binding.isAlone || literal.kind != QmlLiteral::Kind::Text ||
        QFileInfo(given.path()).suffix().isEmpty() ||
        !(given.scheme() == gameScheme || (isOwn && given.isRelative())))
        return;
    const QUrl url = resolveGameUrl(
        QUrl::fromLocalFile(QFileInfo(screen.path).absoluteFilePath()).resolved(given), game.folder);
    if (!QFileInfo::exists(url.toLocalFile()))
        throw Error("there is no file " + inQuotes(literal.text));
}

/// Looks up the literal names that a screen gives to the facets of variables, to `Actions.send` and to
/// `Shell.open`.
void checkNamesIn(const Asset& screen, const Game& game, Faults& faults)
{
    const std::string text = readFile(screen.path, maxScreenMiB);
    const QmlQueries qml(text);
    const auto check = [&](const QmlToken& literal, const auto& lookUp) {
        if (const std::string name = nameInLiteral(literal); !name.empty())
            checkName({pathText(screen.path), literal.line}, faults, [&] { return lookUp(name); });
    };
    for (const QmlQueries::Binding& binding : qml.bindings()) {
        checkName({pathText(screen.path), binding.value.line}, faults,
                  [&] { checkPicture(binding, screen, game); });
        if (binding.isAlone && binding.name == "name" &&
            (binding.type == "GameVariable" || binding.type == "VariableRows"))
            check(binding.value,
                  [&](const std::string& name) { return game.variables.require(name, "variable"); });
    }
    for (const QmlToken& action : qml.firstArguments("Actions", "send"))
        check(action, [&](const std::string& name) {
            return actionTypeNamed(name) ? 0 : game.actions.require(name, "action");
        });
    for (const QmlToken& opened : qml.firstArguments("Shell", "open"))
        check(opened, [&](const std::string& name) { return findScreen(name, &game); });
}

void checkScreens(const Game& game, Faults& faults)
{
    FacetHub hub;
    ThemeSource theme;
    ScreenEngine engine(hub, theme, {}, game.folder, {});
    for (const Asset& screen : game.screens) {
        const std::string file = pathText(screen.path);
        try {
            checkNamesIn(screen, game, faults);
        } catch (const Error& error) {
            faults.add(error);
            continue;
        }
        const QUrl url = QUrl::fromLocalFile(QFileInfo(screen.path).absoluteFilePath());
        const QQmlComponent component(&engine.qml(), url);
        if (component.isLoading())
            faults.add(file, 1, "imports from the network, which games cannot");
        for (const QQmlError& error : component.errors()) {
            // A fault in another of the game's QML files is found when that file's turn comes.
            Diagnostic fault = engine.describe(error);
            const bool isOwn = fault.file == url.toLocalFile().toStdString();
            fault.file = isOwn ? file : fault.file;
            if (isOwn || !fault.file.ends_with(".qml"))
                faults.add(fault);
        }
    }
}

void checkScenarios(const Game& game, Faults& faults)
{
    for (const Asset& scenario : scenariosOf(game, faults)) {
        try {
            const std::string file = pathText(scenario.path);
            static_cast<void>(Scenario(parseJson(readFile(scenario.path, maxJsonMiB), file), file, game));
        } catch (const Error& error) {
            faults.add(error);
        }
    }
}

std::pair<CheckedGame, DiagnosticList> load(const std::filesystem::path& folder, bool thoroughly,
                                            const UnsavedFiles& unsaved,
                                            LevelLoading loading = LevelLoading::AtOnce)
{
    ThemeTokens theme;
    auto [read, lines] = readGameLeniently(
        folder,
        [&](const Game& game, Faults& faults) {
            (thoroughly ? lintRules : checkRules)(game, faults);
            theme = readTheme(folder, unsaved, faults);
            checkScreenNames(game, faults);
            if (!thoroughly)
                return;
            checkScreens(game, faults);
            checkScenarios(game, faults);
            checkMedia(game, faults);
            for (const Diagnostic& warning : game.warnings)
                faults.add(warning);
        },
        unsaved, loading);
    return {CheckedGame{std::move(read), theme}, std::move(lines)};
}

CheckedGame loadWhole(const std::filesystem::path& folder, bool thoroughly, LevelLoading loading)
{
    auto [checked, faults] = load(folder, thoroughly, {}, loading);
    if (!faults.empty())
        throw Error(faults);
    return std::move(checked);
}

} // namespace

CheckedGame openGame(const std::filesystem::path& folder, LevelLoading loading)
{
    return loadWhole(folder, false, loading);
}

std::pair<CheckedGame, DiagnosticList> openGameLeniently(const std::filesystem::path& folder,
                                                         const UnsavedFiles& unsaved)
{
    return load(folder, false, unsaved);
}

CheckedGame checkGame(const std::filesystem::path& folder)
{
    return loadWhole(folder, true, LevelLoading::AtOnce);
}

} // namespace lapidary
