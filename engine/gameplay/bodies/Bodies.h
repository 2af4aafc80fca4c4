#pragma once

#include "gameplay/bodies/BodyTracker.h"
#include "physics/RigidWorld.h"
#include <memory>
#include <vector>

namespace lapidary {

struct Feature;

namespace events {
inline constexpr EventType bodyHit{
    "bodyHit", EventSubject::Prefab,
    "entity:Entity other:Entity? position:Vector normal:Vector speed:number strength:number",
    "A body runs into a block, a body or a walker, at a `speed` of over 1.5. Each of the two gets it. "
    "`strength` is the impulse, in kilogram blocks a second, and `normal` points at the `entity`.",
    true};
} // namespace events

struct SolverMemory;

/// Simulates the awake entities that have a Body in a RigidWorld for each island of the awake area, and
/// writes their motion back. Such a world cannot be saved whole, so it is rebuilt from the components at each
/// keyframe: in the run that goes on, just as in one that resumes from there. A sleeping body enters it only
/// when another comes near.
class Bodies {
public:
    /// Whether any body is awake, so that the coming tick needs a RigidWorld.
    [[nodiscard]] static bool areAnyAwake(const World& world);

    void makeWorld(World& world);
    /// Leaves what the next world needs to start warm in SolverMemory components.
    void dropWorld(World& world);

    /// Moves nothing without a world, so a first body begins to move in the tick after the one that made it.
    void step(World& world);

private:
    struct Island {
        Vec3 origin{};
        /// Null until it has a body.
        std::unique_ptr<RigidWorld> rigid = {};
        std::vector<RigidWorld::WalkerBox> walkerBoxes = {};
        std::vector<Entity> walkers = {};
        std::vector<Box> platforms = {};
        std::vector<Box> ledges = {};
    };

    /// An entity that a RigidWorld has.
    struct Member {
        Entity entity;
        std::size_t island = 0;
    };

    /// What a step has left to tell the rules, and to do outside the solver.
    struct Aftermath;

    /// Whether the islands are still those of the area, and near their origins.
    [[nodiscard]] bool fitsArea(const World& world) const;
    void gatherObstacles(const World& world);
    /// Brings the worlds in line with what has changed.
    void takeChanges(World& world);
    /// Adds an entity that is not there, if it is in the awake area, with all that is joined to it.
    void admit(const World& world, std::uint32_t index);
    bool enter(const World& world, std::uint32_t index);
    void put(const World& world, std::uint32_t index);
    void expel(const World& world, std::uint32_t index);
    /// Gives a joint to each world that has one of its ends.
    void putJoint(const World& world, std::uint32_t index);
    [[nodiscard]] bool isIn(Entity entity, std::size_t island) const;
    [[nodiscard]] SolverMemory memoryOf(const World& world, std::uint32_t index) const;
    void stepIsland(World& world, std::size_t index, Aftermath& aftermath);
    void takeReport(World& world, const Island& island, const RigidWorld::Report& report,
                    Aftermath& aftermath);
    void writeBack(World& world, std::uint32_t index, Aftermath& aftermath);

    /// Empty while the solver is stopped.
    std::vector<Island> m_islands;
    /// The area that the members were last checked against.
    std::shared_ptr<const AwakeArea> m_area;
    /// By the index of the entity.
    std::vector<Member> m_members;
    IndexSet m_present;
    /// The bodies and the joints that have been at work since the world was made.
    IndexSet m_stirred;
};

/// Rigid bodies, joints, vehicles and blocks that fall.
[[nodiscard]] Feature bodiesFeature();

void stepBodies(World& world);

} // namespace lapidary
