#pragma once

#include "facets/FacetHub.h"
#include "facets/LiveDriver.h"
#include "platform/PlayerInput.h"
#include "scene/WorldScene.h"
#include "sim/SimulationThread.h"

#include <QQmlEngine>
#include <QQuickWindow>

namespace lapidary {

struct PlayOptions {
    StartOptions start;
    QSize windowSize{1280, 720};
    /// Whether someone is at the controls, and so should be told what they are.
    bool interactive = true;
};

/// A game in a window. It wires input to the simulation, and the simulation's snapshots to the facets and the
/// scene, once a frame.
class PlaySession {
public:
    /// Throws Error if the window cannot be made.
    PlaySession(const std::shared_ptr<const Game>& game, const PlayOptions& options);

    [[nodiscard]] QQuickWindow& window() { return *m_window; }
    [[nodiscard]] const WorldScene& scene() const { return m_scene; }
    /// The one that the last frame showed.
    [[nodiscard]] const Snapshot& snapshot() const { return *m_snapshot; }
    [[nodiscard]] WorldScene::Load loadInView() const;
    /// Whether the whole view has streamed in and is drawn.
    [[nodiscard]] bool isLoaded() const { return m_snapshot->pendingColumns == 0 && m_scene.isSettled(); }
    void send(const Action& action) { m_hub.send(action); }

    /// Called when each frame has been prepared, before it is drawn.
    void setFrameHandler(std::function<void()> handler) { m_onFrame = std::move(handler); }

    /// Runs the event loop until the window closes. Rethrows whatever stopped the game or its graphics.
    void run();

private:
    using Clock = SimulationThread::Clock;

    void openWindow(const PlayOptions& options, const Game& game);
    void fail(std::exception_ptr failure);
    void prepareFrame();
    void moveCamera(const SimulationThread::Published& latest, Clock::time_point now);
    void updateViewState(const SimulationThread::Published& latest, Clock::time_point now);

    // In order of dependence, so that each is destroyed before what it uses.
    bool m_interactive;
    WorkerPool m_workers;
    SimulationThread m_simulation;
    std::shared_ptr<const GameModels> m_models;
    WorldScene m_scene;
    FacetHub m_hub;
    LiveDriver m_driver;
    QQmlEngine m_engine;
    std::unique_ptr<QQuickWindow> m_window;
    std::unique_ptr<PlayerInput> m_input;

    std::shared_ptr<const Snapshot> m_snapshot;
    CameraPose m_camera;
    ViewState m_view;
    Clock::time_point m_lastFrame = Clock::now();
    /// What has been seen since the figures of `m_view` were last renewed.
    struct {
        Clock::time_point since = Clock::now();
        int frames = 0;
        Clock::duration longestFrame{};
        Clock::duration longestTick{};
    } m_period;
    std::function<void()> m_onFrame;
    std::exception_ptr m_failure;
};

} // namespace lapidary
