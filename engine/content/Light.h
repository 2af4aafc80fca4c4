#pragma once

#include "core/Field.h"
#include "core/Maths.h"

namespace lapidary {

/// So a light reaches into at most three sections along each axis.
inline constexpr double maxLightRange = 16;

struct Light {
    static constexpr int id = 54;
    static constexpr auto name = "light";
    static constexpr auto description = "A [light](lighting.md#lights-that-move) that moves with the entity, "
                                        "and that walls block. It changes only the picture.";

    Vec3 color{1, 0.8, 0.55};
    double range = 8;
    double brightness = 1;
    double flicker = 0;
    double lift = 0.5;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"color", &Light::color, "Its colour.", 0, 1}.colour(),
            Field{"range", &Light::range, "How far it reaches, in blocks. With 0 it is off.", 0,
                  maxLightRange},
            Field{"brightness", &Light::brightness, "Multiplies its colour.", 0, 8},
            Field{"flicker", &Light::flicker, "How much it wavers, as a flame does.", 0, 1},
            Field{"lift", &Light::lift, "Its height above the entity's position, in blocks.", -16, 16});
    }
};

} // namespace lapidary
