#pragma once

#include "gameplay/combat/Health.h"

namespace lapidary {

struct Fullness {
    static constexpr int id = 5;
    static constexpr auto name = "fullness";
    static constexpr auto description =
        "Is spent by effort and by time. It heals while four fifths are left, and hurts when none is.";

    int points = mostPoints;
    int most = 20;
    double effort = 0;
    double idleEffort = 0;

    void mend() { points = std::min(points, most); }

    static constexpr auto fields()
    {
        return fieldList(Field{"points", &Fullness::points, "What is left. It starts full.", 0, mostPoints},
                         Field{"most", &Fullness::most, "The most there can be.", 1, mostPoints},
                         Field{"effort", &Fullness::effort, "Each whole unit costs a point.", 0, mostPoints},
                         Field{"idleEffort", &Fullness::idleEffort,
                               "The effort of each second, whatever it does.", 0, 60});
    }
};

struct Breath {
    static constexpr int id = 6;
    static constexpr auto name = "breath";
    static constexpr auto description =
        "A walker with this drowns once its eye has been in a liquid for long enough.";

    int ticks = mostPoints;
    int most = 720;
    int damage = 2;

    void mend() { ticks = std::min(ticks, most); }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"ticks", &Breath::ticks, "What is left. It starts full.", 0, mostPoints},
            Field{"most", &Breath::most, "The most there can be.", 1, mostPoints},
            Field{"damage", &Breath::damage, "The points that each second without costs.", 0, mostPoints});
    }
};

} // namespace lapidary
