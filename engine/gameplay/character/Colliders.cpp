#include "gameplay/character/Colliders.h"

#include "gameplay/bodies/Body.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Walker.h"
#include "physics/BoxGrid.h"

namespace lapidary {
namespace {

struct ColliderIndex {
    BoxGrid grid;
    IndexSet scratch;
};

/// A box round all of an entity's shapes, if it has any.
std::optional<Box> boundsOf(const Entities& entities, Entity entity)
{
    const auto* place = entities.find<Transform>(entity);
    const auto* walker = entities.find<Walker>(entity);
    const auto* body = entities.find<Body>(entity);
    if (!place || (!walker && !body && !entities.find<Hitbox>(entity)))
        return std::nullopt;
    Box bounds = bodyOf(entities, entity);
    if (walker)
        bounds = bounds.around(walker->boxAt(place->position));
    return body ? bounds.around(body->boundsAt(*place)) : bounds;
}

} // namespace

std::vector<Entity> collidersIn(const World& world, const Box& box)
{
    static const Watcher watcher = Watcher::make();
    const Entities& entities = world.entities;
    auto& index = world.cache<ColliderIndex>();
    entities.collectChanges<Transform, Walker, Hitbox, Body>(watcher, index.scratch);
    index.scratch.forEach([&](std::uint32_t changed) {
        if (const std::optional bounds = boundsOf(entities, entities.at(changed)))
            index.grid.put(changed, *bounds);
        else
            index.grid.remove(changed);
    });
    index.scratch.clear();

    constexpr double margin = 0.01;
    std::vector<Entity> found;
    index.grid.forEachOverlap(box.grown(margin),
                              [&](std::uint32_t near) { found.push_back(entities.at(near)); });
    std::ranges::sort(found);
    return found;
}

std::vector<Entity> targetsIn(const World& world, const Box& box)
{
    const Entities& entities = world.entities;
    std::vector<Entity> targets = collidersIn(world, box);
    std::erase_if(targets, [&](Entity entity) {
        return !entities.find<Walker>(entity) && !entities.find<Hitbox>(entity) &&
               !entities.get<Body>(entity).solid;
    });
    return targets;
}

Vec3 eyeOf(const Entities& entities, Entity entity)
{
    const Vec3& position = entities.get<Transform>(entity).position;
    const auto* walker = entities.find<Walker>(entity);
    return walker ? walker->eyeAt(position) : position;
}

} // namespace lapidary
