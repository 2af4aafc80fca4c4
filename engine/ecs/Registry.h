#pragma once

#include "ecs/ComponentPool.h"

namespace lapidary {

/// Which entities there are, and so which handles come next.
struct EntitySlots {
    /// The generation at each index: that of the entity that has it, or of the next to have it.
    std::vector<std::uint32_t> generations;
    std::vector<std::uint32_t> unused;
    /// The least generation that a freed index gets. It is above all that were in use when entities were last
    /// revived.
    std::uint32_t leastGeneration = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"generations", &EntitySlots::generations},
                         Field{"unused", &EntitySlots::unused},
                         Field{"least", &EntitySlots::leastGeneration});
    }
};

/// By `componentId`.
using PoolTypes = std::array<PoolType, maxComponentTypes + 1>;

/// Entities and their components. Every order is by entity index, and a new entity takes the lowest free
/// index, so nothing depends on how the state came about.
class Registry {
public:
    /// With these entities, and no components yet. The types must outlive it.
    explicit Registry(const PoolTypes& types, EntitySlots slots = {});

    [[nodiscard]] EntitySlots slots() const { return {m_generations, m_free, m_leastGeneration}; }

    /// An immutable copy of the components. It costs what was written since the last call.
    [[nodiscard]] FrozenRegistry freeze();
    /// Restores the state that `freeze` and `slots` once gave.
    void restore(const FrozenRegistry& frozen, const EntitySlots& slots);

    /// Until `commit` or `rollBack`, it remembers the entities and components as they are now. That costs
    /// what is written meanwhile.
    void beginTransaction() { m_journal->isOpen = true; }
    void commit() { endTransaction(true); }
    void rollBack();

    Entity create();
    /// Brings destroyed entities back without components, outside any transaction. Returns their handles,
    /// which are the same unless another entity has the index now.
    std::vector<Entity> revive(std::span<const Entity> entities);
    /// Does nothing to an entity that is gone.
    void destroy(Entity entity);

    [[nodiscard]] bool isAlive(Entity entity) const
    {
        return entity.index < m_generations.size() && m_generations[entity.index] == entity.generation;
    }
    [[nodiscard]] std::size_t count() const { return m_generations.size() - m_free.size(); }
    /// The entity that has an index now. If none has, the handle finds no component.
    [[nodiscard]] Entity at(std::uint32_t index) const
    {
        return {index, index < m_generations.size() ? m_generations[index] : 0};
    }
    /// By ascending index.
    [[nodiscard]] std::vector<Entity> all() const;

    /// Adds or replaces a component of a living entity.
    template <typename Component>
    Component& add(Entity entity, Component component, std::size_t id = componentId<Component>)
    {
        if (!isAlive(entity))
            fail("a component was added to an entity that is gone");
        return static_cast<ComponentPool<Component>&>(pool(id)).add(entity, std::move(component));
    }

    template <typename Component>
    void remove(Entity entity)
    {
        remove(entity, componentId<Component>);
    }
    void remove(Entity entity, std::size_t id);

    /// Null if the entity is gone or lacks the component.
    template <typename Component>
    [[nodiscard]] const Component* find(Entity entity, std::size_t id = componentId<Component>) const
    {
        const auto* pool = typed<Component>(id);
        return pool ? pool->find(entity) : nullptr;
    }

    /// A component that the entity is known to have.
    template <typename Component>
    [[nodiscard]] const Component& get(Entity entity) const
    {
        return require(find<Component>(entity));
    }

    template <typename Component>
    [[nodiscard]] Component& edit(Entity entity)
    {
        auto* pool = typed<Component>();
        return require(pool ? pool->edit(entity) : nullptr);
    }

    /// The entities that have all these components now. The caller may create and destroy as it goes.
    template <typename First, typename... Others>
    [[nodiscard]] std::vector<Entity> with() const
    {
        return among<First, Others...>(ownersOf(componentId<First>));
    }

