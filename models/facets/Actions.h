#pragma once

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// How a screen acts on the game.
class Actions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Queues an action for the next tick: one of the engine's, such as `selectSlot`, with up to two numbers,
    /// or one of the game's with any data. Returns false if it is refused.
    Q_INVOKABLE bool send(const QString& name, const QVariant& value = {}, double y = 0)
    {
        return sendAs(1, name, value, y);
    }
    /// The same, as the action of a player.
    Q_INVOKABLE bool sendAs(int player, const QString& name, const QVariant& value = {}, double y = 0);
    /// Takes a player other than the first out of the game.
    Q_INVOKABLE bool leave(int player);
};

} // namespace lapidary
