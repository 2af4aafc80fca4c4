#include "voxel/CollisionBlocks.h"

#include "core/Error.h"
#include "core/Hasher.h"

namespace lapidary {

std::size_t CollisionBlocks::add(Entry entry, std::size_t lowestId)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_ids.find(entry.type.name); known != m_ids.end())
        return known->second;
    const std::size_t index = m_size;
    if (index + lowestId > lastId)
        throw Error("the game's blocks and collision shapes have more than the limit of " +
                    std::to_string(lastId + 1) + " states");

    const std::size_t id = lastId - index;
    entry.info.block = static_cast<BlockId>(id);
    entry.nameHash = Hasher::of(entry.type.name);
    if (entry.type.surface != Surface())
        m_hasSurfaces = true;
    m_ids.emplace(entry.type.name, id);
    if (index % pageSize == 0)
        m_pages[index / pageSize] = std::make_unique<std::array<Entry, pageSize>>();
    (*m_pages[index / pageSize])[index % pageSize] = std::move(entry);
    ++m_size;
    return id;
}

std::optional<std::size_t> CollisionBlocks::find(std::string_view name) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_ids.find(name);
    return found == m_ids.end() ? std::nullopt : std::optional(found->second);
}

} // namespace lapidary
