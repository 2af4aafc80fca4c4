#include "shell/GameChecks.h"

#include "authoring/screens/QmlQueries.h"
#include "core/Files.h"
#include "facets/Scenario.h"
#include "platform/GameLocation.h"
#include "platform/OfflineNetwork.h"
#include "shell/MediaChecks.h"
#include "shell/ScreenRoute.h"
#include "sim/rules/Rules.h"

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
    QQmlEngine engine;
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    refuseNetwork(engine);
    for (const Asset& screen : game.screens) {
        const std::string file = pathText(screen.path);
        try {
            checkNamesIn(screen, game, faults);
        } catch (const Error& error) {
            faults.add(error);
            continue;
        }
        const QUrl url = QUrl::fromLocalFile(QFileInfo(screen.path).absoluteFilePath());
        const QQmlComponent component(&engine, url);
        if (component.isLoading())
            faults.add(file, 1, "imports from the network, which games cannot");
        for (const QQmlError& error : component.errors()) {
            // A fault in another of the game's QML files is found when that file's turn comes.
            if (error.url() == url || !error.url().path().endsWith(u".qml"))
                faults.add({.file = error.url() == url ? file : error.url().toLocalFile().toStdString(),
                            .line = std::max(1, error.line()),
                            .column = std::max(0, error.column()),
                            .message = error.description().simplified().toStdString()});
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
            theme = readTheme(GameFolder(folder, &unsaved), faults);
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
