#include "physics/RigidBody.h"

#include "core/Text.h"

namespace lapidary {

std::span<const std::string> choicesOf(BodyShape)
{
    static const std::vector names = splitWords("box sphere capsule");
    return names;
}

Box boundsOf(const BodyDef& def, const Vec3& centre, const glm::dquat& orientation)
{
    const glm::dmat3 axes = glm::mat3_cast(orientation);
    const Vec3 half = def.size / 2.0;
    const Vec3 reach = def.shape == BodyShape::Box ? glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y +
                                                         glm::abs(axes[2]) * half.z
                                                   : glm::abs(axes[1]) * (half.y - half.x) + half.x;
    return {centre - reach, centre + reach};
}

} // namespace lapidary
