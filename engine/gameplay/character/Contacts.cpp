#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Walker.h"

#include <glm/vector_relational.hpp>

namespace lapidary {
namespace {

/// The limit on contacts of one entity. In a denser heap some go unnoticed, since their number grows as the
/// square of its size.
constexpr int maxMeetings = 32;

/// Where the walkers and bodies stood before this tick's systems moved them, by entity index.
struct TickStarts {
    std::vector<std::pair<Entity, Vec3>> places;
};

struct Region {
    /// `end` is where it is, after moving by `motion`.
    Region(Entity owner, const Box& end, const Vec3& motion, bool trigger)
        : entity(owner), now(end), moved(motion), isTrigger(trigger),
          box{glm::min(end.low, end.low - motion), glm::max(end.high, end.high - motion)}
    {
    }

    Entity entity;
    Box now;
    Vec3 moved;
    bool isTrigger;
    /// All that it has swept through.
    Box box;
};

/// Whether two overlap, or one has passed right through the other within the tick.
bool haveMet(const Region& a, const Region& b)
{
    if (a.now.overlaps(b.now))
        return true;
    // In b's frame, a went by `motion` to where it is. These are the shares of that way, counted backwards,
    // in which they overlapped.
    const Vec3 motion = a.moved - b.moved;
    double from = 0;
    double until = 1;
    bool isThrough = false;
    for (const int axis : {0, 1, 2}) {
        if (motion[axis] == 0) {
            until = a.now.overlapsOn(b.now, axis) ? until : 0;
            continue;
        }
        const auto [first, last] = std::minmax({(a.now.low[axis] - b.now.high[axis]) / motion[axis],
                                                (a.now.high[axis] - b.now.low[axis]) / motion[axis]});
        isThrough = isThrough || (first >= 0 && last <= 1);
        from = std::max(from, first);
        until = std::min(until, last);
    }
    return isThrough && from < until;
}

std::vector<Region> regionsOf(const Entities& entities, const TickStarts& starts)
{
    const auto at = [&](Entity entity) { return entities.get<Transform>(entity).position; };
    const auto motionOf = [&](Entity entity) {
        // Whatever is farther than the highest speed allows was put there, as by respawning.
        constexpr double farthest = 2.5;
        const bool isKnown =
            entity.index < starts.places.size() && starts.places[entity.index].first == entity;
        const Vec3 motion = isKnown ? at(entity) - starts.places[entity.index].second : Vec3();
        return glm::any(glm::greaterThan(glm::abs(motion), Vec3(farthest))) ? Vec3() : motion;
    };
    std::vector<Region> regions;
    for (const Entity entity : bodiesOf(entities))
        regions.emplace_back(entity, bodyOf(entities, entity), motionOf(entity), false);
    for (const Entity entity : entities.with<Trigger, Transform>())
        regions.emplace_back(entity, boxOn(at(entity), entities.get<Trigger>(entity).size), motionOf(entity),
                             true);
    std::ranges::sort(regions, {}, [](const Region& region) {
        return std::tie(region.box.low.x, region.entity, region.isTrigger);
    });
    return regions;
}

/// A sweep-and-prune broad phase, along x within strips of z.
class Sweep {
public:
    explicit Sweep(std::span<const Region> regions) : m_regions(regions)
    {
        for (std::size_t index = 0; index < regions.size(); ++index) {
            const Box& box = regions[index].box;
            for (std::int64_t strip = stripOf(box.low.z); strip <= stripOf(box.high.z); ++strip)
                m_slots.emplace_back(strip, index);
        }
        std::ranges::sort(m_slots);
    }

    /// The later regions that overlap one, in their order.
    const std::vector<std::size_t>& after(std::size_t index)
    {
        const Box& box = m_regions[index].box;
        m_found.clear();
        for (std::int64_t strip = stripOf(box.low.z); strip <= stripOf(box.high.z); ++strip) {
            for (auto slot = std::ranges::upper_bound(m_slots, std::pair(strip, index));
                 slot != m_slots.end() && slot->first == strip &&
                 m_regions[slot->second].box.low.x < box.high.x;
                 ++slot) {
                // Two that share several strips are taken in the first.
                const Box& other = m_regions[slot->second].box;
                if (box.overlaps(other) && stripOf(std::max(box.low.z, other.low.z)) == strip)
                    m_found.push_back(slot->second);
            }
        }
        if (!std::ranges::is_sorted(m_found))
            std::ranges::sort(m_found);
        return m_found;
    }

private:
    static std::int64_t stripOf(double z) { return static_cast<std::int64_t>(std::floor(z / 8)); }

    std::span<const Region> m_regions;
    std::vector<std::pair<std::int64_t, std::size_t>> m_slots;
    std::vector<std::size_t> m_found;
};

std::map<Entity, Touching> findContacts(const std::vector<Region>& regions)
{
    std::map<Entity, Touching> contacts;
    Sweep sweep(regions);
    for (std::size_t first = 0; first < regions.size(); ++first) {
        const Region& a = regions[first];
        int meetings = 0;
        for (const std::size_t second : sweep.after(first)) {
            const Region& b = regions[second];
            if (a.entity == b.entity || (a.isTrigger && b.isTrigger) || !haveMet(a, b))
                continue;
            if (a.isTrigger)
                contacts[a.entity].inside.push_back(b.entity);
            else if (b.isTrigger)
                contacts[b.entity].inside.push_back(a.entity);
            else if (++meetings <= maxMeetings)
                contacts[std::min(a.entity, b.entity)].bodies.push_back(std::max(a.entity, b.entity));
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
        world.raise(events::triggerLeave, entity, {{"trigger", entity}, {"entity", other}});
    for (const Entity other : without(now.inside, before.inside))
        world.raise(events::triggerEnter, entity, {{"trigger", entity}, {"entity", other}});
    for (const Entity other : without(now.bodies, before.bodies)) {
        world.raise(events::collision, entity, {{"entity", entity}, {"other", other}});
        world.raise(events::collision, other, {{"entity", other}, {"other", entity}});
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

void noteStarts(World& world)
{
    const Entities& entities = world.entities;
    auto& places = world.cache<TickStarts>().places;
    places.clear();
    const auto note = [&](Entity entity, const auto& /*mover*/) {
        if (const auto* transform = entities.find<Transform>(entity)) {
            places.resize(std::max<std::size_t>(places.size(), entity.index + 1));
            places[entity.index] = {entity, transform->position};
        }
    };
    entities.forEach<Walker>(note);
    entities.forEach<Body>(note);
}

void noteContacts(World& world)
{
    Entities& entities = world.entities;
    std::map<Entity, Touching> contacts = findContacts(regionsOf(entities, world.cache<TickStarts>()));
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
