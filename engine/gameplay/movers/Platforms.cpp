#include "gameplay/bodies/Body.h"
#include "gameplay/character/Colliders.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Solids.h"
#include "gameplay/character/Walker.h"
#include "gameplay/movers/Movers.h"

namespace lapidary {
namespace {

Vec3 alongAxis(int axis, double distance)
{
    Vec3 motion{};
    motion[axis] = distance;
    return motion;
}

/// How far a box must give way to another that moves along an axis. It is 0 for one that is not in the way,
/// or is inside already.
double yieldTo(const Box& mover, int axis, double distance, const Box& box)
{
    if (!mover.overlapsOn(box, (axis + 1) % 3) || !mover.overlapsOn(box, (axis + 2) % 3))
        return 0;
    const double gap = distance > 0 ? box.low[axis] - mover.high[axis] : mover.low[axis] - box.high[axis];
    return gap >= 0 && gap < std::abs(distance) ? distance - std::copysign(gap, distance) : 0;
}

/// One tick's move of a platform, an axis at a time.
class PlatformMove {
public:
    PlatformMove(World& world, Entity platform)
        : m_world(world), m_platform(platform), m_isOneWay(world.entities.get<Hitbox>(platform).oneWay)
    {
        addRiders(platformBoxOf(world.entities, platform), platform);
    }

    /// Returns the walker that is in the way and cannot give way.
    Entity along(int axis, double distance)
    {
        const Box box = platformBoxOf(m_world.entities, m_platform);
        const bool lifts = axis == 1 && distance > 0;
        for (const Entity walker : lifts || !m_isOneWay
                                       ? walkersIn(box.moved(alongAxis(axis, distance)).around(box))
                                       : std::vector<Entity>()) {
            if (!shove(walker, axis, yieldTo(box, axis, distance, boxOf(walker))) && !m_isOneWay)
                return walker;
        }
        shift(m_platform, alongAxis(axis, distance));
        for (const Entity rider : lifts ? std::span<const Entity>() : m_riders)
            sweep(rider, axis, distance, [this](Entity other) {
                return other == m_platform || std::ranges::count(m_riders, other) > 0;
            });
        return {};
    }

    void takeBack()
    {
        for (; !m_before.empty(); m_before.pop_back())
            m_world.entities.edit<Transform>(m_before.back().first).position = m_before.back().second;
    }

private:
    [[nodiscard]] Box boxOf(Entity walker) const
    {
        return m_world.entities.get<Walker>(walker).boxAt(m_world.positionOf(walker));
    }

    [[nodiscard]] std::vector<Entity> walkersIn(const Box& box) const
    {
        std::vector walkers = collidersIn(m_world, box);
        std::erase_if(walkers, [this](Entity entity) {
            return !m_world.entities.find<Walker>(entity) ||
                   !m_world.awakeArea().simulates(blockAt(m_world.positionOf(entity)).column());
        });
        return walkers;
    }

    /// Adds the walkers that stand on a floor, and those that stand on them.
    void addRiders(const Box& floor, Entity owner)
    {
        for (const Entity walker : walkersIn(floor)) {
            if (standsOn(boxOf(walker), floor) &&
                (owner == m_platform || blockEachOther(m_world, owner, walker)) &&
                std::ranges::count(m_riders, walker) == 0) {
                m_riders.push_back(walker);
                addRiders(boxOf(walker), walker);
            }
        }
    }

    void shift(Entity entity, const Vec3& by)
    {
        Vec3& position = m_world.entities.edit<Transform>(entity).position;
        m_before.emplace_back(entity, position);
        position += by;
    }

    /// Returns whether it got all the way.
    bool sweep(Entity walker, int axis, double distance, const std::function<bool(Entity)>& ignores)
    {
        const Solids solids(m_world, walker, boxOf(walker), ignores);
        const double moved = solids.collider(m_world).sweep(boxOf(walker), axis, distance);
        shift(walker, alongAxis(axis, moved));
        return moved == distance;
    }

    /// Pushes a walker, and those that it blocks ahead of it. Returns whether it got all the way.
    bool shove(Entity walker, int axis, double distance)
    {
        if (distance == 0)
            return true;
        const Box box = boxOf(walker);
        for (const Entity other : walkersIn(box.moved(alongAxis(axis, distance)).around(box))) {
            if (other != walker && blockEachOther(m_world, walker, other))
                shove(other, axis, yieldTo(box, axis, distance, boxOf(other)));
        }
        return sweep(walker, axis, distance, [this](Entity other) { return other == m_platform; });
    }

    World& m_world;
    Entity m_platform;
    bool m_isOneWay;
    std::vector<Entity> m_riders;
    std::vector<std::pair<Entity, Vec3>> m_before;
};

/// Takes along the bodies that rest on a platform's box, and wakes those beside it, which the solver then
/// pushes.
void carryBodies(World& world, const Box& floor, const Vec3& motion)
{
    constexpr double slack = 0.0625;
    for (const Entity entity : collidersIn(world, floor.around(floor.moved(motion)).grown(slack))) {
        const auto* body = world.entities.find<Body>(entity);
        if (!body || world.entities.find<Walker>(entity) || !world.isAwake(entity))
            continue;
        const Box box = body->boundsAt(world.entities.get<Transform>(entity));
        world.entities.edit<Body>(entity).wake();
        if (std::abs(box.low.y - floor.high.y) < slack && box.overlapsOn(floor, 0) &&
            box.overlapsOn(floor, 2))
            world.entities.edit<Transform>(entity).position += snapToGrid(
                VoxelCollider(world.terrain.columns(), world.blocks()).slide(box.grown(-slack / 4), motion));
    }
}

} // namespace

Entity movePlatform(World& world, Entity platform, const Vec3& motion)
{
    const Box before = platformBoxOf(world.entities, platform);
    PlatformMove move(world, platform);
    for (const int axis : {1, 0, 2}) {
        if (const Entity victim = motion[axis] == 0 ? Entity{} : move.along(axis, motion[axis]);
            victim != Entity{}) {
            move.takeBack();
            return victim;
        }
    }
    carryBodies(world, before, motion);
    return {};
}

} // namespace lapidary
