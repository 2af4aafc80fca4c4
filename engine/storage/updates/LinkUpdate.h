#pragma once

#include "storage/updates/EntityUpdate.h"

#include <map>

namespace lapidary {

/// Lets the links between a level's entities follow an update. A baseline does not hold the entity that a
/// link has led to: a map's link is made after the entity, and a name is replaced when it is first needed. So
/// the merge would take each for a change by play.
class LinkUpdate {
public:
    /// `matches` has the present index of each earlier placement. It must outlive this.
    explicit LinkUpdate(const std::vector<std::optional<std::size_t>>& matches) : m_matches(&matches) {}

    /// Call it for every row first. `earlier` is its index among the earlier placements.
    void note(Entity handle, const Value& identity, std::optional<std::size_t> earlier);
    /// Puts the entities of the links that differ between two versions of a placement into the baselines. A
    /// link to an entity that has yet to arrive is left empty, and `placeArrivals` makes it.
    void followObjects(StoredEntity& entity, const Value& earlier, const Value& now) const;
    /// Likewise for the fields that name an entity, and now have another name.
    void followNames(StoredEntity& entity, const Game& game) const;

private:
    const std::vector<std::optional<std::size_t>>* m_matches;
    /// By the index of an earlier placement, and of a present one.
    std::map<std::size_t, Entity> m_earlierHandles;
    std::map<std::size_t, Entity> m_handles;
    std::map<Entity, std::string> m_names;
};

} // namespace lapidary
