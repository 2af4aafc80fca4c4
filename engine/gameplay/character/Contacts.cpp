#include "gameplay/bodies/Body.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Glider.h"
#include "gameplay/character/Solids.h"
#include "gameplay/character/Walker.h"
#include "gameplay/movers/Mover.h"
#include "gameplay/tweens/Tweens.h"
#include "physics/BoxGrid.h"

#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/RestlessBodies.h"
#include <glm/vector_relational.hpp>

namespace lapidary {
namespace {

/// The limit on contacts of one entity. Their number grows as the square of the entities that share one spot.
constexpr std::size_t maxMeetings = 1024;

/// The box of a walker, a hitbox or a trigger, and how it has moved in this tick.
struct Region {
    Box now;
    Vec3 moved{};

    /// All that it has swept through.
    [[nodiscard]] Box swept() const { return now.around(now.moved(-moved)); }
    bool operator==(const Region&) const = default;
};

/// Whether two overlap, or have met and parted again within the tick.
bool haveMet(const Region& a, const Region& b)
{
    if (a.now.overlaps(b.now))
        return true;
    // In b's frame, a went by `motion` to where it is. These are the shares of that way, counted backwards,
    // in which they overlapped.
    const Vec3 motion = a.moved - b.moved;
    double from = 0;
    double until = 1;
    bool beganApart = false;
    for (const int axis : {0, 1, 2}) {
        if (motion[axis] == 0) {
            until = a.now.overlapsOn(b.now, axis) ? until : 0;
            continue;
        }
        const auto [first, last] = std::minmax({(a.now.low[axis] - b.now.high[axis]) / motion[axis],
                                                (a.now.high[axis] - b.now.low[axis]) / motion[axis]});
        beganApart = beganApart || last <= 1;
        from = std::max(from, first);
        until = std::min(until, last);
    }
    return beganApart && from < until;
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
        for (const auto& [one, partner] : {std::pair(entity, other), std::pair(other, entity)}) {
            if (world.isHeard(events::collision, one))
                world.raise(events::collision, one, {{"entity", one}, {"other", partner}});
        }
    }
}

/// Keeps each entity's Touching true. It looks only at the entities whose regions have changed, and at their
/// neighbours, and gives what comparing all pairs would.
class ContactFinder {
public:
    void noteStart(Entity entity, const Vec3& position, std::uint64_t tick)
    {
        m_starts.resize(std::max<std::size_t>(m_starts.size(), entity.index + 1));
        m_starts[entity.index] = {entity, position, tick};
    }

    void run(World& world)
    {
        m_tick = world.tick;
        takeInChanges(world.entities);
        m_changed.forEach([&](std::uint32_t index) { revise(world.entities, index); });
        // The bodies that rest need a second look only where one that has changed was or is. If they are the
        // fewer, looking at them all is quicker than finding those.
        const bool areFewResting = m_withBody.size() <= 2 * m_changedBodies;
        for (const auto& [entity, swept] : m_departures) {
            reviseTriggers(world.entities, entity, swept);
            if (!areFewResting)
                m_bodies.forEachOverlap(swept, [this](std::uint32_t index) { noteNeighbour(index); });
        }
        if (areFewResting)
            m_withBody.forEach([this](std::uint32_t index) { noteNeighbour(index); });
        m_neighbours.forEach([&](std::uint32_t index) { revise(world.entities, index); });

        for (auto& [entity, now] : std::exchange(m_revised, {})) {
            const auto* before = world.entities.find<Touching>(entity);
            announce(world, entity, before ? *before : Touching{}, now);
            if (now.bodies.size() == maxMeetings)
                world.refuse(maxMeetings, "collisions of one entity");
            if (now == Touching{})
                world.entities.remove<Touching>(entity);
            else
                world.entities.add(entity, std::move(now));
        }
        m_changed.clear();
        m_neighbours.clear();
        m_departures.clear();
    }

private:
    struct Start {
        Entity entity;
        Vec3 position{};
        std::uint64_t tick = 0;
    };
    struct Shapes {
        Entity entity;
        std::optional<Region> body = std::nullopt;
        std::optional<Region> trigger = std::nullopt;