    /// The same, for some of the entities.
    template <typename First, typename... Others>
    [[nodiscard]] std::vector<Entity> among(const IndexSet& some) const
    {
        std::vector<Entity> entities;
        forEach<First>(some, [&](Entity entity, const First&) {
            if (!(find<Others>(entity) && ...))
                return;
            if (entities.empty())
                entities.reserve(std::min(some.size(), countOf<First>()));
            entities.push_back(entity);
        });
        return entities;
    }

    /// Like `with` and `among` for one component, without a list. `visit(entity, component)` may only edit.
    template <typename Component, typename Visit>
    void forEach(Visit&& visit) const
    {
        forEach<Component>(ownersOf(componentId<Component>), visit);
    }
    template <typename Component, typename Visit>
    void forEach(const IndexSet& some, Visit&& visit) const
    {
        if (const auto* pool = typed<Component>())
            pool->forEach(some, visit);
    }

    /// The indices of the entities in a pool.
    [[nodiscard]] const IndexSet& ownersOf(std::size_t id) const;
    template <typename Component>
    [[nodiscard]] std::size_t countOf() const
    {
        return ownersOf(componentId<Component>).size();
    }
    /// A number that changes whenever a pool gains or loses an entity.
    [[nodiscard]] std::uint64_t turnoverOf(std::size_t id) const { return pool(id).m_turnover; }

    /// Adds the indices whose component was added, written or removed since the watcher's last call. At its
    /// first, those are all that have it. Writes through older references are not seen by the next call.
    void collectChanges(Watcher watcher, std::size_t id, IndexSet& changed) const
    {
        pool(id).collectChanges(watcher, changed);
    }
    template <typename... Components>
    void collectChanges(Watcher watcher, IndexSet& changed) const
    {
        (collectChanges(watcher, componentId<Components>, changed), ...);
    }

    /// The entities that have all these components, and of which one was written since the watcher's last
    /// call. A system that counts a field down writes it, and so gets the entity again.
    template <typename... Components>
    [[nodiscard]] std::vector<Entity> changed(Watcher watcher) const
    {
        collectChanges<Components...>(watcher, m_changed);
        std::vector<Entity> entities = among<Components...>(m_changed);
        m_changed.clear();
        return entities;
    }

    /// The hash of every field in one pool. It costs only what was written since the last call.
    std::uint64_t hashOf(std::size_t id);

private:
    /// A `create` or a `destroy` within a transaction.
    struct SlotChange {
        enum class Kind : std::uint8_t { Appended, Reused, Destroyed };
        Kind kind;
        std::uint32_t index;
        /// That of an entity that was destroyed.
        std::uint32_t generation = 0;
    };

    template <typename Component>
    [[nodiscard]] ComponentPool<Component>* typed(std::size_t id = componentId<Component>) const
    {
        const bool isListed = id < maxComponentTypes || id < m_pools.size();
        return static_cast<ComponentPool<Component>*>(isListed ? m_pools[id].get() : nullptr);
    }
    [[nodiscard]] Pool& pool(std::size_t id) const
    {
        return id < m_pools.size() && m_pools[id] ? *m_pools[id] : makePool(id);
    }
    [[nodiscard]] const PoolType& typeOf(std::size_t id) const
    {
        return (*m_types)[std::min(id, maxComponentTypes)];
    }

    template <typename Component>
    static Component& require(Component* component)
    {
        if (!component)
            fail("an entity lacks a component that a system needs");
        return *component;
    }

    [[noreturn]] static void fail(const char* what);
    Pool& makePool(std::size_t id) const;
    void endTransaction(bool keeps);

    const PoolTypes* m_types;
    std::vector<std::uint32_t> m_generations;
    std::vector<std::uint32_t> m_free;
    std::uint32_t m_leastGeneration = 0;
    /// A pool is made when it is first needed. An empty one is the same as none.
    mutable std::vector<std::unique_ptr<Pool>> m_pools{maxComponentTypes};
    mutable std::vector<std::size_t> m_made;
    std::unique_ptr<Pool::Journal> m_journal = std::make_unique<Pool::Journal>();
    std::vector<SlotChange> m_slotChanges;
    /// Working memory.
    mutable IndexSet m_changed;
};

} // namespace lapidary
