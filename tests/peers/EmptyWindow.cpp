// The least that a Qt Quick 3D program can do: it opens a window with a camera, and says when that has been
// drawn.

#include <QDateTime>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QtQuick3D/qquick3d.h>

#include <iostream>

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    QSurfaceFormat::setDefaultFormat(QQuick3D::idealSurfaceFormat());
    QQmlApplicationEngine engine;
    engine.loadData(R"(
        import QtQuick; import QtQuick3D
        Window { width: 1280; height: 720; visible: true; View3D { anchors.fill: parent; PerspectiveCamera {} } })");
    auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    if (!window)
        return 1;
    QObject::connect(
        window, &QQuickWindow::frameSwapped, window,
        [] {
            std::cout << "{\"playable_at\":" << QDateTime::currentMSecsSinceEpoch() << '}' << std::endl;
            std::_Exit(0);
        },
        Qt::DirectConnection);
    return QGuiApplication::exec();
}
