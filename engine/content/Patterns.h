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
    static constexpr int mostInVolley = 360;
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
            Field{"sprite", &Self::sprite, "What a bullet looks like. Without one it is unseen."},
            Field{"shape", &Self::shape, "A volley goes evenly all round, or side by side."},
            Field{"count", &Self::count, "The bullets in a volley.", 1, mostInVolley},
            Field{"gap", &Self::gap, "The degrees between those of a fan.", 0, 180},
            Field{"aim", &Self::aim, "Where its shooter faces or flies, at the nearest foe, or north."},
            Field{"angle", &Self::angle, "Degrees to the right of that.", -360, 360},
            Field{"turn", &Self::turn, "Degrees more with each volley, which makes a spiral.", -360, 360},
            Field{"scatter", &Self::scatter, "The degrees by which each may miss to either side.", 0, 180},
            Field{"offset", &Self::offset, "How far from the shooter they start, in blocks.", 0, 16},
            Field{"every", &Self::every, "The ticks between volleys.", 1, 36'000},
            Field{"volleys", &Self::volleys, "How many come before a rest.", 1, 1000},
            Field{"rest", &Self::rest, "Its ticks.", 0, 36'000},
            Field{"sound", &Self::sound, "What a volley sounds like."},
            Field{"speed", &Self::speed, "In blocks a second.", 0, topSpeed},
            Field{"acceleration", &Self::acceleration, "In blocks a second each second.", -1000, 1000},
            Field{"slowest", &Self::slowest, "The least speed.", 0, topSpeed},
            Field{"fastest", &Self::fastest, "The most.", 0, topSpeed},
            Field{"curve", &Self::curve, "The degrees a second by which it bends to the right.", -3600, 3600},
            Field{"homing", &Self::homing, "The same, towards the nearest foe within 16 blocks.", 0, 3600},
            Field{"life", &Self::life, "The ticks that it flies for.", 1, 36'000},
            Field{"radius", &Self::radius, "Against targets, in blocks. Walls stop its middle.", 0, 4},
            Field{"damage", &Self::damage, "In points.", 0, 1e6},
            Field{"pierce", &Self::pierce, "How many targets it passes through.", 0, 1000},
            Field{"knockback", &Self::knockback, "In blocks a second.", 0, 60},
            Field{"spark", &Self::spark, "The sprite that flashes where it hits."},
            Field{"also", &Self::also, "A pattern of which a volley is fired with each of these."},
            Field{"then", &Self::then, "One that each bullet fires as it ends."},
            Field{"trail", &Self::trail,
                  "One that each fires on its way, as often as that one's `every` says."});
    }
};

} // namespace lapidary
