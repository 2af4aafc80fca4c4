#include "gameplay/character/Solids.h"

#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/bodies/Joint.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Health.h"
#include "gameplay/movers/Mover.h"

namespace lapidary {
namespace {

/// A body shifts a little as it rests, so the box of one that overlaps a walker slightly is trimmed back, and
/// still blocks it.
Box trimmedFrom(Box box, const Box& walker)
{
    constexpr double slack = 0.25;
    for (const int axis : {1, 0, 2}) {
        if (box.overlaps(walker) && box.high[axis] - walker.low[axis] < slack)
            box.high[axis] = walker.low[axis];
        if (box.overlaps(walker) && walker.high[axis] - box.low[axis] < slack)
            box.low[axis] = walker.high[axis];
    }
    return box;
}

bool isUprightBox(const ConvexPart& part)
{
    // How much larger than the box itself its bounds may be.
    constexpr double slack = 0.02;
    const glm::dmat3 axes = glm::mat3_cast(part.pose.orientation);
    return part.shape == BodyShape::Box && std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
               const Vec3 reach = glm::abs(axes[axis]) * part.half[axis];
               return reach.x + reach.y + reach.z - std::max({reach.x, reach.y, reach.z}) < slack / 2;
           });
}

/// A small loose body that tumbles is no slope to climb, so it counts as its bounds meanwhile.
bool isTumbling(const Entities& entities, Entity entity)
{
    constexpr double degreesPerSecond = 30;
    const auto& body = entities.get<Body>(entity);
    return body.shape == BodyShape::Box && !body.geometry && !body.kinematic &&
           !entities.find<Joint>(entity) && std::max({body.size.x, body.size.y, body.size.z}) <= 1.5 &&
           glm::length(body.spin * Vec3(1, 0, 1)) > degreesPerSecond;
}

/// Visits the parts of an entity's body that stop a walker and lie in a box, as they are in the world.
template <typename Visit>
void forEachSolidPart(const Entities& entities, Entity entity, Entity walker, const Box& box, Visit&& visit)
{
    const auto* body = entities.find<Body>(entity);
    const auto* attached = entities.find<Attached>(entity);
    if (!body || !body->solid || entities.find<Walker>(entity) ||
        (attached && attached->to.entity() == walker))
        return;
    const BodyPose pose = body->poseAt(entities.get<Transform>(entity));
    const ConvexPart plain = plainPartOf(*body);
    for (const ConvexPart& part : body->geometry ? std::span(body->geometry->parts) : std::span(&plain, 1)) {
        if (part.boundsAt(pose).overlaps(box))
            visit(placePart(part, pose));
    }
}

Box onGrid(const Box& box)
{
    return {snapToGrid(box.low), snapToGrid(box.high)};
}

} // namespace

bool isPlatform(const Registry& entities, Entity entity)
{
    const auto* hitbox = entities.find<Hitbox>(entity);
    if (!hitbox || entities.find<Walker>(entity))
        return false;
    const auto* mover = entities.find<Mover>(entity);
    return hitbox->solid || hitbox->oneWay || (mover && mover->carries);
}

Box platformBoxOf(const Registry& entities, Entity entity)
{
    return onGrid(boxOn({}, entities.get<Hitbox>(entity).size))
        .moved(entities.get<Transform>(entity).position);
}

bool blockEachOther(const World& world, Entity one, Entity other)
{
    const auto* first = world.entities.find<Walker>(one);
    const auto* second = world.entities.find<Walker>(other);
    return first && second && (first->solid || second->solid) && !isDead(world, one) && !isDead(world, other);
}

Solids::Solids(const World& world, Entity self, const Box& box, const std::function<bool(Entity)>& ignores)
{
    constexpr double longestStride = 2;
    const Entities& entities = world.entities;
    const Box near = box.grown(longestStride);
    for (const Entity other : collidersIn(world, near)) {
        if (other == self || (ignores && ignores(other)))
            continue;
        if (const auto* walker = entities.find<Walker>(other)) {
            if (blockEachOther(world, self, other))
                m_boxes.push_back(walker->boxAt(world.positionOf(other)));
        } else if (isPlatform(entities, other)) {
            const auto& hitbox = entities.get<Hitbox>(other);
            (hitbox.oneWay ? m_ledges : m_boxes).push_back(platformBoxOf(entities, other));
            m_platforms.emplace_back(platformBoxOf(entities, other),
                                     Surface{.slippery = hitbox.slippery, .bouncy = hitbox.bouncy});
        } else {
            forEachSolidPart(entities, other, self, near, [&](const ConvexPart& part) {
                if (isUprightBox(part) || isTumbling(entities, other))
                    m_bodies.emplace_back(other,
                                          m_boxes.emplace_back(trimmedFrom(onGrid(part.boundsAt({})), box)));
                else
                    m_tilted.add(other, part);
            });
        }
    }
}

Entity Solids::bodyUnder(const Box& box) const
{
    for (const auto& [entity, floor] : m_bodies) {
        if (standsOn(box, floor))
            return entity;
    }
    for (const TiltedSolids::Touch& touch : m_tilted.touching(box)) {
        if (touch.normal.y >= TiltedSolids::leastRise)
            return touch.entity;
    }
    return {};
}

Vec3 wayOutOfBodies(const World& world, Entity walker, const Box& box)
{
    constexpr double tolerated = 0.03;
    constexpr double longestWay = 0.5;
    Vec3 way{};
    for (const Entity other : collidersIn(world, box)) {
        forEachSolidPart(world.entities, other, walker, box.grown(-tolerated), [&](const ConvexPart& part) {
            const auto [point, normal, distance] = gapBetween(partOfBox(box.moved(way)), part);
            // What lies on its head stays there.
            if (distance > -tolerated || normal.y < -0.9)
                return;
            const Vec3 across = normal * Vec3(1, 0, 1);
            way += normal.y >= TiltedSolids::leastRise ? Vec3(0, -distance / normal.y, 0)
                                                       : across * (-distance / glm::dot(across, across));
        });
    }
    return snapToGrid(glm::clamp(way, -longestWay, longestWay));
}

bool Solids::areAny(const World& world)
{
    const Entities& entities = world.entities;
    bool any = false;
    entities.forEach<Walker>(world.awakeEntities(),
                             [&](Entity, const Walker& walker) { any = any || walker.solid; });
    // A body or a platform may reach into the awake area from outside.
    static const Watcher watcher = Watcher::make();
    struct KnownSolids {
        IndexSet changed;
        IndexSet solid;
    };
    auto& known = world.cache<KnownSolids>();
    entities.collectChanges<Body, Hitbox, Mover>(watcher, known.changed);
    known.changed.forEach([&](std::uint32_t index) {
        const auto* body = entities.find<Body>(entities.at(index));
        const auto* hitbox = entities.find<Hitbox>(entities.at(index));
        known.solid.set(index,
                        (body && body->solid) || (hitbox && (hitbox->solid || hitbox->oneWay ||
                                                             entities.find<Mover>(entities.at(index)))));
    });
    known.changed.clear();
    return any || known.solid.size() > 0;
}

Surface Solids::surfaceUnder(const Box& box) const
{
    Surface sum;
    for (const auto& [floor, surface] : m_platforms) {
        if (standsOn(box, floor))
            sum.merge(surface);
    }
    return sum;
}

} // namespace lapidary
