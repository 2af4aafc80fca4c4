#pragma once

#include "content/CoreComponents.h"
#include "sim/Action.h"

namespace lapidary {

inline constexpr int mostPoints = 1'000'000;

/// How long an entity waits to heal, after a hurt and between two points.
inline constexpr int ticksBetweenHeals = 4 * ticksPerSecond;

struct Health {
    static constexpr int id = 4;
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

struct Respawn {
    static constexpr int id = 7;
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
