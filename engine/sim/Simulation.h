#pragma once

#include "sim/Snapshot.h"
#include "sim/World.h"

namespace lapidary {

struct StartOptions {
    std::uint64_t seed = 0;
    /// Of the player's feet. Without it, the player starts on open ground near the origin.
    std::optional<Vec3> position = std::nullopt;
    double yaw = 0;
    double pitch = 0;
    bool flying = false;
    /// In place of the game's own.
    std::optional<double> hour = std::nullopt;
    /// It decides what is streamed in, and nothing about the state.
    int viewRadius = defaultViewRadius;
};

/// A running game, on whichever one thread calls it. The same game, options and actions give the same hash at
/// every tick, whatever the view radius, the number of workers or their speed.
class Simulation {
public:
    /// The pool must outlive the simulation.
    Simulation(std::shared_ptr<const Game> game, const StartOptions& options, WorkerPool& workers);

    /// Runs one tick. Actions whose numbers are not finite are dropped.
    void step(std::span<const Action> actions = {});

    [[nodiscard]] std::uint64_t hash();
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot();
    [[nodiscard]] World& world() { return m_world; }

private:
    void spawnPlayer();
    void loadSurroundings();
    [[nodiscard]] Vec3 eye() const;
    [[nodiscard]] PlayerView viewPlayer();
    void viewHotbar();

    StartOptions m_options;
    World m_world;
    double m_startDays;
    Vec3 m_eyeBefore{};
    SharedList<SlotView> m_hotbar{std::vector<SlotView>(hotbarSize)};
};

} // namespace lapidary
