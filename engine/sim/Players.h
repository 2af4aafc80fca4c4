#pragma once

#include "sim/World.h"

namespace lapidary {

/// Lets players join and leave, by this tick's actions. One who joins starts where the first player is.
void seatPlayers(World& world);

/// Takes a player other than the first out of the game.
void removePlayer(World& world, int number);

} // namespace lapidary
