#pragma once

#include "gameplay/bodies/Body.h"
#include "physics/RigidWorld.h"
#include "sim/World.h"

namespace lapidary {

struct Feature;

/// Simulates the awake entities that have a Body in a RigidWorld for each island of the awake area, and
/// writes their motion back. Such a world's solver state cannot be saved, so it is rebuilt from the
/// components at each keyframe: in the run that goes on, just as in one that resumes from there.
class Bodies {
public:
    /// Whether any body is awake, so that the coming tick needs a RigidWorld.
    [[nodiscard]] static bool areAnyAwake(const World& world);
    void makeWorld(const World& world);
    void dropWorld(World& world);

    /// Does nothing without a world, so a first body begins to move in the tick after the one that made it.
    void step(World& world);

    /// Notes that a block or a body has changed in a section, under whatever may rest on it.
    void disturb(SectionPos section, UndoLog& undo)
    {
        if (m_disturbed.insert(section).second)
            undo.add([this, section] { m_disturbed.erase(section); });
    }
    /// Wakes the bodies in and beside those sections, and forgets them.
    void wakeDisturbed(World& world);

private:
    /// A body as the RigidWorld last had it.
    struct Known {
        Entity entity;
        Vec3 position{};
        double yaw = 0;
        Body body;
        std::size_t island = 0;
    };

    struct Island {
        Vec3 origin{};
        /// Null until it has a body.
        std::unique_ptr<RigidWorld> rigid = {};
        std::vector<Box> walkers = {};
        std::vector<Box> platforms = {};
        std::vector<Box> ledges = {};
    };

    /// Whether the islands are still those of the area, and near their origins.
    [[nodiscard]] bool fitsArea(const World& world) const;
    void gatherObstacles(const World& world);

    /// Forgets the bodies that are gone, and disturbs the places that they and any that were moved have left.
    void noteDepartures(World& world);
    void noteChanges(const World& world);
    void writeBack(World& world, Known& known);
    void forget(Known& known);

    /// Empty while the solver is stopped.
    std::vector<Island> m_islands;
    /// By the index of the entity.
    std::vector<Known> m_known;
    /// The indices that it has.
    IndexSet m_present;
    /// Empty between ticks.
    std::set<SectionPos> m_disturbed;
};

/// Rigid bodies.
[[nodiscard]] Feature bodiesFeature();

void stepBodies(World& world);

} // namespace lapidary
