#include "shell/HotReloader.h"

#include "content/GameFolder.h"
#include "core/Files.h"
#include "platform/GameLocation.h"

#include <iostream>

namespace lapidary {

HotReloader::HotReloader(ShellContext& shell, ShellSettings& settings, GameSession& session,
                         Navigator& navigator, Audio& audio, Failure fail)
    : m_shell(shell), m_settings(settings), m_session(session), m_navigator(navigator), m_audio(audio),
      m_fail(std::move(fail))
{
}

void HotReloader::watchGame()
{
    m_watcher.reset();
    m_dataFaults.clear();
    m_dataDue = false;
    m_shell.window.showFault({});
    if (m_session.game() && m_shell.options.interactive && !m_shell.options.shipped)
        m_watcher.emplace(m_session.game()->folder,
                          [this](const GameWatcher::Changes& changes) { return followFiles(changes); });
}

bool HotReloader::followFiles(const GameWatcher::Changes& changes)
{
    if (m_session.isLoading())
        return false;
    try {
        for (const std::filesystem::path& file : changes.files) {
            m_shell.options.unsaved.erase(file);
            if (std::ranges::count(m_session.game()->sounds, file, &Asset::path) > 0)
                m_audio.forgetSounds();
        }
        m_picturesDue = m_picturesDue || changes.pictures;
        m_dataDue = m_dataDue || (changes.data &&
                                  !std::ranges::all_of(changes.files, [](const std::filesystem::path& file) {
                                      return extensionOf(file) == ".lua";
                                  }));
        if (changes.data || !m_dataFaults.empty())
            m_dataFaults = reloadData();
        DiagnosticList faults = m_dataFaults;
        std::ranges::copy(renewScreens(), std::back_inserter(faults));
        const QString shown = QString::fromStdString(textOf(faults));
        if (!shown.isEmpty())
            std::cerr << shown.toStdString() << '\n';
        m_shell.window.showFault(
            QString(shown).remove(fromPath(std::filesystem::absolute(m_session.game()->folder) / "")));
        m_navigator.showTools();
        m_shell.window.window().update();
    } catch (...) {
        m_fail(std::current_exception());
    }
    return true;
}

DiagnosticList HotReloader::renewScreens()
{
    const Game& open = *m_session.game();
    ThemeTokens tokens;
    std::shared_ptr routed = screensOf(open, m_shell.options.unsaved);
    try {
        Faults faults;
        tokens = readTheme(open.folder, m_shell.options.unsaved, faults);
        faults.raise();
    } catch (const Error& error) {
        return error.diagnostics();
    }
    ScreenRoute route = m_shell.route;
    route.changeGame(*routed);
    route.clearFailures();
    std::unique_ptr engine = m_shell.window.newEngine(&open, m_shell.options.unsaved);
    if (DiagnosticList faults = engine->compile(route.sources()); !faults.empty())
        return faults;

    const auto exchangeRoutes = [&] {
        std::swap(m_shell.route, route);
        std::swap(m_shell.routed, routed);
        m_shell.route.changeGame(*m_shell.routed);
        m_navigator.showRoute();
        m_shell.driver.publish();
    };
    std::unique_ptr last = m_shell.window.dropScreens();
    if (std::exchange(m_picturesDue, false))
        m_shell.window.window().releaseResources();
    m_settings.applyTheme(tokens);
    m_settings.applyWindow();
    exchangeRoutes();
    DiagnosticList faults = m_shell.window.tryScreens(std::move(engine));
    if (!faults.empty()) {
        m_shell.window.dropScreens();
        exchangeRoutes();
        m_shell.window.loadScreens(std::move(last));
    }
    return faults;
}

DiagnosticList HotReloader::reloadData()
{
    const std::shared_ptr before = m_session.game();
    auto [checked, faults] = openGameLeniently(before->folder, m_shell.options.unsaved);
    if (!faults.empty())
        return faults;
    if (checked.game->id != before->id)
        return {errorAt("game.json", 0, "the game's id has changed, and with it its worlds; start it again")};
    if (m_session.world() && (!m_dataDue || m_shell.options.replay)) {
        m_session.takeRules(checked.game, !m_dataDue);
        if (m_dataDue)
            faults.push_back(
                {.message = "A replay takes new rules and screens. For other data, open it again."});
        return faults;
    }
    if (const std::string problem = m_session.world() ? m_session.saveWorld() : ""; !problem.empty())
        return {{.message = problem}};

    const std::shared_ptr file = m_session.world() ? m_session.world()->file() : nullptr;
    try {
        m_session.reopen(checked.game, file);
        m_dataDue = false;
    } catch (const Error& error) {
        faults = error.diagnostics();
        m_session.reopen(before, file);
    }
    m_settings.setGame(m_session.game());
    m_session.showLists();
    return faults;
}

} // namespace lapidary
