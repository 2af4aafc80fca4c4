#pragma once

#include "core/CopyOnWrite.h"
#include "core/Entity.h"
#include "core/HeapSize.h"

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
        const std::uint32_t page = entity.index / pageSize;
        const Row& row = pageIn(bookAt(page / bookSize), page % bookSize)[entity.index % pageSize];
        return row.value && row.generation == entity.generation ? &*row.value : nullptr;
    }

    /// Calls `visit(entity, component)` by ascending index.
    template <typename Visit>
    void forEach(Visit&& visit) const
    {
        for (std::uint32_t page = 0; page < m_books.size() * bookSize; ++page) {
            const Page* rows = bookAt(page / bookSize)[page % bookSize].get();
            for (std::uint32_t slot = 0; rows && slot < pageSize; ++slot) {
                if (const Row& row = (*rows)[slot]; row.value)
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
        std::size_t bytes = this == &other
                                ? 0
                                : sizeof(*this) + bytesPerSharedAllocation +
                                      m_books.capacity() * sizeof(m_books.front()) + bytesPerAllocation;
        for (std::uint32_t index = 0; index < std::max(m_books.size(), other.m_books.size()); ++index) {
            const Book& before = other.bookAt(index);
            const Book& now = bookAt(index);
            bytes += &before == &now || &now == &empty<Book>() ? 0 : sizeof(Book) + bytesPerSharedAllocation;
            for (std::uint32_t page = 0; &before != &now && page < bookSize; ++page) {
                if (before[page].get() == now[page].get())
                    continue;
                bytes += now[page].get() ? sizeof(Page) + bytesPerSharedAllocation : 0;
                compare(pageIn(before, page), pageIn(now, page), (index * bookSize + page) * pageSize, visit);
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
        m_books.resize(std::max(m_books.size(), page / bookSize + 1));
        Book& book = m_books[page / bookSize].edit(now, empty<Book>());
        book[page % bookSize].edit(now, empty<Page>())[entity.index % pageSize] = {value, entity.generation};
    }

private:
    // Rows lie in pages, and pages in books, so a new version copies little however many rows there are.
    static constexpr std::uint32_t pageSize = 16;
    static constexpr std::uint32_t bookSize = 64;
    struct Row {
        std::optional<Component> value;
        std::uint32_t generation = 0;
    };
    using Page = std::array<Row, pageSize>;
    using Book = std::array<CopyOnWrite<Page>, bookSize>;

    template <typename Part>
    static const Part& empty()
    {
        static const Part part{};
        return part;
    }
    [[nodiscard]] const Book& bookAt(std::size_t index) const
    {
        return index < m_books.size() && m_books[index].get() ? *m_books[index].get() : empty<Book>();
    }
    static const Page& pageIn(const Book& book, std::size_t index)
    {
        return book[index].get() ? *book[index].get() : empty<Page>();
    }

    template <typename Visit>
    static void compare(const Page& before, const Page& now, std::uint32_t first, Visit& visit)
    {
        for (std::uint32_t slot = 0; slot < pageSize; ++slot) {
            const Row& was = before[slot];
            const Row& is = now[slot];
            const bool isSame = was.value && is.value && was.generation == is.generation;
            if (was.value && !isSame)
                visit(Entity{first + slot, was.generation}, &*was.value,
                      static_cast<const Component*>(nullptr));
            if (is.value)
                visit(Entity{first + slot, is.generation}, isSame ? &*was.value : nullptr, &*is.value);
        }
    }

    std::vector<CopyOnWrite<Book>> m_books;
};

/// The pools below this id each have a type of their own. All from it on have the same, the last of the
/// PoolTypes: they hold the components that are declared at run time.
inline constexpr std::size_t maxComponentTypes = 64;

/// Which pool of a registry holds a component.
template <typename Component>
inline constexpr std::size_t componentId = Component::id;

/// An immutable copy of a Registry's components. Safe on any thread.
class FrozenRegistry {
public:
    template <typename Component>
    [[nodiscard]] const Component* find(Entity entity) const
    {
        return poolOf<Component>().find(entity);
    }

    template <typename Component, typename Visit>
    void forEach(Visit&& visit) const
    {
        poolOf<Component>().forEach(visit);
    }

    template <typename Component>
    [[nodiscard]] const FrozenPool<Component>& poolOf(std::size_t id = componentId<Component>) const
    {
        return FrozenPool<Component>::orEmpty(poolAt(id));
    }

private:
    friend class Registry;

    [[nodiscard]] const std::shared_ptr<const void>& poolAt(std::size_t id) const
    {
        static const std::shared_ptr<const void> none;
        return id < m_pools.size() ? m_pools[id] : none;
    }

    std::vector<std::shared_ptr<const void>> m_pools;
};

} // namespace lapidary
