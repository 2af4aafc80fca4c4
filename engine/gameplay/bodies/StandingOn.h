#pragma once

#include "core/Entity.h"
#include "core/Field.h"
#include "core/Maths.h"

namespace lapidary {

struct World;

/// The rigid body that a walker stands on.
struct StandingOn {
    static constexpr int id = 60;
    static constexpr auto name = "#standing";

    Entity body;
    /// The walker's feet in the body's own axes, and where that was in the world.
    Vec3 local{};
    Vec3 point{};
    /// The way that the walker faced, in the body's axes.
    Vec3 facing{};
    double yaw = 0;

    bool operator==(const StandingOn&) const = default;

    static constexpr auto fields()
    {
        return fieldList(Field{"body", &StandingOn::body}, Field{"local", &StandingOn::local},
                         Field{"point", &StandingOn::point}, Field{"facing", &StandingOn::facing},
                         Field{"yaw", &StandingOn::yaw});
    }
};

/// Notes the body that a walker has ended its step on, or with no entity that there is none. It wakes one
/// that is walked on.
void noteFloor(World& world, Entity walker, Entity body);

/// Moves each walker as far as the body under it has moved.
void carryWalkers(World& world);

/// The same, and takes walkers out of the bodies that have moved into them.
void makeWayForBodies(World& world);

} // namespace lapidary
