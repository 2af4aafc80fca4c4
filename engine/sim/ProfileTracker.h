#pragma once

#include "sim/Event.h"

#include <memory>

namespace lapidary {

class AchievementProgress;
class Rules;
struct World;

/// Watches a world on behalf of the player's profile. It only looks, so the state is the same with it and
/// without. What it has counted rides on keyframes and snapshots as an AchievementProgress, which the kernel
/// never opens.
class ProfileTracker {
public:
    virtual ~ProfileTracker() = default;

    /// Starts from the profile's progress. Until then it counts nothing.
    virtual void begin(const AchievementProgress& achievementProgress) = 0;
    /// Whether it listens to an event. That follows from the game alone, whether or not anything is counted.
    [[nodiscard]] virtual bool hears(EventKind kind, const std::string& subject) const = 0;
    virtual void observe(World& world, const Event& event) = 0;
    /// Returns whether this tick has earned something that should be saved at once.
    virtual bool endTick(World& world) = 0;

    /// Null before `begin`.
    [[nodiscard]] virtual std::shared_ptr<const AchievementProgress> achievementProgress() const = 0;
    /// Goes up whenever the achievement progress changes.
    [[nodiscard]] virtual std::uint64_t edition() const = 0;
    /// A copy of an earlier achievement progress that is marked as being of the past. Null stays null.
    [[nodiscard]] virtual std::shared_ptr<const AchievementProgress>
    asPast(const std::shared_ptr<const AchievementProgress>& achievementProgress) const = 0;
};

/// The rules must outlive it. The kernel only declares this. gameplay/Gameplay.cpp defines it.
[[nodiscard]] std::unique_ptr<ProfileTracker> makeProfileTracker(std::shared_ptr<const Game> game,
                                                                 Rules& rules);

} // namespace lapidary