        bool operator==(const Shapes&) const = default;
    };

    [[nodiscard]] Vec3 motionOf(Entity entity, const Vec3& position) const
    {
        // Only a tween can go farther, and that counts as a leap.
        constexpr double farthest = 4096;
        const bool isKnown = entity.index < m_starts.size() && m_starts[entity.index].entity == entity &&
                             m_starts[entity.index].tick == m_tick;
        const Vec3 motion = isKnown ? position - m_starts[entity.index].position : Vec3();
        return glm::any(glm::greaterThan(glm::abs(motion), Vec3(farthest))) ? Vec3() : motion;
    }

    [[nodiscard]] Shapes shapesOf(const Entities& entities, Entity entity) const
    {
        const bool hasBody = entities.find<Walker>(entity) || entities.find<Hitbox>(entity);
        const auto* trigger = entities.find<Trigger>(entity);
        const auto* place = hasBody || trigger ? entities.find<Transform>(entity) : nullptr;
        if (!place)
            return {};
        const Vec3 motion = motionOf(entity, place->position);
        // Nothing gets into what is solid, so touching that counts.
        constexpr double skin = 1.0 / 256;
        const bool isSolid =
            entities.find<Walker>(entity) ? entities.get<Walker>(entity).solid : isPlatform(entities, entity);
        Shapes shapes{entity};
        if (hasBody)
            shapes.body = {bodyOf(entities, entity).grown(isSolid ? skin : 0), motion};
        if (trigger)
            shapes.trigger = {boxOn(place->position, trigger->size), motion};
        return shapes;
    }

    /// Brings the grids up to date, and leaves in `m_changed` the entities whose regions differ.
    void takeInChanges(const Entities& entities)
    {
        static const Watcher watcher = Watcher::make();
        const auto add = [this](std::uint32_t index) { m_changed.insert(index); };
        const bool isFirst = std::exchange(m_isFresh, false);
        entities.collectChanges<Transform, Walker, Hitbox, Trigger, Mover>(watcher, m_changed);
        if (isFirst)
            entities.ownersOf(Transform::id).forEach(add);
        m_moving.forEach(add);
        m_moving.clear();
        m_changedBodies = 0;
        m_changed.forEach([&](std::uint32_t index) {
            const Shapes now = shapesOf(entities, entities.at(index));
            m_shapes.resize(std::max<std::size_t>(m_shapes.size(), index + 1));
            m_moving.set(index, now.body.value_or(now.trigger.value_or(Region())).moved != Vec3());
            if (now != m_shapes[index])
                replace(index, now);
            else if (!isFirst)
                m_changed.erase(index);
        });
    }

    void replace(std::uint32_t index, const Shapes& now)
    {
        Shapes& before = m_shapes[index];
        if (before.body)
            m_departures.emplace_back(before.entity, before.body->swept());
        if (now.body) {
            const Box swept = now.body->swept();
            if (before.body && before.entity == now.entity && swept.overlaps(m_departures.back().second))
                m_departures.back().second = swept.around(m_departures.back().second);
            else
                m_departures.emplace_back(now.entity, swept);
            m_bodies.put(index, swept);
            ++m_changedBodies;
        } else {
            m_bodies.remove(index);
        }
        m_withBody.set(index, now.body.has_value());
        if (now.trigger)
            m_triggers.put(index, now.trigger->swept());
        else
            m_triggers.remove(index);
        before = now;
    }

    /// The bodies from an index on that a region has met, in order.
    void findMet(std::uint32_t owner, const std::optional<Region>& region, std::uint32_t first,
                 std::vector<Entity>& met) const
    {
        met.clear();
        if (!region)
            return;
        m_bodies.forEachOverlap(region->swept(), [&](std::uint32_t index) {
            const Shapes& other = m_shapes[index];
            if (index >= first && index != owner && other.body && haveMet(*region, *other.body))
                met.push_back(other.entity);
        });
        std::ranges::sort(met);
    }

