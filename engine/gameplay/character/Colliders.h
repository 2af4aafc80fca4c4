#pragma once

#include "gameplay/bodies/Body.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Walker.h"
#include "physics/Collision.h"
#include "physics/Raycast.h"
#include "physics/ShapeQueries.h"
#include "sim/World.h"
#include <limits>

namespace lapidary {

// These give entities in ascending order, and may add some that only come near the box. They cost what they
// find, and what has moved since the last call. Do not hold a component for writing across one.

/// The entities with a Walker, a Hitbox or a Body that reaches into a box.
[[nodiscard]] std::vector<Entity> collidersIn(const World& world, const Box& box);
/// Those of them that can be hit: all but the rigid bodies that are not solid.
[[nodiscard]] std::vector<Entity> targetsIn(const World& world, const Box& box);

/// The bounding box of an entity with a Transform. It is a point if the entity has no size.
template <typename Source>
[[nodiscard]] Box bodyOf(const Source& entities, Entity entity)
{
    const Transform& place = *entities.template find<Transform>(entity);
    if (const auto* hitbox = entities.template find<Hitbox>(entity))
        return boxOn(place.position, hitbox->size);
    if (const auto* walker = entities.template find<Walker>(entity))
        return walker->boxAt(place.position);
    const auto* body = entities.template find<Body>(entity);
    return body ? body->boundsAt(place) : Box{place.position, place.position};
}

/// How far along a unit direction a ray meets that box, or the real shape of what has only a body. It is
/// infinite if it misses, or starts inside.
template <typename Source>
[[nodiscard]] double distanceToEntity(const Source& entities, Entity entity, const Vec3& from,
                                      const Vec3& direction)
{
    const Box box = bodyOf(entities, entity);
    const double distance = distanceToBox(box, from, direction);
    const auto* body = entities.template find<Body>(entity);
    if (!body || entities.template find<Hitbox>(entity) || entities.template find<Walker>(entity) ||
        (std::isinf(distance) && box.nearestTo(from) != from))
        return distance;
    const std::optional hit =
        castRayAtBody(from, direction, glm::distance(from, box.middle()) + glm::distance(box.low, box.high),
                      *geometryOf(*body), body->poseAt(*entities.template find<Transform>(entity)));
    return hit ? hit->distance : std::numeric_limits<double>::infinity();
}

[[nodiscard]] Vec3 eyeOf(const Entities& entities, Entity entity);

} // namespace lapidary
