#pragma once

#include "gameplay/bodies/BodyShapes.h"
#include "gameplay/bodies/JointIndex.h"
#include "physics/VehicleDef.h"
#include <optional>
#include <set>

namespace lapidary {

/// Follows the bodies, and the entities that joints hold, from tick to tick. It keeps their geometry up to
/// date and wakes what a change disturbs. It costs what has changed, and between ticks it follows from the
/// state.
class BodyTracker {
public:
    /// An entity as it was last seen.
    struct Known {
        Entity entity;
        Transform place;
        /// One that has no rigid body of its own gets a kinematic one without a shape.
        Body body;
        bool isBody = false;
        /// As the solver is to drive it.
        std::optional<VehicleDef> vehicle = std::nullopt;
        /// What it is attached to.
        Entity parent = {};
    };

    /// Takes in what has changed. With `isFresh` it looks at everything, and wakes nothing.
    void update(World& world, bool isFresh = false);
    /// Forgets the changes since then, which the caller must have made to `known` too.
    void skipChanges(const World& world);

    /// Notes that a block has changed in a section, under whatever may rest on it.
    void disturb(SectionPos section, UndoLog& undo)
    {
        if (m_disturbed.insert(section).second)
            undo.add([this, section] { m_disturbed.erase(section); });
    }

    /// By the index of the entity. The entity of one that is not followed is none.
    std::vector<Known> known;
    /// The indices that have changed or gone. Whoever simulates them empties it.
    IndexSet dirty;
    JointIndex joints;
    HullCache hulls;

private:
    void take(World& world, std::uint32_t index, bool isFresh);
    void collectChanges(const World& world);
    void wakeDisturbed(World& world);

    IndexSet m_followed;
    IndexSet m_changed;
    IndexSet m_changedVoxels;
    // These two are empty between ticks.
    std::set<SectionPos> m_disturbed;
    std::vector<Box> m_vacated;
};

/// The bodies that may rest in or beside a box, vehicles on their wheels too.
[[nodiscard]] std::vector<Entity> bodiesRestingIn(const World& world, const Box& box);

} // namespace lapidary
