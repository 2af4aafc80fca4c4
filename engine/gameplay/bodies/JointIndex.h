#pragma once

#include "gameplay/bodies/Joint.h"
#include "physics/JointDef.h"
#include "sim/World.h"
#include <vector>

namespace lapidary {

namespace events {
inline constexpr EventType jointBroke{"jointBroke", EventSubject::Prefab,
                                      "entity:Entity other:Entity? position:Vector force:number",
                                      "A joint breaks, or with a `force` of 0 has lost its other end. The "
                                      "`entity` no longer has the component."};
} // namespace events

/// Which joints hold which entities. It also makes new joints take hold, and releases those that cannot.
class JointIndex {
public:
    /// Takes in the joints that have changed. Adds their old and new ends to `ends`, and wakes those of any
    /// that is gone unless `isQuiet`.
    void update(World& world, IndexSet& ends, bool isQuiet);
    /// Notes that an entity is gone or has moved, and wakes what is joined to it.
    void disturb(World& world, std::uint32_t end);
    /// Makes and releases what is due. It raises events, so a system must call it.
    void bind(World& world);
    /// Forgets the changes since the last `update`, which must have been to the joints' travel alone.
    void skipChanges(const World& world);

    /// The indices of the entities whose joints hold one.
    [[nodiscard]] std::span<const std::uint32_t> jointsAt(std::uint32_t end) const
    {
        return end < m_joints.size() ? m_joints[end] : std::span<const std::uint32_t>();
    }

    /// The joints that have changed or gone. Whoever simulates them empties it.
    IndexSet dirty;

private:
    void take(World& world, std::uint32_t index, IndexSet& ends, bool isQuiet);

    /// By the index of the joint's entity.
    std::vector<std::array<Entity, 2>> m_ends;
    std::vector<std::uint64_t> m_hashes;
    /// By the index of an end.
    std::vector<std::vector<std::uint32_t>> m_joints;
    /// Those that may have to be made or released.
    IndexSet m_suspect;
    IndexSet m_changed;
};

/// Where a joint that is made holds each of its ends, in their own axes or for the world in its. The ends
/// have no bodies yet.
[[nodiscard]] JointDef jointDefOf(const World& world, Entity owner);

/// Takes a joint away, and tells the rules.
void breakJoint(World& world, Entity owner, double force);

/// Wakes an entity's body, if it has one that rests.
void wakeBody(Registry& entities, Entity entity);

} // namespace lapidary
