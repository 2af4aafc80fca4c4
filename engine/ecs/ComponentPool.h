#pragma once

#include "core/Hasher.h"
#include "ecs/FrozenPool.h"

#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace lapidary {

/// What a Registry needs of a pool without knowing its component's type.
class Pool {
public:
    Pool() = default;
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    virtual ~Pool() = default;

    virtual void remove(Entity entity) = 0;
    [[nodiscard]] std::size_t count() const { return m_count; }

protected:
    friend class Registry;

    std::size_t m_count = 0;
    /// The rows that were written since the last `hash`, and since the last `freeze`.
    std::vector<std::uint32_t> m_touched;
    std::vector<std::uint32_t> m_thawed;
    std::uint64_t m_hash = 0;
    /// A FrozenPool of the same component, or null.
    std::shared_ptr<const void> m_frozen;
};

/// The components of one type, by entity index, with a hash that revisits only the rows that were written.
/// A reference to a component stays valid until that component is removed.
template <typename Component>
class ComponentPool final : public Pool {
public:
    [[nodiscard]] const Component* find(Entity entity) const
    {
        if (entity.index >= m_rows.size())
            return nullptr;
        const Row& row = m_rows[entity.index];
        return row.value && row.generation == entity.generation ? &*row.value : nullptr;
    }

    [[nodiscard]] Component* edit(Entity entity)
    {
        if (!find(entity))
            return nullptr;
        auto& value = touch(entity.index).value;
        return value ? &*value : nullptr;
    }

    Component& add(Entity entity, Component component)
    {
        if (entity.index >= m_rows.size())
            m_rows.resize(entity.index + 1);
        Row& row = touch(entity.index);
        m_count += row.value ? 0 : 1;
        row.generation = entity.generation;
        return row.value.emplace(std::move(component));
    }

    void remove(Entity entity) override
    {
        if (!find(entity))
            return;
        touch(entity.index).value.reset();
        --m_count;
    }

    /// Calls `visit(entity, component)` by ascending index. It may edit components, but not add or remove
    /// any.
    template <typename Visit>
    void forEach(Visit&& visit) const
    {
        std::size_t left = m_count;
        std::uint32_t index = 0;
        for (auto row = m_rows.begin(); left > 0; ++row, ++index) {
            if (!row->value)
                continue;
            --left;
            visit(Entity{index, row->generation}, *row->value);
        }
    }

    /// The entities that have the component, by ascending index.
    [[nodiscard]] std::vector<Entity> owners() const
    {
        std::vector<Entity> entities;
        entities.reserve(m_count);
        forEach([&](Entity entity, const Component&) { entities.push_back(entity); });
        return entities;
    }

    /// Writes through a reference that was taken before this call are not seen by the next.
    void hash()
    {
        for (const std::uint32_t index : m_touched) {
            Row& row = m_rows[index];
            m_hash -= row.hash;
            row.hash = row.value ? Hasher::of(index, row.generation, *row.value) : 0;
            m_hash += row.hash;
            row.touched = false;
        }
        m_touched.clear();
    }

    /// Brings the frozen copy up to date. Like `hash`, it does not see later writes through older references.
    void freeze()
    {
        auto next = std::make_shared<FrozenPool<Component>>(FrozenPool<Component>::orEmpty(m_frozen));
        const Epoch epoch = freshEpoch();
        for (const std::uint32_t index : m_thawed) {
            Row& row = m_rows[index];
            next->put({index, row.generation}, row.value, epoch);
            row.thawed = false;
        }
        m_thawed.clear();
        m_frozen = std::move(next);
    }

    /// Makes it what it was when it was frozen. It costs what differs.
    void restore(const std::shared_ptr<const void>& frozen)
    {
        using Rows = FrozenPool<Component>;
        if (!m_thawed.empty())
            freeze();
        Rows::orEmpty(frozen).forEachUnshared(Rows::orEmpty(m_frozen),
                                              [this](Entity entity, const Component*, const Component* is) {
                                                  if (is)
                                                      add(entity, *is);
                                                  else
                                                      remove(entity);
                                              });
        for (const std::uint32_t index : m_thawed)
            m_rows[index].thawed = false;
        m_thawed.clear();
        m_frozen = frozen;
    }

private:
    struct Row {
        std::optional<Component> value;
        std::uint64_t hash = 0;
        std::uint32_t generation = 0;
        /// Whether it was written since the last `hash`, and since the last `freeze`.
        bool touched = false;
        bool thawed = false;
    };

    Row& touch(std::uint32_t index)
    {
        Row& row = m_rows[index];
        if (!std::exchange(row.touched, true))
            m_touched.push_back(index);
        if (!std::exchange(row.thawed, true))
            m_thawed.push_back(index);
        return row;
    }

    std::deque<Row> m_rows;
};

/// How a Registry makes, hashes and freezes the pool of one component. The code for all that is compiled only
/// in the file that asks for the PoolType.
struct PoolType {
    std::unique_ptr<Pool> (*make)() = nullptr;
    void (*hash)(Pool&) = nullptr;
    void (*freeze)(Pool&) = nullptr;
    void (*restore)(Pool&, const std::shared_ptr<const void>&) = nullptr;

    /// For a registry that is never hashed, frozen or restored.
    template <typename Component>
    static constexpr PoolType untracked()
    {
        return {[]() -> std::unique_ptr<Pool> { return std::make_unique<ComponentPool<Component>>(); }};
    }

    template <typename Component>
    static constexpr PoolType tracked()
    {
        using Typed = ComponentPool<Component>;
        return {untracked<Component>().make, [](Pool& pool) { static_cast<Typed&>(pool).hash(); },
                [](Pool& pool) { static_cast<Typed&>(pool).freeze(); },
                [](Pool& pool, const std::shared_ptr<const void>& frozen) {
                    static_cast<Typed&>(pool).restore(frozen);
                }};
    }
};

} // namespace lapidary
