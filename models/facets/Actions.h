#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// How a screen acts on the game.
class Actions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Queues an action, such as `selectSlot`, for the next tick. Returns false if it is refused.
    Q_INVOKABLE bool send(const QString& name, double x = 0, double y = 0);
};

} // namespace lapidary
