#pragma once

#include "scene/WorldScene.h"
#include "support/Sandbox.h"

#include <thread>

namespace lapidary::test {

/// A scene of a sandbox, without a simulation. The view has the least radius, round the origin.
class Stage {
public:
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
    Snapshot snapshot = [] {
        Snapshot noon;
        noon.game = wildlands();
        noon.days = 0.5;
        return noon;
    }();
    CameraPose camera;
    WorkerPool workers{1};
    WorldScene scene{std::make_shared<GameModels>(wildlands()), workers, minViewRadius};
};

} // namespace lapidary::test
