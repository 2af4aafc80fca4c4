#include "gameplay/bodies/Bodies.h"

#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/BodyEvents.h"
#include "gameplay/bodies/RestlessBodies.h"
#include "gameplay/bodies/SolverMemory.h"
#include "gameplay/bodies/StandingOn.h"
#include "gameplay/bodies/Vehicle.h"
#include "gameplay/bodies/VoxelBodies.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Solids.h"
#include "gameplay/character/Walker.h"
#include "sim/AwakeArea.h"
#include <algorithm>

namespace lapidary {
namespace {

constexpr double originDrift = 128;

/// The island of the awake area that a position lies in, if any.
std::optional<std::size_t> islandAt(const World& world, const Vec3& position)
{
    const AwakeArea& area = world.awakeArea();
    return area.contains(position) ? std::optional<std::size_t>(area.islandOf(blockAt(position).column()))
                                   : std::nullopt;
}

/// A point in an island of the awake area.
Vec3 anchorOf(const World& world, std::size_t island)
{
    const CellRange cells = world.awakeArea().firstRangeOf(island).cells();
    return island == 0 ? world.positionOf(world.player)
                       : (cornerOf(cells.low) + cornerOf(cells.high)) / Vec3(2, 4, 2);
}

/// Lets a rope out or winds it in.
void runWinch(World& world, Entity owner)
{
    const auto& joint = world.entities.get<Joint>(owner);
    const bool hasLimits = joint.limits.size() == 2;
    const double length = std::clamp(joint.length + joint.motor.speed * secondsPerTick,
                                     std::max(hasLimits ? joint.limits[0] : 0, 0.01),
                                     std::max(hasLimits ? joint.limits[1] : Joint::longest, 0.01));
    if (length == joint.length)
        return;
    for (const Entity end : joint.endsOf(owner))
        wakeBody(world.entities, end);
    world.entities.edit<Joint>(owner).length = length;
}

/// The mass with which a walker presses on a body. A small one would be kicked away by all of it.
double loadOn(const Body& body, bool isJoined)
{
    constexpr double walkerMass = 70;
    return std::min(walkerMass, body.mass * (isJoined ? 4 : 0.4));
}

} // namespace

struct Bodies::Aftermath {
    struct Hit {
        BodyHit hit;
        Entity entity;
        Entity other;
    };

