#pragma once

#include "sim/Bodies.h"
#include "sim/Keyframe.h"
#include "sim/Snapshot.h"

namespace lapidary {

class Battle;
class Director;
class Rules;
class Tracker;

/// How a new world begins.
struct StartOptions {
    std::uint64_t seed = 0;
    /// In place of the game's first.
    std::optional<std::size_t> level = std::nullopt;
    /// These four are in place of what the game or the level says. The position is that of the feet.
    std::optional<Vec3> position = std::nullopt;
    std::optional<double> yaw = std::nullopt;
    double pitch = 0;
    bool flying = false;
    std::optional<double> hour = std::nullopt;
    /// It decides what is streamed in, and nothing about the state.
    int viewRadius = defaultViewRadius;
    /// One to begin with.
    std::optional<std::size_t> timeline = std::nullopt;
};

inline constexpr std::uint64_t ticksBetweenSaves = 600;

/// A running game, on whichever one thread calls it. The same game, options and actions give the same hash at
/// every tick, whatever the view radius, the number of workers or their speed, and however often it was saved
/// and resumed.
class Simulation {
public:
    /// The pool must outlive the simulation. Throws Error if the game's rules do not load.
    Simulation(std::shared_ptr<const Game> game, const StartOptions& options, WorkerPool& workers);
    Simulation(SavedWorld saved, int viewRadius, WorkerPool& workers);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    /// Runs one tick. Actions whose numbers are not finite are dropped.
    void step(std::span<const Action> actions = {});

    /// The sink gets a keyframe at every `ticksBetweenSaves`th tick, at each checkpoint and on `save`. It
    /// must outlive the simulation.
    void setSink(KeyframeSink* sink) { m_sink = sink; }
    void save();

    /// From here on, what happens counts towards the achievements. That changes nothing of the state.
    void track(const Ledger& ledger);

    void setViewRadius(int radius);
    /// Takes in the columns that have arrived, as each tick does.
    void loadSurroundings();

    /// Whether any rule would answer an ActionKind::Shell for one of the shell's phases.
    [[nodiscard]] bool hearsOf(std::size_t shellPhase) const;

    [[nodiscard]] std::uint64_t hash();
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot();
    [[nodiscard]] std::vector<Effect> takeEffects() { return std::exchange(m_world.effects, {}); }
    [[nodiscard]] World& world() { return m_world; }

private:
    [[nodiscard]] Keyframe keyframeWith(TerrainEdits edits);
    void replay(const Sequel& sequel);
    void endTick();
    [[nodiscard]] bool hears(EventKind kind, const std::string& subject) const;
    void runSystems();
    void runRules();

    WorkerPool* m_workers;
    int m_viewRadius;
    World m_world;
    std::unique_ptr<Rules> m_rules;
    std::unique_ptr<Tracker> m_tracker;
    std::unique_ptr<Battle> m_battle;
    std::unique_ptr<Director> m_director;
    Bodies m_bodies;
    /// While the bodies have a world: the state that it was made from, and all since.
    std::optional<Keyframe> m_base;
    KeyframeSink* m_sink = nullptr;
    SnapshotMaker m_snapshots;
};

} // namespace lapidary
