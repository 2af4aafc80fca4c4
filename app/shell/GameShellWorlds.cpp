#include "shell/Listings.h"
#include "shell/OpenGame.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace lapidary {

GameShell::OpenGame& GameShell::game()
{
    if (!m_game)
        throw Error("no game is open");
    return *m_game;
}

void GameShell::setGame(std::optional<CheckedGame> game)
{
    constexpr qsizetype mostRecent = 12;
    m_window.dropScreens();
    m_routed = game ? screensOf(*game->game, m_options.unsaved) : nullptr;
    m_route.setGame(m_routed.get());
    m_game = game ? std::make_unique<OpenGame>(game->game) : nullptr;
    // A world brings its own.
    m_window.setModels(game && !m_options.start ? std::make_shared<GameModels>(game->game) : nullptr);
    applyTheme(game ? game->theme : ThemeTokens());
    window().setTitle(QStringLiteral("Lapidary"));
    m_watcher.reset();
    m_dataFaults.clear();
    m_dataDue = false;
    m_window.showFault({});
    if (m_game)
        loadProfile();
    if (m_game && m_options.interactive && !m_options.shipped) {
        m_watcher.emplace(m_game->game->folder,
                          [this](const GameWatcher::Changes& changes) { return followFiles(changes); });
        m_settings.recentGames.prepend(QFileInfo(m_game->game->folder).canonicalFilePath());
        m_settings.recentGames.removeDuplicates();
        m_settings.recentGames = m_settings.recentGames.mid(0, mostRecent);
        saveSettings();
    }

    const auto pinned = m_game ? m_settings.pins.find(m_game->game->id) : m_settings.pins.end();
    m_driver.set<AchievementPin>({QString::fromStdString(
        m_options.endPlaytest || pinned == m_settings.pins.end() ? m_options.pinned : pinned->second)});
    m_awards = {};
    m_driver.set<AchievementToast>({});
    showProfile();
    applyLanguage();
    if (m_options.start) {
        m_route.setScene({QStringLiteral("loading"), {}}); // no title screen flashes by
        m_loading = std::async(std::launch::async,
                               loaderOf(std::make_shared<WorldFile>(m_options.worldFile), *m_options.start));
    } else {
        showRoute();
    }
    m_driver.publish();
    m_window.loadScreens(m_window.newEngine(m_options.unsaved));
}

void GameShell::loadProfile()
{
    std::vector<std::string> notices;
    try {
        if (m_options.endPlaytest)
            m_game->profile =
                std::make_unique<Profile>(std::filesystem::path(), m_game->game, Ledger::Bar::Playtest);
        else
            m_game->profile->load(notices);
    } catch (const Error& error) {
        // A profile that cannot be read must not be written over.
        notices.emplace_back(error.what());
        m_game->profile =
            std::make_unique<Profile>(std::filesystem::path(), m_game->game, Ledger::Bar::Profile);
    }
    std::ranges::copy(m_game->game->warnings, std::back_inserter(notices));
    for (const std::string& notice : notices)
        warn(notice);
}

void GameShell::showProfile()
{
    if (!m_game)
        return m_driver.showGame(nullptr, {});
    m_driver.showGame(m_game->game, m_game->profile->values(), {},
                      std::make_shared<Ledger>(m_game->profile->ledger()));
}

void GameShell::showLists()
{
    if (!m_game) {
        m_driver.setRows<GameList>(listGames(m_settings.recentGames, m_translator.locale().language));
    } else if (!m_world && !m_loading.valid()) {
        const std::vector worlds = listWorlds(m_game->shelf, *m_game->game);
        const auto latest = std::ranges::find(worlds, QString(), &WorldList::Values::problem);
        m_game->lastWorld = latest == worlds.end() ? QString() : latest->key;
        m_driver.setRows<WorldList>(worlds);
    }
    showGameInfo();
}

std::function<LoadedWorld()> GameShell::loaderOf(std::shared_ptr<WorldFile> file, StartOptions start)
{
    start.viewRadius = std::min(radii().whole, radii().detail);
    if (m_options.replay) {
        return [file = std::move(file), start, this] {
            return LoadedWorld{file,
                               OpenWorld(*file, std::move(*m_options.replay), start.viewRadius, m_workers)};
        };
    }
    return [file = std::move(file), start, open = &game(), workers = &m_workers]() mutable {
        const bool hasCheckpoint = file->summary().hasCheckpoint;
        OpenWorld world(*file, open->profile.get(), open->game, start, *workers);
        return LoadedWorld{std::move(file), std::move(world), hasCheckpoint};
    };
}

