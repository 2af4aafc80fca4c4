#pragma once

#include "voxel/BlockType.h"
#include "voxel/StateInfo.h"

#include <atomic>
#include <map>
#include <mutex>

namespace lapidary {

/// The unseen blocks that stand for the collision shapes of tile maps. They are added as maps load and as
/// tiles change, on any thread, and never move. Each has one state, and both count down from `lastId`. So
/// their numbers depend on the order of loading, and only their names may enter a hash or a save.
class CollisionBlocks {
public:
    static constexpr std::size_t lastId = 65535;

    struct Entry {
        BlockType type;
        StateInfo info;
        std::uint64_t nameHash = 0;
    };

    /// Gives the id of the block with that name, which it adds if there is none. Throws Error if that id
    /// would be below `lowestId`.
    std::size_t add(Entry entry, std::size_t lowestId);
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

    [[nodiscard]] const Entry& operator[](std::size_t id) const
    {
        return (*m_pages[(lastId - id) / pageSize])[(lastId - id) % pageSize];
    }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool hasSurfaces() const { return m_hasSurfaces.load(std::memory_order_relaxed); }

private:
    static constexpr std::size_t pageSize = 128;

    std::array<std::unique_ptr<std::array<Entry, pageSize>>, (lastId + 1) / pageSize> m_pages;
    std::atomic<std::size_t> m_size = 0;
    std::atomic<bool> m_hasSurfaces = false;
    mutable std::mutex m_mutex;
    std::map<std::string, std::size_t, std::less<>> m_ids;
};

} // namespace lapidary
