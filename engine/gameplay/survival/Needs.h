#pragma once

#include "gameplay/combat/Health.h"

namespace lapidary {

struct Fullness {
    static constexpr int id = 5;
    static constexpr auto name = "fullness";
    static constexpr auto description = "Hunger. Activity and time use it up. The entity regenerates while "
                                        "four fifths are left, and starves at 0.";

    int points = maxPoints;
    int most = 20;
    double effort = 0;
    double idleEffort = 0;

    void sanitize() { points = std::min(points, most); }

    static constexpr auto fields()
    {
        return fieldList(Field{"points", &Fullness::points,
                               "The food points that are left. They start at `most`.", 0, maxPoints},
                         Field{"most", &Fullness::most, "Its maximum food points.", 1, maxPoints},
                         Field{"effort", &Fullness::effort,
                               "Exhaustion, which activity adds to. Each whole unit costs a food point.", 0,
                               maxPoints},
                         Field{"idleEffort", &Fullness::idleEffort,
                               "The exhaustion that each second adds, whatever it does.", 0, 60});
    }
};

struct Breath {
    static constexpr int id = 6;
    static constexpr auto name = "breath";
    static constexpr auto description =
        "Makes a walker drown once its eye has been in a liquid for long enough.";

    int ticks = maxPoints;
    int most = 720;
    int damage = 2;

    void sanitize() { ticks = std::min(ticks, most); }

    static constexpr auto fields()
    {
        return fieldList(Field{"ticks", &Breath::ticks,
                               "The ticks of air that are left. They start at `most`.", 0, maxPoints},
                         Field{"most", &Breath::most, "Its maximum ticks of air.", 1, maxPoints},
                         Field{"damage", &Breath::damage,
                               "Drowning damage, in points for each second without air.", 0, maxPoints});
    }
};

} // namespace lapidary
