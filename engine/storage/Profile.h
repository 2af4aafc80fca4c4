#pragma once

#include "gameplay/achievements/AchievementProgress.h"
#include "gameplay/achievements/Tracker.h"
#include "sim/Keyframe.h"
#include "storage/ProfileFile.h"

namespace lapidary {

/// What belongs to the player of a game and outlasts its worlds: the achievements, and the variables whose
/// scope is the profile. Failures throw Error. One thread uses it at a time.
class Profile {
public:
    /// The file is made when there is first something to write. With an empty path, nothing is ever written.
    Profile(std::filesystem::path path, std::shared_ptr<const Game> game,
            AchievementProgress::Bar bar = AchievementProgress::Bar::None);

    /// Reads the file, and repairs and updates it if need be; the folder `worlds` beside it may give what it
    /// lacks. `notices` gets a line for damage, and for each value that no longer fits the game.
    void load(std::vector<std::string>& notices);
    /// The values of all the game's variables. Those of other scopes have their initial values.
    [[nodiscard]] SharedList<Value> values() const { return m_values.values(); }

    /// What it holds of a variable of any scope, or nothing.
    [[nodiscard]] Value storedValue(std::size_t variable) const;

    /// Two programs cannot merge their changes to a variable, so only the holder of this lock may write any.
    /// Throws FileInUse if another has it. Null if none is needed.
    [[nodiscard]] std::unique_ptr<Database> lock() const;
    /// The actions that bring a world's variables, which may be from long ago, in line with the profile. A
    /// world keeps its own value where the profile has none.
    [[nodiscard]] std::vector<Action> actionsFor(const Variables& variables) const;
    /// Writes the variables that differ from what it last read or wrote.
    void save(const SharedList<Value>& variables);

    [[nodiscard]] const AchievementProgress& achievementProgress() const { return m_progress; }
    /// Writes the records that differ from its own. Nothing that the file holds is taken back.
    void save(const AchievementProgress& achievementProgress);
    /// Makes the rewards that have been earned, and belong to no world yet, this world's for good. Returns a
    /// grant for each reward that is this world's and has not been returned since `reopen`.
    [[nodiscard]] std::vector<Action> claimRewards(const std::string& world);
    /// Call it when a world opens, with the ids of the grants that it holds.
    void reopen(std::span<const std::string> grants);

private:
    void take(const ProfileRows& rows);
    /// Changes the file, if there is one.
    void change(const std::function<void(ProfileRows&)>& edit) const;

    ProfileFile m_file;
    std::shared_ptr<const Game> m_game;
    Variables m_values;
    /// The values that the file has, by the game's index.
    std::map<std::size_t, Value> m_stored;
    AchievementProgress m_progress;
    /// The achievements whose rewards need not be checked again while this world is open.
    std::set<std::size_t> m_settled;
};

} // namespace lapidary
