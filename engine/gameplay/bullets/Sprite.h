#pragma once

#include "content/Catalog.h"

namespace lapidary {

struct Sprite {
    static constexpr int id = 27;
    static constexpr auto name = "sprite";
    static constexpr auto description = "Is drawn as a flat picture.";

    SpriteRef look;
    double scale = 1;
    double lift = 0;
    Vec3 tint{1, 1, 1};
    double opacity = 1;

    static constexpr auto fields()
    {
        return fieldList(Field{"look", &Sprite::look, "Its name in sprites.json."},
                         Field{"scale", &Sprite::scale, "How many times as large.", 0, 64},
                         Field{"lift", &Sprite::lift, "How high its middle is, in blocks.", -64, 64},
                         Field{"tint", &Sprite::tint, "Red, green and blue, which multiply it.", 0, 4},
                         Field{"opacity", &Sprite::opacity, "0 hides it.", 0, 1});
    }
};

struct HealthBar {
    static constexpr int id = 28;
    static constexpr auto name = "healthBar";
    static constexpr auto description = "Shows its health over it, while it is hurt and alive.";

    double width = 1;
    double lift = 2;
    Vec3 color{0.9, 0.25, 0.2};
    bool always = false;

    static constexpr auto fields()
    {
        return fieldList(Field{"width", &HealthBar::width, "In blocks.", 0, 16},
                         Field{"lift", &HealthBar::lift, "How high it is, in blocks.", 0, 16},
                         Field{"color", &HealthBar::color, "Red, green and blue.", 0, 1},
                         Field{"always", &HealthBar::always, "Whether it shows at full health too."});
    }
};

} // namespace lapidary
