#pragma once

#include "content/Catalog.h"

namespace lapidary {

/// What steers a walker other than the player. Fleeing comes before chasing, and that before wandering.

struct Wander {
    static constexpr int id = 21;
    static constexpr auto name = "wander";
    static constexpr auto description = "Walks about and rests by turns, and avoids drops and liquids.";

    double pace = 0.5;
    int rest = 240;
    int left = 0;
    bool strolling = false;
    double heading = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"pace", &Wander::pace, "The share of its walking speed that it wanders at.", 0, 1},
            Field{"rest", &Wander::rest, "The mean length of a rest, in ticks.", 1, 1e6},
            Field{"left", &Wander::left, "The ticks until it starts or stops walking.", 0, 1e7},
            Field{"strolling", &Wander::strolling, "Whether it is walking, and not resting."},
            Field{"heading", &Wander::heading, "The yaw that it walks towards.", 0, 360});
    }
};

struct Flee {
    static constexpr int id = 22;
    static constexpr auto name = "flee";
    static constexpr auto description = "Runs from whatever hurts it, and from a player who comes close.";

    int ticks = 240;
    double shyness = 0;
    int left = 0;
    Vec3 from{};

    static constexpr auto fields()
    {
        return fieldList(Field{"ticks", &Flee::ticks, "How long it runs away, in ticks.", 0, 1e6},
                         Field{"shyness", &Flee::shyness, "How close the player may come, in blocks.", 0, 32},
                         Field{"left", &Flee::left, "The ticks left in which it runs away.", 0, 1e6},
                         Field{"from", &Flee::from, "The position that it runs away from.", -coordinateLimit,
                               coordinateLimit});
    }
};

struct Chase {
    static constexpr int id = 23;
    static constexpr auto name = "chase";
    static constexpr auto description =
        "Pathfinds to the player once it has seen or been hurt by them, or to a target that a rule sets.";

    double sight = 16;
    double distance = 1;
    int patience = 600;
    Entity target;
    int unseen = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"sight", &Chase::sight, "How far it sees, in blocks.", 0, 32},
                         Field{"distance", &Chase::distance,
                               "It stops at this distance in blocks, if it can see the target.", 0, 32},
                         Field{"patience", &Chase::patience,
                               "It gives up after this many ticks without sight of the target.", 0, 1e6},
                         Field{"target", &Chase::target, "The entity that it chases."},
                         Field{"unseen", &Chase::unseen, "The ticks since it last saw the target.", 0, 2e6});
    }
};

struct Melee {
    static constexpr int id = 24;
    static constexpr auto name = "melee";
    static constexpr auto description = "A melee attack on the target of its `chase`.";

    int damage = 2;
    double reach = 1;
    double knockback = 6;
    int every = 60;
    int windup = 18;
    int wait = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"damage", &Melee::damage, "The damage of one blow, in points.", 0, 1e6},
            Field{"reach", &Melee::reach, "Its range, from its middle to the target's box, in blocks.", 0, 8},
            Field{"knockback", &Melee::knockback,
                  "The speed that a blow gives the target, in blocks a second.", 0, 60},
            Field{"every", &Melee::every, "Cooldown: the ticks between blows.", 1, 1e6},
            Field{"windup", &Melee::windup, "The ticks from the start of a blow until it lands.", 1, 1e6},
            Field{"wait", &Melee::wait, "The ticks until the next blow.", 0, 1e6});
    }
};

struct Ranged {
    static constexpr int id = 25;
    static constexpr auto name = "ranged";
    static constexpr auto description =
        "A ranged attack: throws a prefab at the target of its `chase`, allowing for gravity.";

    PrefabRef prefab;
    double range = 14;
    double speed = 22;
    double spread = 0.04;
    int every = 120;
    int windup = 20;
    int wait = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"prefab", &Ranged::prefab, "The prefab that it throws, which needs a `body`."},
            Field{"range", &Ranged::range, "The farthest that it throws from, in blocks.", 0, 32},
            Field{"speed", &Ranged::speed, "The speed of a throw, in blocks a second.", 1, 100},
            Field{"spread", &Ranged::spread,
                  "Inaccuracy: how far it may miss, in blocks for each block of distance.", 0, 1},
            Field{"every", &Ranged::every, "Cooldown: the ticks between throws.", 1, 1e6},
            Field{"windup", &Ranged::windup, "The ticks from the start of a throw until it lets go.", 1, 1e6},
            Field{"wait", &Ranged::wait, "The ticks until the next throw.", 0, 1e6});
    }
};

struct Ambush {
    static constexpr int id = 26;
    static constexpr auto name = "ambush";
    static constexpr auto description = "Stops beside the target of its `chase` and lights its own "
                                        "`explosive`. It puts the fuse out if the target gets away.";

    double near = 2.5;
    double far = 6;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"near", &Ambush::near, "The distance at which it lights the fuse, in blocks.", 0, 32},
            Field{"far", &Ambush::far, "The distance at which it puts the fuse out, in blocks.", 0, 64});
    }
};

/// The path that a chaser has found.
struct ChasePath {
    static constexpr int id = 36;
    static constexpr auto name = "#way";

    /// The remaining steps, with the next one last.
    std::vector<BlockPos> steps;
    std::uint64_t foundAt = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"steps", &ChasePath::steps}, Field{"foundAt", &ChasePath::foundAt});
    }
};

} // namespace lapidary
