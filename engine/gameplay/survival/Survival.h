#pragma once

#include "gameplay/survival/Inventory.h"
#include "physics/Raycast.h"
#include "sim/World.h"

namespace lapidary {

struct ApiFunction;
struct Feature;

/// Actions number the player's slots from 0, and those of an opened container from this.
inline constexpr int firstContainerSlot = 1000;

namespace actions {
/// `x` is the place in the hotbar, from 0.
inline constexpr ActionType selectSlot{9, "selectSlot", ActionType::Form::Numbers};
/// `x` is the number of places to move on by.
inline constexpr ActionType cycleSlot{10, "cycleSlot", ActionType::Form::Numbers};
/// `x` is the number of inventory rows to move on by.
inline constexpr ActionType cycleRow{11, "cycleRow", ActionType::Form::Numbers};
/// `value` is a record of the slots `from` and `to`, and of a `count` that may be left out for all.
inline constexpr ActionType moveStack{12, "moveStack", ActionType::Form::Record};
/// `x` is the slot, or -1 for the one in hand.
inline constexpr ActionType quickMove{13, "quickMove", ActionType::Form::Numbers};
/// `x` is as for `quickMove`, and `y` is how many to drop, or 0 for all.
inline constexpr ActionType dropStack{14, "dropStack", ActionType::Form::Numbers};
/// `x` is the index of the recipe, and `y` how often to follow it.
inline constexpr ActionType craft{15, "craft", ActionType::Form::Numbers};
inline constexpr ActionType closeContainer{16, "closeContainer", ActionType::Form::Numbers};
} // namespace actions

namespace events {
inline constexpr EventType blockHit{"blockHit", EventSubject::Block,
                                    "entity:Entity block:string material:string position:Vector",
                                    "A builder swings at a block that takes time to dig."};
inline constexpr EventType blockDug{"blockDug", EventSubject::Block,
                                    "entity:Entity block:string material:string position:Vector",
                                    "A builder has dug a block."};
inline constexpr EventType blockPlaced{"blockPlaced", EventSubject::Block,
                                       "entity:Entity block:string material:string position:Vector",
                                       "A builder has placed one."};
inline constexpr EventType blockUsed{"blockUsed", EventSubject::Block,
                                     "entity:Entity block:string material:string position:Vector",
                                     "A builder presses use on one."};
inline constexpr EventType blockLanded{"blockLanded", EventSubject::Block,
                                       "entity:Entity block:string material:string position:Vector",
                                       "A falling block comes to rest."};
inline constexpr EventType itemGained{"itemGained", EventSubject::Item,
                                      "entity:Entity item:string count:integer",
                                      "An entity has picked up or been given items."};
inline constexpr EventType itemCrafted{"itemCrafted", EventSubject::Item,
                                       "entity:Entity item:string count:integer",
                                       "The player has made some."};
inline constexpr EventType itemEaten{"itemEaten", EventSubject::Item, "entity:Entity item:string",
                                     "A builder has eaten one."};
inline constexpr EventType itemUsed{"itemUsed", EventSubject::Item,
                                    "entity:Entity item:string target:Entity?",
                                    "A builder presses use with an item in hand, perhaps on a `target`."};
inline constexpr EventType itemBroke{"itemBroke", EventSubject::Item, "entity:Entity item:string",
                                     "A tool has worn out."};
} // namespace events

/// Digging, building, inventories, crafting, hunger, breath, liquids and the spawning of creatures.
[[nodiscard]] Feature survivalFeature();
[[nodiscard]] std::vector<ApiFunction> survivalFunctions();

/// Moves the player's selection in the hotbar as this tick's actions ask.
void selectSlots(World& world);
/// Moves, drops and crafts the player's stacks as this tick's actions ask.
void handleStacks(World& world);
/// Lets each Builder dig, strike, place, open, eat and throw.
void runBuilders(World& world);
/// Lets liquids flow, and blocks fall and land.
void settleBlocks(World& world);
/// Hands pickups to builders, drops the loot of the dead, and removes entities whose Lifetime is over.
void runDespawning(World& world);
/// Spawns entities by the game's spawn rules and from blocks, and removes those that were left behind.
void runSpawners(World& world);
/// Spends breath under water, and hurts the drowning.
void updateBreath(World& world);
/// Spends fullness, heals the fed and hurts the starving.
void updateHunger(World& world);

/// Puts items into an entity's inventory, if it has one. Returns how many did not fit.
int give(World& world, Entity entity, Stack stack);
/// Wears down the item in an entity's hand, which breaks once its `durability` is used up.
void wearHeldItem(World& world, Entity entity, int uses = 1);
/// Adds exhaustion, which costs food points. Does nothing to an entity without Fullness.
void addExhaustion(World& world, Entity entity, double effort);
/// The block that a Builder looks at, if it is within reach.
[[nodiscard]] std::optional<BlockHit> aimOf(const World& world, Entity builder);
/// The entity that a Builder would strike instead of digging, if any.
[[nodiscard]] Entity victimOf(const World& world, Entity builder);
/// Whether digging a block with an item in hand gives its drops.
[[nodiscard]] bool canHarvest(const Game& game, BlockState block, ItemId held);
/// Digs or strikes as the Builder's Controls ask.
void swingAt(World& world, Entity builder);
/// Raises an event about a block, with the entity that did something to it.
void announceBlock(World& world, EventKind kind, Entity entity, BlockState block, BlockPos pos);
/// Replaces a block with the prefab that it `becomes`.
void loosenBlock(World& world, BlockPos pos);

} // namespace lapidary
