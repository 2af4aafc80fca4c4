#pragma once

#include "sim/Fingerprint.h"
#include "sim/Keyframe.h"
#include "sim/ProfileTracker.h"
#include "sim/Snapshot.h"

namespace lapidary {

class Rules;

/// How a new world begins.
struct StartOptions {
    std::uint64_t seed = 0;
    /// Overrides the game's first level.
    std::optional<std::size_t> level = std::nullopt;
    /// These override what the game or the level says. The position is that of the feet.
    std::optional<Vec3> position = std::nullopt;
    std::optional<double> yaw = std::nullopt;
    double pitch = 0;
    bool flying = false;
    std::optional<double> hour = std::nullopt;
    /// It decides what is streamed in, and nothing about the state.
    int viewRadius = defaultViewRadius;
    /// A timeline to start with.
    std::optional<std::size_t> timeline = std::nullopt;
};

inline constexpr std::uint64_t ticksBetweenSaves = 600;

/// A running game, on whichever one thread calls it. The same game, options and actions give the same hash at
/// every tick, whatever the view radius, the number of workers or their speed, and however often it was saved
/// and resumed.
class Simulation {
public:
    /// Is called with each event before the rules that handle it run, and with null once all are handled.
    using EventObserver = std::function<void(const Event*, std::span<const std::size_t> rules)>;

    /// The pool must outlive the simulation. Throws Error if the game's rules do not load.
    Simulation(const std::shared_ptr<const Game>& game, const StartOptions& options, WorkerPool& workers);
    Simulation(SavedWorld saved, int viewRadius, WorkerPool& workers);
    /// Resumes at a keyframe, without its input tail.
    Simulation(const Keyframe& keyframe, WorkerPool& workers);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    /// Runs one tick. Actions whose numbers are not finite, or whose player no game can have, are dropped.
    void step(std::span<const Action> actions = {});

    /// The sink gets a keyframe at every `ticksBetweenSaves`th tick, at each checkpoint and on `save`. It
    /// must outlive the simulation.
    void setSink(KeyframeSink* sink) { m_sink = sink; }
    void save();

    /// From here on, what happens counts towards the achievements. That changes nothing of the state.
    void track(const AchievementProgress& achievementProgress);

    /// The last keyframe that `restore` can go back to, with all input since as its tail.
    [[nodiscard]] Keyframe keyframe();
    /// The current state, for inspection. It can be restored only if no body moves.
    [[nodiscard]] Keyframe state();
    /// Goes back or on to a keyframe of its own game, without its input tail.
    void restore(const Keyframe& keyframe);
    /// While it is not live, nothing is saved and nothing is earned.
    void setLive(bool live) { m_live = live; }
    void setEventObserver(EventObserver observer) { m_observer = std::move(observer); }

    void setViewRadius(int radius);
    /// Streams the view round this place, and not round the player or a timeline's camera.
    void lookFrom(const std::optional<Vec3>& eye) { m_eye = eye; }
    /// Takes in the columns that have arrived, as each tick does.
    void loadSurroundings();

    /// Whether any rule listens to one of the shell's phases beginning or ending.
    [[nodiscard]] bool hearsOf(std::size_t shellPhase) const;

    [[nodiscard]] std::uint64_t hash() { return Fingerprint::of(m_world).hash; }
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot();
    /// Like `snapshot()`, but reuses a hash that the caller has already computed, and shows the given
    /// achievement progress.
    [[nodiscard]] std::shared_ptr<const Snapshot>
    snapshot(std::uint64_t hash, std::shared_ptr<const AchievementProgress> achievementProgress);
    [[nodiscard]] Rules& rules() { return *m_rules; }
    [[nodiscard]] const ProfileTracker& tracker() const { return *m_tracker; }
    [[nodiscard]] std::vector<Effect> takeEffects() { return std::exchange(m_world.effects, {}); }
    [[nodiscard]] World& world() { return m_world; }

    // The kernel's own steps in the table of systems.

    /// Notes where the player's input has turned the view, so that a snapshot can tell any other turn apart.
    void noteLook();
    /// Passes the pending events to the tracker, the observer and the rules.
    void answerEvents();
    void applyBindings();
    /// Follows the first of the phase's transitions whose condition holds.
    void followPhase();

private:
    Simulation(const std::shared_ptr<const Game>& game, Ground ground, int viewRadius, WorkerPool& workers);

    void replay(InputTail inputTail);
    void stream();
    void takeIn(std::span<const Action> actions);
    void replaceRules(const Value& files);
    void endTick();
    [[nodiscard]] bool hears(EventKind kind, const std::string& subject) const;
    void runSystems();

    WorkerPool* m_workers;
    int m_viewRadius;
    World m_world;
    std::unique_ptr<Rules> m_rules;
    std::unique_ptr<ProfileTracker> m_tracker;
    /// While solvers run: the state that they were started from, and all actions since.
    std::optional<Keyframe> m_base;
    KeyframeSink* m_sink = nullptr;
    bool m_live = true;
    EventObserver m_observer;
    std::optional<Vec3> m_eye;
    SnapshotMaker m_snapshots;
};

} // namespace lapidary
