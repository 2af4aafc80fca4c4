#pragma once

#include "content/Game.h"
#include "content/components/Components.h"
#include "ecs/Registry.h"
#include "sim/Action.h"

/// Components as rules, screens and files see them: by their index in `Game::components`, and as values.

namespace lapidary {

using Entities = WithComponents<Registry, Action>;
using FrozenEntities = WithComponents<FrozenRegistry, Action>;

[[nodiscard]] bool hasComponent(const Entities& entities, Entity entity, std::size_t component,
                                const Game& game);

/// Nothing if the entity lacks it.
[[nodiscard]] Value readComponent(const Entities& entities, Entity entity, std::size_t component,
                                  const Game& game);
[[nodiscard]] Value readComponent(const FrozenEntities& entities, Entity entity, std::size_t component,
                                  const Game& game);

/// Adds or replaces a component, from a value that conforms to its type. Nothing removes it.
void writeComponent(Entities& entities, Entity entity, std::size_t component, const Value& value,
                    const Game& game);

/// Changes the fields that `given` names, adding the component if need be. Throws Error if they do not fit.
void changeComponent(Entities& entities, Entity entity, std::size_t component, const Value& given,
                     const Game& game);

/// Gives a component that came from outside the form that the systems rely on.
template <typename Component>
void mend(Component& component)
{
    if constexpr (requires { component.mend(); })
        component.mend();
}

} // namespace lapidary
