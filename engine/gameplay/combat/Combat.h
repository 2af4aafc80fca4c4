#pragma once

#include "gameplay/combat/Weapons.h"
#include "sim/World.h"

namespace lapidary {

struct ApiFunction;
struct Feature;

namespace events {
inline constexpr EventType damage{
    "damage", EventSubject::Prefab, "entity:Entity points:integer cause:string source:Entity?",
    "An entity has lost health. The cause is `rule`, `fall`, `starving`, `drowning`, `blow`, "
    "`projectile`, `explosion`, `bullet` or `touch`."};
inline constexpr EventType death{
    "death", EventSubject::Prefab, "entity:Entity source:Entity?",
    "Its health has run out. It stays until it drops its loot, respawns or is removed."};
inline constexpr EventType attack{"attack", EventSubject::Prefab, "entity:Entity target:Entity",
                                  "A builder strikes, or a chaser begins a blow, a throw or an ambush."};
inline constexpr EventType impact{"impact", EventSubject::Prefab,
                                  "entity:Entity other:Entity? position:Vector",
                                  "A projectile hits an entity or a block."};
inline constexpr EventType explosion{"explosion", EventSubject::None,
                                     "position:Vector radius:number source:Entity?",
                                     "Something has exploded."};
} // namespace events

/// Health, creatures' behaviours, attacks, projectiles and explosions.
[[nodiscard]] Feature combatFeature();
[[nodiscard]] std::vector<ApiFunction> combatFunctions();

/// Sets the Controls of the creatures that wander, flee and chase.
void runBehaviours(World& world);
/// Clears those Controls, so that creatures stop when their behaviours are switched off.
void stopBehaviours(World& world);
/// Lets chasers strike, throw and light their fuses.
void runAttackers(World& world);
/// Finds what each Projectile is about to hit.
void flyProjectiles(World& world);
void burnFuses(World& world);
/// Announces deaths, and counts down the flash of each hurt.
void updateHealth(World& world);
void respawnDead(World& world);

/// Line of sight from a walker to the middle or the eye of another entity. Both must be awake.
[[nodiscard]] bool canSee(const World& world, Entity walker, Entity other);
/// Whether it has Health, and no points left.
[[nodiscard]] bool isDead(const World& world, Entity entity);

enum class DamageCause : std::uint8_t {
    Rule,
    Fall,
    Starving,
    Drowning,
    Blow,
    Projectile,
    Explosion,
    Bullet,
    Touch
};

/// Does nothing to an entity without Health.
void hurt(World& world, Entity entity, int points, DamageCause cause, Entity source = {});
/// Throws an entity back along a direction, and a little upwards.
void knockBack(World& world, Entity entity, const Vec3& direction, double speed);

} // namespace lapidary
