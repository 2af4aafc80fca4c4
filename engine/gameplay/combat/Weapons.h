#pragma once

#include "core/Entity.h"
#include "core/Field.h"

namespace lapidary {

struct Projectile {
    static constexpr int id = 16;
    static constexpr auto name = "projectile";
    static constexpr auto description = "A body that hurts the first thing that it hits, and is then spent.";

    int damage = 2;
    double knockback = 4;
    bool breaks = true;
    Entity source;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"damage", &Projectile::damage, "In points.", 0, 1e6},
            Field{"knockback", &Projectile::knockback, "In blocks a second.", 0, 60},
            Field{"breaks", &Projectile::breaks, "Whether the entity goes then, or only this component."},
            Field{"source", &Projectile::source, "Who threw it. It passes through them."});
    }
};

inline constexpr double largestBlast = 12;

struct Explosive {
    static constexpr int id = 17;
    static constexpr auto name = "explosive";
    static constexpr auto description = "Explodes, and is gone, when its fuse has burnt.";

    double radius = 3;
    int damage = 20;
    int fuse = 90;
    bool lit = false;
    int burnt = 0;
    Entity source;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"radius", &Explosive::radius, "Of the crater. It hurts twice as far.", 0, largestBlast},
            Field{"damage", &Explosive::damage, "The points that it takes at its middle.", 0, 1e6},
            Field{"fuse", &Explosive::fuse, "In ticks.", 0, 1e6},
            Field{"lit", &Explosive::lit, "Whether the fuse burns."},
            Field{"burnt", &Explosive::burnt, "For how many ticks it has.", 0, 1e6},
            Field{"source", &Explosive::source, "Who is to blame, if not itself."});
    }
};

} // namespace lapidary
