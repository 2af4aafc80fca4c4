#include "physics/RigidBody.h"

namespace lapidary {
namespace {

Vec3 centreOfMassIn(const BodyDef& def, const BodyPose& pose)
{
    return def.geometry ? pose.toWorld(def.geometry->centreOfMass) : pose.centre;
}

} // namespace

std::shared_ptr<const BodyGeometry> geometryOf(const BodyDef& def)
{
    return def.geometry ? def.geometry
                        : std::make_shared<const BodyGeometry>(BodyGeometry::ofParts({plainPartOf(def)}));
}

Box boundsOf(const BodyDef& def, const BodyPose& pose)
{
    return def.geometry ? pose.boundsOf(def.geometry->bounds) : plainPartOf(def).boundsAt(pose);
}

void applyImpulse(const BodyDef& def, BodyMotion& motion, const Vec3& impulse, const Vec3& point)
{
    if (def.kinematic)
        return;
    motion.velocity += impulse / def.mass;
    const glm::dquat& turn = motion.pose.orientation;
    if (const Vec3 twist = glm::cross(point - centreOfMassIn(def, motion.pose), impulse);
        !def.upright && twist != Vec3())
        motion.spin +=
            turn * (glm::inverse(geometryOf(def)->inertia) * (glm::conjugate(turn) * twist)) / def.mass;
}

Vec3 velocityAt(const BodyDef& def, const BodyMotion& motion, const Vec3& point)
{
    return motion.velocity + glm::cross(motion.spin, point - centreOfMassIn(def, motion.pose));
}

} // namespace lapidary
