#pragma once

#include "facets/ShellCommand.h"

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// How a screen acts on the program. Each command runs soon after the call has returned, since it may destroy
/// the screen that gave it. docs/reference/controls.md describes them.
class Shell : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE void open(const QString& screen, const QVariantMap& properties = {})
    {
        give(shell::Open{screen, properties});
    }
    Q_INVOKABLE void back() { give(shell::Back{}); }
    Q_INVOKABLE void pause() { give(shell::Pause{}); }
    Q_INVOKABLE void resume() { give(shell::Resume{}); }
    Q_INVOKABLE void quit() { give(shell::Quit{}); }
    Q_INVOKABLE void edit() { give(shell::Edit{}); }
    Q_INVOKABLE void toast(const QString& text) { give(shell::Toast{text}); }
    Q_INVOKABLE void playSound(const QString& sound) { give(shell::PlaySound{sound}); }
    Q_INVOKABLE void playCue(const QString& cue) { give(shell::PlayCue{cue}); }
    Q_INVOKABLE void pin(const QString& achievement) { give(shell::Pin{achievement}); }
    Q_INVOKABLE void reloadScreens() { give(shell::ReloadScreens{}); }
    Q_INVOKABLE void reportScreen(const QString& screen, const QString& error)
    {
        give(shell::ReportScreen{screen, error});
    }

    Q_INVOKABLE void newWorld(const QString& name, const QString& seed) { give(shell::NewWorld{name, seed}); }
    Q_INVOKABLE void playWorld(const QString& key) { give(shell::PlayWorld{key}); }
    Q_INVOKABLE void renameWorld(const QString& key, const QString& name)
    {
        give(shell::RenameWorld{key, name});
    }
    Q_INVOKABLE void duplicateWorld(const QString& key, const QString& name)
    {
        give(shell::DuplicateWorld{key, name});
    }
    Q_INVOKABLE void deleteWorld(const QString& key) { give(shell::DeleteWorld{key}); }
    Q_INVOKABLE void showBackups(const QString& world) { give(shell::ShowBackups{world}); }
    Q_INVOKABLE void restoreBackup(const QString& world, const QString& backup)
    {
        give(shell::RestoreBackup{world, backup});
    }
    Q_INVOKABLE void restoreCheckpoint() { give(shell::RestoreCheckpoint{}); }
    Q_INVOKABLE void leaveWorld(bool evenUnsaved = false) { give(shell::LeaveWorld{evenUnsaved}); }

    Q_INVOKABLE void setSetting(const QString& name, const QVariant& value)
    {
        give(shell::SetSetting{name, value});
    }
    Q_INVOKABLE void rebind(const QString& action, const QString& device, int player = 1)
    {
        give(shell::Rebind{action, device, player});
    }
    Q_INVOKABLE void resetBindings() { give(shell::ResetBindings{}); }
    Q_INVOKABLE void press(const QString& action, double strength) { give(shell::Press{action, strength}); }
    Q_INVOKABLE void turn(double across, double down) { give(shell::Turn{across, down}); }

    Q_INVOKABLE void openGame(const QString& folder) { give(shell::OpenGame{folder}); }
    Q_INVOKABLE void newGame(const QString& name, const QString& inFolder, const QString& from)
    {
        give(shell::NewGame{name, inFolder, from});
    }
    Q_INVOKABLE void closeGame() { give(shell::CloseGame{}); }
    Q_INVOKABLE void browse(const QString& folder) { give(shell::Browse{folder}); }

private:
    void give(const ShellCommand& command);
};

} // namespace lapidary
