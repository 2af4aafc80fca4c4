#include "content/NewGame.h"
#include "core/Files.h"
#include "shell/Listings.h"
#include "shell/OpenGame.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace lapidary {
namespace {

struct Given {
    const QVariantList& values;

    [[nodiscard]] QString string(int index) const { return values.value(index).toString(); }
    [[nodiscard]] std::string text(int index) const { return string(index).trimmed().toStdString(); }
    [[nodiscard]] double number(int index) const { return values.value(index).toDouble(); }
};

/// Screens come from other people, and get to touch only the worlds that the shell has listed.
std::filesystem::path worldCalled(const QString& key, const WorldShelf& shelf)
{
    if (!shelf.holds(toPath(key)))
        throw Error(key.toStdString(), "is not one of this game's worlds");
    return toPath(key);
}

QString titleOfFailure(const QString& command)
{
    if (command == u"playWorld" || command == u"newWorld" || command == u"enterWorld" ||
        command == u"restoreCheckpoint")
        return QCoreApplication::translate("GameShell", "The world cannot be opened");
    if (command == u"openGame")
        return QCoreApplication::translate("GameShell", "The game cannot be opened");
    return QCoreApplication::translate("GameShell", "That did not work");
}

} // namespace

void GameShell::post(const ShellCommand& command)
{
    const auto run = [this, command] {
        try {
            obey(command);
            showRoute();
            // At once, or a control that has moved on by the next frame would be set back to this value.
            m_driver.publish();
            window().update();
        } catch (...) {
            fail(std::current_exception());
        }
    };
    QMetaObject::invokeMethod(&m_pulse, run, Qt::QueuedConnection);
}

void GameShell::goBack()
{
    if (m_route.back() || m_loading.valid())
        return;
    if (m_paused)
        m_paused = false;
    else if (m_world)
        pauseOrHold();
    else if (m_game && m_fromLauncher)
        setGame(std::nullopt);
}

void GameShell::openFirstScreen()
{
    const std::string name = std::exchange(m_options.screen, {}).toStdString();
    const Game* open = game().game.get();
    if (!name.empty() && findScreen(name, open) == findScreen("Pause", open))
        pause();
    showRoute();
    if (!name.empty() && findScreen(name, open) != m_route.topSource())
        m_route.open(QString::fromStdString(name));
}

void GameShell::reloadScreens()
{
    m_window.dropScreens();
    m_route.forgive();
    showRoute();
    m_driver.publish();
    m_window.loadScreens(m_window.newEngine(m_options.unsaved));
    showTools();
}

void GameShell::reportScreen(const QString& screen, const QString& cause)
{
    const std::string error = plainFault(cause);
    if (!m_route.giveUpOn(screen))
        return warn(error);
    showProblem(QCoreApplication::translate("GameShell", "The screen %1 cannot be shown").arg(screen), error,
                true);
}

void GameShell::makeGame(const std::string& name, const QString& inFolder, const QString& from)
{
    if (m_game)
        return;
    const std::filesystem::path folder = toPath(inFolder) / pathFromText(fileNameFor(lowerCase(name)));
    createGame(locateGame(from), folder, name, supportFolder());
    setGame(openGame(folder));
    m_toasts.add(
        QCoreApplication::translate("GameShell", "Your game's files are in %1").arg(fromPath(folder)));
}

