#pragma once

#include "content/Catalog.h"

namespace lapidary {

inline constexpr int teams = 8;

struct Target {
    static constexpr int id = 29;
    static constexpr auto name = "target";
    static constexpr auto description =
        "A hurtbox: an upright cylinder that is damaged by the bullets and the touch of other teams.";

    int team = 1;
    double radius = 0.5;
    double height = 2;
    int touch = 0;
    int grace = 0;
    int safe = 0;
    SpriteRef digits = {};
    SoundRef sound = {};

    static constexpr auto fields()
    {
        return fieldList(
            Field{"team", &Target::team,
                  "Its team. Bullets hurt only other teams, and those that it fires are of this one.", 0,
                  teams - 1},
            Field{"radius", &Target::radius,
                  "The cylinder's radius, in blocks. With 0, nothing hits it or aims at it.", 0, 8},
            Field{"height", &Target::height, "The cylinder's height, in blocks.", 0, 64},
            Field{"touch", &Target::touch,
                  "Contact damage: the points that it deals to an enemy in each tick that they overlap.", 0,
                  1e6},
            Field{"grace", &Target::grace, "The invulnerability frames that a hit gives it, in ticks.", 0,
                  1e6},
            Field{"safe", &Target::safe,
                  "Invulnerability frames: the ticks left in which nothing can hit it.", 0, 1e9},
            Field{"digits", &Target::digits,
                  "Damage numbers: a sprite with the ten digits, which shows the damage of each hit."},
            Field{"sound", &Target::sound, "The sound of a hit on it."});
    }
};

struct Emitter {
    static constexpr int id = 30;
    static constexpr auto name = "emitter";
    static constexpr auto description =
        "Fires a pattern of bullets. Without a `target` component, it is on team 0.";
    /// A number of volleys after which any pattern whose turn is a whole tenth of a degree repeats.
    static constexpr int cycle = 720'720 * 100;

    PatternRef pattern;
    bool firing = true;
    double range = 0;
    double height = 1;
    double rate = 1;
    int extra = 0;
    int damage = 0;
    int pierce = 0;
    double wait = 0;
    int volley = 0;
    bool turns = false;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"pattern", &Emitter::pattern, "The bullet pattern, from patterns.json."},
            Field{"firing", &Emitter::firing, "Whether it is firing."},
            Field{
                "range", &Emitter::range,
                "It fires only while an enemy's middle is within this many blocks. With 0, it always fires.",
                0, 64},
            Field{"turns", &Emitter::turns,
                  "Whether its entity turns to face the nearest enemy in `range` as it fires, as a turret "
                  "does."}
                .sparse(),
            Field{"height", &Emitter::height, "The height of its bullets above its position, in blocks.", 0,
                  64},
            Field{"rate", &Emitter::rate, "Multiplies the pattern's rate of fire, up to one volley a tick.",
                  0, 100},
            Field{"extra", &Emitter::extra, "Bullets added to each volley.", 0, 360},
            Field{"damage", &Emitter::damage, "Damage added to each bullet.", 0, 1e6},
            Field{"pierce", &Emitter::pierce, "Targets added to the number that each bullet passes through.",
                  0, 1000},
            Field{"wait", &Emitter::wait, "Cooldown: the ticks until the next volley.", 0, 1e6},
            Field{"volley", &Emitter::volley, "The number of volleys that it has fired.", 0, cycle});
    }
};

struct Swarm {
    static constexpr int id = 31;
    static constexpr auto name = "swarm";
    static constexpr auto description =
        "A cheap chaser for large crowds: it glides towards the nearest player at "
        "its own height, round walls and clear of other targets.";

    double speed = 3;
    double distance = 0;
    double orbit = 0;
    double weight = 1;
    Vec3 velocity{};

    static constexpr auto fields()
    {
        return fieldList(
            Field{"speed", &Swarm::speed, "Its top speed, in blocks a second.", 0, 30},
            Field{"distance", &Swarm::distance, "The distance that it keeps from the player, in blocks.", 0,
                  64},
            Field{"orbit", &Swarm::orbit,
                  "The share of its speed with which it circles the player. A wall reverses the direction.",
                  -1, 1},
            Field{"weight", &Swarm::weight, "Knockback resistance: a push is divided by this.", 0.1, 1000},
            Field{"velocity", &Swarm::velocity, "Its velocity, in blocks a second.", -120, 120});
    }
};

struct Collectible {
    static constexpr int id = 32;
    static constexpr auto name = "collectible";
    static constexpr auto description = "A pickup with a magnet: it flies to a player who comes near, raises "
                                        "the event `collect`, and is removed.";

    double range = 2;
    int wait = 0;
    Vec3 velocity{};

    static constexpr auto fields()
    {
        return fieldList(Field{"range", &Collectible::range, "The magnet's range, in blocks.", 0, 128},
                         Field{"wait", &Collectible::wait, "The ticks until it can be collected.", 0, 1e6},
                         Field{"velocity", &Collectible::velocity,
                               "Its velocity while it waits, which slows to a stop.", -120, 120});
    }
};

} // namespace lapidary
