#pragma once

#include "content/Catalog.h"

namespace lapidary {

struct Model {
    static constexpr int id = 11;
    static constexpr auto name = "model";
    static constexpr auto description = "Is drawn as a glTF model, whose front faces +z.";

    /// A clip that was begun.
    struct Playing {
        std::string clip;
        bool loops = true;
        std::int64_t since = 0;

        static constexpr auto fields()
        {
            return fieldList(Field{"clip", &Playing::clip, "Its name."},
                             Field{"loops", &Playing::loops, "Whether it does."},
                             Field{"since", &Playing::since, "In ticks played."});
        }
    };

    Ref<Catalog::Model> file;
    double scale = 1;
    std::string clip;
    bool loops = true;
    double speed = 1;
    double blend = 0.15;
    Vec3 tint{1, 1, 1};
    bool glows = false;
    double shadow = 0.4;
    Playing now;
    Playing before;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"file", &Model::file, "Its name in assets/models."},
            Field{"scale", &Model::scale, "Blocks to a unit of the file.", 0, 64},
            Field{"clip", &Model::clip, "What it plays. With none it is at rest."},
            Field{"loops", &Model::loops, "If not, the clip stays at its end."},
            Field{"speed", &Model::speed, "How many times as fast it plays.", 0, 100},
            Field{"blend", &Model::blend, "The seconds in which one clip gives way to the next.", 0, 10},
            Field{"tint", &Model::tint, "Red, green and blue, which multiply its colours.", 0, 4},
            Field{"glows", &Model::glows, "Whether it is bright in the dark."},
            Field{"shadow", &Model::shadow, "The radius of its shadow.", 0, 8},
            Field{"now", &Model::now, "The clip that it has begun."},
            Field{"before", &Model::before, "The one before."});
    }
};

struct Gait {
    static constexpr int id = 12;
    static constexpr auto name = "gait";
    static constexpr auto description =
        "Chooses the clip of its model by whether it moves, attacks or is dead.";

    std::string idle = "idle";
    std::string walk = "walk";
    std::string attack = "attack";
    std::string die = "die";
    int attacking = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"idle", &Gait::idle, "A clip."}, Field{"walk", &Gait::walk, "A clip."},
            Field{"attack", &Gait::attack, "A clip."}, Field{"die", &Gait::die, "A clip."},
            Field{"attacking", &Gait::attacking, "For how many more ticks it plays `attack`.", 0, 1e6});
    }
};

} // namespace lapidary
