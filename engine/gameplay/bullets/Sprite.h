#pragma once

#include "content/Catalog.h"

namespace lapidary {

struct Sprite {
    static constexpr int id = 27;
    static constexpr auto name = "sprite";
    static constexpr auto description = "Draws the entity as a flat picture.";

    SpriteRef look;
    double scale = 1;
    double lift = 0;
    Vec3 tint{1, 1, 1};
    double opacity = 1;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"look", &Sprite::look, "The sprite, from sprites.json."},
            Field{"scale", &Sprite::scale, "Multiplies the sprite's size.", 0, 64},
            Field{"lift", &Sprite::lift, "The height of its middle above the entity's position, in blocks.",
                  -64, 64},
            Field{"tint", &Sprite::tint, "Red, green and blue, which multiply its colours.", 0, 4},
            Field{"opacity", &Sprite::opacity, "From 0, invisible, to 1, opaque.", 0, 1});
    }
};

struct HealthBar {
    static constexpr int id = 28;
    static constexpr auto name = "healthBar";
    static constexpr auto description = "Shows a health bar above the entity while it is hurt and alive.";

    double width = 1;
    double lift = 2;
    Vec3 color{0.9, 0.25, 0.2};
    bool always = false;

    static constexpr auto fields()
    {
        return fieldList(Field{"width", &HealthBar::width, "The bar's width, in blocks.", 0, 16},
                         Field{"lift", &HealthBar::lift,
                               "The bar's height above the entity's position, in blocks.", 0, 16},
                         Field{"color", &HealthBar::color, "The bar's colour, as red, green and blue.", 0, 1},
                         Field{"always", &HealthBar::always, "Whether it shows at full health too."});
    }
};

} // namespace lapidary
