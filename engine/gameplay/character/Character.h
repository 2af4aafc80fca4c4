#pragma once

#include "gameplay/character/Colliders.h"
#include "physics/Obstacles.h"
#include "sim/World.h"

namespace lapidary {

struct ApiFunction;
struct Feature;

namespace actions {
/// `x` is rightwards and `y` forwards, each from -1 to 1.
inline constexpr ActionType move{0, "move", ActionType::Form::Stick};
/// `x` is the yaw and `y` the pitch.
inline constexpr ActionType look{1, "look", ActionType::Form::Direction};
inline constexpr ActionType jump{2, "jump", ActionType::Form::Button};
inline constexpr ActionType sprint{3, "sprint", ActionType::Form::Button};
inline constexpr ActionType crouch{4, "crouch", ActionType::Form::Button};
inline constexpr ActionType dig{5, "dig", ActionType::Form::Button};
inline constexpr ActionType use{6, "use", ActionType::Form::Button};
inline constexpr ActionType toggleFlight{7, "toggleFlight", ActionType::Form::Numbers};
/// Selects the slot that holds the block aimed at.
inline constexpr ActionType pick{8, "pick", ActionType::Form::Numbers};
/// Where the mouse points and does not look: `x` is the yaw, or in a side view the angle from straight up,
/// and `y` how far the stick is pushed, or negative to stop aiming.
inline constexpr ActionType aim{17, "aim", ActionType::Form::Direction};
} // namespace actions

namespace events {
inline constexpr EventType land{
    "land", EventSubject::Prefab, "entity:Entity block:string material:string position:Vector fall:number",
    "A walker comes down. `position` is the cell under it, whose `block` is `air` if it is on an entity."};
inline constexpr EventType step{"step", EventSubject::Prefab,
                                "entity:Entity block:string material:string position:Vector",
                                "A walker takes a step on one. Crouching is silent."};
inline constexpr EventType jump{"jump", EventSubject::Prefab, "entity:Entity", "A walker jumps."};
inline constexpr EventType bounce{"bounce", EventSubject::Prefab,
                                  "entity:Entity block:string material:string position:Vector",
                                  "Something `bouncy` throws a walker up."};
inline constexpr EventType fellOut{"fellOut", EventSubject::Prefab, "entity:Entity",
                                   "A walker or a body has dropped off a side-view map, through the gaps of "
                                   "a density's terrain, or well below all the blocks of a level that is not "
                                   "generated. It lands at y = 0. Walkers "
                                   "that ride a body or stand on it fall out with it."};
inline constexpr EventType splash{"splash", EventSubject::Prefab, "entity:Entity",
                                  "A walker falls into a liquid."};
inline constexpr EventType collision{
    "collision", EventSubject::Prefab, "entity:Entity other:Entity",
    "Two walkers or hitboxes begin to overlap, or to touch if one is solid. Each gets the event.", true};
inline constexpr EventType triggerEnter{"triggerEnter", EventSubject::Prefab, "trigger:Entity entity:Entity",
                                        "A walker or hitbox enters a trigger region.", true};
inline constexpr EventType triggerLeave{"triggerLeave", EventSubject::Prefab, "trigger:Entity entity:Entity",
                                        "It leaves the region, or is gone."};
} // namespace events

/// The name of the switch for all collisions between entities, bullets too.
inline constexpr auto collisionsSystem = "collisions";

/// Walking, looking, models and the contacts between entities.
[[nodiscard]] Feature characterFeature();
[[nodiscard]] std::vector<ApiFunction> characterFunctions();

/// Turns this tick's actions into the players' Controls and look.
void steerPlayers(World& world);
/// Moves each Walker by its Controls, lets it push bodies, and applies fall damage.
void moveWalkers(World& world);
/// Moves each Glider by its Controls.
void moveGliders(World& world);
/// Notes that the systems have seen which buttons went down in this tick.
void spendPresses(World& world);
/// Forgets those presses, now that the rules have seen them too.
void releaseButtons(World& world);
/// A press that a rule gives anew is for the next tick's systems.
void renewPresses(Registry& entities, Entity entity, const ComponentChange& change);
/// Notes where all that systems move is now, so that `noteContacts` finds what it passes through.
void noteStarts(World& world);
/// Notes that a system has put an entity where it is, so that it passes through nothing on the way.
void notePlacing(World& world, Entity entity);
/// Raises the events of walkers and hitboxes that meet, and of trigger regions. It costs what has moved.
void noteContacts(World& world);
/// Makes the next `noteContacts` look at every entity.
void forgetContacts(World& world);
/// Chooses each model's clip by its gait, and notes when a clip begins.
void animateModels(World& world);

/// Adds to the velocity of a walker, a glider, a swarm or a body. A heavy one gets less.
void push(World& world, Entity entity, const Vec3& velocity);

} // namespace lapidary
