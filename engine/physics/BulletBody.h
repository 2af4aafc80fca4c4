#pragma once

#include "physics/ContactManifold.h"
#include "physics/Obstacles.h"
#include "physics/RigidWorld.h"

#include <BulletCollision/BroadphaseCollision/btDispatcher.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

namespace lapidary {

/// One of Bullet's bodies, with its contacts against the blocks near it.
///
/// It moves itself, because Bullet's own damping and turning use the C library's `pow`, `sin` and `cos`,
/// whose results differ between processors.
class BulletBody {
public:
    using Surroundings = RigidWorld::Surroundings;

    /// The dispatcher, and `ground` which stands for all blocks, must outlive it.
    BulletBody(const BodyDef& def, const Vec3& origin, btDispatcher& dispatcher,
               const btCollisionObject& ground);
    BulletBody(const BulletBody&) = delete;
    BulletBody& operator=(const BulletBody&) = delete;
    ~BulletBody();

    [[nodiscard]] const BodyDef& def() const { return m_def; }
    [[nodiscard]] btRigidBody& rigid() { return m_rigid; }
    [[nodiscard]] BodyMotion motion() const;
    void setMotion(const BodyMotion& motion);

    /// Before the solver runs: applies drag and lift, and hands Bullet the contacts.
    void prepare(float seconds, const Surroundings& surroundings);
    /// After the solver has run: moves the body, with continuous collision detection against blocks.
    void advance(float seconds, const Surroundings& surroundings);

private:
    [[nodiscard]] Vec3 inWorld(const btVector3& point) const;
    [[nodiscard]] FixedBox inBullet(const Box& box) const;
    void lookAround(const CellRange& range, const Surroundings& surroundings);
    void applyDrag(float seconds, const Surroundings& surroundings);
    /// Pushes the body out of a block that was put on it. Returns whether it is inside one.
    bool escape(const Surroundings& surroundings);
    void collide(const FixedBox& bounds, std::size_t blockBoxes);
    void hand(const ContactManifold& contacts, btPersistentManifold& manifold);
    void keepManifolds(std::size_t count);

    BodyDef m_def;
    Vec3 m_origin;
    btDispatcher* m_dispatcher;
    const btCollisionObject* m_ground;
    std::unique_ptr<btCollisionShape> m_shape;
    btRigidBody m_rigid;
    /// One for each box that it touches.
    std::vector<btPersistentManifold*> m_manifolds;
    bool m_touching = false;

    /// The cells and the version of the blocks that `m_boxes` was made from.
    std::optional<std::pair<CellRange, std::uint64_t>> m_seen;
    std::vector<FixedBox> m_boxes;
    bool m_nearLiquid = false;
    bool m_nearOneWay = false;
};

} // namespace lapidary