void GameShell::beginLoading(const std::filesystem::path& path, const std::string& name, std::uint64_t seed)
{
    if (m_world || m_loading.valid())
        return;
    auto file = std::make_shared<WorldFile>(path);
    if (!name.empty())
        file->setName(name);
    m_unsaved = false;
    m_loading = std::async(std::launch::async,
                           loaderOf(std::move(file), {.seed = seed, .timeline = game().game->opening}));
}

void GameShell::enterWorld(LoadedWorld loaded)
{
    for (const std::string& notice : loaded.world.notices)
        warn(notice);
    loaded.recorder = nextRecorder();
    m_world = std::make_unique<WorldSession>(std::move(loaded), m_workers, radii(),
                                             [this](WorldScene* scene) { m_window.showScene(scene); });
    m_window.setModels(m_world->models());
    attachTools();
    showGameInfo();
    window().update();
}

void GameShell::takeThumbnail()
{
    if (!m_unsaved && !m_paused && m_world->isPlayable() && m_world->isPresent() &&
        !m_tools.camera()->isActive() && window().isExposed())
        m_world->saver().setThumbnail(m_window.thumbnail());
}

void GameShell::pause()
{
    if (!m_world || m_paused)
        return;
    m_input.setSteering(false);
    m_world->simulation().setRunning(false);
    takeThumbnail();
    m_tools.setOpen(false);
    m_paused = true;
    m_world->simulation().interrupt(Phase::paused);
}

std::string GameShell::saveWorld()
{
    takeThumbnail();
    m_world->simulation().halt(Phase::title);
    return m_world->saver().flush();
}

void GameShell::dropWorld()
{
    m_tools.attach(nullptr);
    if (const std::string problem = m_world && m_world->recorder() ? m_world->recorder()->finish() : "";
        !problem.empty() && std::exchange(m_recordingProblem, problem) != problem)
        warn(problem);
    m_world.reset();
}

void GameShell::closeWorld()
{
    m_input.setSteering(false);
    m_tools.leave();
    dropWorld();
    m_paused = m_hasCheckpoint = m_warnedOfLoss = m_reloaded = false;
    m_saveProblem.clear();
    m_options.start.reset();
    m_options.replay.reset();
    showProfile();
}

void GameShell::leaveWorld(bool evenUnsaved)
{
    if (m_options.endPlaytest)
        return m_options.endPlaytest();
    if (!m_world)
        return;
    if (const std::string problem = saveWorld(); !problem.empty() && !evenUnsaved) {
        m_paused = true;
        return showProblem(QCoreApplication::translate("GameShell", "The game cannot be saved"), problem);
    }
    closeWorld();
    showLists();
}

void GameShell::restoreCheckpoint()
{
    if (!m_world || !m_hasCheckpoint)
        return;
    // This saves the profile, and leaves nothing for later.
    if (const std::string problem = saveWorld(); !problem.empty())
        throw Error(problem);
    const std::shared_ptr file = m_world->file();
    file->restoreCheckpoint();
    closeWorld();
    m_loading = std::async(std::launch::async, loaderOf(file, {}));
}

void GameShell::edit()
{
    if (!m_game || m_options.shipped)
        return;
    m_editWish = {m_game->game->folder};
    if (m_world) {
        const Snapshot& now = *m_world->snapshot();
        m_editWish->level = now.level ? now.game->levels[*now.level].name : "";
        m_editWish->camera = m_world->camera();
    }
    quit();
    // The world could not be saved, and the game goes on.
    if (m_warnedOfLoss)
        m_editWish.reset();
}

void GameShell::quit()
{
    if (m_options.endPlaytest)
        return m_options.endPlaytest();
    const std::string problem = m_world ? saveWorld() : "";
    if (problem.empty() || std::exchange(m_warnedOfLoss, true))
        return QGuiApplication::exit();
    m_paused = true;
    showProblem(
        QCoreApplication::translate("GameShell", "The game cannot be saved"),
        problem + "\n\n" +
            QCoreApplication::translate("GameShell", "If you quit again, all since the last save is lost.")
                .toStdString());
}

void GameShell::finish()
{
    if (m_world) {
        const std::string problem = saveWorld();
        closeWorld();
        if (!problem.empty())
            throw Error(problem);
    }
    if (!m_recordingProblem.empty())
        throw Error(m_recordingProblem);
}

} // namespace lapidary
