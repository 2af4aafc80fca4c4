#pragma once

#include "core/Entity.h"
#include "core/IndexSet.h"

#include <array>
#include <memory>

namespace lapidary {

/// Something that follows which rows of the pools are written, such as an index or a system. Each has a log
/// of its own in each pool that it follows. The logs are no part of the state.
class Watcher {
public:
    static constexpr unsigned most = 32;

    /// A program has a fixed number of them, so keep each in a static variable.
    [[nodiscard]] static Watcher make();

private:
    friend class Pool;

    explicit constexpr Watcher(unsigned slot) : m_slot(slot) {}

    unsigned m_slot;
};

/// What a Registry needs of a pool without knowing its component's type.
class Pool {
public:
    /// The pools that have been written since a transaction began. All pools of a registry share one.
    struct Journal {
        bool isOpen = false;
        std::vector<Pool*> pools;
    };

    Pool() = default;
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    virtual ~Pool() = default;

    virtual void remove(Entity entity) = 0;
    /// The indices of the entities that have the component.
    [[nodiscard]] const IndexSet& owners() const { return m_owners; }
    [[nodiscard]] std::size_t count() const { return m_owners.size(); }

    /// Adds the rows that were written since the watcher's last call, or all rows at its first. Writes
    /// through a reference that was taken before this call are not seen by the next.
    void collectChanges(Watcher watcher, IndexSet& changed);

protected:
    friend class Registry;

    /// The first logs are the pool's own.
    enum : std::uint8_t { hashLog, freezeLog, undoLog, firstWatcherLog };
    friend class Watcher;
    using Marks = std::uint32_t;

    /// Keeps what the transaction wrote, or puts the old rows back.
    virtual void endTransaction(bool keeps) = 0;

    /// Call it before a row is written. Returns true if a transaction needs the row as it is.
    bool noteWrite(std::uint32_t index)
    {
        const Marks wanted = m_active | (m_journal->isOpen ? 1U << undoLog : 0);
        return (m_marks[index] & wanted) != wanted && log(index, wanted);
    }
    /// Calls `visit(index)` for each row in a log, and empties it.
    template <typename Visit>
    void drain(unsigned slot, Visit&& visit)
    {
        for (const std::uint32_t index : m_logs[slot]) {
            m_marks[index] &= ~(1U << slot);
            visit(index);
        }
        m_logs[slot].clear();
    }

    IndexSet m_owners;
    /// By row: a bit for each log that holds it.
    std::vector<Marks> m_marks;
    std::array<std::vector<std::uint32_t>, Watcher::most> m_logs;
    Marks m_active = 1U << hashLog | 1U << freezeLog;
    Journal* m_journal = nullptr;
    /// Counts the additions and removals.
    std::uint64_t m_turnover = 0;
    std::uint64_t m_hash = 0;
    /// A FrozenPool of the same component, or null.
    std::shared_ptr<const void> m_frozen;

private:
    bool log(std::uint32_t index, Marks wanted);
};

} // namespace lapidary
