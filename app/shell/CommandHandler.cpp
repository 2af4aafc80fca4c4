#include "shell/CommandHandler.h"

#include "authoring/document/FileChanges.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "facets/Scenario.h"
#include "platform/GameLocation.h"
#include "shell/Listings.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace lapidary {

namespace {

std::string trimmed(const QString& text)
{
    return text.trimmed().toStdString();
}

/// The path of a world by its key. Screens may come from anyone, so only the worlds that the shell has listed
/// are allowed.
std::filesystem::path worldCalled(const QString& key, const WorldStore& store)
{
    if (!store.holds(toPath(key)))
        throw Error(key.toStdString(), "is not one of this game's worlds");
    return toPath(key);
}

QString titleOfFailure(const ShellCommand& command)
{
    if (command.as<shell::PlayWorld>() || command.as<shell::NewWorld>() ||
        command.as<shell::RestoreCheckpoint>())
        return titleOfLoadFailure();
    if (command.as<shell::OpenGame>())
        return QCoreApplication::translate("GameShell", "The game cannot be opened");
    return QCoreApplication::translate("GameShell", "That did not work");
}

void handle(const shell::Open& command, const CommandHandler& in)
{
    in.session.showLists();
    in.shell.route.open(command.screen, command.properties);
}

void handle(const shell::OpenOverWorld& command, const CommandHandler& in)
{
    if (in.session.world() && !in.session.isPaused() && in.shell.route.values().depth == 0)
        in.shell.route.open(command.screen);
}

void handle(const shell::ShowScreen& command, const CommandHandler& in)
{
    if (in.session.world())
        in.shell.route.show(command.screen, command.properties);
}

void handle(const shell::CloseScreen& command, const CommandHandler& in)
{
    in.shell.route.close(command.screen);
}

void handle(const shell::Back& /*command*/, const CommandHandler& in)
{
    in.audio.playCue("back");
    in.navigator.goBack();
}

void handle(const shell::TogglePause& /*command*/, const CommandHandler& in)
{
    if (in.session.world() && in.shell.route.values().depth == 0)
        in.navigator.goBack();
}

void handle(const shell::Pause& /*command*/, const CommandHandler& in)
{
    in.navigator.pauseOrHold();
}

void handle(const shell::Resume& /*command*/, const CommandHandler& in)
{
    in.session.setPaused(false);
}

void handle(const shell::Quit& /*command*/, const CommandHandler& in)
{
    in.navigator.quit();
}

void handle(const shell::Edit& /*command*/, const CommandHandler& in)
{
    in.navigator.edit();
}

void handle(const shell::ToggleTools& /*command*/, const CommandHandler& in)
{
    in.navigator.toggleTools();
}

void handle(const shell::FocusTools& /*command*/, const CommandHandler& in)
{
    in.shell.tools.setFocused(true);
    in.navigator.showTools();
}

void handle(const shell::CaptureScenario& /*command*/, const CommandHandler& in)
{
    if (!in.session.world() || in.shell.options.shipped)
        return;
    const std::filesystem::path folder = pathFromText(ownFolderOf(*in.session.game()));
    if (folder.empty())
        return in.shell.presenter.toast(
            QCoreApplication::translate("GameShell", "Only a game of your own can keep a scenario."), true);
    const std::filesystem::path scenarios = fileInGame(folder, "scenarios");
    std::string name;
    for (int number = 1; name.empty() || std::filesystem::exists(scenarios / (name + ".json")); ++number)
        name = "capture " + std::to_string(number);
    makeFolder(scenarios);
    writeFileAtomically(scenarios / (name + ".json"),
                        captureScenario(in.shell.hub, *in.session.world()->snapshot()));
    in.shell.presenter.toast(QCoreApplication::translate("GameShell", "Saved the scenario “%1”")
                                 .arg(QString::fromStdString(name)));
}

void handle(const shell::Toast& command, const CommandHandler& in)
{
    in.shell.presenter.toast(command.text);
}

void handle(const shell::PlaySound& command, const CommandHandler& in)
{
    const Named<Asset>& sounds = in.session.requireGame().sounds;
    in.audio.device().play(sounds[sounds.require(trimmed(command.sound), "sound")], {});
}

void handle(const shell::PlayCue& command, const CommandHandler& in)
{
    in.audio.playCue(trimmed(command.cue));
}

void handle(const shell::Pin& command, const CommandHandler& in)
{
    in.settings.pin(trimmed(command.achievement));
}

void handle(const shell::ReloadScreens& /*command*/, const CommandHandler& in)
{
    in.navigator.reloadScreens();
}

void handle(const shell::ReportScreen& command, const CommandHandler& in)
{
    in.navigator.reportScreen(command.screen, command.error);
}

void handle(const shell::NewWorld& command, const CommandHandler& in)
{
    const std::string given = trimmed(command.worldName);
    const std::string name = given.empty() ? in.session.requireGame().name : given;
    const std::string seed = trimmed(command.seed);
    in.session.beginLoading(in.session.store().pathFor(name), name,
                            seed.empty() ? QRandomGenerator::global()->generate() : seedFromText(seed));
}

void handle(const shell::PlayWorld& command, const CommandHandler& in)
{
    in.session.beginLoading(worldCalled(command.key, in.session.store()), {}, in.session.requireGame().seed);
}

void handle(const shell::RenameWorld& command, const CommandHandler& in)
{
    WorldStore::rename(worldCalled(command.key, in.session.store()), trimmed(command.worldName));
    in.session.showLists();
}

void handle(const shell::DuplicateWorld& command, const CommandHandler& in)
{
    in.session.store().duplicate(worldCalled(command.key, in.session.store()), trimmed(command.worldName));
    in.session.showLists();
}

void handle(const shell::DeleteWorld& command, const CommandHandler& in)
{
    WorldStore::remove(worldCalled(command.key, in.session.store()));
    in.session.showLists();
}

void handle(const shell::ShowBackups& command, const CommandHandler& in)
{
    if (!command.world.isEmpty())
        worldCalled(command.world, in.session.store());
    in.shell.driver.setRows<BackupList>(listBackups(command.world, in.session.requireGame()));
}

void handle(const shell::RestoreBackup& command, const CommandHandler& in)
{
    if (!command.world.isEmpty())
        worldCalled(command.world, in.session.store());
    in.session.restoreBackup(command.world, command.backup);
    in.session.showLists();
    in.shell.presenter.toast(QCoreApplication::translate("GameShell", "The backup has been restored."));
}

void handle(const shell::RestoreCheckpoint& /*command*/, const CommandHandler& in)
{
    in.session.restoreCheckpoint();
}

void handle(const shell::LeaveWorld& command, const CommandHandler& in)
{
    in.navigator.leaveWorld(command.evenUnsaved);
}

void handle(const shell::SetSetting& command, const CommandHandler& in)
{
    in.settings.set(command.setting, command.value);
    in.audio.device().setVolumes(in.settings.values());
    if (command.setting == u"language")
        in.session.showLists();
}

void handle(const shell::Rebind& command, const CommandHandler& in)
{
    if (command.player < 1 || command.player > std::ssize(in.shell.bindings))
        throw Error("this game has no player " + std::to_string(command.player));
    const Named<InputAction>& actions = in.shell.bindings[command.player - 1].actions();
    const std::string action = actions[actions.require(trimmed(command.action), "action")].name;
    const std::string device = trimmed(command.device);
    if (device == "touch")
        in.settings.rebind(action, Device::Touch, {}, command.player);
    else
        in.shell.input.listenFor(action, device == "gamepad" ? Device::Gamepad : Device::Keyboard,
                                 command.player);
}

void handle(const shell::ResetBindings& /*command*/, const CommandHandler& in)
{
    in.settings.resetBindings();
}

void handle(const shell::Press& command, const CommandHandler& in)
{
    in.shell.input.touch(trimmed(command.action), command.strength);
}

void handle(const shell::Turn& command, const CommandHandler& in)
{
    in.shell.input.player().turn(command.across, command.down);
}

void handle(const shell::OpenGame& command, const CommandHandler& in)
{
    if (!in.session.game())
        in.navigator.setGame(openGame(locateGame(command.folder)));
}

void handle(const shell::NewGame& command, const CommandHandler& in)
{
    if (in.session.game())
        return;
    const std::string name = trimmed(command.gameName);
    const std::filesystem::path folder =
        toPath(command.inFolder) / pathFromText(fileNameFor(lowerCase(name)));
    createGame(locateGame(command.from), folder, name, supportFolder());
    in.navigator.setGame(openGame(folder));
    in.shell.presenter.toast(
        QCoreApplication::translate("GameShell", "Your game's files are in %1").arg(fromPath(folder)));
}

void handle(const shell::CloseGame& /*command*/, const CommandHandler& in)
{
    if (!in.session.world() && !in.session.isLoading() && in.session.isFromLauncher())
        in.navigator.setGame(std::nullopt);
}

void handle(const shell::Browse& command, const CommandHandler& in)
{
    in.shell.driver.setRows<FolderList>(listFolders(command.folder));
}

} // namespace

QString titleOfLoadFailure()
{
    return QCoreApplication::translate("GameShell", "The world cannot be opened");
}

void CommandHandler::dispatch(const ShellCommand& command) const
{
    attempt(titleOfFailure(command),
            [&] { std::visit([this](const auto& typed) { handle(typed, *this); }, command); });
}

void CommandHandler::attempt(const QString& titleOfFailure, const std::function<void()>& work) const
{
    try {
        work();
    } catch (const Error& error) {
        session.showLists();
        navigator.showProblem(titleOfFailure, error.what());
    }
}

} // namespace lapidary
