#pragma once

#include "content/Catalog.h"

namespace lapidary {

/// What steers a walker other than the player. Fleeing comes before chasing, and that before wandering.

struct Wander {
    static constexpr int id = 21;
    static constexpr auto name = "wander";
    static constexpr auto description = "Strolls and rests by turns, and keeps away from drops and liquids.";

    double pace = 0.5;
    int rest = 240;
    int left = 0;
    bool strolling = false;
    double heading = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"pace", &Wander::pace, "The share of its walking speed.", 0, 1},
                         Field{"rest", &Wander::rest, "The mean ticks of a rest.", 1, 1e6},
                         Field{"left", &Wander::left, "Ticks until it changes its mind.", 0, 1e7},
                         Field{"strolling", &Wander::strolling, "Whether it is on its way."},
                         Field{"heading", &Wander::heading, "The yaw of that way.", 0, 360});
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
        return fieldList(
            Field{"ticks", &Flee::ticks, "For how long it runs.", 0, 1e6},
            Field{"shyness", &Flee::shyness, "How close the player may come, in blocks.", 0, 32},
            Field{"left", &Flee::left, "For how many more ticks it runs.", 0, 1e6},
            Field{"from", &Flee::from, "Where the danger was.", -coordinateLimit, coordinateLimit});
    }
};

struct Chase {
    static constexpr int id = 23;
    static constexpr auto name = "chase";
    static constexpr auto description =
        "Finds its way to the player once it has seen or been hurt by them, or to a target that a rule sets.";

    double sight = 16;
    double distance = 1;
    int patience = 600;
    Entity target;
    int unseen = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"sight", &Chase::sight, "How far it sees, in blocks.", 0, 32},
            Field{"distance", &Chase::distance, "It stops this near, if it can see the target.", 0, 32},
            Field{"patience", &Chase::patience, "It gives up after so many ticks without sight of it.", 0,
                  1e6},
            Field{"target", &Chase::target, "Whom it is after."},
            Field{"unseen", &Chase::unseen, "The ticks since it last saw them.", 0, 2e6});
    }
};

struct Melee {
    static constexpr int id = 24;
    static constexpr auto name = "melee";
    static constexpr auto description = "Strikes what it chases.";

    int damage = 2;
    double reach = 1;
    double knockback = 6;
    int every = 60;
    int windup = 18;
    int wait = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"damage", &Melee::damage, "In points.", 0, 1e6},
            Field{"reach", &Melee::reach, "From its middle to the other's box, in blocks.", 0, 8},
            Field{"knockback", &Melee::knockback, "In blocks a second.", 0, 60},
            Field{"every", &Melee::every, "The ticks between blows.", 1, 1e6},
            Field{"windup", &Melee::windup, "The ticks from the start of one until it lands.", 1, 1e6},
            Field{"wait", &Melee::wait, "Ticks until the next.", 0, 1e6});
    }
};

struct Ranged {
    static constexpr int id = 25;
    static constexpr auto name = "ranged";
    static constexpr auto description = "Throws a prefab at what it chases, and allows for its fall.";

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
            Field{"prefab", &Ranged::prefab, "One with a body."},
            Field{"range", &Ranged::range, "In blocks.", 0, 32},
            Field{"speed", &Ranged::speed, "In blocks a second.", 1, 100},
            Field{"spread", &Ranged::spread, "How far it may miss, in blocks for each block of distance.", 0,
                  1},
            Field{"every", &Ranged::every, "The ticks between throws.", 1, 1e6},
            Field{"windup", &Ranged::windup, "The ticks from the start of one until it lets go.", 1, 1e6},
            Field{"wait", &Ranged::wait, "Ticks until the next.", 0, 1e6});
    }
};

struct Ambush {
    static constexpr int id = 26;
    static constexpr auto name = "ambush";
    static constexpr auto description =
        "Stops and lights its own explosive beside what it chases, and puts it out if that gets away.";

    double near = 2.5;
    double far = 6;

    static constexpr auto fields()
    {
        return fieldList(Field{"near", &Ambush::near, "It lights it at this distance.", 0, 32},
                         Field{"far", &Ambush::far, "It puts it out at this one.", 0, 64});
    }
};

/// The way that a chaser has found.
struct Way {
    static constexpr int id = 36;
    static constexpr auto name = "#way";

    /// From the last to the next.
    std::vector<BlockPos> steps;
    std::uint64_t foundAt = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"steps", &Way::steps}, Field{"foundAt", &Way::foundAt});
    }
};

} // namespace lapidary
