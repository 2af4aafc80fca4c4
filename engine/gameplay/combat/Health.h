#pragma once

#include "content/CoreComponents.h"
#include "sim/Action.h"

namespace lapidary {

struct World;

inline constexpr int maxPoints = 1'000'000;

/// How long an entity waits to heal, after a hurt and between two points.
inline constexpr int ticksBetweenHeals = 4 * ticksPerSecond;

struct Health {
    static constexpr int id = 4;
    static constexpr auto name = "health";
    static constexpr auto description = "Hit points. The entity can be damaged, and dies at 0.";

    int points = maxPoints;
    int most = 20;
    int rest = 0;
    bool dead = false;
    int pain = 0;
    int grace = 0;
    int safe = 0;

    void sanitize()
    {
        points = std::min(points, most);
        dead = dead && points == 0;
    }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"points", &Health::points, "The hit points that are left. They start at `most`.", 0,
                  maxPoints},
            Field{"most", &Health::most, "Its maximum hit points.", 1, maxPoints},
            Field{"rest", &Health::rest, "The ticks until it may next regenerate.", 0, 1e9},
            Field{"dead", &Health::dead, "Whether its `death` event has been raised."},
            Field{"pain", &Health::pain, "Hit flash: the ticks left in which it flashes after damage.", 0,
                  1e6},
            Field{"grace", &Health::grace,
                  "Invulnerability frames: the ticks after any damage in which it takes no more.", 0, 1e6}
                .sparse(),
            Field{"safe", &Health::safe, "How many of those are left.", 0, 1e6}.sparse());
    }
};

struct Respawn {
    static constexpr int id = 7;
    static constexpr auto name = "respawn";
    static constexpr auto description = "Makes a walker respawn, healed and fed, after it has died.";

    Vec3 position{};
    int delay = 120;
    int waited = 0;

    void sanitize()
    {
        Transform place{position};
        place.sanitize();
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

/// The nearest player who is alive, or if none is, the nearest.
[[nodiscard]] Entity nearestPlayer(const World& world, const Vec3& position);

} // namespace lapidary
