#pragma once

#include "sim/Feature.h"
#include "sim/World.h"

namespace lapidary {

namespace events {
inline constexpr EventType pathEnd{"pathEnd", EventSubject::Prefab, "entity:Entity",
                                   "A mover reaches an end of its path."};
inline constexpr EventType moverBlocked{"moverBlocked", EventSubject::Prefab, "entity:Entity other:Entity",
                                        "A platform waits for this tick, since it would crush a walker.",
                                        true};
} // namespace events

/// Entities that follow paths.
[[nodiscard]] Feature moversFeature();

/// Moves each Mover along its path, with all that it carries or pushes.
void moveMovers(World& world);

/// Moves a platform, and carries and pushes the walkers and bodies at it. If that would crush a walker,
/// nothing moves, and it returns that walker.
Entity movePlatform(World& world, Entity platform, const Vec3& motion);

} // namespace lapidary
