#pragma once

#include <QVariantMap>

#include <memory>

class QQmlEngine;

namespace lapidary {

/// Makes an object of one of the program's QML files, such as `Viewport/PlayView.qml`, as the visual child of
/// `parent`. Throws Error.
std::unique_ptr<QObject> createQmlObject(QQmlEngine& engine, const char* file, QObject* parent,
                                         QVariantMap properties = {});

} // namespace lapidary
