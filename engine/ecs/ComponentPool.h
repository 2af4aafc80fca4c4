#pragma once

#include "core/Hasher.h"
#include "ecs/FrozenPool.h"

#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace lapidary {

/// The components of one type, by entity index, with a hash that revisits only the rows that were written.
/// A reference to a component stays valid until that component is removed.
template <typename Component>
class ComponentPool {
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

    void remove(Entity entity)
    {
        if (!find(entity))
            return;
        touch(entity.index).value.reset();
        --m_count;
    }

    [[nodiscard]] std::size_t count() const { return m_count; }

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
    std::uint64_t hash()
    {
        for (const std::uint32_t index : m_touched) {
            Row& row = m_rows[index];
            m_hash -= row.hash;
            row.hash = row.value ? Hasher::of(index, row.generation, *row.value) : 0;
            m_hash += row.hash;
            row.touched = false;
        }
        m_touched.clear();
        return m_hash;
    }

    /// The same holds for this. It is the same object for as long as nothing is written.
    const std::shared_ptr<const FrozenPool<Component>>& freeze()
    {
        if (m_thawed.empty())
            return m_frozen;
        auto next = m_frozen ? std::make_shared<FrozenPool<Component>>(*m_frozen)
                             : std::make_shared<FrozenPool<Component>>();
        const Epoch epoch = freshEpoch();
        for (const std::uint32_t index : m_thawed) {
            Row& row = m_rows[index];
            next->put({index, row.generation}, row.value, epoch);
            row.thawed = false;
        }
        m_thawed.clear();
        return m_frozen = std::move(next);
    }

    /// Makes it what it was when it was frozen. It costs what differs.
    void restore(const std::shared_ptr<const FrozenPool<Component>>& frozen)
    {
        using Pool = FrozenPool<Component>;
        Pool::orEmpty(frozen).forEachUnshared(Pool::orEmpty(freeze()),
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
    std::size_t m_count = 0;
    std::vector<std::uint32_t> m_touched;
    std::vector<std::uint32_t> m_thawed;
    std::uint64_t m_hash = 0;
    std::shared_ptr<const FrozenPool<Component>> m_frozen;
};

} // namespace lapidary
