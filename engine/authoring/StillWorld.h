#pragma once

#include "sim/Simulation.h"
#include "sim/history/TimeMachine.h"

namespace lapidary {

/// The world behind a screen's previews or a timeline while no game runs: the first tick of a new one, or any
/// moment of a replay.
class StillWorld {
public:
    /// With an empty path it is a new world. The pool must outlive it. Throws Error.
    StillWorld(const std::shared_ptr<const Game>& game, const std::filesystem::path& replay,
               WorkerPool& workers);

    /// Streams in the ground that a view or a minimap shows, as `advance` is called.
    void loadView();
    /// Sets the moment that `advance` goes to, in seconds from the replay's start.
    void seek(double seconds);
    /// Streams the ground round a camera, and not round the player.
    void lookFrom(const Vec3& eye);
    /// Works for a part of a frame. Returns whether the snapshot is a new one.
    bool advance();

    [[nodiscard]] bool isSettled() const;
    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    /// Those of the snapshot's entities.
    [[nodiscard]] EntitySlots slots() const { return m_simulation->world().entities.slots(); }
    /// The sounds, particles and other effects of the last `advance`, if it has played the last second up to
    /// the moment.
    [[nodiscard]] std::vector<Effect> takeEffects() { return std::exchange(m_effects, {}); }
    /// The moment that it is going to, and the length of the replay.
    [[nodiscard]] double seconds() const { return static_cast<double>(m_wanted - m_first) * secondsPerTick; }
    [[nodiscard]] double length() const { return static_cast<double>(m_last - m_first) * secondsPerTick; }
    /// Where the replay has come out differently with the game as it now is, or empty.
    [[nodiscard]] std::string divergence() const;

private:
    static constexpr std::uint64_t ticksWithEffects = ticksPerSecond;

    std::unique_ptr<Simulation> m_simulation;
    /// Null unless it is a replay.
    std::unique_ptr<TimeMachine> m_machine;
    std::shared_ptr<const Snapshot> m_snapshot;
    std::uint64_t m_first = 0;
    std::uint64_t m_last = 0;
    std::uint64_t m_wanted = 0;
    std::optional<ColumnPos> m_eye;
    std::vector<Effect> m_effects;
    bool m_loadsView = false;
    bool m_isStale = false;
};

} // namespace lapidary
