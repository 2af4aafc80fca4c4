#pragma once

#include "content/components/Transform.h"

namespace lapidary {

inline constexpr int mostPoints = 1'000'000;

struct Health {
    static constexpr auto name = "health";
    static constexpr auto description = "Can be hurt, and dies at no points.";

    int points = mostPoints;
    int most = 20;
    int rest = 0;
    bool dead = false;
    int pain = 0;

    void mend()
    {
        points = std::min(points, most);
        dead = dead && points == 0;
    }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"points", &Health::points, "What is left. It starts full.", 0, mostPoints},
            Field{"most", &Health::most, "The most there can be.", 1, mostPoints},
            Field{"rest", &Health::rest, "Ticks until it may next heal.", 0, 1e9},
            Field{"dead", &Health::dead, "Whether its death has been announced."},
            Field{"pain", &Health::pain, "For how many more ticks it flashes from a hurt.", 0, 1e6});
    }
};

struct Fullness {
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

struct Respawn {
    static constexpr auto name = "respawn";
    static constexpr auto description = "A walker with this starts again, healed and fed, after it has died.";

    Vec3 position{};
    int delay = 120;
    int waited = 0;

    void mend()
    {
        Transform place{position};
        place.mend();
        position = place.position;
    }

    static constexpr auto fields()
    {
        return fieldList(Field{"position", &Respawn::position,
                               "Where. It starts as the place where the entity did.", -coordinateLimit,
                               coordinateLimit},
                         Field{"delay", &Respawn::delay, "After how many ticks.", 0, 1e9},
                         Field{"waited", &Respawn::waited, "The ticks that it has been dead.", 0, 1e9});
    }
};

} // namespace lapidary
