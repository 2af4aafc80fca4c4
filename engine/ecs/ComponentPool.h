#pragma once

#include "core/Hasher.h"
#include "ecs/FrozenPool.h"
#include "ecs/Pool.h"

#include <optional>
#include <utility>
#include <vector>

namespace lapidary {

/// The components of one type, by entity index, with a hash that revisits only the rows that were written.
/// A reference to a component stays valid until that component is removed.
template <typename Component>
class ComponentPool final : public Pool {
public:
    [[nodiscard]] const Component* find(Entity entity) const
    {
        const std::size_t page = entity.index / pageSize;
        if (page >= m_pages.size() || !m_pages[page])
            return nullptr;
        const Row& row = rowAt(entity.index);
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
        const std::size_t page = entity.index / pageSize;
        if (page >= m_pages.size()) {
            m_pages.resize(page + 1);
            m_marks.resize(m_pages.size() * pageSize);
        }
        if (!m_pages[page])
            m_pages[page] = std::make_unique<Page>();
        Row& row = touch(entity.index);
        m_turnover += row.value && row.generation == entity.generation ? 0 : 1;
        m_owners.insert(entity.index);
        row.generation = entity.generation;
        return row.value.emplace(std::move(component));
    }

    void remove(Entity entity) override
    {
        if (!find(entity))
            return;
        touch(entity.index).value.reset();
        m_owners.erase(entity.index);
        ++m_turnover;
    }

    /// Calls `visit(entity, component)` by ascending index, for the owners among some entities. It may edit
    /// components, but not add or remove any.
    template <typename Visit>
    void forEach(const IndexSet& among, Visit&& visit) const
    {
        m_owners.forEachShared(among, [&](std::uint32_t index) {
            if (const Row& row = rowAt(index); row.value)
                visit(Entity{index, row.generation}, *row.value);
        });
    }

    /// Writes through a reference that was taken before this call are not seen by the next.
    void hash()
    {
        drain(hashLog, [this](std::uint32_t index) {
            Row& row = rowAt(index);
            m_hash -= row.hash;
            row.hash = row.value ? Hasher::of(index, row.generation, *row.value) : 0;
            m_hash += row.hash;
        });
    }

    /// Brings the frozen copy up to date. Like `hash`, it does not see later writes through older references.
    void freeze()
    {
        auto next = std::make_shared<FrozenPool<Component>>(FrozenPool<Component>::orEmpty(m_frozen));
        const Epoch epoch = freshEpoch();
        drain(freezeLog, [&](std::uint32_t index) {
            next->put({index, rowAt(index).generation}, rowAt(index).value, epoch);
        });
        m_frozen = std::move(next);
    }

    /// Makes it what it was when it was frozen. It costs what differs.
    void restore(const std::shared_ptr<const void>& frozen)
    {
        using Rows = FrozenPool<Component>;
        if (!m_logs[freezeLog].empty())
            freeze();
        Rows::orEmpty(frozen).forEachUnshared(Rows::orEmpty(m_frozen),
                                              [this](Entity entity, const Component*, const Component* is) {
                                                  if (is)
                                                      add(entity, *is);
                                                  else
                                                      remove(entity);
                                              });
        drain(freezeLog, [](std::uint32_t) {});
        m_frozen = frozen;
    }

private:
    static constexpr std::uint32_t pageSize = 64;
    struct Row {
        std::optional<Component> value;
        std::uint32_t generation = 0;
        std::uint64_t hash = 0;
    };
    using Page = std::array<Row, pageSize>;

    [[nodiscard]] Row& rowAt(std::uint32_t index) const
    {
        return (*m_pages[index / pageSize])[index % pageSize];
    }

    Row& touch(std::uint32_t index)
    {
        Row& row = rowAt(index);
        if (noteWrite(index))
            m_originals.push_back(row);
        return row;
    }

    void endTransaction(bool keeps) override
    {
        auto original = m_originals.begin();
        drain(undoLog, [&](std::uint32_t index) {
            if (keeps)
                return;
            Row& row = touch(index);
            row.value = std::move(original->value);
            row.generation = original++->generation;
            m_owners.set(index, row.value.has_value());
            ++m_turnover;
        });
        m_originals.clear();
    }

    std::vector<std::unique_ptr<Page>> m_pages;
    /// The rows of the undo log, as they were before the transaction.
    std::vector<Row> m_originals;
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
