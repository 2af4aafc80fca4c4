#pragma once

#include <QString>
#include <QVariant>

#include <variant>

namespace lapidary {

/// The commands of the shell. Each has the `name` and the `arguments()` that the designer's log shows.
namespace shell {

// One for each method of the QML type Shell.
struct Open {
    static constexpr auto name = "open";
    QString screen;
    QVariantMap properties = {};
    [[nodiscard]] QVariantList arguments() const { return {screen, properties}; }
};
struct Back {
    static constexpr auto name = "back";
};
struct Pause {
    static constexpr auto name = "pause";
};
struct Resume {
    static constexpr auto name = "resume";
};
struct Quit {
    static constexpr auto name = "quit";
};
struct Edit {
    static constexpr auto name = "edit";
};
struct Toast {
    static constexpr auto name = "toast";
    QString text;
    [[nodiscard]] QVariantList arguments() const { return {text}; }
};
struct PlaySound {
    static constexpr auto name = "playSound";
    QString sound;
    [[nodiscard]] QVariantList arguments() const { return {sound}; }
};
struct PlayCue {
    static constexpr auto name = "playCue";
    QString cue;
    [[nodiscard]] QVariantList arguments() const { return {cue}; }
};
struct Pin {
    static constexpr auto name = "pin";
    QString achievement;
    [[nodiscard]] QVariantList arguments() const { return {achievement}; }
};
struct ReloadScreens {
    static constexpr auto name = "reloadScreens";
};
struct ReportScreen {
    static constexpr auto name = "reportScreen";
    QString screen;
    QString error;
    [[nodiscard]] QVariantList arguments() const { return {screen, error}; }
};
struct NewWorld {
    static constexpr auto name = "newWorld";
    QString worldName;
    QString seed;
    [[nodiscard]] QVariantList arguments() const { return {worldName, seed}; }
};
struct PlayWorld {
    static constexpr auto name = "playWorld";
    QString key;
    [[nodiscard]] QVariantList arguments() const { return {key}; }
};
struct RenameWorld {
    static constexpr auto name = "renameWorld";
    QString key;
    QString worldName;
    [[nodiscard]] QVariantList arguments() const { return {key, worldName}; }
};
struct DuplicateWorld {
    static constexpr auto name = "duplicateWorld";
    QString key;
    QString worldName;
    [[nodiscard]] QVariantList arguments() const { return {key, worldName}; }
};
struct DeleteWorld {
    static constexpr auto name = "deleteWorld";
    QString key;
    [[nodiscard]] QVariantList arguments() const { return {key}; }
};
struct ShowBackups {
    static constexpr auto name = "showBackups";
    QString world;
    [[nodiscard]] QVariantList arguments() const { return {world}; }
};
struct RestoreBackup {
    static constexpr auto name = "restoreBackup";
    QString world;
    QString backup;
    [[nodiscard]] QVariantList arguments() const { return {world, backup}; }
};
struct RestoreCheckpoint {
    static constexpr auto name = "restoreCheckpoint";
};
struct LeaveWorld {
    static constexpr auto name = "leaveWorld";
    bool evenUnsaved = false;
    [[nodiscard]] QVariantList arguments() const { return {evenUnsaved}; }
};
struct SetSetting {
    static constexpr auto name = "setSetting";
    QString setting;
    QVariant value;
    [[nodiscard]] QVariantList arguments() const { return {setting, value}; }
};
struct Rebind {
    static constexpr auto name = "rebind";
    QString action;
    QString device;
    int player = 1;
    [[nodiscard]] QVariantList arguments() const
    {
        return player == 1 ? QVariantList{action, device} : QVariantList{action, device, player};
    }
};
struct ResetBindings {
    static constexpr auto name = "resetBindings";
};
struct Press {
    static constexpr auto name = "press";
    QString action;
    double strength = 0;
    [[nodiscard]] QVariantList arguments() const { return {action, strength}; }
};
struct Turn {
    static constexpr auto name = "turn";
    double across = 0;
    double down = 0;
    [[nodiscard]] QVariantList arguments() const { return {across, down}; }
};
struct OpenGame {
    static constexpr auto name = "openGame";
    QString folder;
    [[nodiscard]] QVariantList arguments() const { return {folder}; }
};
struct NewGame {
    static constexpr auto name = "newGame";
    QString gameName;
    QString inFolder;
    QString from;
    [[nodiscard]] QVariantList arguments() const { return {gameName, inFolder, from}; }
};
struct CloseGame {
    static constexpr auto name = "closeGame";
};
struct Browse {
    static constexpr auto name = "browse";
    QString folder;
    [[nodiscard]] QVariantList arguments() const { return {folder}; }
};

// Only the input devices and the world give these.
struct TogglePause {
    static constexpr auto name = "togglePause";
};
struct ToggleTools {
    static constexpr auto name = "toggleTools";
};
struct FocusTools {
    static constexpr auto name = "focusTools";
};
struct CaptureScenario {
    static constexpr auto name = "captureScenario";
};
struct OpenOverWorld {
    static constexpr auto name = "openOverWorld";
    QString screen;
    [[nodiscard]] QVariantList arguments() const { return {screen}; }
};
/// These two come from rules.
struct ShowScreen {
    static constexpr auto name = "showScreen";
    QString screen;
    QVariantMap properties;
    [[nodiscard]] QVariantList arguments() const { return {screen, properties}; }
};
struct CloseScreen {
    static constexpr auto name = "closeScreen";
    QString screen;
    [[nodiscard]] QVariantList arguments() const { return {screen}; }
};

using AnyCommand =
    std::variant<Open, Back, Pause, Resume, Quit, Edit, Toast, PlaySound, PlayCue, Pin, ReloadScreens,
                 ReportScreen, NewWorld, PlayWorld, RenameWorld, DuplicateWorld, DeleteWorld, ShowBackups,
                 RestoreBackup, RestoreCheckpoint, LeaveWorld, SetSetting, Rebind, ResetBindings, Press, Turn,
                 OpenGame, NewGame, CloseGame, Browse, TogglePause, ToggleTools, FocusTools, CaptureScenario,
                 OpenOverWorld, ShowScreen, CloseScreen>;

} // namespace shell

/// A request to the program. Unlike an action it needs no world, and is not recorded.
struct ShellCommand : shell::AnyCommand {
    using shell::AnyCommand::AnyCommand;

    /// Null if it is another command.
    template <typename Command>
    [[nodiscard]] const Command* as() const
    {
        return std::get_if<Command>(this);
    }
    [[nodiscard]] const char* name() const;
    [[nodiscard]] QVariantList arguments() const;
};

} // namespace lapidary
