#pragma once

#include "sim/Entities.h"

/// A *baseline* is what the game gave an entity when it was made: a record of its components by name. A save
/// holds the baselines of its entities, and so an update can tell what play has changed.

namespace lapidary {

/// A record of all the components that games can see of an entity, the game's own too.
[[nodiscard]] Value visibleComponents(const Entities& entities, Entity entity, const Game& game);

/// The baseline of a placed entity, from its prefab's and from what `Baselines::describe` gave.
[[nodiscard]] Value baselineOfPlacement(const Value& ofPrefab, const Value& placement);

class Baselines {
public:
    /// The game must outlive it.
    explicit Baselines(const Game& game) : m_game(&game) {}

    /// Nothing if the game has no such prefab.
    [[nodiscard]] Value ofPrefab(const std::string& name);
    /// A record of its `prefab`, `name`, `id`, place (`at`), the `components` that differ from the
    /// prefab's, and its `links`: by component and field, the placement that each leads to.
    [[nodiscard]] Value describe(const Level::Placement& placement);

private:
    [[nodiscard]] Value of(const ComponentValues& components);

    const Game* m_game;
    Entities m_scratch;
    std::map<std::string, Value> m_prefabs;
};

} // namespace lapidary
