#pragma once

#include "physics/BulletBody.h"

namespace lapidary {

/// Applies gravity, drag, and the lift and the current of liquids to a body for one step.
void applyForces(BulletBody& body, float seconds, const RigidWorld::Surroundings& surroundings);

/// Sends a body out of a block that was put on it. Returns whether it is inside one.
bool escapeBlocks(BulletBody& body, const RigidWorld::Surroundings& surroundings);

} // namespace lapidary
