#pragma once

#include "content/Catalog.h"

namespace lapidary {

inline constexpr int teams = 8;

struct Target {
    static constexpr int id = 29;
    static constexpr auto name = "target";
    static constexpr auto description =
        "An upright cylinder that the bullets and the touch of other teams hurt.";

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
            Field{"team", &Target::team, "Its own bullets are of this team too.", 0, teams - 1},
            Field{"radius", &Target::radius, "In blocks. With 0, nothing hits it or aims at it.", 0, 8},
            Field{"height", &Target::height, "In blocks.", 0, 64},
            Field{"touch", &Target::touch, "The points that it takes from a foe in each tick that they meet.",
                  0, 1e6},
            Field{"grace", &Target::grace, "For how many ticks a hit makes it safe.", 0, 1e6},
            Field{"safe", &Target::safe, "For how many more ticks all passes through it.", 0, 1e9},
            Field{"digits", &Target::digits, "A sprite of the ten digits, in which the damage flashes up."},
            Field{"sound", &Target::sound, "What a hit on it sounds like."});
    }
};

struct Emitter {
    static constexpr int id = 30;
    static constexpr auto name = "emitter";
    static constexpr auto description = "Fires a pattern of bullets. Without a target, it is of team 0.";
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

    static constexpr auto fields()
    {
        return fieldList(
            Field{"pattern", &Emitter::pattern, "Its name in patterns.json."},
            Field{"firing", &Emitter::firing, "Whether it does."},
            Field{"range", &Emitter::range, "Unless this is 0, it holds its fire while no foe is so near.", 0,
                  64},
            Field{"height", &Emitter::height, "How far over its position the bullets fly.", 0, 64},
            Field{"rate", &Emitter::rate, "How many times as often it fires, up to once a tick.", 0, 100},
            Field{"extra", &Emitter::extra, "Bullets more in each volley.", 0, 360},
            Field{"damage", &Emitter::damage, "Points more that each takes.", 0, 1e6},
            Field{"pierce", &Emitter::pierce, "Targets more that each passes through.", 0, 1000},
            Field{"wait", &Emitter::wait, "Ticks until the next volley.", 0, 1e6},
            Field{"volley", &Emitter::volley, "How many it has fired.", 0, cycle});
    }
};

struct Swarm {
    static constexpr int id = 31;
    static constexpr auto name = "swarm";
    static constexpr auto description = "Glides at its height towards the player, round walls and clear of "
                                        "other targets. It costs a small part of "
                                        "what a walker does.";

    double speed = 3;
    double distance = 0;
    double orbit = 0;
    double weight = 1;
    Vec3 velocity{};

    static constexpr auto fields()
    {
        return fieldList(Field{"speed", &Swarm::speed, "In blocks a second.", 0, 30},
                         Field{"distance", &Swarm::distance, "How far from the player it keeps.", 0, 64},
                         Field{"orbit", &Swarm::orbit,
                               "The share of its speed with which it circles. A wall reverses it.", -1, 1},
                         Field{"weight", &Swarm::weight, "A push moves it so many times less.", 0.1, 1000},
                         Field{"velocity", &Swarm::velocity, "In blocks a second.", -120, 120});
    }
};

struct Collectible {
    static constexpr int id = 32;
    static constexpr auto name = "collectible";
    static constexpr auto description = "Flies to a player who comes near, raises `collect`, and is gone.";

    double range = 2;
    int wait = 0;
    Vec3 velocity{};

    static constexpr auto fields()
    {
        return fieldList(
            Field{"range", &Collectible::range, "How near, in blocks.", 0, 128},
            Field{"wait", &Collectible::wait, "Ticks until it does.", 0, 1e6},
            Field{"velocity", &Collectible::velocity, "Until then it slides to a stop.", -120, 120});
    }
};

} // namespace lapidary
