#include "gameplay/bodies/Body.h"

#include "core/Text.h"
#include "physics/RigidWorld.h"

namespace lapidary {

glm::dquat turnOfAngles(const Vec3& degrees)
{
    const auto about = [&](int axis) {
        const SineCosine half = sineCosine(degrees[axis] / 2);
        Vec3 vector(0);
        vector[axis] = half.sine;
        return glm::dquat(half.cosine, vector);
    };
    return about(1) * about(0) * about(2);
}

Vec3 sizeFor(BodyShape shape, const Vec3& size)
{
    if (shape == BodyShape::Sphere)
        return Vec3(size.x);
    if (shape == BodyShape::Capsule)
        return {size.x, std::max(size.x, size.y), size.x};
    return shape == BodyShape::Cylinder ? Vec3(size.x, size.y, size.x) : size;
}

void Body::setPose(const BodyPose& pose, Transform& place)
{
    constexpr double limit = coordinateLimit;
    rotation = Rotation::of(pose.orientation * glm::conjugate(turnOfYaw(place.yaw)));
    const Vec3 position = snapToGrid(glm::clamp(pose.centre - Vec3(0, size.y / 2, 0), -limit, limit));
    sunk = std::clamp<double>(-position.y, 0, VoxelGrid::longestSide) + 0.0;
    place.position = Vec3(position.x, std::clamp(position.y, 0.0, flightCeiling), position.z) + 0.0;
}

void Body::setVelocities(const BodyMotion& motion)
{
    velocity = glm::clamp(motion.velocity, -RigidWorld::fastest, RigidWorld::fastest) + 0.0;
    spin = glm::degrees(glm::clamp(motion.spin, -RigidWorld::fastestSpin, RigidWorld::fastestSpin)) + 0.0;
}

} // namespace lapidary
