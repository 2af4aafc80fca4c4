#include "shell/GameSession.h"

#include "content/achievements/Achievements.h"
#include "core/Files.h"
#include "platform/GameLocation.h"
#include "shell/Listings.h"
#include "storage/CarryOver.h"

#include <QCoreApplication>

#include <iostream>

namespace lapidary {

GameSession::OpenGame::OpenGame(std::shared_ptr<const Game> loaded)
    : game(std::move(loaded)), store(userFolderOf(game->id) / WorldStore::folderName)
{
}

GameSession::GameSession(ShellContext& shell, ShellSettings& settings)
    : m_shell(shell), m_settings(settings), m_fromLauncher(!shell.options.game)
{
}

GameSession::OpenGame& GameSession::open()
{
    if (!m_game)
        throw Error("no game is open");
    return *m_game;
}

void GameSession::setGame(const std::shared_ptr<const Game>& game)
{
    m_game = game ? std::make_unique<OpenGame>(game) : nullptr;
    if (!m_game)
        return;
    loadProfile();
    showWarnings();
}

void GameSession::loadFirstWorld()
{
    const ShellOptions& options = m_shell.options;
    m_unsaved = options.worldFile.empty();
    m_loading = std::async(std::launch::async, loaderOf(std::make_shared<WorldFile>(options.worldFile),
                                                        options.start.value_or(StartOptions())));
}

std::function<LoadedWorld()> GameSession::loaderOf(std::shared_ptr<WorldFile> file, StartOptions start)
{
    start.viewRadius = std::min(m_settings.radii().whole, m_settings.radii().detail);
    if (m_shell.options.replay) {
        return [file = std::move(file), start, &shell = m_shell] {
            return LoadedWorld{
                file, OpenWorld(*file, std::move(*shell.options.replay), start.viewRadius, shell.workers)};
        };
    }
    return [file = std::move(file), start, game = &open(), &workers = m_shell.workers]() mutable {
        const bool hasCheckpoint = file->summary().hasCheckpoint;
        OpenWorld world(*file, game->profile.get(), game->game, start, workers);
        return LoadedWorld{std::move(file), std::move(world), hasCheckpoint};
    };
}

bool GameSession::hasLoaded() const
{
    return m_loading.valid() && m_loading.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

bool GameSession::awaitsWorld() const
{
    return m_loading.valid() || (m_world && !m_world->isPlayable() && !m_paused && !m_reloaded);
}

void GameSession::loadProfile()
{
    std::vector<std::string> notices;
    try {
        m_game->profile = m_shell.options.endPlaytest
                              ? std::make_unique<Profile>(std::filesystem::path(), m_game->game,
                                                          AchievementProgress::Bar::Playtest)
                              : std::make_unique<Profile>(profileFileOf(m_game->game->id), m_game->game);
        m_game->profile->load(notices);
    } catch (const Error& error) {
        // A profile that cannot be read must not be written over.
        notices.emplace_back(error.what());
        m_game->profile = std::make_unique<Profile>(std::filesystem::path(), m_game->game,
                                                    AchievementProgress::Bar::Profile);
    }
    for (const std::string& notice : notices)
        m_shell.warn(notice, userFolderOf(m_game->game->id));
}

void GameSession::showWarnings()
{
    for (const Diagnostic& warning : m_game->game->warnings)
        m_shell.show(warning.text());
}

void GameSession::showProfile()
{
    if (!m_game)
        return m_shell.driver.showGame(nullptr, {});
    m_shell.driver.showGame(m_game->game, m_game->profile->values(), {},
                            std::make_shared<AchievementProgress>(m_game->profile->achievementProgress()));
}

void GameSession::showLists()
{
    if (!m_game) {
        m_shell.driver.setRows<GameList>(listGames(m_settings.recentGames(), m_settings.language()));
        std::vector<TemplateList::Values> templates;
        for (const GameList::Values& row : listGames({}, m_settings.language(), true))
            templates.push_back({row.key, row.name, row.description, row.cover, row.bundled});
        // Those with a cover come first.
        std::ranges::stable_sort(templates, {},
                                 [](const TemplateList::Values& row) { return row.cover.isEmpty(); });
        m_shell.driver.setRows<TemplateList>(std::move(templates));
    } else if (!m_world && !m_loading.valid()) {
        const std::vector worlds = listWorlds(m_game->store, *m_game->game);
        const auto latest = std::ranges::find(worlds, QString(), &WorldList::Values::problem);
        m_game->lastWorld = latest == worlds.end() ? QString() : latest->key;
        m_shell.driver.setRows<WorldList>(worlds);
    }
    showGameInfo();
}

void GameSession::showGameInfo()
{
    if (!m_game)
        return m_shell.driver.forget(GameInfo::staticMetaObject);
    const Game& shown = *m_game->game;
    m_shell.window.window().setTitle(
        m_shell.options.endPlaytest ? QCoreApplication::translate("GameShell", "%1: playtest (F5 returns)")
                                          .arg(translated(shown.name))
                                    : translated(shown.name));
    m_shell.driver.set<GameInfo>(
        {translated(shown.name), translated(shown.description), coverOf(shown), shown.firstLevel.has_value(),
         m_fromLauncher, m_game->lastWorld, m_world && m_unsaved, m_hasCheckpoint,
         QString::fromStdString(m_saveProblem), !m_shell.options.shipped, !listBackups({}, shown).empty(),
         shown.firstLevel && std::ranges::all_of(shown.levels, &LevelEntry::isMap)});
}

void GameSession::beginLoading(const std::filesystem::path& path, const std::string& name, std::uint64_t seed)
{
    if (m_world || m_loading.valid())
        return;
    // What kept the profile from being read may have passed, or begun, since the title screen opened.
    loadProfile();
    auto file = std::make_shared<WorldFile>(path);
    if (!name.empty())
        file->setName(name);
    m_unsaved = false;
    m_loading = std::async(std::launch::async,
                           loaderOf(std::move(file), {.seed = seed, .timeline = open().game->opening}));
}

void GameSession::enterWorld(LoadedWorld loaded)
{
    for (const std::string& notice : loaded.world.notices)
        m_shell.warn(notice, userFolderOf(m_game->game->id));
    loaded.recorder = nextRecorder();
    // The tools can save a replay of any world.
    if (loaded.recorder ||
        (m_shell.options.interactive && !m_shell.options.shipped && !m_shell.options.endPlaytest))
        noteRecordedFolder(userFolderOf(m_game->game->id), ownFolderOf(*m_game->game));
    const std::shared_ptr script = loaded.world.script;
    m_world = std::make_unique<WorldSession>(std::move(loaded), m_shell.workers, m_settings.radii(),
                                             m_settings.quality(),
                                             [this](WorldScene* scene) { m_shell.window.showScene(scene); });
    m_shell.window.setModels(m_world->models());
    m_shell.tools.attach(&m_world->simulation(),
                         {userFolderOf(m_game->game->id), ownFolderOf(*m_game->game)});
    if (script && !script->note.empty()) {
        m_shell.tools.tell(script->note, true);
        m_shell.tools.setTab(Tools::ConsoleTab);
    }
    m_shell.tools.rules()->setSaved(m_game->game->rules);
    showGameInfo();
    m_shell.window.window().update();
}

void GameSession::followWorld(bool mayRest)
{
    m_world->setRadii(m_settings.radii());
    m_world->setQuality(m_settings.quality());
    if (m_world->recorder())
        noteRecordingProblem(m_world->recorder()->failure());
    for (const Action& grant : m_world->saver().takeGrants())
        m_world->simulation().send(grant);
    m_world->update(m_shell.input.player(), m_settings.values(),
                    (m_shell.window.stage().size() * m_shell.window.window().devicePixelRatio()).toSize(),
                    mayRest);
    m_reloaded = m_reloaded && !m_world->isPlayable();
    const bool looks = cameraIn(*m_world->snapshot()).shot.steering.looks();
    m_shell.input.setLooking(looks);
    m_shell.input.follow(m_world->rig());
    if (looks && m_shell.options.interactive && !MouseLook::isPossible() &&
        !std::exchange(m_warnedOfMouse, true))
        m_shell.warn(QCoreApplication::translate("GameShell",
                                                 "The mouse cannot turn the view freely, since Wayland does "
                                                 "not let it be moved. Install Xwayland, or use a gamepad.")
                         .toStdString());
    m_world->simulation().setRunning(m_world->isPlayable() && !m_paused);

    const std::string problem = m_world->saver().failure();
    if (!problem.empty() && problem != m_saveProblem)
        m_shell.warn(QCoreApplication::translate("GameShell", "The game cannot be saved. %1")
                         .arg(QString::fromStdString(problem))
                         .toStdString());
    const bool hadCheckpoint = std::exchange(m_hasCheckpoint, m_world->hasCheckpoint());
    if (std::exchange(m_saveProblem, problem) != problem || hadCheckpoint != m_hasCheckpoint)
        showGameInfo();

    ViewState view = m_world->view();
    view.fromAbove = !looks;
    view.isPast = !m_world->isPresent();
    for (const Seats::Seat& seat : m_shell.input.seats())
        view.pointers[seat.input.player() - 1] = {
            seat.pointer.point().value_or(Vec2(0)) / m_shell.window.window().devicePixelRatio(),
            seat.pointer.isSteered() && m_shell.route.values().steering};
    view.awaitingClick = m_shell.options.interactive && looks && m_shell.route.values().steering &&
                         !m_shell.input.hasMouse() && m_shell.input.state().device == Device::Keyboard &&
                         !m_shell.tools.isOpen() && m_world->isPresent();
    m_shell.driver.showWorld(m_world->snapshot(), view);
}

void GameSession::takeThumbnail()
{
    if (!m_unsaved && !m_paused && m_world->isPlayable() && m_world->isPresent() &&
        !m_shell.tools.camera()->isActive() && m_shell.window.window().isExposed())
        m_world->saver().setThumbnail(m_shell.window.thumbnail());
}

void GameSession::pause()
{
    if (!m_world || m_paused)
        return;
    m_shell.input.setSteering(false);
    m_world->simulation().setRunning(false);
    takeThumbnail();
    m_shell.tools.setOpen(false);
    m_paused = true;
    m_world->simulation().interrupt(Phase::paused);
}

std::string GameSession::saveWorld()
{
    takeThumbnail();
    m_world->simulation().halt(Phase::title);
    return m_world->saver().flush();
}

void GameSession::dropWorld()
{
    m_shell.tools.attach(nullptr);
    if (m_world && m_world->recorder())
        noteRecordingProblem(m_world->recorder()->finish());
    m_world.reset();
}

void GameSession::closeWorld()
{
    m_shell.input.setSteering(false);
    m_shell.tools.leave();
    dropWorld();
    m_shell.input.seats().follow(nullptr);
    m_paused = m_hasCheckpoint = m_reloaded = false;
    m_saveProblem.clear();
    m_shell.options.start.reset();
    m_shell.options.replay.reset();
    showProfile();
}

void GameSession::restoreCheckpoint()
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

void GameSession::restoreBackup(const QString& world, const QString& backup)
{
    if (m_world || m_loading.valid())
        throw Error("a backup cannot be restored while a world is open");
    const std::vector backups = listBackups(world, requireGame());
    if (std::ranges::find(backups, backup, &BackupList::Values::key) == backups.end())
        throw Error(backup.toStdString(), "is not one of the backups");
    if (!world.isEmpty())
        return WorldStore::restore(toPath(world), toPath(backup));
    const std::unique_ptr lock = m_game->profile->lock();
    Backups(profileFileOf(m_game->game->id)).restore(toPath(backup), Backups::Reason::BeforeRestore);
    loadProfile();
    showProfile();
}

void GameSession::finish()
{
    if (m_world) {
        const std::string problem = saveWorld();
        closeWorld();
        if (!problem.empty())
            throw Error(problem);
    }
    if (!m_recordingProblem.empty())
        throw Error(m_recordingProblem);
    if (!m_shell.options.recording.empty() && m_recordings == 0)
        std::cerr << pathText(m_shell.options.recording)
                  << ": nothing was recorded, since no world was played\n";
}

std::unique_ptr<Recorder> GameSession::nextRecorder()
{
    std::filesystem::path path = m_shell.options.recording;
    if (path.empty())
        return nullptr;
    if (++m_recordings > 1)
        path.replace_filename(pathFromText(pathText(path.stem()) + '-' + std::to_string(m_recordings) +
                                           pathText(path.extension())));
    try {
        return std::make_unique<Recorder>(path);
    } catch (const Error& error) {
        m_shell.warn(m_recordingProblem = error.what());
        return nullptr;
    }
}

void GameSession::takeRules(std::shared_ptr<const Game> game, bool isSameData)
{
    m_world->simulation().post([files = replacementOf(*m_world->snapshot()->game, game->rules)](
                                   Playhead& playhead) { playhead.setRules(files); });
    m_shell.tools.rules()->setSaved(game->rules);
    if (isSameData)
        m_game->game = std::move(game);
}

void GameSession::noteRecordingProblem(const std::string& problem)
{
    if (!problem.empty() && std::exchange(m_recordingProblem, problem) != problem)
        m_shell.warn(problem);
}

void GameSession::reopen(const std::shared_ptr<const Game>& game, const std::shared_ptr<WorldFile>& file)
{
    dropWorld();
    const std::unique_ptr last = std::exchange(m_game, std::make_unique<OpenGame>(game));
    m_shell.window.setModels(std::make_shared<GameModels>(game));
    loadProfile();
    showWarnings();
    if (m_shell.options.endPlaytest)
        carryOver(*last->profile, *last->game, *m_game->profile, *game);
    if (!file)
        return showProfile();
    enterWorld(loaderOf(file, {})());
    m_reloaded = true;
    followWorld(false);
    m_shell.input.seats().releaseAll();
}

} // namespace lapidary
