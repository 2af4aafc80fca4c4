#include "gameplay/bodies/JointIndex.h"

#include "content/Reflect.h"
#include "core/Text.h"
#include "gameplay/bodies/Attached.h"
#include "physics/RigidWorld.h"
#include <algorithm>

namespace lapidary {
namespace {

/// The pose in which `at` and `axis` are given. On a side view, what has no body goes by the picture's axes.
BodyPose axesOf(const World& world, Entity entity)
{
    const BodyPose pose = poseOfEntity(world.entities, entity);
    return world.isSideView() && !world.entities.find<Body>(entity) ? BodyPose{pose.centre} : pose;
}

/// The joint's frame in the world, as its own entity has it now.
BodyPose ownFrameOf(const World& world, Entity entity, const Joint& joint)
{
    const BodyPose pose = axesOf(world, entity);
    const bool isInPlane = world.isSideView() && joint.kind == JointKind::Hinge;
    const Vec3 given = isInPlane ? glm::conjugate(pose.orientation) * Vec3(0, 0, 1) : joint.axis;
    const Vec3 axis = glm::length(given) > 1e-6 ? directionOf(given) : Vec3(0, 1, 0);
    const Vec3 second = directionOf(glm::cross(axis, std::abs(axis.y) < 0.8 ? Vec3(0, 1, 0) : Vec3(1, 0, 0)));
    return {pose.toWorld(pointOfEntity(world.entities, entity, joint.at)),
            pose.orientation * glm::quat_cast(glm::dmat3(axis, second, glm::cross(axis, second)))};
}

BodyPose frameWithin(const BodyPose& owner, const BodyPose& frame)
{
    return {owner.toLocal(frame.centre), glm::conjugate(owner.orientation) * frame.orientation};
}

/// Why it cannot take hold, or nothing. It looks the names up.
std::string resolveEnds(const World& world, Entity owner, Joint& joint)
{
    for (EntityLink* link : {&joint.from, &joint.to}) {
        const Entity found = link->resolve(world.entities, owner);
        if (link->isSet() && !world.entities.find<Transform>(found))
            return link->value.text().empty() ? "the entity that it joins is gone"
                                              : "there is no entity called " + inQuotes(link->value.text());
        link->value = found;
    }
    const auto [first, second] = joint.endsOf(owner);
    if (first == second)
        return "it joins an entity to itself";
    return world.entities.find<Body>(first) || world.entities.find<Body>(second)
               ? ""
               : "neither of its ends has a body";
}

void makeJoint(World& world, Entity owner)
{
    Joint joint = world.entities.get<Joint>(owner);
    if (const std::string fault = resolveEnds(world, owner, joint); !fault.empty()) {
        const auto* identity = world.entities.find<Identity>(owner);
        world.warnOnce("the joint of " + inQuotes(identity ? identity->prefab : "") +
                       " is released: " + fault);
        return world.entities.remove<Joint>(owner);
    }
    const auto [first, second] = joint.endsOf(owner);
    BodyPose frame = ownFrameOf(world, first, joint);
    if (joint.hasLength()) {
        const Entity base = second == Entity{} ? first : second;
        const Vec3 far = axesOf(world, base).toWorld(pointOfEntity(world.entities, base, joint.toAt));
        joint.travel = std::min(glm::distance(far, std::exchange(frame.centre, far)), 1e4);
        joint.length = joint.length > 0 ? joint.length : std::min(joint.travel, Joint::longest);
    }
    frame = second == Entity{} ? frame : frameWithin(poseOfEntity(world.entities, second), frame);
    joint.anchor = glm::clamp(frame.centre, -double{coordinateLimit}, double{coordinateLimit}) + 0.0;
    joint.rest = Rotation::of(frame.orientation);
    joint.made = true;
    world.entities.add(owner, std::move(joint));
}

/// Whether a joint that says that it is made still has two different ends.
bool holdsEnds(const Entities& entities, Entity owner)
{
    const auto& joint = entities.get<Joint>(owner);
    const auto [first, second] = joint.endsOf(owner);
    return first != second && entities.find<Transform>(first) &&
           (!joint.to.isSet() || entities.find<Transform>(second));
}

Watcher jointWatcher()
{
    static const Watcher watcher = Watcher::make();
    return watcher;
}

} // namespace

void wakeBody(Registry& entities, Entity entity)
{
    if (const auto* body = entities.find<Body>(entity); body && (body->asleep || body->calm != 0))
        entities.edit<Body>(entity).wake();
}

void JointIndex::take(World& world, std::uint32_t index, IndexSet& ends, bool isQuiet)
{
    const Entity owner = world.entities.at(index);
    const auto* joint = world.entities.find<Joint>(owner);
    const std::array now = joint && joint->made ? joint->endsOf(owner) : std::array<Entity, 2>();
    m_ends.resize(std::max<std::size_t>(m_ends.size(), index + 1));
    m_suspect.set(index, joint != nullptr);
    // Its travel is a result, and a row that was written and is the same must leave no trace.
    Joint settings = joint ? *joint : Joint();
    settings.travel = 0;
    m_hashes.resize(m_ends.size());
    if (const std::uint64_t hash = joint ? Hasher::of(owner, settings) : 0;
        std::exchange(m_hashes[index], hash) != hash)
        dirty.insert(index);
    if (now == m_ends[index])
        return;
    for (const Entity end : std::exchange(m_ends[index], now)) {
        if (end == Entity{} || end.index >= m_joints.size())
            continue;
        std::erase(m_joints[end.index], index);
        ends.insert(end.index);
        if (!isQuiet)
            wakeBody(world.entities, end);
    }
    for (const Entity end : now) {
        if (!world.entities.isAlive(end))
            continue;
        m_joints.resize(std::max<std::size_t>(m_joints.size(), end.index + 1));
        std::vector<std::uint32_t>& joints = m_joints[end.index];
        joints.insert(std::ranges::lower_bound(joints, index), index);
        ends.insert(end.index);
    }
}

void JointIndex::update(World& world, IndexSet& ends, bool isQuiet)
{
    world.entities.collectChanges<Joint>(jointWatcher(), m_changed);
    if (isQuiet)
        world.entities.ownersOf(Joint::id).forEach([this](std::uint32_t index) { m_changed.insert(index); });
    m_changed.forEach([&](std::uint32_t index) { take(world, index, ends, isQuiet); });
    m_changed.clear();
}

void JointIndex::skipChanges(const World& world)
{
    world.entities.collectChanges<Joint>(jointWatcher(), m_changed);
    m_changed.clear();
}

void JointIndex::disturb(World& world, std::uint32_t end)
{
    for (const std::uint32_t joint : jointsAt(end)) {
        m_suspect.insert(joint);
        for (const Entity other : m_ends[joint]) {
            if (other.index != end)
                wakeBody(world.entities, other);
        }
    }
}

void JointIndex::bind(World& world)
{
    for (const Entity owner : world.entities.among<Joint, Transform>(m_suspect)) {
        if (!world.entities.get<Joint>(owner).made)
            makeJoint(world, owner);
        else if (!holdsEnds(world.entities, owner))
            breakJoint(world, owner, 0);
    }
    m_suspect.clear();
}

JointDef jointDefOf(const World& world, Entity owner)
{
    const auto& joint = world.entities.get<Joint>(owner);
    const Entity first = joint.endsOf(owner)[0];
    const double unit =
        joint.kind == JointKind::Hinge || joint.kind == JointKind::Point ? glm::radians(1.0) : 1;
    JointDef def{.kind = joint.kind,
                 .length = joint.length,
                 .damping = joint.damping,
                 .breaksAt = joint.breaksAt,
                 .collides = joint.collides || joint.hasLength()};
    def.ends[0].frame = frameWithin(poseOfEntity(world.entities, first), ownFrameOf(world, first, joint));
    def.ends[1].frame = {joint.anchor, joint.rest.quaternion()};
    if (joint.limits.size() == 2)
        def.limits = {joint.limits[0] * unit, joint.limits[1] * unit};
    // A rope's motor changes its length.
    if (joint.kind == JointKind::Rope || joint.kind == JointKind::Point)
        return def;
    def.motorSpeed = std::clamp(joint.motor.speed * unit, -RigidWorld::fastest, RigidWorld::fastest);
    def.motorForce = joint.motor.force > 0 || joint.motor.speed == 0 ? joint.motor.force : 1e9;
    def.stiffness = joint.stiffness == 0 && joint.kind == JointKind::Spring ? 2 : joint.stiffness;
    return def;
}

void breakJoint(World& world, Entity owner, double force)
{
    const auto& joint = world.entities.get<Joint>(owner);
    const auto [first, second] = joint.endsOf(owner);
    const Vec3 position =
        ownFrameOf(world, world.entities.find<Transform>(first) ? first : owner, joint).centre;
    world.entities.remove<Joint>(owner);
    world.raise(events::jointBroke, owner,
                {{"entity", owner},
                 {"other", world.entities.isAlive(second) ? second : Entity{}},
                 {"position", toValue(position, *world.game)},
                 {"force", force}});
}

} // namespace lapidary
