#pragma once

#include "content/Game.h"

namespace lapidary {

inline constexpr std::size_t maxAchievements = 10'000;

/// Selects the events that count for a criterion, as `on` does in a rule.
struct EventFilter {
    std::string event;
    /// Empty for any.
    std::string subject = {};
    /// An expression that must hold.
    std::optional<std::size_t> condition = {};
    Place place = {};
};

struct Criterion {
    enum class Kind : std::uint8_t { AllOf, AnyOf, Once, Count, Collect, Reach };

    Kind kind = Kind::AllOf;
    /// The key that its progress is stored under. It is unique within its achievement.
    std::string id = {};
    std::string label = {};
    /// How many groups it is nested in, and the index after its last descendant.
    int depth = 0;
    std::size_t end = 0;

    /// Nothing for a group, and for a value that is watched all the time.
    std::optional<EventFilter> filter = {};
    double goal = 1;
    /// An expression: how much an event counts for, which member it is, or the value to reach.
    std::optional<std::size_t> measure = {};
    /// The members to collect, in lower case.
    std::vector<std::string> members = {};
    /// The time limit in seconds of play, or 0 for none. It runs from `start`; without that, any stretch of
    /// this length will do.
    double within = 0;
    std::optional<EventFilter> start = {};

    [[nodiscard]] bool isGroup() const { return kind <= Kind::AnyOf; }
};

struct Reward {
    /// The text that screens show in place of a list of the rewards, or empty.
    std::string text = {};
    std::vector<std::pair<ItemId, int>> items = {};
    /// What is added to variables that are numbers.
    std::vector<std::pair<std::size_t, double>> variables = {};
    bool exists = false;
};

struct Achievement {
    static constexpr int defaultPoints = 10;

    /// Its id, in lower case.
    std::string name;
    std::string label = {};
    std::string description = {};
    /// A picture, or else an item whose icon it has.
    std::filesystem::path picture = {};
    ItemId item = ItemId::None;
    int points = 0;
    std::optional<std::size_t> parent = {};
    std::optional<std::size_t> category = {};
    bool secret = false;
    Reward reward = {};
    /// The criteria in tree order, each group before its members. The first is the all-of that holds the
    /// rest.
    std::vector<Criterion> criteria = {};
    int line = 1;
};

struct AchievementCategory {
    std::string name;
    std::string label = {};
    /// `#rrggbb`, `#aarrggbb`, or empty.
    std::string colour = {};
};

/// What achievements.json defines.
struct Achievements {
    enum class Layout : std::uint8_t { Grid, List, Tree };

    static constexpr std::size_t maxPictureMiB = 16;

    Named<Achievement> all;
    /// In the file's order.
    Named<AchievementCategory> categories;
    int points = 0;

    Layout layout = Layout::Grid;
    /// Each may be empty.
    std::filesystem::path background;
    std::string accent;
    std::string veil;
};

/// A game's achievements, which are empty if it has none.
[[nodiscard]] const Achievements& achievementsOf(const Game& game);

/// By Achievements::Layout.
[[nodiscard]] std::span<const std::string> layoutNames();

/// Whether an icon names a file, and not an item.
[[nodiscard]] inline bool namesPicture(std::string_view icon)
{
    return icon.find_first_of("./\\") != std::string_view::npos;
}

} // namespace lapidary