    /// Finds all that an entity's body touches. So it does for its trigger region, if that has changed.
    void revise(const Entities& entities, std::uint32_t index)
    {
        const Entity entity = entities.at(index);
        const Touching& before = touchingOf(entities, entity);
        findMet(index, m_shapes[index].body, index, m_met);
        m_met.resize(std::min(m_met.size(), maxMeetings));
        if (m_met != before.bodies)
            edit(entities, entity).bodies = m_met;
        if (!m_changed.contains(index))
            return;
        findMet(index, m_shapes[index].trigger, 0, m_met);
        if (m_met != before.inside)
            edit(entities, entity).inside = m_met;
    }

    void noteNeighbour(std::uint32_t index)
    {
        if (!m_changed.contains(index))
            m_neighbours.insert(index);
    }

    /// For a body that was or is within a box. A trigger region may hold thousands, so it only asks about
    /// this one.
    void reviseTriggers(const Entities& entities, Entity entity, const Box& swept)
    {
        const Shapes& mover = m_shapes[entity.index];
        m_triggers.forEachOverlap(swept, [&](std::uint32_t index) {
            const Shapes& zone = m_shapes[index];
            if (m_changed.contains(index) || !zone.trigger)
                return;
            const bool isInside = mover.entity == entity && mover.body &&
                                  zone.trigger->swept().overlaps(mover.body->swept()) &&
                                  haveMet(*zone.trigger, *mover.body);
            if (isInside == std::ranges::binary_search(touchingOf(entities, zone.entity).inside, entity))
                return;
            std::vector<Entity>& inside = edit(entities, zone.entity).inside;
            if (const auto place = std::ranges::lower_bound(inside, entity); isInside)
                inside.insert(place, entity);
            else
                inside.erase(place);
        });
    }

    /// With the revisions so far.
    [[nodiscard]] const Touching& touchingOf(const Entities& entities, Entity entity) const
    {
        static const Touching nothing;
        if (const auto revised = m_revised.find(entity); revised != m_revised.end())
            return revised->second;
        const auto* touching = entities.find<Touching>(entity);
        return touching ? *touching : nothing;
    }

    Touching& edit(const Entities& entities, Entity entity)
    {
        return m_revised.try_emplace(entity, touchingOf(entities, entity)).first->second;
    }

    bool m_isFresh = true;
    std::uint64_t m_tick = 0;
    /// Where the entities stood before this tick's systems moved them, and their regions, by index.
    std::vector<Start> m_starts;
    std::vector<Shapes> m_shapes;
    BoxGrid m_bodies;
    BoxGrid m_triggers;
    IndexSet m_withBody;
    /// Those whose regions are swept, and so change again when they stop.
    IndexSet m_moving;

    // These last for one run.
    IndexSet m_changed;
    std::size_t m_changedBodies = 0;
    /// Where the changed bodies were and are.
    std::vector<std::pair<Entity, Box>> m_departures;
    IndexSet m_neighbours;
    std::map<Entity, Touching> m_revised;
    std::vector<Entity> m_met;
};

} // namespace

void noteStarts(World& world)
{
    auto& finder = world.cache<ContactFinder>();
    const auto note = [&](Entity entity, const auto& /*mover*/) {
        finder.noteStart(entity, world.entities.get<Transform>(entity).position, world.tick);
    };
    world.entities.forEach<Walker>(world.awakeEntities(), note);
    world.entities.forEach<Body>(restlessBodies(world), note);
    world.entities.forEach<Attached>(world.awakeEntities(), note);
    world.entities.forEach<Glider>(world.awakeEntities(), note);
    world.entities.forEach<Mover>(world.awakeEntities(), note);
    world.entities.forEach<Swarm>(world.awakeEntities(), note);
    world.entities.forEach<Collectible>(world.awakeEntities(), note);
    world.entities.forEach<Tweens>(note);
}

void notePlacing(World& world, Entity entity)
{
    world.cache<ContactFinder>().noteStart(entity, world.positionOf(entity), world.tick);
}

void noteContacts(World& world)
{
    world.cache<ContactFinder>().run(world);
}

void forgetContacts(World& world)
{
    world.cache<ContactFinder>() = {};
}

} // namespace lapidary
