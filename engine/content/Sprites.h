#pragma once

#include "core/Field.h"
#include "core/Maths.h"

#include <glm/vec2.hpp>

#include <span>
#include <string>

namespace lapidary {

/// The draw order of sprites. The ground comes after the second layer, and the models after the third.
enum class SpriteLayer : std::uint8_t { Far, Near, Below, Above };
inline constexpr std::size_t spriteLayers = 4;

/// How a sprite stands.
enum class SpritePose : std::uint8_t { Upright, Flat };

[[nodiscard]] std::span<const std::string> choicesOf(SpriteLayer);
[[nodiscard]] std::span<const std::string> choicesOf(SpritePose);

/// An entry of sprites.json.
struct SpriteKind {
    static constexpr int pixelsPerBlock = 16;

    std::string name;
    int frames = 1;
    double rate = 10;
    double width = 0;
    double height = 0;
    SpriteLayer layer = SpriteLayer::Above;
    SpritePose pose = SpritePose::Upright;
    bool turns = false;
    double spin = 0;
    bool shines = false;
    bool smooth = false;
    Vec3 tint{1, 1, 1};
    double opacity = 1;
    double parallax = 1;
    double bob = 0;
    double sway = 0;
    double seconds = 0.5;
    double grow = 1;
    double rise = 0;
    bool fades = false;

    /// The corner of its first frame in the game's atlas, in pixels. The others follow to the right.
    glm::ivec2 corner{0};
    glm::ivec2 pixels{1};

    /// In blocks.
    [[nodiscard]] glm::vec2 size() const
    {
        const double across = width > 0 ? width : 1.0 * pixels.x / pixelsPerBlock;
        return {across, height > 0 ? height : across * pixels.y / pixels.x};
    }

    static constexpr auto fields()
    {
        using Self = SpriteKind;
        return fieldList(
            Field{"frames", &Self::frames, "The animation frames that lie side by side in its image.", 1,
                  256},
            Field{"rate", &Self::rate, "Frames a second. A flash shows each frame once instead.", 0, 120},
            Field{"width", &Self::width, "Its width, in blocks. With 0, a block for each 16 pixels.", 0, 512},
            Field{"height", &Self::height, "Its height, in blocks. With 0, it keeps the image's proportions.",
                  0, 512},
            Field{"layer", &Self::layer,
                  "Its draw order: `far` and `near` lie behind the ground, and `below` and `above` on each "
                  "side of the models."},
            Field{"pose", &Self::pose,
                  "`upright` is a billboard that faces the viewer, and `flat` lies on the ground."},
            Field{"turns", &Self::turns,
                  "Whether it rotates so that its right side points the way that it flies or faces."},
            Field{"spin", &Self::spin, "How fast it rotates, in degrees a second.", -3600, 3600},
            Field{"shines", &Self::shines,
                  "Additive blending: whether it adds its light to what lies behind it."},
            Field{"smooth", &Self::smooth, "Linear filtering: whether its pixels blend into each other."},
            Field{"tint", &Self::tint, "Red, green and blue, which multiply its image.", 0, 4},
            Field{"opacity", &Self::opacity, "From 0, invisible, to 1, opaque.", 0, 1},
            Field{"parallax", &Self::parallax, "On an entity: 1 moves with the ground, and 0 with the view.",
                  0, 4},
            Field{"bob", &Self::bob, "On an entity: how far it floats up and down, in blocks.", 0, 16},
            Field{"sway", &Self::sway, "On an entity: how far it drifts to each side in a minute.", 0, 64},
            Field{"seconds", &Self::seconds, "As a flash: how long it lasts.", 0.01, 10},
            Field{"grow", &Self::grow, "As a flash: its size at the end, as a multiple of its first size.", 0,
                  64},
            Field{"rise", &Self::rise, "As a flash: how far it floats up, in blocks.", -16, 16},
            Field{"fades", &Self::fades, "As a flash: whether it fades away."});
    }
};

/// The side of the largest atlas of sprites, in pixels.
inline constexpr int maxSpriteAtlasSide = 4096;

} // namespace lapidary
