#pragma once

#include <QQmlEngine>
#include <QQuickWindow>

#include <functional>

namespace lapidary::bench {

/// Has Qt draw one frame.
void drawFrame(QQuickWindow& window);

/// The median processor time of `update` and of Qt's frame, without that of `prepare`. `root` is a window.
double timeFrames(QObject& root, const std::function<void(int)>& prepare,
                  const std::function<void()>& update);

/// Makes a window from QML source.
std::unique_ptr<QObject> show(QQmlEngine& engine, const char* source, const QVariantMap& properties);

/// A window on a WorldScene, which is its property `world`.
inline constexpr auto ourView = R"(
    import QtQuick; import QtQuick3D; import Lapidary.Viewport
    Window {
        id: view; required property var world
        width: 1280; height: 720; visible: true
        PlayView { camera: node.camera; WorldNode { id: node; world: view.world } }
    })";

} // namespace lapidary::bench
