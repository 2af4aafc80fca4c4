#pragma once

#include <QQmlContext>
#include <QQmlEngine>

namespace lapidary {

/// For controls that are given the path of a file.
class Paths : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// A relative path counts from the file in which `control` is used, and not from the control's own.
    Q_INVOKABLE static QUrl resolve(const QVariant& path, QObject* control)
    {
        const QUrl url = path.toUrl();
        return url.isEmpty() || !qmlContext(control) ? url : qmlContext(control)->resolvedUrl(url);
    }
};

} // namespace lapidary
