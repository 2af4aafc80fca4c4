#pragma once

#include "sim/World.h"

namespace lapidary {

struct ApiFunction;
struct Feature;

namespace events {
inline constexpr EventType collect{"collect", EventSubject::Prefab, "entity:Entity collector:Entity",
                                   "A collectible has reached the player."};
} // namespace events

/// Bullets, swarms, collectibles and sprites.
[[nodiscard]] Feature bulletsFeature();
[[nodiscard]] std::vector<ApiFunction> bulletFunctions();

// These run in this order, and need the simulated area loaded.

/// Notes where the targets are, before anything has moved in the tick.
void gatherTargets(World& world);
/// Removes flashes that have had their time, and brings the map of walls up to date.
void prepareBattle(World& world);
/// Moves swarms and collectibles.
void glideSwarms(World& world);
/// Notes where the targets have moved, and counts their invulnerability frames down.
void trackTargets(World& world);
void hurtByTouch(World& world);
void runEmitters(World& world);
void flyBullets(World& world);

} // namespace lapidary
