#pragma once

namespace lapidary {

struct World;

// The kernel's rows of the table of systems.

/// Raises the events for this tick's actions, and takes in the profile's values.
void announceActions(World& world);
/// Counts the tick as played, and raises the events of the timers and of the tick itself.
void runClocks(World& world);
/// Replaces `runClocks` while the world is frozen: animations go on, but timers and the time of day wait.
void holdClocks(World& world);

} // namespace lapidary
