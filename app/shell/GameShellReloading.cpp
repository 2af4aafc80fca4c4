#include "authoring/FileChanges.h"
#include "core/Files.h"
#include "facets/Scenario.h"
#include "shell/OpenGame.h"
#include "storage/CarryOver.h"

#include <QCoreApplication>

#include <iostream>

namespace lapidary {

bool GameShell::followFiles(const GameWatcher::Changes& changes)
{
    if (m_loading.valid())
        return false;
    try {
        for (const std::filesystem::path& file : changes.files) {
            m_options.unsaved.erase(file);
            if (std::ranges::count(m_game->game->sounds, file, &Asset::path) > 0)
                m_audio.forgetSounds();
        }
        m_picturesDue = m_picturesDue || changes.pictures;
        m_dataDue = m_dataDue || (changes.data &&
                                  !std::ranges::all_of(changes.files, [](const std::filesystem::path& file) {
                                      return lowerCase(pathText(file.extension())) == ".lua";
                                  }));
        if (changes.data || !m_dataFaults.empty())
            m_dataFaults = reloadData();
        const std::string faults = m_dataFaults + '\n' + renewScreens();
        const QString shown = QString::fromStdString(faults).trimmed();
        if (!shown.isEmpty())
            std::cerr << shown.toStdString() << '\n';
        m_window.showFault(
            QString(shown).remove(fromPath(std::filesystem::absolute(m_game->game->folder) / "")));
        showTools();
        window().update();
    } catch (...) {
        fail(std::current_exception());
    }
    return true;
}

std::string GameShell::renewScreens()
{
    const Game& open = *m_game->game;
    ThemeTokens tokens;
    std::shared_ptr routed = screensOf(open, m_options.unsaved);
    try {
        Faults faults;
        tokens = readTheme(GameFolder(open.folder, &m_options.unsaved), faults);
        faults.raise();
    } catch (const Error& error) {
        return error.what();
    }
    ScreenRoute route = m_route;
    route.changeGame(*routed);
    route.forgive();
    std::unique_ptr engine = m_window.newEngine(m_options.unsaved);
    if (std::string faults = engine->compile(route.sources()); !faults.empty())
        return faults;

    const auto exchangeRoutes = [&] {
        std::swap(m_route, route);
        std::swap(m_routed, routed);
        m_route.changeGame(*m_routed);
        showRoute();
        m_driver.publish();
    };
    std::unique_ptr last = m_window.dropScreens();
    if (std::exchange(m_picturesDue, false))
        window().releaseResources();
    applyTheme(tokens);
    applyWindow();
    exchangeRoutes();
    std::string faults = m_window.tryScreens(std::move(engine));
    if (!faults.empty()) {
        m_window.dropScreens();
        exchangeRoutes();
        m_window.loadScreens(std::move(last));
    }
    return faults;
}

std::string GameShell::reloadData()
{
    const std::shared_ptr before = m_game->game;
    auto [checked, faults] = openGameLeniently(before->folder, m_options.unsaved);
    if (faults.empty() && checked.game->id != before->id)
        faults = "game.json: the game's id has changed, and with it its worlds; start it again";
    if (faults.empty() && m_world && (!m_dataDue || m_options.replay)) {
        takeRules(checked.game);
        return m_dataDue ? "A replay takes new rules and screens. For other data, open it again." : "";
    }
    if (faults.empty() && m_world)
        faults = saveWorld();
    if (!faults.empty())
        return faults;

    const std::shared_ptr file = m_world ? m_world->file() : nullptr;
    const auto goOnWith = [&](const std::shared_ptr<const Game>& game) {
        dropWorld();
        const std::unique_ptr last = std::exchange(m_game, std::make_unique<OpenGame>(game));
        m_window.setModels(std::make_shared<GameModels>(game));
        loadProfile();
        if (m_options.endPlaytest)
            carryOver(*last->profile, *last->game, *m_game->profile, *game);
        if (!file)
            return showProfile();
        enterWorld(loaderOf(file, {})());
        m_reloaded = true;
        followWorld();
        m_input.player().releaseAll();
    };
    try {
        goOnWith(checked.game);
        m_dataDue = false;
    } catch (const Error& error) {
        faults = error.what();
        goOnWith(before);
    }
    applyLanguage();
    return faults;
}

void GameShell::takeRules(std::shared_ptr<const Game> game)
{
    m_world->simulation().post([files = replacementOf(*m_world->snapshot()->game, game->rules)](
                                   Playhead& playhead) { playhead.setRules(files); });
    m_tools.rules()->setSaved(game->rules);
    if (!m_dataDue)
        m_game->game = std::move(game);
}

void GameShell::capture()
{
    if (!m_world || m_options.shipped)
        return;
    const std::filesystem::path folder = pathFromText(ownFolderOf(*m_game->game));
    if (folder.empty())
        return m_toasts.add(
            QCoreApplication::translate("GameShell", "Only a game of your own can keep a scenario."), true);
    const std::filesystem::path scenarios = fileInGame(folder, "scenarios");
    std::string name;
    for (int number = 1; name.empty() || std::filesystem::exists(scenarios / (name + ".json")); ++number)
        name = "capture " + std::to_string(number);
    makeFolder(scenarios);
    writeFileAtomically(scenarios / (name + ".json"), captureScenario(m_hub, *m_world->snapshot()));
    m_toasts.add(QCoreApplication::translate("GameShell", "Saved the scenario “%1”")
                     .arg(QString::fromStdString(name)));
}

} // namespace lapidary
