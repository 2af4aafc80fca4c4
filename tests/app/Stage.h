#pragma once

#include "app/Quick.h"
#include "scene/WorldScene.h"
#include "support/Sandbox.h"

#include <QQuickWindow>
#include <QSignalSpy>

#include <gtest/gtest.h>

namespace lapidary::test {

/// A scene of a sandbox, without a simulation. The view has the least radius, round the origin.
class Stage {
public:
    /// The game must have Wildlands' blocks.
    explicit Stage(const std::shared_ptr<const Game>& game = wildlands())
        : scene(std::make_shared<GameModels>(game), workers, minViewRadius)
    {
        snapshot.game = game;
        snapshot.days = 0.5;
    }

    /// One frame's update.
    void update()
    {
        snapshot.columns = world.columns.snapshot();
        scene.update(snapshot, camera);
    }

    void settle()
    {
        for (update(); !scene.isSettled(); update())
            std::this_thread::yield();
    }

    Sandbox world{{-4, -4}, {4, 4}};
    Snapshot snapshot;
    CameraPose camera;
    WorkerPool workers{1};
    WorldScene scene;
};

inline QImage nextPicture(QObject& window)
{
    auto* view = qobject_cast<QQuickWindow*>(&window);
    const QSignalSpy drawn(view, &QQuickWindow::frameSwapped);
    view->update();
    EXPECT_TRUE(eventually([&] { return !drawn.isEmpty(); }));
    return view->grabWindow();
}

/// A window of 640 by 360 pixels on a stage, which must outlive it.
class StageView {
public:
    explicit StageView(Stage& stage)
        : m_stage(&stage), m_window(createQml(m_engine, R"(
            import QtQuick; import QtQuick3D; import Lapidary.Viewport
            Window {
                id: view; required property var world
                width: 640; height: 360; visible: true
                PlayView { camera: node.camera; WorldNode { id: node; world: view.world } }
            })",
                                              {{QStringLiteral("world"), QVariant::fromValue(&stage.scene)}}))
    {
    }

    QImage look(const Vec3& eye, double yaw, double pitch)
    {
        m_stage->camera = {eye, yaw, pitch};
        m_stage->settle();
        return nextPicture(*m_window);
    }

    /// Of the scene as it is.
    QImage picture() { return nextPicture(*m_window); }

private:
    Stage* m_stage;
    QQmlEngine m_engine;
    std::unique_ptr<QObject> m_window;
};

} // namespace lapidary::test
