#pragma once

#include "content/ValueType.h"
#include "content/components/Battle.h"
#include "content/components/Behaviours.h"
#include "content/components/BlockOwned.h"
#include "content/components/Body.h"
#include "content/components/Builder.h"
#include "content/components/Contact.h"
#include "content/components/Controls.h"
#include "content/components/Figure.h"
#include "content/components/Inventory.h"
#include "content/components/Loose.h"
#include "content/components/Model.h"
#include "content/components/Sprite.h"
#include "content/components/Vitals.h"
#include "content/components/Walker.h"
#include "content/components/Weapons.h"

namespace lapidary {

/// What an entity was made from.
struct Identity {
    static constexpr auto name = "#identity";

    std::string prefab;
    /// By which rules and screens find it, or empty.
    std::string given = {};

    static constexpr auto fields()
    {
        return fieldList(Field{"prefab", &Identity::prefab}, Field{"name", &Identity::given});
    }
};

/// The components that the game itself declares: a record of records, sorted by name.
struct OwnComponents {
    static constexpr auto name = "#own";

    Value values;

    static constexpr auto fields() { return fieldList(Field{"values", &OwnComponents::values}); }
};

/// A template applied to all the engine's components, after any others. Games see those with a `description`.
template <template <typename...> typename Template, typename... Others>
using WithComponents =
    Template<Others..., Transform, Controls, Walker, Health, Fullness, Breath, Respawn, Inventory, Builder,
             Figure, Model, Gait, Hitbox, Trigger, Body, Projectile, Explosive, Pickup, Loot, Lifetime,
             Wander, Flee, Chase, Melee, Ranged, Ambush, Sprite, HealthBar, Target, Emitter, Swarm,
             Collectible, Touching, Digging, Falling, Way, Stray, BlockOwned, Identity, OwnComponents>;

template <typename Component>
concept SeenByGames = requires { Component::description; };

template <typename... Types>
struct TypeList {};

/// Calls `visit` with a default value of each component, in the order above.
template <typename Visit>
void forEachComponent(Visit&& visit)
{
    [&]<typename... Components>(TypeList<Components...>) {
        (visit(static_cast<const Components&>(Components{})), ...);
    }(WithComponents<TypeList>());
}

/// The components that games see, in the same order.
[[nodiscard]] const std::vector<ValueType>& engineComponentTypes();

} // namespace lapidary
