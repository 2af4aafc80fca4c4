#pragma once

#include "gameplay/bodies/BodyTracker.h"
#include "physics/RigidWorld.h"

namespace lapidary {

/// Tells the rules, and lets what is heavy throw a walker aside.
void answerHit(World& world, const BodyHit& hit, Entity entity, Entity other);

/// Whether a body, or a wheel of it, has reached the depth at which things have fallen out of the level.
[[nodiscard]] bool isInAbyss(const World& world, const BodyTracker::Known& known);

/// Tells the rules of a body, and of the walkers that it has taken along.
void announceFall(World& world, Entity body);

} // namespace lapidary
