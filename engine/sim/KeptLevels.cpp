#include "sim/KeptLevels.h"

namespace lapidary {

KeptLevels::KeptLevels(ByName levels)
    : m_levels(levels.empty() ? nullptr : std::make_shared<const ByName>(std::move(levels)))
{
    for (const auto& entry : all())
        m_hash += entry.second->hash;
}

const KeptLevels::ByName& KeptLevels::all() const
{
    static const ByName none;
    return m_levels ? *m_levels : none;
}

std::shared_ptr<const KeptLevel> KeptLevels::find(const std::string& name) const
{
    const auto found = all().find(name);
    return found == all().end() ? nullptr : found->second;
}

std::size_t KeptLevels::bytesBeyond(const KeptLevels& other) const
{
    constexpr std::size_t bytesPerEntry = sizeof(ByName::value_type) + 6 * sizeof(void*);
    if (isIdenticalTo(other))
        return 0;
    std::size_t bytes = 0;
    for (const auto& [name, level] : all())
        bytes += bytesPerEntry + (other.find(name) == level ? 0 : level->bytes);
    return bytes;
}

void KeptLevels::put(const std::string& name, KeptLevel level)
{
    ByName levels = all();
    levels[name] = std::make_shared<const KeptLevel>(std::move(level));
    *this = KeptLevels(std::move(levels));
}

void KeptLevels::remove(const std::string& name)
{
    if (ByName levels = all(); levels.erase(name) > 0)
        *this = KeptLevels(std::move(levels));
}

} // namespace lapidary
