#pragma once

#include "ecs/Registry.h"

#include <set>
#include <string>
#include <unordered_map>

namespace lapidary {

/// Finds entities by the prefab and the name in their Identity, in any letter case.
class NameIndex {
public:
    /// Takes in what has changed since the last call, which must have been with the same registry.
    const NameIndex& update(const Registry& entities);

    [[nodiscard]] const IndexSet& ofPrefab(std::string_view prefab) const;
    /// The indices of the entities with a name. None has the empty one.
    [[nodiscard]] const std::set<std::uint32_t>& called(std::string_view name) const;

private:
    /// Where an entity is listed.
    struct Entry {
        IndexSet* prefab = nullptr;
        /// Folded.
        const std::string* name = nullptr;
    };

    void forget(std::uint32_t index);

    std::unordered_map<std::string, IndexSet> m_byPrefab;
    /// The same sets by the prefab as it is spelt, which spares folding it for each entity.
    std::unordered_map<std::string, IndexSet*> m_bySpelling;
    std::unordered_map<std::string, std::set<std::uint32_t>> m_byName;
    std::vector<Entry> m_entries;
    IndexSet m_changed;
};

} // namespace lapidary
