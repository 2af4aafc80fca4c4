#pragma once

#include "sim/Simulation.h"
#include "support/Games.h"

namespace lapidary::test {

/// A small game in a folder of its own, for a test to add to. Its first level, `yard`, is a floor of `rock`
/// whose top is at y = 10, and the player stands at x = z = 0.5. It has the blocks `rock` and `glass`, the
/// item `coin`, and the prefabs `player`, `crate` and `zone`.
class TinyGame {
public:
    TinyGame();

    void write(const std::string& file, std::string_view text) const;
    /// Writes game.json with these members besides those that it needs.
    void declare(const std::string& members) const;
    /// Throws Error with the faults of its data and its rules.
    [[nodiscard]] std::shared_ptr<const Game> load() const;

    TemporaryFolder folder;
    std::filesystem::path path = folder.path() / "game";
};

} // namespace lapidary::test
