#pragma once

#include "content/CoreComponents.h"
#include "content/Game.h"
#include "ecs/Registry.h"
#include "sim/Action.h"
#include "sim/ComponentType.h"
#include "sim/NameIndex.h"

namespace lapidary {

/// A component that the game declares. Each has a pool of its own, from this id on.
struct OwnComponent {
    static constexpr int id = maxComponentTypes;

    /// A record of its fields, in their declared order.
    Value fields;

    void hashInto(Hasher& hasher) const
    {
        for (const auto& field : fields.record())
            hasher.add(field.second);
    }
};

/// A registry with a pool for each of `componentTypes()` and of the game's own, and one for actions.
class Entities : public Registry {
public:
    Entities() : Entities(EntitySlots()) {}
    explicit Entities(EntitySlots slots);

    /// The entities by their prefab and their name, as they are now.
    [[nodiscard]] const NameIndex& names() const { return m_names.update(*this); }

private:
    mutable NameIndex m_names;
};
using FrozenEntities = FrozenRegistry;

/// What a rule, a binding or a timeline has done to one of the engine's components.
struct ComponentChange {
    /// Whether a field now differs.
    [[nodiscard]] bool changes(std::string_view field) const;
    /// What the writer gave for a field, or nothing.
    [[nodiscard]] Value given(std::string_view field) const;

    /// The component's `id`.
    int id = 0;
    const ValueType& type;
    std::span<const FieldWrite> writes;
    /// A bit for each field that differs. A new component has them all.
    std::uint64_t changed = 0;
};

// Components as rules, screens and files see them: by their index in `Game::components`, and as values. A
// field goes by its place among the component's.

/// The id of the pool that holds it.
[[nodiscard]] std::size_t poolOf(std::size_t component);
[[nodiscard]] bool hasComponent(const Entities& entities, Entity entity, std::size_t component);
[[nodiscard]] bool hasComponent(const FrozenEntities& entities, Entity entity, std::size_t component);

/// These give nothing if the entity lacks it.
[[nodiscard]] Value readComponent(const Entities& entities, Entity entity, std::size_t component,
                                  const Game& game);
[[nodiscard]] Value readComponent(const FrozenEntities& entities, Entity entity, std::size_t component,
                                  const Game& game);
[[nodiscard]] Value readField(const Entities& entities, Entity entity, std::size_t component,
                              std::size_t field, const Game& game);

/// Those of an entity's components that the game declares, by name.
template <typename Source>
[[nodiscard]] Value::Record ownComponentsOf(const Source& entities, Entity entity, const Game& game)
{
    Value::Record own;
    for (std::size_t component = engineComponentTypes().size(); component < game.components.size();
         ++component) {
        if (Value fields = readComponent(entities, entity, component, game); !fields.isNothing())
            own.emplace_back(game.components[component].name, std::move(fields));
    }
    return own;
}

/// Like `ComponentType::forEachChange`, for all the components that the game declares.
std::size_t forEachOwnChange(const FrozenEntities& now, const FrozenEntities& before, const Game& game,
                             const std::function<void(Entity, const Value& was, const Value& is)>& visit);

/// Visits the entities in the pages of one component that `now` does not share with `before`.
void forEachChangeOf(std::size_t component, const FrozenEntities& now, const FrozenEntities& before,
                     const std::function<void(Entity)>& visit);
/// Adds or replaces a component, from a value that conforms to its type. Nothing removes it.
void writeComponent(Entities& entities, Entity entity, std::size_t component, const Value& value,
                    const Game& game);

/// Changes the fields that `given` names, adding the component if need be. Throws Error if they do not fit.
void changeComponent(Entities& entities, Entity entity, std::size_t component, const Value& given,
                     const Game& game);
/// The same for one field of a component that the entity has.
void changeField(Entities& entities, Entity entity, std::size_t component, std::size_t field,
                 const Value& given, const Game& game);

} // namespace lapidary
