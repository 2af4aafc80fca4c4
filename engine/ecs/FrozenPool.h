#pragma once

#include "core/CopyOnWrite.h"
#include "core/Entity.h"

#include <array>
#include <optional>
#include <vector>

namespace lapidary {

/// An immutable copy of one component pool. Successive copies share the pages that did not change.
template <typename Component>
class FrozenPool {
public:
    [[nodiscard]] const Component* find(Entity entity) const
    {
        const std::size_t page = entity.index / pageSize;
        if (page >= m_pages.size() || !m_pages[page].get())
            return nullptr;
        const Row& row = (*m_pages[page].get())[entity.index % pageSize];
        return row.value && row.generation == entity.generation ? &*row.value : nullptr;
    }

    /// Calls `visit(entity, component)` by ascending index.
    template <typename Visit>
    void forEach(Visit&& visit) const
    {
        for (std::uint32_t page = 0; page < m_pages.size(); ++page) {
            for (std::uint32_t slot = 0; m_pages[page].get() && slot < pageSize; ++slot) {
                if (const Row& row = (*m_pages[page].get())[slot]; row.value)
                    visit(Entity{page * pageSize + slot, row.generation}, *row.value);
            }
        }
    }

    /// Calls `visit(entity, was, is)` for the entities in the pages that it does not share with another
    /// version. Either component is null where that version lacks it. Returns the memory of its index and of
    /// those pages.
    template <typename Visit>
    std::size_t forEachUnshared(const FrozenPool& other, Visit&& visit) const
    {
        std::size_t bytes = this == &other ? 0 : sizeof(*this) + m_pages.size() * sizeof(m_pages.front());
        for (std::uint32_t index = 0; index < std::max(m_pages.size(), other.m_pages.size()); ++index) {
            const Page& before = other.pageAt(index);
            const Page& now = pageAt(index);
            bytes += &before == &now || &now == &emptyPage() ? 0 : sizeof(Page);
            for (std::uint32_t slot = 0; &before != &now && slot < pageSize; ++slot) {
                const Row& was = before[slot];
                const Row& is = now[slot];
                const bool isSame = was.value && is.value && was.generation == is.generation;
                if (was.value && !isSame)
                    visit(Entity{index * pageSize + slot, was.generation}, &*was.value,
                          static_cast<const Component*>(nullptr));
                if (is.value)
                    visit(Entity{index * pageSize + slot, is.generation}, isSame ? &*was.value : nullptr,
                          &*is.value);
            }
        }
        return bytes;
    }

    [[nodiscard]] static const FrozenPool& orEmpty(const std::shared_ptr<const void>& pool)
    {
        static const FrozenPool empty;
        return pool ? *static_cast<const FrozenPool*>(pool.get()) : empty;
    }

    /// For making the next version from a copy.
    void put(Entity entity, const std::optional<Component>& value, Epoch now)
    {
        const std::size_t page = entity.index / pageSize;
        m_pages.resize(std::max(m_pages.size(), page + 1));
        m_pages[page].edit(now, emptyPage())[entity.index % pageSize] = {value, entity.generation};
    }

private:
    static constexpr std::uint32_t pageSize = 16;
    struct Row {
        std::optional<Component> value;
        std::uint32_t generation = 0;
    };
    using Page = std::array<Row, pageSize>;

    static const Page& emptyPage()
    {
        static const Page empty{};
        return empty;
    }
    [[nodiscard]] const Page& pageAt(std::size_t index) const
    {
        return index < m_pages.size() && m_pages[index].get() ? *m_pages[index].get() : emptyPage();
    }

    std::vector<CopyOnWrite<Page>> m_pages;
};

inline constexpr std::size_t maxComponentTypes = 56;

/// Which pool of a registry holds a component. It is below `maxComponentTypes`.
template <typename Component>
inline constexpr std::size_t componentId = Component::id;

/// An immutable copy of a Registry's components. Safe on any thread.
class FrozenRegistry {
public:
    template <typename Component>
    [[nodiscard]] const Component* find(Entity entity) const
    {
        const auto* pool = typed<Component>();
        return pool ? pool->find(entity) : nullptr;
    }

    template <typename Component, typename Visit>
    void forEach(Visit&& visit) const
    {
        if (const auto* pool = typed<Component>())
            pool->forEach(visit);
    }

    template <typename Component>
    [[nodiscard]] const FrozenPool<Component>& poolOf() const
    {
        return FrozenPool<Component>::orEmpty(std::get<componentId<Component>>(m_pools));
    }

private:
    friend class Registry;

    template <typename Component>
    [[nodiscard]] const FrozenPool<Component>* typed() const
    {
        return static_cast<const FrozenPool<Component>*>(std::get<componentId<Component>>(m_pools).get());
    }

    std::array<std::shared_ptr<const void>, maxComponentTypes> m_pools;
};

} // namespace lapidary
