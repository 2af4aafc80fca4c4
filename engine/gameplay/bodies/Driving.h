#pragma once

#include "core/Entity.h"
#include "sim/Event.h"

namespace lapidary {

namespace events {
inline constexpr EventType ride{"ride", EventSubject::Prefab, "vehicle:Entity entity:Entity",
                                "An entity gets into a vehicle."};
inline constexpr EventType dismount{"dismount", EventSubject::Prefab, "vehicle:Entity entity:Entity",
                                    "It gets out."};
} // namespace events

/// Seats an entity as a vehicle's driver, after taking it out of any other. Returns false if the seat is
/// taken.
bool ride(World& world, Entity entity, Entity vehicle);

/// Puts an entity that drives down beside its vehicle.
void dismount(World& world, Entity entity);

/// Lets players get in and out, and turns each driver's input into the vehicle's.
void driveVehicles(World& world);

} // namespace lapidary