    std::vector<Hit> hits;
    std::vector<std::pair<Entity, double>> broken;
    std::vector<Entity> winches;
    std::vector<Entity> settling;
    std::vector<Entity> fallen;
    /// Those for which the solver has given no numbers.
    std::vector<std::uint32_t> lost;
};

bool Bodies::areAnyAwake(const World& world)
{
    const IndexSet& restless = restlessBodies(world);
    bool any = false;
    if (restless.size() > 0)
        restless.forEachShared(world.awakeEntities(), [&](std::uint32_t index) {
            any = any || !world.entities.find<Walker>(world.entities.at(index));
        });
    return any;
}

void Bodies::makeWorld(World& world)
{
    auto& tracker = world.cache<BodyTracker>();
    tracker.update(world);
    tracker.dirty.clear();
    tracker.joints.dirty.clear();
    *this = {};
    for (std::size_t island = 0; island < world.awakeArea().islandCount(); ++island)
        m_islands.push_back({glm::floor(anchorOf(world, island))});
}

SolverMemory Bodies::memoryOf(const World& world, std::uint32_t index) const
{
    const Entity entity = world.entities.at(index);
    SolverMemory memory;
    if (m_present.contains(index) && m_members[index].entity == entity) {
        const RigidWorld& rigid = *m_islands[m_members[index].island].rigid;
        const Body& body = world.cache<BodyTracker>().known[index].body;
        if (const BodyPose pose = rigid.motionOf(index).pose; body.kinematic)
            memory.place = {{pose.centre, Rotation::of(pose.orientation)}};
        for (const KeptImpulse& kept : body.solid ? rigid.impulsesOf(index) : std::vector<KeptImpulse>())
            memory.contacts.push_back(
                {kept.other ? m_members[*kept.other].entity : Entity{}, kept.arm, kept.impulse});
    }
    for (const Island& island : m_islands) {
        if (island.rigid && memory.joint.empty() && world.entities.find<Joint>(entity))
            memory.joint = island.rigid->impulsesOfJoint(index);
    }
    return memory;
}

void Bodies::dropWorld(World& world)
{
    Entities& entities = world.entities;
    m_stirred.forEach([&](std::uint32_t index) {
        const Entity entity = entities.at(index);
        SolverMemory memory = memoryOf(world, index);
        if (memory.contacts.empty() && memory.joint.empty() && memory.place.empty())
            entities.remove<SolverMemory>(entity);
        else
            entities.add(entity, std::move(memory));
    });
    *this = {};
}

bool Bodies::isIn(Entity entity, std::size_t island) const
{
    return m_present.contains(entity.index) && m_members[entity.index].entity == entity &&
           m_members[entity.index].island == island;
}

void Bodies::put(const World& world, std::uint32_t index)
{
    const BodyTracker::Known& known = world.cache<BodyTracker>().known[index];
    RigidWorld& rigid = *m_islands[m_members[index].island].rigid;
    rigid.put(index, known.body,
              known.isBody ? known.body.motionAt(known.place)
                           : BodyMotion{poseOfEntity(world.entities, known.entity)});
    rigid.setVehicle(index, known.vehicle ? &*known.vehicle : nullptr);
    if (const Entity parent = known.parent; parent != known.entity && world.entities.find<Body>(parent)) {
        admit(world, parent.index);
        if (isIn(parent, m_members[index].island))
            rigid.ignore(index, parent.index);
    }
}

bool Bodies::enter(const World& world, std::uint32_t index)
{
    const auto& all = world.cache<BodyTracker>().known;
    if (m_present.contains(index) || index >= all.size() || all[index].entity == Entity{})
        return false;
    const BodyTracker::Known& known = all[index];
    const std::optional number = islandAt(world, known.place.position);
    if (!number)
        return false;
    Island& island = m_islands[*number];
    if (!island.rigid)
        island.rigid = std::make_unique<RigidWorld>(island.origin, world.isSideView());
    m_members.resize(std::max<std::size_t>(m_members.size(), index + 1));
    m_members[index] = {known.entity, *number};
    m_present.insert(index);

    const auto* memory = world.entities.find<SolverMemory>(known.entity);
    if (memory && known.body.kinematic && !known.body.asleep && !memory->place.empty())
        island.rigid->put(index, known.body,
                          {{memory->place[0].centre, memory->place[0].rotation.quaternion()}});
    put(world, index);
    std::vector<KeptImpulse> impulses;
    for (const auto& [other, arm, impulse] :
         memory ? memory->contacts : std::span<const SolverMemory::Contact>())
        impulses.push_back(
            {other == Entity{} ? std::nullopt : std::optional<std::size_t>(other.index), arm, impulse});
    island.rigid->warmUp(index, std::move(impulses));
    return true;
}

void Bodies::admit(const World& world, std::uint32_t index)
{
    if (!enter(world, index))
        return;
    const JointIndex& joints = world.cache<BodyTracker>().joints;
    if (joints.jointsAt(index).empty())
        return;
    std::vector entered{index};
    for (std::size_t next = 0; next < entered.size();) {
        for (const std::uint32_t joint : joints.jointsAt(entered[next++])) {
            for (const Entity end :
                 world.entities.get<Joint>(world.entities.at(joint)).endsOf(world.entities.at(joint))) {
                if (end != Entity{} && enter(world, end.index))
                    entered.push_back(end.index);
            }
            putJoint(world, joint);
        }
    }
}

void Bodies::expel(const World& world, std::uint32_t index)
{
    m_present.erase(index);
    m_islands[m_members[index].island].rigid->remove(index);
    JointIndex& joints = world.cache<BodyTracker>().joints;
    for (const std::uint32_t joint : joints.jointsAt(index))
        joints.dirty.insert(joint);
}

void Bodies::putJoint(const World& world, std::uint32_t index)
{
    const Entity owner = world.entities.at(index);
    const auto* joint = world.entities.find<Joint>(owner);
    const std::array ends = joint && joint->made ? joint->endsOf(owner) : std::array<Entity, 2>();
    for (std::size_t island = 0; island < m_islands.size(); ++island) {
        if (!isIn(ends[0], island) && !isIn(ends[1], island)) {
            if (m_islands[island].rigid)
                m_islands[island].rigid->removeJoint(index);
            continue;
        }
        JointDef def = jointDefOf(world, owner);
        for (std::size_t side = 0; side < ends.size(); ++side) {
            JointDef::End& end = def.ends[side];
            if (isIn(ends[side], island)) {
                end.body = ends[side].index;
            } else if (ends[side] != Entity{}) {
                // What lies beyond the awake area keeps still.
                const BodyPose pose = poseOfEntity(world.entities, ends[side]);
                end.frame = {pose.toWorld(end.frame.centre), pose.orientation * end.frame.orientation};
            }
        }
        const auto* memory = world.entities.find<SolverMemory>(owner);
        m_islands[island].rigid->putJoint(index, def, memory ? memory->joint : std::span<const double>());
    }
}

void Bodies::takeChanges(World& world)
{
    auto& tracker = world.cache<BodyTracker>();
    const IndexSet& restless = restlessBodies(world);
    const auto expelIfGone = [&](std::uint32_t index) {
        const BodyTracker::Known& known = tracker.known[index];
        if (m_present.contains(index) && (known.entity != m_members[index].entity ||
                                          islandAt(world, known.place.position) != m_members[index].island))
            expel(world, index);
    };
    tracker.dirty.forEach(expelIfGone);
    restless.forEachShared(m_present, expelIfGone);
    if (std::exchange(m_area, world.sharedAwakeArea()) != m_area)
        m_present.forEach(expelIfGone);
    tracker.dirty.forEach([&](std::uint32_t index) {
        if (m_present.contains(index))
            put(world, index);
        else if (tracker.known[index].isBody)
            admit(world, index);
    });
    tracker.dirty.clear();
    restless.forEach([&](std::uint32_t index) { admit(world, index); });
    tracker.joints.dirty.forEach([&](std::uint32_t index) {
        const Entity owner = world.entities.at(index);
        const auto* joint = world.entities.find<Joint>(owner);
        for (const Entity end : joint ? joint->endsOf(owner) : std::array<Entity, 2>()) {
            if (end != Entity{})
                admit(world, end.index);
        }
        putJoint(world, index);
    });
    tracker.joints.dirty.clear();
}

void Bodies::writeBack(World& world, std::uint32_t index, Aftermath& aftermath)
{
    BodyTracker::Known& known = world.cache<BodyTracker>().known[index];
    const RigidWorld& rigid = *m_islands[m_members[index].island].rigid;
    const BodyMotion motion = rigid.motionOf(index);
    if (!std::isfinite(glm::dot(motion.pose.centre + motion.velocity + motion.spin, Vec3(1)) +
                       motion.pose.orientation.w))
        return aftermath.lost.push_back(index);
    m_stirred.insert(index);
    if (!known.isBody)
        return;

    const bool wasInAbyss = isInAbyss(world, known);
    auto& body = world.entities.edit<Body>(known.entity);
    // What is kinematic and has no speed of its own is where it was put.
    if (!known.body.kinematic || body.velocity != Vec3() || body.spin != Vec3()) {
        body.setPose(motion.pose, known.place);
        world.entities.edit<Transform>(known.entity).position = known.place.position;
    }
    if (!known.body.kinematic)
        body.setVelocities(motion);
    known.body.rotation = body.rotation;
    known.body.sunk = body.sunk;
    known.body.velocity = body.velocity;
    known.body.spin = body.spin;
    known.body.calm = body.calm = std::clamp(motion.calm, 0.0, 10.0);
    known.body.asleep = body.asleep = motion.asleep;
    known.body.touching = body.touching = motion.touching;
    if (const std::span wheels = rigid.wheelsOf(index); known.vehicle && !wheels.empty()) {
        known.vehicle->wheels.assign(wheels.begin(), wheels.end());
        world.entities.edit<Vehicle>(known.entity).wheels = known.vehicle->wheels;
    }
    if (!wasInAbyss && isInAbyss(world, known))
        aftermath.fallen.push_back(known.entity);
    if (body.asleep && body.settles && !known.body.kinematic &&
        world.cache<BodyTracker>().joints.jointsAt(index).empty())
        aftermath.settling.push_back(known.entity);
}

bool Bodies::fitsArea(const World& world) const
{
    if (m_islands.size() != world.awakeArea().islandCount())
        return false;
    for (std::size_t island = 0; island < m_islands.size(); ++island) {
        if (glm::distance(anchorOf(world, island), m_islands[island].origin) > originDrift)
            return false;
    }
    return true;
}

void Bodies::gatherObstacles(const World& world)
{
    const Entities& entities = world.entities;
    for (Island& island : m_islands) {
        island.walkerBoxes.clear();
        island.walkers.clear();
        island.platforms.clear();
        island.ledges.clear();
    }
    entities.forEach<Walker>(world.awakeEntities(), [&](Entity entity, const Walker& walker) {
        if (entities.find<Attached>(entity))
            return;
        const std::size_t number = *islandAt(world, world.positionOf(entity));
        const auto* standing = entities.find<StandingOn>(entity);
        m_islands[number].walkerBoxes.push_back(
            {walker.boxAt(world.positionOf(entity)), standing != nullptr});
        m_islands[number].walkers.push_back(entity);
        if (!standing || !isIn(standing->body, number) || !entities.find<Body>(standing->body))
            return;
        const auto& floor = entities.get<Body>(standing->body);
        const double mass =
            loadOn(floor, !world.cache<BodyTracker>().joints.jointsAt(standing->body.index).empty());
        m_islands[number].rigid->push(
            standing->body.index, {0, -mass * RigidWorld::gravity * world.gravityScale() * secondsPerTick, 0},
            floor.boundsAt(entities.get<Transform>(standing->body)).nearestTo(world.positionOf(entity)));
    });
    entities.forEach<Hitbox>(world.awakeEntities(), [&](Entity entity, const Hitbox& hitbox) {
        if (!isPlatform(entities, entity) || entities.find<Body>(entity))
            return;
        Island& island = m_islands[*islandAt(world, world.positionOf(entity))];
        (hitbox.oneWay ? island.ledges : island.platforms).push_back(platformBoxOf(entities, entity));
    });
}

void Bodies::stepIsland(World& world, std::size_t index, Aftermath& aftermath)
{
    Island& island = m_islands[index];
    const auto recall = [&](const Box& box) {
        for (const Entity entity : bodiesRestingIn(world, box)) {
            if (islandAt(world, world.positionOf(entity)) == index)
                admit(world, entity.index);
        }
    };
    const auto load = [&](const CellRange& cells) {
        for (ColumnPos pos = cells.low.column(); pos.z <= cells.high.column().z; ++pos.z) {
            for (pos.x = cells.low.column().x; pos.x <= cells.high.column().x; ++pos.x)
                world.terrain.require(pos, 0);
        }
    };
    RigidWorld::Surroundings surroundings{world.terrain.columns(),
                                          world.blocks(),
                                          world.terrain.editHash(),
                                          world.gravityScale(),
                                          island.walkerBoxes,
                                          island.platforms,
                                          island.ledges,
                                          recall,
                                          load};
    if (m_present.countShared(world.entities.ownersOf(Body::id)) == world.entities.countOf<Body>())
        surroundings.recall = nullptr;

    takeReport(world, island, island.rigid->step(secondsPerTick, surroundings), aftermath);
}

void Bodies::takeReport(World& world, const Island& island, const RigidWorld::Report& report,
                        Aftermath& aftermath)
{
    for (const std::size_t moved : report.moved)
        writeBack(world, static_cast<std::uint32_t>(moved), aftermath);
    for (const BodyHit& hit : report.hits)
        aftermath.hits.push_back({hit, m_members[hit.body].entity,
                                  hit.walker  ? island.walkers[*hit.walker]
                                  : hit.other ? m_members[*hit.other].entity
                                              : Entity{}});
    for (const auto& [number, travel, force] : report.strains) {
        const Entity owner = world.entities.at(static_cast<std::uint32_t>(number));
        const auto& joint = world.entities.get<Joint>(owner);
        m_stirred.insert(owner.index);
        if (joint.breaksAt > 0 && force > joint.breaksAt)
            aftermath.broken.emplace_back(owner, force);
        else if (joint.kind == JointKind::Rope && joint.motor.speed != 0)
            aftermath.winches.push_back(owner);
        if (joint.kind >= JointKind::Hinge && std::isfinite(travel))
            world.entities.edit<Joint>(owner).travel =
                std::clamp(joint.kind == JointKind::Hinge ? glm::degrees(travel) : travel, -1e4, 1e4) + 0.0;
    }
}

void Bodies::step(World& world)
{
    auto& tracker = world.cache<BodyTracker>();
    tracker.update(world);
    tracker.joints.bind(world);
    tracker.update(world);
    if (m_islands.empty())
        return;
    if (!fitsArea(world)) {
        dropWorld(world);
        makeWorld(world);
    }
    takeChanges(world);
    gatherObstacles(world);

    Aftermath aftermath;
    for (std::size_t island = 0; island < m_islands.size(); ++island) {
        if (m_islands[island].rigid)
            stepIsland(world, island, aftermath);
    }
    tracker.skipChanges(world);

    // The solver can give NaN for a heap that it cannot separate. Such a body starts again from where it was.
    for (const std::uint32_t index : aftermath.lost) {
        expel(world, index);
        world.entities.remove<SolverMemory>(world.entities.at(index));
    }
    for (const auto& [hit, entity, other] :
         aftermath.lost.empty() ? aftermath.hits : std::span<const Aftermath::Hit>())
        answerHit(world, hit, entity, other);
    for (const Entity body : aftermath.fallen)
        announceFall(world, body);
    for (const Entity owner : aftermath.winches)
        runWinch(world, owner);
    for (const auto& [owner, force] : aftermath.broken) {
        if (world.entities.find<Joint>(owner))
            breakJoint(world, owner, force);
    }
    settleResting(world, std::move(aftermath.settling));
}

void stepBodies(World& world)
{
    world.cache<Bodies>().step(world);
}

} // namespace lapidary
