#pragma once

namespace lapidary {

class Faults;
struct Game;
struct SavedWorld;

/// Adds the faults of the joints, attachments, vehicles and shapes in a game's prefabs and levels.
void checkBodies(const Game& game, Faults& faults);

/// Throws Error if a save holds what the solver could not take.
void checkSavedBodies(const SavedWorld& saved);

} // namespace lapidary
