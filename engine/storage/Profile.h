#pragma once

#include "sim/Keyframe.h"
#include "storage/Database.h"

namespace lapidary {

/// What belongs to the player of a game and outlasts its worlds: the variables whose scope is the profile.
/// Failures throw Error. One thread uses it at a time.
class Profile {
public:
    /// The file is made when there is first something to write. With an empty path, nothing is ever written.
    Profile(std::filesystem::path path, std::shared_ptr<const Game> game);

    /// Reads the file. `notices` gets a line for each value that no longer fits the game.
    void load(std::vector<std::string>& notices);
    /// Of all the game's variables. Those of other scopes have their initial values.
    [[nodiscard]] const SharedList<Value>& values() const { return m_values.values(); }

    /// What brings a world's variables, which may be from long ago, in line with the profile.
    [[nodiscard]] std::vector<Action> actionsFor(const Variables& variables) const;
    /// Writes those that differ from what it last read or wrote.
    void save(const SharedList<Value>& variables);

private:
    std::filesystem::path m_path;
    std::shared_ptr<const Game> m_game;
    Variables m_values;
};

} // namespace lapidary
