#include "core/TypeMap.h"

#include <algorithm>

namespace lapidary {

void TypeMap::put(const void* key, std::shared_ptr<void> object)
{
    constexpr std::size_t handful = 4;
    m_entries.reserve(handful);
    if (const auto found = std::ranges::find(m_entries, key, &Entry::key); found != m_entries.end())
        found->object = std::move(object);
    else
        m_entries.push_back({key, std::move(object)});
}

} // namespace lapidary
