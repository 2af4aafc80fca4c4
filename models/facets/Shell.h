#pragma once

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// How a screen acts on the program. Each command runs soon after the call has returned, since it may destroy
/// the screen that gave it. docs/screens.md describes them.
class Shell : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE void open(const QString& screen, const QVariantMap& properties = {})
    {
        give("open", {screen, properties});
    }
    Q_INVOKABLE void back() { give("back"); }
    Q_INVOKABLE void pause() { give("pause"); }
    Q_INVOKABLE void resume() { give("resume"); }
    Q_INVOKABLE void quit() { give("quit"); }
    Q_INVOKABLE void edit() { give("edit"); }
    Q_INVOKABLE void toast(const QString& text) { give("toast", {text}); }
    Q_INVOKABLE void playSound(const QString& sound) { give("playSound", {sound}); }
    Q_INVOKABLE void playCue(const QString& cue) { give("playCue", {cue}); }
    Q_INVOKABLE void pin(const QString& achievement) { give("pin", {achievement}); }
    Q_INVOKABLE void reloadScreens() { give("reloadScreens"); }
    Q_INVOKABLE void reportScreen(const QString& screen, const QString& error)
    {
        give("reportScreen", {screen, error});
    }

    Q_INVOKABLE void newWorld(const QString& name, const QString& seed) { give("newWorld", {name, seed}); }
    Q_INVOKABLE void playWorld(const QString& key) { give("playWorld", {key}); }
    Q_INVOKABLE void renameWorld(const QString& key, const QString& name)
    {
        give("renameWorld", {key, name});
    }
    Q_INVOKABLE void duplicateWorld(const QString& key, const QString& name)
    {
        give("duplicateWorld", {key, name});
    }
    Q_INVOKABLE void deleteWorld(const QString& key) { give("deleteWorld", {key}); }
    Q_INVOKABLE void restoreCheckpoint() { give("restoreCheckpoint"); }
    Q_INVOKABLE void leaveWorld(bool evenUnsaved = false) { give("leaveWorld", {evenUnsaved}); }

    Q_INVOKABLE void setSetting(const QString& name, const QVariant& value)
    {
        give("setSetting", {name, value});
    }
    Q_INVOKABLE void rebind(const QString& action, const QString& device)
    {
        give("rebind", {action, device});
    }
    Q_INVOKABLE void resetBindings() { give("resetBindings"); }
    Q_INVOKABLE void press(const QString& action, double strength) { give("press", {action, strength}); }
    Q_INVOKABLE void turn(double across, double down) { give("turn", {across, down}); }

    Q_INVOKABLE void openGame(const QString& folder) { give("openGame", {folder}); }
    Q_INVOKABLE void newGame(const QString& name, const QString& inFolder, const QString& from)
    {
        give("newGame", {name, inFolder, from});
    }
    Q_INVOKABLE void closeGame() { give("closeGame"); }
    Q_INVOKABLE void browse(const QString& folder) { give("browse", {folder}); }

private:
    void give(const char* name, const QVariantList& arguments = {});
};

} // namespace lapidary
