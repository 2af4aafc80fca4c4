#pragma once

#include "core/Entity.h"
#include "core/Field.h"
#include "physics/Collision.h"

namespace lapidary {

/// An upright box whose base has its middle at a position.
[[nodiscard]] inline Box boxOn(const Vec3& position, const Vec3& size)
{
    const Vec3 half(size.x / 2, 0, size.z / 2);
    return {position - half, position - half + size};
}

struct Hitbox {
    static constexpr int id = 13;
    static constexpr auto name = "hitbox";
    static constexpr auto description =
        "A box that rays, triggers and other hitboxes can hit. A walker needs none: its own box serves.";

    Vec3 size{1, 1, 1};
    bool solid = false;
    bool oneWay = false;
    double slippery = 0;
    double bouncy = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"size", &Hitbox::size, "The box's size, in blocks.", 0, 64},
            Field{"solid", &Hitbox::solid,
                  "Whether walkers and bodies collide with it, as with a door. A `mover` makes it so too."}
                .sparse(),
            Field{"oneWay", &Hitbox::oneWay,
                  "Whether it is a platform that stops only what comes down on it."}
                .sparse(),
            Field{"slippery", &Hitbox::slippery, "The share of their grip that walkers lose on it.", 0, 1}
                .sparse(),
            Field{"bouncy", &Hitbox::bouncy, "The speed at which it throws walkers up, in blocks a second.",
                  0, Surface::highestBounce}
                .sparse());
    }
};

struct Trigger {
    static constexpr int id = 14;
    static constexpr auto name = "trigger";
    static constexpr auto description =
        "A region that raises `triggerEnter` and `triggerLeave` for walkers and hitboxes.";

    Vec3 size{1, 1, 1};

    static constexpr auto fields()
    {
        return fieldList(Field{"size", &Trigger::size, "The region's size, in blocks.", 0, 4096});
    }
};

/// What an entity met in the last tick, in ascending order.
struct Touching {
    static constexpr int id = 33;
    static constexpr auto name = "#touching";

    /// The bodies that its body overlaps and that come after it.
    std::vector<Entity> bodies;
    /// The bodies in its trigger region.
    std::vector<Entity> inside;

    bool operator==(const Touching&) const = default;
    static constexpr auto fields()
    {
        return fieldList(Field{"bodies", &Touching::bodies}, Field{"inside", &Touching::inside});
    }
};

} // namespace lapidary
