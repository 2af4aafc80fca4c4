#include "physics/BulletBody.h"

#include "physics/Raycast.h"

#include <btBulletCollisionCommon.h>

namespace lapidary {

namespace {

// Each drag is the share of its speed that a body loses in a second.
constexpr float airDrag = 0.05F;
constexpr float spinDrag = 0.3F;
constexpr float rollingDrag = 2.5F;
constexpr float liquidDrag = 3;
constexpr float escapeSpeed = 5;

btVector3 toBullet(const Vec3& vector)
{
    const glm::vec3 narrow(vector);
    return {narrow.x, narrow.y, narrow.z};
}

Vec3 fromBullet(const btVector3& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

btVector3 limited(const btVector3& vector, double most)
{
    const float length = vector.length();
    return length > most ? vector * (static_cast<float>(most) / length) : vector;
}

/// Bullet finds two boxes in contact only where they overlap, and a new world would miss half the corners of
/// a stack. So each shape is half the margin too large all round, which the solver takes off again as its
/// slop.
std::unique_ptr<btCollisionShape> shapeOf(const BodyDef& def)
{
    const btVector3 half = toBullet((def.size + double{ContactManifold::margin}) / 2.0);
    if (def.shape == BodyShape::Sphere)
        return std::make_unique<btSphereShape>(half.x());
    if (def.shape == BodyShape::Capsule)
        return std::make_unique<btCapsuleShape>(half.x(), 2 * (half.y() - half.x()));
    return std::make_unique<btBoxShape>(half);
}

btRigidBody::btRigidBodyConstructionInfo describe(const BodyDef& def, btCollisionShape& shape)
{
    btRigidBody::btRigidBodyConstructionInfo info(static_cast<float>(def.mass), nullptr, &shape);
    if (!def.upright)
        shape.calculateLocalInertia(info.m_mass, info.m_localInertia);
    // Bullet multiplies the values of the two that meet.
    info.m_friction = static_cast<float>(std::sqrt(def.friction));
    info.m_restitution = static_cast<float>(std::sqrt(def.bounce));
    info.m_linearSleepingThreshold = 0.2F;
    info.m_angularSleepingThreshold = 0.5F;
    return info;
}

bool overlap(const FixedBox& a, const FixedBox& b)
{
    return TestAabbAgainstAabb2(a.low, a.high, b.low, b.high);
}

} // namespace

BulletBody::BulletBody(const BodyDef& def, const Vec3& origin, btDispatcher& dispatcher,
                       const btCollisionObject& ground)
    : m_def(def), m_origin(origin), m_dispatcher(&dispatcher), m_ground(&ground), m_shape(shapeOf(def)),
      m_rigid(describe(def, *m_shape))
{
    // Without the gyroscopic force, which shows only on long bodies that spin fast.
    m_rigid.setFlags(0);
}

BulletBody::~BulletBody()
{
    keepManifolds(0);
}

Vec3 BulletBody::inWorld(const btVector3& point) const
{
    return m_origin + fromBullet(point);
}

FixedBox BulletBody::inBullet(const Box& box) const
{
    return {toBullet(box.low - m_origin), toBullet(box.high - m_origin)};
}

BodyMotion BulletBody::motion() const
{
    const btQuaternion turn = m_rigid.getOrientation();
    return {inWorld(m_rigid.getCenterOfMassPosition()),
            {turn.w(), turn.x(), turn.y(), turn.z()},
            fromBullet(m_rigid.getLinearVelocity()),
            fromBullet(m_rigid.getAngularVelocity()),
            m_rigid.getDeactivationTime(),
            !m_rigid.isActive(),
            m_touching};
}

void BulletBody::setMotion(const BodyMotion& motion)
{
    const glm::quat turn(motion.orientation);
    m_rigid.setLinearVelocity(toBullet(motion.velocity) * m_rigid.getLinearFactor());
    m_rigid.setAngularVelocity(toBullet(m_def.upright ? Vec3() : motion.spin) * m_rigid.getAngularFactor());
    m_rigid.setCenterOfMassTransform(
        btTransform({turn.x, turn.y, turn.z, turn.w}, toBullet(motion.centre - m_origin)));
    m_rigid.setDeactivationTime(static_cast<float>(motion.calm));
    m_rigid.forceActivationState(motion.asleep ? ISLAND_SLEEPING : ACTIVE_TAG);
    m_touching = motion.touching;
}

void BulletBody::lookAround(const CellRange& range, const Surroundings& surroundings)
{
    if (const std::pair seen(range, surroundings.version);
        std::exchange(m_seen, seen) == seen && !m_nearOneWay)
        return;
    m_boxes.clear();
    for (const Box& box : obstaclesIn(range, surroundings.columns, surroundings.blocks,
                                      inWorld(m_rigid.getCenterOfMassPosition()).y))
        m_boxes.push_back(inBullet(box));
    m_nearLiquid = m_nearOneWay = false;
    range.forEach([&](BlockPos pos) {
        const StateInfo& info = surroundings.blocks[surroundings.columns.block(pos)];
        m_nearLiquid = m_nearLiquid || info.form == Form::Liquid;
        m_nearOneWay = m_nearOneWay || info.oneWay;
    });
}

void BulletBody::applyDrag(float seconds, const Surroundings& surroundings)
{
    float wetness = 0;
    if (m_nearLiquid) {
        constexpr int samples = 8;
        const VoxelCollider collider(surroundings.columns, surroundings.blocks);
        const Vec3 centre = inWorld(m_rigid.getCenterOfMassPosition());
        for (int sample = 0; sample < samples; ++sample)
            wetness +=
                collider.isInLiquid(centre + Vec3(0, ((sample + 0.5) / samples - 0.5) * m_def.size.y, 0))
                    ? 1.0F / samples
                    : 0;
    }
    const bool rolls = m_touching && m_def.shape != BodyShape::Box;
    const btVector3 lift(0, static_cast<float>(RigidWorld::gravity * m_def.buoyancy) * wetness * seconds, 0);
    m_rigid.setLinearVelocity((m_rigid.getLinearVelocity() + lift) *
                              (1 - (airDrag + liquidDrag * wetness) * seconds));
    m_rigid.setAngularVelocity(m_rigid.getAngularVelocity() *
                               (1 - ((rolls ? rollingDrag : spinDrag) + liquidDrag * wetness) * seconds));
}

bool BulletBody::escape(const Surroundings& surroundings)
{
    const btVector3& centre = m_rigid.getCenterOfMassPosition();
    const auto isBlocked = [&](BlockPos pos) {
        return pos.y < 0 || isSolidCube(surroundings.blocks[surroundings.columns.block(pos)]);
    };
    const BlockPos cell = blockAt(inWorld(centre));
    if (std::ranges::none_of(m_boxes,
                             [&](const FixedBox& box) {
                                 return overlap(box, {centre, centre});
                             }) ||
        !isBlocked(cell))
        return false;

    constexpr std::array ways{Face::Up, Face::North, Face::East, Face::South, Face::West, Face::Down};
    const auto* open = std::ranges::find_if(ways, [&](Face face) { return !isBlocked(cell.next(face)); });
    m_rigid.setLinearVelocity(toBullet(cornerOf(BlockPos().next(open == ways.end() ? Face::Up : *open))) *
                              escapeSpeed);
    m_rigid.activate();
    return true;
}

void BulletBody::prepare(float seconds, const Surroundings& surroundings)
{
    // One that sleeps keeps its contacts, for the step in which another wakes it.
    if (!m_rigid.isActive() && m_seen)
        return;
    FixedBox bounds;
    m_shape->getAabb(m_rigid.getWorldTransform(), bounds.low, bounds.high);
    const btVector3 margin = btVector3(1, 1, 1) * (ContactManifold::margin / 2);
    bounds = {bounds.low - margin, bounds.high + margin};
    const Box near{inWorld(bounds.low), inWorld(bounds.high)};
    lookAround(CellRange::of(near), surroundings);
    if (m_rigid.isActive())
        applyDrag(seconds, surroundings);

    m_touching = false;
    if (escape(surroundings))
        return keepManifolds(0);
    const std::size_t blockBoxes = m_boxes.size();
    for (const Box& walker : m_def.solid ? surroundings.walkers : std::span<const Box>()) {
        if (walker.overlaps(near))
            m_boxes.push_back(inBullet(walker));
    }
    for (const Box& platform : surroundings.platforms) {
        if (platform.overlaps(near))
            m_boxes.push_back(inBullet(platform));
    }
    for (const Box& ledge : surroundings.ledges) {
        if (ledge.overlaps(near) && ledge.high.y < near.middle().y)
            m_boxes.push_back(inBullet(ledge));
    }
    collide(bounds, blockBoxes);
    m_boxes.resize(blockBoxes);
}

void BulletBody::collide(const FixedBox& bounds, std::size_t blockBoxes)
{
    std::size_t used = 0;
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        if (!overlap(bounds, m_boxes[index]))
            continue;
        const ContactManifold contacts =
            findContacts(m_def, m_rigid.getWorldTransform(), bounds, m_boxes, index);
        if (contacts.count == 0)
            continue;
        if (used == m_manifolds.size())
            m_manifolds.push_back(m_dispatcher->getNewManifold(&m_rigid, m_ground));
        hand(contacts, *m_manifolds[used++]);
        // A body on a walker must not sleep, since nothing would wake it when the walker leaves.
        if (index >= blockBoxes && contacts.points[0].normal.y() > 0.5F)
            m_rigid.activate();
        m_touching =
            m_touching || (index < blockBoxes &&
                           std::any_of(contacts.points.begin(), contacts.points.begin() + contacts.count,
                                       [](const ContactPoint& contact) {
                                           return contact.distance < ContactManifold::margin / 4;
                                       }));
    }
    keepManifolds(used);
}

void BulletBody::hand(const ContactManifold& contacts, btPersistentManifold& manifold)
{
    // Warm start: the solver begins with the impulse that the nearest point had in the last step.
    constexpr float sameSpot = 0.15F;
    std::array<float, 4> impulses{};
    for (int index = 0; index < contacts.count; ++index) {
        const ContactPoint& contact = contacts.points[index];
        float nearest = sameSpot * sameSpot;
        for (int old = 0; old < manifold.getNumContacts(); ++old) {
            const btManifoldPoint& point = manifold.getContactPoint(old);
            const float distance = point.m_positionWorldOnB.distance2(contact.point);
            if (distance < nearest && point.m_normalWorldOnB.dot(contact.normal) > 0.9F) {
                nearest = distance;
                impulses[index] = point.m_appliedImpulse;
            }
        }
    }

    manifold.setNumContacts(contacts.count);
    for (int index = 0; index < contacts.count; ++index) {
        const ContactPoint& contact = contacts.points[index];
        const btVector3 onBody = contact.point + contact.normal * contact.distance;
        btManifoldPoint& point = manifold.getContactPoint(index) = {
            onBody, contact.point, contact.normal, contact.distance - ContactManifold::margin};
        point.m_positionWorldOnA = onBody;
        point.m_positionWorldOnB = contact.point;
        point.m_combinedFriction = static_cast<float>(m_def.friction);
        point.m_combinedRestitution = static_cast<float>(m_def.bounce);
        point.m_appliedImpulse = impulses[index];
    }
}

void BulletBody::keepManifolds(std::size_t count)
{
    for (; m_manifolds.size() > count; m_manifolds.pop_back())
        m_dispatcher->releaseManifold(m_manifolds.back());
}

void BulletBody::advance(float seconds, const Surroundings& surroundings)
{
    if (!m_rigid.isActive())
        return;
    m_rigid.setLinearVelocity(limited(m_rigid.getLinearVelocity(), RigidWorld::fastest));
    m_rigid.setAngularVelocity(limited(m_rigid.getAngularVelocity(), RigidWorld::fastestSpin));

    // Continuous collision: sweep a cube that fits into the body however it is turned. Where that stops, the
    // next step has a contact.
    btVector3 way = m_rigid.getLinearVelocity() * seconds;
    const double core = 0.28 * std::min({m_def.size.x, m_def.size.y, m_def.size.z});
    if (const double length = way.length(); length > core / 2) {
        const Vec3 from = inWorld(m_rigid.getCenterOfMassPosition());
        const Vec3 to = from + fromBullet(way);
        double free = length;
        for (const Box& box :
             obstaclesIn(CellRange::of({glm::min(from, to) - core, glm::max(from, to) + core}),
                         surroundings.columns, surroundings.blocks, from.y)) {
            // If it is that near already, as it may be along a wall, its middle must still not enter.
            for (const double reach : {core, core / 4})
                free = std::min(
                    free, distanceToBox({box.low - reach, box.high + reach}, from, fromBullet(way) / length) +
                              core / 8);
        }
        way *= static_cast<float>(free / length);
    }

    const btVector3 half = m_rigid.getAngularVelocity() * (seconds / 2);
    const btQuaternion turn =
        btQuaternion(half.x(), half.y(), half.z(), 1 - half.length2() / 3) * m_rigid.getOrientation();
    m_rigid.setCenterOfMassTransform(btTransform(turn.normalized(), m_rigid.getCenterOfMassPosition() + way));
}

} // namespace lapidary
