#pragma once

#include "physics/Raycast.h"
#include "sim/World.h"

namespace lapidary {

// The systems, in the order in which they run.

/// Raises the events for this tick's actions, and takes in the profile's values.
void announceActions(World& world);
/// Gives the rewards that actions grant.
void giveRewards(World& world);

/// Turns this tick's action entities into the player's Controls, look and selection.
void steerPlayer(World& world);

/// Moves, drops and crafts the player's stacks as this tick's actions ask.
void handleStacks(World& world);

/// Sets the Controls of those that wander, flee and chase.
void runMinds(World& world);

/// Moves each Walker by its Controls, lets it push bodies, and hurts those that land hard.
void moveWalkers(World& world);

/// Lets each Builder dig, strike, place, open, eat and throw.
void runBuilders(World& world);

/// Forgets which buttons went down in this tick.
void releaseButtons(World& world);

/// Lets chasers strike, throw and light their fuses.
void runAttackers(World& world);

/// Finds what each Projectile is about to hit.
void flyProjectiles(World& world);

void burnFuses(World& world);

/// Lets liquids flow, and blocks fall and land.
void settleBlocks(World& world);

/// Hands pickups to builders, drops the loot of the dead, and removes what has had its time.
void tidyUp(World& world);

/// Makes entities by the game's spawn rules and from blocks, and removes those that were left behind.
void runSpawners(World& world);

/// Spends effort and breath, heals the fed, hurts the starved, and announces and respawns the dead.
void updateVitals(World& world);

/// Raises the events of walkers and hitboxes that meet, and of trigger regions.
void noteContacts(World& world);

/// Counts the tick as played, and raises the events of the timers and of the tick itself.
void runClocks(World& world);
/// In its place while a timeline holds the world: animations go on, and timers and the time of day wait.
void holdClocks(World& world);

/// After the rules: chooses each model's clip by its gait, and notes when a clip begins.
void animateModels(World& world);

// What they share.

/// The entities with a Walker or a Hitbox.
[[nodiscard]] std::vector<Entity> bodiesOf(const Entities& entities);
/// Those and the solid rigid bodies: all that can be hit.
[[nodiscard]] std::vector<Entity> targetsOf(const Entities& entities);
/// The box of an entity with a Transform. It is a point if the entity has no size.
[[nodiscard]] Box bodyOf(const Entities& entities, Entity entity);
[[nodiscard]] Vec3 eyeOf(const Entities& entities, Entity entity);

/// The block that a Builder looks at, if it is within reach.
[[nodiscard]] std::optional<BlockHit> aimOf(const World& world, Entity builder);
/// What it would strike instead of digging, if anything.
[[nodiscard]] Entity victimOf(const World& world, Entity builder);
/// Whether digging a block with an item in hand gives its drops.
[[nodiscard]] bool canHarvest(const Game& game, BlockState block, ItemId held);
/// Digs or strikes as its Controls ask.
void swingAt(World& world, Entity builder);
/// Raises an event about a block, with the entity that did something to it.
void announceBlock(World& world, EventKind kind, Entity entity, BlockState block, BlockPos pos);
/// Puts the prefab that a block becomes in its place.
void loosenBlock(World& world, BlockPos pos);

/// Whether a walker has a clear line to the middle or the eye of another entity. Both must be awake.
[[nodiscard]] bool canSee(const World& world, Entity walker, Entity other);

/// The dead lie still until they respawn.
[[nodiscard]] bool isDead(const World& world, Entity entity);

enum class Harm : std::uint8_t { Rule, Fall, Starving, Drowning, Blow, Projectile, Explosion, Bullet, Touch };

/// These do nothing to an entity without Health, or without Fullness.
void hurt(World& world, Entity entity, int points, Harm cause, Entity source = {});
void tire(World& world, Entity entity, double effort);

/// Throws an entity back along a direction, and a little upwards.
void knockBack(World& world, Entity entity, const Vec3& direction, double speed);

} // namespace lapidary
