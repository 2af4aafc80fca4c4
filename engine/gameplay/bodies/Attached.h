#pragma once

#include "gameplay/bodies/Body.h"
#include "gameplay/bodies/EntityLink.h"

namespace lapidary {

struct Attached {
    static constexpr int id = 56;
    static constexpr auto name = "attached";
    static constexpr auto description =
        "Makes the entity [move with another](joints.md#attaching), or with a node of that one's model.";

    EntityLink to;
    Vec3 offset{};
    std::string node;
    Vec3 turn{};
    bool outlives = false;
    Rotation rotation;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"to", &Attached::to, "The other entity, or its name."},
            Field{"offset", &Attached::offset,
                  "Its position from that of the other or of the node, in blocks along their axes.", -128,
                  128},
            Field{"node", &Attached::node, "A node of the other's model, such as a hand."},
            Field{"turn", &Attached::turn, "Its rotation there, in degrees about x, y and z.", -360, 360},
            Field{"outlives", &Attached::outlives,
                  "Whether it is let go when the other is removed. If not, it is removed too, unless it is a "
                  "player."},
            Field{"rotation", &Attached::rotation, "Its rotation in the world, as a quaternion."});
    }
};

/// The pose that an entity's joints and wheels are fixed to: the middle of its body, or else its position.
template <typename Source>
[[nodiscard]] BodyPose poseOfEntity(const Source& entities, Entity entity)
{
    const Transform& place = *entities.template find<Transform>(entity);
    if (const auto* body = entities.template find<Body>(entity))
        return body->poseAt(place);
    const auto* attached = entities.template find<Attached>(entity);
    return {place.position, attached ? attached->rotation.quaternion() : turnOfYaw(place.yaw)};
}

/// A point from an entity's position, as seen from that pose.
template <typename Source>
[[nodiscard]] Vec3 pointOfEntity(const Source& entities, Entity entity, const Vec3& offset)
{
    const auto* body = entities.template find<Body>(entity);
    return body ? offset - Vec3(0, body->size.y / 2, 0) : offset;
}

} // namespace lapidary
