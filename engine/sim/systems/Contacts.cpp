#include "sim/systems/Systems.h"

namespace lapidary {
namespace {

/// In a denser heap some meetings go unnoticed, since their number grows as the square of its size.
constexpr int mostMeetings = 32;

struct Region {
    Entity entity;
    Box box;
    bool isTrigger = false;
};

std::vector<Region> regionsOf(const Entities& entities)
{
    const auto at = [&](Entity entity) { return entities.get<Transform>(entity).position; };
    std::vector<Region> regions;
    for (const Entity entity : bodiesOf(entities))
        regions.push_back({entity, bodyOf(entities, entity)});
    for (const Entity entity : entities.with<Trigger, Transform>())
        regions.push_back({entity, boxOn(at(entity), entities.get<Trigger>(entity).size), true});
    std::ranges::sort(regions, {}, [](const Region& region) {
        return std::tie(region.box.low.x, region.entity, region.isTrigger);
    });
    return regions;
}

/// Sweeps along x, so only the regions that overlap there are compared.
std::map<Entity, Touching> findContacts(const std::vector<Region>& regions)
{
    std::map<Entity, Touching> contacts;
    for (auto a = regions.begin(); a != regions.end(); ++a) {
        int meetings = 0;
        for (auto b = a + 1; b != regions.end() && b->box.low.x < a->box.high.x; ++b) {
            if (a->entity == b->entity || (a->isTrigger && b->isTrigger) || !a->box.overlaps(b->box))
                continue;
            if (a->isTrigger)
                contacts[a->entity].inside.push_back(b->entity);
            else if (b->isTrigger)
                contacts[b->entity].inside.push_back(a->entity);
            else if (++meetings <= mostMeetings)
                contacts[std::min(a->entity, b->entity)].bodies.push_back(std::max(a->entity, b->entity));
        }
    }
    return contacts;
}

std::vector<Entity> without(const std::vector<Entity>& all, const std::vector<Entity>& some)
{
    std::vector<Entity> rest;
    std::ranges::set_difference(all, some, std::back_inserter(rest));
    return rest;
}

void announce(World& world, Entity entity, const Touching& before, const Touching& now)
{
    for (const Entity other : without(before.inside, now.inside))
        world.raise(EventKind::TriggerLeave, entity, {{"trigger", entity}, {"entity", other}});
    for (const Entity other : without(now.inside, before.inside))
        world.raise(EventKind::TriggerEnter, entity, {{"trigger", entity}, {"entity", other}});
    for (const Entity other : without(now.bodies, before.bodies)) {
        world.raise(EventKind::Collision, entity, {{"entity", entity}, {"other", other}});
        world.raise(EventKind::Collision, other, {{"entity", other}, {"other", entity}});
    }
}

} // namespace

std::vector<Entity> bodiesOf(const Entities& entities)
{
    std::vector<Entity> bodies;
    std::ranges::set_union(entities.with<Walker, Transform>(), entities.with<Hitbox, Transform>(),
                           std::back_inserter(bodies));
    return bodies;
}

std::vector<Entity> targetsOf(const Entities& entities)
{
    std::vector<Entity> solids = entities.with<Body, Transform>();
    std::erase_if(solids, [&](Entity entity) { return !entities.get<Body>(entity).solid; });
    std::vector<Entity> targets;
    std::ranges::set_union(bodiesOf(entities), solids, std::back_inserter(targets));
    return targets;
}

Box bodyOf(const Entities& entities, Entity entity)
{
    const auto& place = entities.get<Transform>(entity);
    if (const auto* hitbox = entities.find<Hitbox>(entity))
        return boxOn(place.position, hitbox->size);
    if (const auto* walker = entities.find<Walker>(entity))
        return walker->boxAt(place.position);
    const auto* body = entities.find<Body>(entity);
    return body ? body->boundsAt(place) : Box{place.position, place.position};
}

Vec3 eyeOf(const Entities& entities, Entity entity)
{
    const Vec3& position = entities.get<Transform>(entity).position;
    const auto* walker = entities.find<Walker>(entity);
    return walker ? walker->eyeAt(position) : position;
}

void noteContacts(World& world)
{
    Entities& entities = world.entities;
    std::map<Entity, Touching> contacts = findContacts(regionsOf(entities));
    for (const Entity entity : entities.with<Touching>())
        contacts.try_emplace(entity);
    for (auto& [entity, now] : contacts) {
        std::ranges::sort(now.bodies);
        std::ranges::sort(now.inside);
        const auto* before = entities.find<Touching>(entity);
        if (before && *before == now)
            continue;
        announce(world, entity, before ? *before : Touching{}, now);
        if (now == Touching{})
            entities.remove<Touching>(entity);
        else
            entities.add(entity, std::move(now));
    }
}

} // namespace lapidary
