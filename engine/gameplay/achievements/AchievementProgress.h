#pragma once

#include "core/SharedList.h"

#include <cstdint>
#include <memory>
#include <string>

namespace lapidary {

struct Achievement;
struct Game;

/// How far one criterion has come.
struct CriterionProgress {
    double value = 0;
    /// The members that a collection has so far, in order.
    std::vector<std::string> members = {};
    bool met = false;

    bool operator==(const CriterionProgress&) const = default;
};

struct AchievementRecord {
    /// In seconds since 1970, or 0 while it is not earned.
    std::int64_t earnedAt = 0;
    /// The progress of each criterion by its index, or empty before any progress. The entries of groups are
    /// not used.
    std::vector<CriterionProgress> tallies = {};

    [[nodiscard]] const CriterionProgress& operator[](std::size_t criterion) const;
    bool operator==(const AchievementRecord&) const = default;
};

/// The progress of a criterion or a group, from 0 to 1. It is 1 only once that is met.
[[nodiscard]] double shareOf(const Achievement& achievement, const AchievementRecord& record,
                             std::size_t criterion = 0);

/// One player's progress with a game's achievements. A copy is cheap, and safe on any thread.
class AchievementProgress {
public:
    /// The reason why no achievement can be earned, if any.
    enum class Bar : std::uint8_t {
        None,
        Cheats,
        /// With these two, progress is followed but never kept.
        Playtest,
        Profile,
        /// A past tick or a replay is shown.
        Past
    };

    /// With no progress.
    explicit AchievementProgress(std::shared_ptr<const Game> game);

    [[nodiscard]] const SharedList<AchievementRecord>& records() const { return m_records; }
    /// Writes that share an epoch copy the records once. Take a fresh one after copying this.
    void set(std::size_t achievement, AchievementRecord record, Epoch now = freshEpoch());

    [[nodiscard]] int earned() const { return m_earned; }
    /// How many have some progress, and are neither earned nor secret.
    [[nodiscard]] int begun() const { return m_begun; }
    [[nodiscard]] int points() const { return m_points; }

    /// A counter that goes up each time a record is set.
    [[nodiscard]] std::uint64_t edition() const { return m_edition; }

    /// The time played in all worlds.
    std::uint64_t ticksPlayed = 0;
    Bar bar = Bar::None;
    /// The achievement whose record has changed last, or -1.
    int latest = -1;

private:
    void count(std::size_t achievement, int sign);

    std::shared_ptr<const Game> m_game;
    SharedList<AchievementRecord> m_records;
    std::uint64_t m_edition = 0;
    int m_earned = 0;
    int m_begun = 0;
    int m_points = 0;
};

} // namespace lapidary
