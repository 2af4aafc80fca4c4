#pragma once

#include "devtools/FreeCamera.h"
#include "facets/shell/Preferences.h"
#include "gameplay/camera/CameraRig.h"
#include "gameplay/input/PlayerInput.h"
#include "scene/WorldScene.h"
#include "shell/LevelCurtain.h"
#include "sim/SimulationThread.h"
#include "storage/OpenWorld.h"
#include "storage/Recorder.h"

namespace lapidary {

/// A world that has been read, on any thread, and has yet to run.
struct LoadedWorld {
    std::shared_ptr<WorldFile> file;
    OpenWorld world;
    bool hasCheckpoint = false;
    std::unique_ptr<Recorder> recorder = {};
};

/// The view distance and the radius that is loaded and drawn in full, in columns.
struct ViewRadii {
    int whole = defaultViewRadius;
    int detail = defaultViewRadius;

    bool operator==(const ViewRadii&) const = default;
};

/// An open world: its simulation, its saving, and the scene that follows its snapshots.
class WorldSession {
public:
    /// Is given each new scene before the last one is destroyed.
    using Present = std::function<void(WorldScene*)>;

    /// The pool must outlive it.
    WorldSession(LoadedWorld loaded, WorkerPool& workers, ViewRadii radii, Quality quality, Present present);
    WorldSession(const WorldSession&) = delete;
    WorldSession& operator=(const WorldSession&) = delete;
    ~WorldSession();

    /// Takes the newest snapshot, and brings the scene up to date. Rethrows whatever stopped the simulation.
    /// If it `mayRest`, it leaves the scene alone once nothing that is seen has changed for a while.
    void update(PlayerInput& input, const UserSettings::Values& settings, QSize size, bool mayRest);
    /// Whether the last `update` has left the scene alone, so that no frame is needed.
    [[nodiscard]] bool isResting() const { return m_isResting; }
    void setRadii(ViewRadii radii);
    void setQuality(Quality quality) { m_quality = quality; }
    void setFreeCamera(const std::optional<FreeCameraPose>& roaming) { m_roaming = roaming; }

    [[nodiscard]] SimulationThread& simulation() { return m_simulation; }
    [[nodiscard]] Autosaver& saver() { return *m_saver; }
    /// Null unless it is being recorded.
    [[nodiscard]] Recorder* recorder() { return m_recorder.get(); }
    [[nodiscard]] const std::shared_ptr<WorldFile>& file() const { return m_file; }
    [[nodiscard]] bool hasCheckpoint() const { return m_hadCheckpoint || m_saver->hasCheckpoint(); }

    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    /// The snapshot with its timing and playback status.
    [[nodiscard]] const SimulationThread::Published& published() const { return m_published; }
    [[nodiscard]] bool isPresent() const { return m_published.status.isPresent; }
    [[nodiscard]] const std::shared_ptr<const GameModels>& models() const { return m_models; }
    [[nodiscard]] const WorldScene& scene() const { return *m_scene; }
    [[nodiscard]] WorldScene& scene() { return *m_scene; }
    [[nodiscard]] CameraRig& rig() { return m_rig; }
    /// Where the game is heard from, which in the first person is the player's eye.
    [[nodiscard]] const CameraPose& camera() const { return m_rig.listener(); }
    /// What is shown, which may be seen through a timeline's camera or the tools'.
    [[nodiscard]] ViewFrame frame() const;
    [[nodiscard]] CameraPose seenThrough() const { return projection().pose; }
    [[nodiscard]] const ViewState& view() const { return m_view; }
    /// Whether the ground nearby is drawn, and whether the whole view is.
    [[nodiscard]] bool isPlayable() const { return m_view.loaded >= 1; }
    [[nodiscard]] bool isLoaded() const
    {
        return isPlayable() && m_snapshot->pendingColumns == 0 && m_scene->isSettled();
    }

private:
    using Clock = SimulationThread::Clock;

    /// All that the picture follows from, once it has loaded.
    struct PictureInputs {
        std::uint64_t state = 0;
        CameraRig::Viewer viewer;
        ViewRadii radii;
        Quality quality{};

        bool operator==(const PictureInputs&) const = default;
    };

    /// Whether those have stayed the same for long enough that all has come to rest.
    [[nodiscard]] bool isStill(const CameraRig::Viewer& viewer, Clock::time_point now);
    void renewScene();
    void applyRadii(WorldScene& scene);
    void show(WorldScene& scene) const;
    [[nodiscard]] Projection projection() const;
    void updateViewState(Clock::duration tickCost, Clock::time_point now, float aspect);

    // In order of dependence, so that each is destroyed before what it uses.
    WorkerPool* m_workers;
    ViewRadii m_radii;
    Quality m_quality;
    Present m_present;
    std::shared_ptr<WorldFile> m_file;
    bool m_hadCheckpoint;
    std::unique_ptr<Autosaver> m_saver;
    std::unique_ptr<Recorder> m_recorder;
    SimulationThread m_simulation;
    SimulationThread::Published m_published;
    std::shared_ptr<const Snapshot> m_snapshot;
    std::shared_ptr<const GameModels> m_models;
    std::unique_ptr<WorldScene> m_scene;

    std::optional<int> m_turns;
    CameraRig m_rig;
    LevelCurtain m_curtain;
    std::optional<FreeCameraPose> m_roaming;
    ViewState m_view;
    Clock::time_point m_lastFrame = Clock::now();
    PictureInputs m_pictureInputs;
    Clock::time_point m_lastChange = Clock::now();
    bool m_isResting = false;
    /// The frame statistics since the figures of `m_view` were last updated.
    struct {
        Clock::time_point since = Clock::now();
        int frames = 0;
        Clock::duration longestFrame{};
        Clock::duration longestTick{};
    } m_period;
};

} // namespace lapidary
