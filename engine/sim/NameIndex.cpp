#include "sim/NameIndex.h"

#include "content/CoreComponents.h"
#include "core/Unicode.h"

namespace lapidary {

void NameIndex::forget(std::uint32_t index)
{
    m_entries.resize(std::max<std::size_t>(m_entries.size(), index + 1));
    const Entry entry = std::exchange(m_entries[index], {});
    if (entry.prefab)
        entry.prefab->erase(index);
    if (!entry.name)
        return;
    const auto named = m_byName.find(*entry.name);
    named->second.erase(index);
    if (named->second.empty())
        m_byName.erase(named);
}

const NameIndex& NameIndex::update(const Registry& entities)
{
    static const Watcher watcher = Watcher::make();
    entities.collectChanges<Identity>(watcher, m_changed);
    m_changed.forEach([&](std::uint32_t index) {
        forget(index);
        const auto* identity = entities.find<Identity>(entities.at(index));
        if (!identity)
            return;
        IndexSet*& ofPrefab = m_bySpelling[identity->prefab];
        if (!ofPrefab)
            ofPrefab = &m_byPrefab[foldCase(identity->prefab)];
        ofPrefab->insert(index);
        m_entries[index].prefab = ofPrefab;
        if (identity->given.empty())
            return;
        auto& [name, members] = *m_byName.try_emplace(foldCase(identity->given)).first;
        members.insert(index);
        m_entries[index].name = &name;
    });
    m_changed.clear();
    return *this;
}

const IndexSet& NameIndex::ofPrefab(std::string_view prefab) const
{
    static const IndexSet none;
    const auto found = m_byPrefab.find(foldCase(prefab));
    return found == m_byPrefab.end() ? none : found->second;
}

const std::set<std::uint32_t>& NameIndex::called(std::string_view name) const
{
    static const std::set<std::uint32_t> none;
    const auto found = m_byName.find(foldCase(name));
    return found == m_byName.end() ? none : found->second;
}

} // namespace lapidary