void GameShell::obey(const ShellCommand& command)
{
    using Handler = void (*)(GameShell&, Given);
    static const std::map<std::string_view, Handler> handlers{
        {"open",
         [](GameShell& shell, Given given) {
             shell.showLists();
             shell.m_route.open(given.string(0), given.values.value(1).toMap());
         }},
        {"openOverWorld",
         [](GameShell& shell, Given given) {
             if (shell.m_world && !shell.m_paused && shell.route().depth == 0)
                 shell.m_route.open(given.string(0));
         }},
        {"back",
         [](GameShell& shell, Given) {
             shell.playCue("back");
             shell.goBack();
         }},
        {"togglePause",
         [](GameShell& shell, Given) {
             if (shell.m_world && shell.route().depth == 0)
                 shell.goBack();
         }},
        {"pause", [](GameShell& shell, Given) { shell.pauseOrHold(); }},
        {"resume", [](GameShell& shell, Given) { shell.m_paused = false; }},
        {"quit", [](GameShell& shell, Given) { shell.quit(); }},
        {"edit", [](GameShell& shell, Given) { shell.edit(); }},
        {"capture", [](GameShell& shell, Given) { shell.capture(); }},
        {"toggleTools", [](GameShell& shell, Given) { shell.toggleTools(); }},
        {"focusTools",
         [](GameShell& shell, Given) {
             shell.m_tools.setFocused(true);
             shell.showTools();
         }},
        {"showTools", [](GameShell& shell, Given) { shell.showTools(); }},
        {"toast", [](GameShell& shell, Given given) { shell.m_toasts.add(given.string(0)); }},
        {"playSound",
         [](GameShell& shell, Given given) {
             const Named<Asset>& sounds = shell.game().game->sounds;
             shell.m_audio.play(sounds[sounds.require(given.text(0), "sound")], {});
         }},
        {"playCue", [](GameShell& shell, Given given) { shell.playCue(given.text(0)); }},
        {"pin", [](GameShell& shell, Given given) { shell.pin(given.text(0)); }},
        {"openFirstScreen", [](GameShell& shell, Given) { shell.openFirstScreen(); }},
        {"reloadScreens", [](GameShell& shell, Given) { shell.reloadScreens(); }},
        {"reportScreen",
         [](GameShell& shell, Given given) { shell.reportScreen(given.string(0), given.string(1)); }},

        {"newWorld",
         [](GameShell& shell, Given given) {
             const std::string name = given.text(0).empty() ? shell.game().game->name : given.text(0);
             shell.beginLoading(shell.game().shelf.pathFor(name), name,
                                given.text(1).empty() ? QRandomGenerator::global()->generate()
                                                      : seedFromText(given.text(1)));
         }},
        {"playWorld",
         [](GameShell& shell, Given given) {
             shell.beginLoading(worldCalled(given.string(0), shell.game().shelf), {},
                                shell.game().game->seed);
         }},
        {"enterWorld",
         [](GameShell& shell, Given) { shell.enterWorld(std::exchange(shell.m_loading, {}).get()); }},
        {"renameWorld",
         [](GameShell& shell, Given given) {
             WorldShelf::rename(worldCalled(given.string(0), shell.game().shelf), given.text(1));
             shell.showLists();
         }},
        {"duplicateWorld",
         [](GameShell& shell, Given given) {
             shell.game().shelf.duplicate(worldCalled(given.string(0), shell.game().shelf), given.text(1));
             shell.showLists();
         }},
        {"deleteWorld",
         [](GameShell& shell, Given given) {
             WorldShelf::remove(worldCalled(given.string(0), shell.game().shelf));
             shell.showLists();
         }},
        {"restoreCheckpoint", [](GameShell& shell, Given) { shell.restoreCheckpoint(); }},
        {"leaveWorld", [](GameShell& shell, Given given) { shell.leaveWorld(given.number(0) != 0); }},

        {"setSetting",
         [](GameShell& shell, Given given) { shell.setSetting(given.string(0), given.values.value(1)); }},
        {"rebind",
         [](GameShell& shell, Given given) {
             const Named<InputAction>& actions = shell.m_bindings.actions();
             const std::string action = actions[actions.require(given.text(0), "action")].name;
             if (given.text(1) == "touch")
                 shell.rebind(action, Device::Touch, {});
             else
                 shell.m_input.listenFor(action,
                                         given.text(1) == "gamepad" ? Device::Gamepad : Device::Keyboard);
         }},
        {"bind",
         [](GameShell& shell, Given given) {
             shell.rebind(given.text(0), static_cast<Device>(given.values.value(1).toInt()), given.text(2));
         }},
        {"resetBindings",
         [](GameShell& shell, Given) {
             shell.m_settings.rebindings.erase(shell.game().game->id);
             shell.applyBindings();
             shell.saveSettings();
         }},
        {"press", [](GameShell& shell, Given given) { shell.m_input.touch(given.text(0), given.number(1)); }},
        {"turn", [](GameShell& shell,
                    Given given) { shell.m_input.player().turn(given.number(0), given.number(1)); }},

        {"openGame",
         [](GameShell& shell, Given given) {
             if (!shell.m_game)
                 shell.setGame(openGame(locateGame(given.string(0))));
         }},
        {"newGame", [](GameShell& shell,
                       Given given) { shell.makeGame(given.text(0), given.string(1), given.string(2)); }},
        {"closeGame",
         [](GameShell& shell, Given) {
             if (!shell.m_world && !shell.m_loading.valid() && shell.m_fromLauncher)
                 shell.setGame(std::nullopt);
         }},
        {"browse", [](GameShell& shell,
                      Given given) { shell.m_driver.setRows<FolderList>(listFolders(given.string(0))); }},
    };
    try {
        handlers.at(command.name.toStdString())(*this, {command.arguments});
    } catch (const Error& error) {
        showLists();
        showProblem(titleOfFailure(command.name), error.what());
    }
}

} // namespace lapidary
