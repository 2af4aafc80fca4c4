#pragma once

#include "content/achievements/Achievements.h"
#include "gameplay/achievements/AchievementProgress.h"
#include "sim/ProfileTracker.h"
#include "sim/World.h"

#include <deque>

namespace lapidary {

class Faults;
class Rules;

/// Tracks a player's achievements in a world. It only reads, so the world is the same with it and without. An
/// event costs only the criteria that listen to it, and a variable only those that depend on it.
class Tracker final : public ProfileTracker {
public:
    /// The rules must outlive it.
    Tracker(std::shared_ptr<const Game> game, Rules& rules);

    void begin(const AchievementProgress& achievementProgress) override;
    [[nodiscard]] bool hears(EventKind kind, const std::string& subject) const override;
    void observe(World& world, const Event& event) override;
    bool endTick(World& world) override;

    [[nodiscard]] std::shared_ptr<const AchievementProgress> achievementProgress() const override;
    [[nodiscard]] std::uint64_t edition() const override { return m_progress ? m_progress->edition() : 0; }
    [[nodiscard]] std::shared_ptr<const AchievementProgress>
    asPast(const std::shared_ptr<const AchievementProgress>& achievementProgress) const override;

private:
    struct Listener {
        std::size_t achievement = 0;
        std::size_t criterion = 0;
        /// Whether it waits for what starts the time limit.
        bool starts = false;

        auto operator<=>(const Listener&) const = default;
    };
    using Listeners = std::vector<Listener>;
    struct Subscribers {
        Listeners ofAll;
        /// By the subject in lower case.
        std::unordered_map<std::string, Listeners> ofOne;
    };
    /// One contribution to a criterion with a time limit.
    struct Step {
        double amount = 1;
        std::string member = {};
        /// The last tick played at which it still counts.
        std::uint64_t until = 0;
    };
    /// A time limit that is running.
    struct Attempt {
        std::uint64_t until = 0;
        std::deque<Step> steps = {};
    };

    void enlist(Listener listener, const EventFilter& filter, std::span<const std::string> subjects);
    void watch(Listener listener, const std::string& expression);

    [[nodiscard]] const Criterion& criterionOf(Listener listener) const;
    [[nodiscard]] bool isCounting(const World& world) const;
    [[nodiscard]] bool isOpen(Listener listener) const;
    void hear(World& world, Listener listener, const Event& event);
    void measure(World& world, Listener listener, const Event* event);
    void put(World& world, Listener listener, const CriterionProgress& tally);
    /// Makes the achievement earned if its criteria are met, and notes the record.
    void settle(World& world, std::size_t achievement, AchievementRecord record);
    void runClocks(World& world);

    std::shared_ptr<const Game> m_game;
    const Achievements* m_achievements;
    Rules* m_rules;
    /// By EventKind.
    std::vector<Subscribers> m_subscribers{eventKinds().size()};
    /// The values that depend on variables alone, by variable, and the others.
    std::vector<Listeners> m_watchers;
    Listeners m_polled;

    std::optional<AchievementProgress> m_progress;
    /// Owns the records that were set since the last copy of `m_progress` was handed out.
    mutable Epoch m_epoch = Epoch::None;
    /// As they were when the values were last looked at. Nothing before the first time.
    std::optional<SharedList<Value>> m_variables;
    std::map<Listener, Attempt> m_attempts;
    bool m_hasEarned = false;
};

/// Adds the faults of the events that the criteria name.
void checkCriteria(const Game& game, Faults& faults);

} // namespace lapidary
