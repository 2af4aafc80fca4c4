#include "shell/GameChecks.h"

#include "core/Files.h"
#include "facets/Scenario.h"
#include "platform/GameLocation.h"
#include "platform/OfflineNetwork.h"
#include "shell/ScreenRoute.h"
#include "sim/rules/Rules.h"

#include <QFileInfo>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QRegularExpression>

namespace lapidary {
namespace {

constexpr std::size_t largestScreenMiB = 4;

template <typename LookUp>
void checkName(const Place& place, Faults& faults, LookUp lookUp)
{
    try {
        static_cast<void>(lookUp());
    } catch (const Error& error) {
        faults.add(place.file, place.line, error.what());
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
    // Comments and other strings match too, so that what is in them is passed over.
    static const QRegularExpression uses(QStringLiteral(
        R"re(//[^\n]*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|\b(?:GameVariable|VariableRows)\s*\{[^{}/]*?\bname:\s*"(\w+)"\s*[;\r\n}])re"
        R"re(|\bActions\.send\("(\w+)"\s*[,)]|\bShell\.open\("(\w+)"\s*[,)])re"));
    const QString text = QString::fromStdString(readFile(screen.path, largestScreenMiB));
    for (const QRegularExpressionMatch& match : uses.globalMatch(text)) {
        const int kind = match.lastCapturedIndex();
        const std::string name = match.captured(kind).toStdString();
        const Place place{
            pathText(screen.path),
            1 + static_cast<int>(QStringView(text).first(match.capturedStart(kind)).count(u'\n'))};
        if (kind == 1)
            checkName(place, faults, [&] { return game.variables.require(name, "variable"); });
        else if (kind == 2 && !actionTypeNamed(name))
            checkName(place, faults, [&] { return game.actions.require(name, "action"); });
        else if (kind == 3)
            checkName(place, faults, [&] { return findScreen(name, &game); });
    }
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
            faults.add(error.what());
            continue;
        }
        const QUrl url = QUrl::fromLocalFile(QFileInfo(screen.path).absoluteFilePath());
        const QQmlComponent component(&engine, url);
        if (component.isLoading())
            faults.add(file, 1, "imports from the network, which games cannot");
        for (const QQmlError& error : component.errors()) {
            // A fault in another of the game's QML files is found when that file's turn comes.
            if (error.url() == url || !error.url().path().endsWith(u".qml"))
                faults.add(error.url() == url ? file : error.url().toLocalFile().toStdString(),
                           std::max(1, error.line()), error.description().simplified().toStdString());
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
            faults.add(error.what());
        }
    }
}

std::pair<CheckedGame, std::string> load(const std::filesystem::path& folder, bool thoroughly,
                                         const UnsavedFiles& unsaved)
{
    ThemeTokens theme;
    auto [read, lines] = readGameLeniently(
        folder,
        [&](const Game& game, Faults& faults) {
            checkRules(game, faults);
            theme = readTheme(GameFolder(folder, &unsaved), faults);
            checkScreenNames(game, faults);
            if (!thoroughly)
                return;
            checkScreens(game, faults);
            checkScenarios(game, faults);
            for (const std::string& warning : game.warnings)
                faults.add(warning);
        },
        unsaved);
    return {CheckedGame{std::move(read), theme}, std::move(lines)};
}

CheckedGame loadWhole(const std::filesystem::path& folder, bool thoroughly)
{
    auto [checked, faults] = load(folder, thoroughly, {});
    if (!faults.empty())
        throw Error(faults);
    return std::move(checked);
}

} // namespace

CheckedGame openGame(const std::filesystem::path& folder)
{
    return loadWhole(folder, false);
}

std::pair<CheckedGame, std::string> openGameLeniently(const std::filesystem::path& folder,
                                                      const UnsavedFiles& unsaved)
{
    return load(folder, false, unsaved);
}

CheckedGame checkGame(const std::filesystem::path& folder)
{
    return loadWhole(folder, true);
}

} // namespace lapidary
