#pragma once

#include "content/CoreComponents.h"
#include "content/Game.h"
#include "ecs/Registry.h"
#include "sim/Action.h"

namespace lapidary {

/// A registry with a pool for each of `componentTypes()`, and one for actions.
class Entities : public Registry {
public:
    Entities() : Entities(EntitySlots()) {}
    explicit Entities(EntitySlots slots);
};
using FrozenEntities = FrozenRegistry;

// Components as rules, screens and files see them: by their index in `Game::components`, and as values.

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

} // namespace lapidary
