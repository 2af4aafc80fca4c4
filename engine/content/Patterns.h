#pragma once

#include "content/Catalog.h"

#include <span>

namespace lapidary {

inline constexpr std::size_t maxBullets = 150'000;

enum class VolleyShape : std::uint8_t { Ring, Fan };
enum class VolleyAim : std::uint8_t { Ahead, Foe, North };

[[nodiscard]] std::span<const std::string> choicesOf(VolleyShape);
[[nodiscard]] std::span<const std::string> choicesOf(VolleyAim);

/// An entry of patterns.json: how bullets are fired, and how they then fly.
struct Pattern {
    static constexpr int maxInVolley = 360;
    static constexpr double topSpeed = 240;

    std::string name;
    SpriteRef sprite = {};
    VolleyShape shape = VolleyShape::Ring;
    int count = 1;
    double gap = 12;
    VolleyAim aim = VolleyAim::Ahead;
    double angle = 0;
    double turn = 0;
    double scatter = 0;
    double offset = 0;
    int every = 60;
    int volleys = 1;
    int rest = 0;
    SoundRef sound = {};

    double speed = 6;
    double acceleration = 0;
    double slowest = 0;
    double fastest = topSpeed;
    double curve = 0;
    double homing = 0;
    int life = 300;
    double radius = 0.15;
    int damage = 1;
    int pierce = 0;
    double knockback = 0;
    SpriteRef spark = {};

    PatternRef also = {};
    PatternRef then = {};
    PatternRef trail = {};

    static constexpr auto fields()
    {
        using Self = Pattern;
        return fieldList(
            Field{"sprite", &Self::sprite, "The bullets' sprite. Without one they are invisible."},
            Field{"shape", &Self::shape, "`ring` spreads a volley evenly all round, and `fan` side by side."},
            Field{"count", &Self::count, "The bullets in a volley.", 1, maxInVolley},
            Field{"gap", &Self::gap, "The angle between the bullets of a fan, in degrees.", 0, 180},
            Field{"aim", &Self::aim,
                  "`ahead` is where the shooter faces or flies, `foe` the nearest enemy, and `north` a fixed "
                  "direction."},
            Field{"angle", &Self::angle, "An offset from the aim, in degrees to the right.", -360, 360},
            Field{"turn", &Self::turn, "Degrees added to the angle with each volley, which makes a spiral.",
                  -360, 360},
            Field{"scatter", &Self::scatter,
                  "Random spread: the degrees by which each bullet may miss to either side.", 0, 180},
            Field{"offset", &Self::offset, "The distance from the shooter at which bullets start, in blocks.",
                  0, 16},
            Field{"every", &Self::every, "The ticks between volleys.", 1, 36'000},
            Field{"volleys", &Self::volleys, "Burst size: the volleys before a rest.", 1, 1000},
            Field{"rest", &Self::rest, "The length of that rest, in ticks.", 0, 36'000},
            Field{"sound", &Self::sound, "The sound of a volley."},
            Field{"speed", &Self::speed, "The bullets' starting speed, in blocks a second.", 0, topSpeed},
            Field{"acceleration", &Self::acceleration,
                  "The change in their speed, in blocks a second each second.", -1000, 1000},
            Field{"slowest", &Self::slowest, "Their minimum speed.", 0, topSpeed},
            Field{"fastest", &Self::fastest, "Their maximum speed.", 0, topSpeed},
            Field{"curve", &Self::curve, "How fast a bullet curves to the right, in degrees a second.", -3600,
                  3600},
            Field{"homing", &Self::homing,
                  "How fast a bullet turns towards the nearest enemy within 16 blocks, in degrees a second.",
                  0, 3600},
            Field{"life", &Self::life, "A bullet's lifetime, in ticks.", 1, 36'000},
            Field{"radius", &Self::radius,
                  "A bullet's hit radius against targets, in blocks. Walls stop only its centre.", 0, 4},
            Field{"damage", &Self::damage, "The damage of a hit, in points.", 0, 1e6},
            Field{"pierce", &Self::pierce, "How many targets a bullet passes through.", 0, 1000},
            Field{"knockback", &Self::knockback, "The speed that a hit gives the target, in blocks a second.",
                  0, 60},
            Field{"spark", &Self::spark, "The sprite that flashes where a bullet hits."},
            Field{"also", &Self::also, "Another pattern, which is fired together with each volley."},
            Field{"then", &Self::then, "A pattern that each bullet fires when it ends."},
            Field{"trail", &Self::trail,
                  "A pattern that each bullet fires in flight, at that pattern's `every`."});
    }
};

} // namespace lapidary
