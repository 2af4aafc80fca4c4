#pragma once

#include "core/CopyOnWrite.h"
#include "core/Entity.h"

#include <array>
#include <optional>
#include <vector>

namespace lapidary {

/// The components of one type as they once were. Its versions share the pages that did not change.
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

    /// For making the next version from a copy.
    void put(Entity entity, const std::optional<Component>& value, Epoch now)
    {
        static const Page empty{};
        const std::size_t page = entity.index / pageSize;
        m_pages.resize(std::max(m_pages.size(), page + 1));
        m_pages[page].edit(now, empty)[entity.index % pageSize] = {value, entity.generation};
    }

private:
    static constexpr std::uint32_t pageSize = 16;
    struct Row {
        std::optional<Component> value;
        std::uint32_t generation = 0;
    };
    using Page = std::array<Row, pageSize>;

    std::vector<CopyOnWrite<Page>> m_pages;
};

template <typename Component>
struct FrozenPart {
    std::shared_ptr<const FrozenPool<Component>> pool;
};

/// The components of a Registry as they once were. Immutable, and safe on any thread.
template <typename... Components>
struct FrozenRegistry : FrozenPart<Components>... {

    template <typename Component>
    [[nodiscard]] const Component* find(Entity entity) const
    {
        const auto* part = FrozenPart<Component>::pool.get();
        return part ? part->find(entity) : nullptr;
    }

    template <typename Component, typename Visit>
    void forEach(Visit&& visit) const
    {
        if (const auto* part = FrozenPart<Component>::pool.get())
            part->forEach(visit);
    }
};

} // namespace lapidary
