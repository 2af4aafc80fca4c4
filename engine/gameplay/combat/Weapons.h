#pragma once

#include "core/Entity.h"
#include "core/Field.h"

namespace lapidary {

struct Projectile {
    static constexpr int id = 16;
    static constexpr auto name = "projectile";
    static constexpr auto description = "Makes a body damage the first thing that it hits, once.";

    int damage = 2;
    double knockback = 4;
    bool breaks = true;
    Entity source;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"damage", &Projectile::damage, "The damage of a hit, in points.", 0, 1e6},
            Field{"knockback", &Projectile::knockback,
                  "The speed that a hit gives the target, in blocks a second.", 0, 60},
            Field{"breaks", &Projectile::breaks,
                  "Whether a hit removes the entity. If not, it removes only this component."},
            Field{"source", &Projectile::source, "The entity that threw it, which it passes through."});
    }
};

inline constexpr double maxBlastRadius = 12;

struct Explosive {
    static constexpr int id = 17;
    static constexpr auto name = "explosive";
    static constexpr auto description = "Explodes when its fuse has burnt down, and is removed.";

    double radius = 3;
    int damage = 20;
    int fuse = 90;
    bool lit = false;
    int burnt = 0;
    Entity source;

    static constexpr auto fields()
    {
        return fieldList(Field{"radius", &Explosive::radius,
                               "The radius of the crater, in blocks. Damage reaches twice as far.", 0,
                               maxBlastRadius},
                         Field{"damage", &Explosive::damage, "The damage at the centre, in points.", 0, 1e6},
                         Field{"fuse", &Explosive::fuse, "The length of the fuse, in ticks.", 0, 1e6},
                         Field{"lit", &Explosive::lit, "Whether the fuse burns."},
                         Field{"burnt", &Explosive::burnt, "The ticks for which the fuse has burnt.", 0, 1e6},
                         Field{"source", &Explosive::source,
                               "The entity that gets the credit for its damage, if not itself."});
    }
};

} // namespace lapidary
