#pragma once

#include "sim/World.h"

namespace lapidary {

inline constexpr std::size_t maxTimers = 1000;
inline constexpr double longestTimer = 1e9;
/// A repeating timer is due at most this often in a second.
inline constexpr double highestTimerRate = 1000;

/// Sets a timer's `due` and, if it repeats, its `period`, and starts it. Unless it is a sequence's, it
/// replaces a timer with the same name and data. Throws Error past the limit.
void startTimer(World& world, Timer timer, double seconds, bool repeats);
/// Stops the timers, or the sequences, of a name.
void stopTimers(World& world, std::string_view name, bool ofSequence);

/// Raises the events of the timers that are due. The nth turn of a repeating one comes in the tick nearest to
/// n periods after its start, so its rate is true over any time.
void fireTimers(World& world);

} // namespace lapidary
