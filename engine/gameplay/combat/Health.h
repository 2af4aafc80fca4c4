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
    static constexpr auto description = "Hit points. The entity can be damaged, and dies at 0.";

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
        return fieldList(Field{"points", &Health::points,
                               "The hit points that are left. They start at `most`.", 0, mostPoints},
                         Field{"most", &Health::most, "Its maximum hit points.", 1, mostPoints},
                         Field{"rest", &Health::rest, "The ticks until it may next regenerate.", 0, 1e9},
                         Field{"dead", &Health::dead, "Whether its `death` event has been raised."},
                         Field{"pain", &Health::pain,
                               "Hit flash: the ticks left in which it flashes after damage.", 0, 1e6});
    }
};

struct Respawn {
    static constexpr int id = 7;
    static constexpr auto name = "respawn";
    static constexpr auto description = "Makes a walker respawn, healed and fed, after it has died.";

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
                               "The respawn point. It starts as the entity's first position.",
                               -coordinateLimit, coordinateLimit},
                         Field{"delay", &Respawn::delay, "The ticks from death until it respawns.", 0, 1e9},
                         Field{"waited", &Respawn::waited, "The ticks that it has been dead.", 0, 1e9});
    }
};

} // namespace lapidary
