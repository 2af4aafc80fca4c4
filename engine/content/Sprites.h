#pragma once

#include "core/Field.h"
#include "core/Maths.h"

#include <glm/vec2.hpp>

#include <span>
#include <string>

namespace lapidary {

/// In the order of drawing. The ground comes after the second, and the models after the third.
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

    /// Of its first frame in the game's atlas, in pixels. The others follow to the right.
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
            Field{"frames", &Self::frames, "How many lie side by side in its image.", 1, 256},
            Field{"rate", &Self::rate, "Frames a second. A flash shows each frame once instead.", 0, 120},
            Field{"width", &Self::width, "In blocks. With 0, a block for each 16 pixels.", 0, 512},
            Field{"height", &Self::height, "In blocks. With 0, it keeps its proportions.", 0, 512},
            Field{"layer", &Self::layer, "Two behind the ground, and one on each side of the models."},
            Field{"pose", &Self::pose, "Whether it faces the viewer or lies on the ground."},
            Field{"turns", &Self::turns, "Whether its right side points the way that it flies or faces."},
            Field{"spin", &Self::spin, "In degrees a second.", -3600, 3600},
            Field{"shines", &Self::shines, "Whether it adds its light to what lies behind it."},
            Field{"smooth", &Self::smooth, "Whether its pixels blend into each other."},
            Field{"tint", &Self::tint, "Red, green and blue, which multiply its image.", 0, 4},
            Field{"opacity", &Self::opacity, "0 hides it.", 0, 1},
            Field{"parallax", &Self::parallax, "On an entity: 1 moves with the ground, and 0 with the view.",
                  0, 4},
            Field{"bob", &Self::bob, "On an entity: how far it floats up and down, in blocks.", 0, 16},
            Field{"sway", &Self::sway, "On an entity: how far it drifts to each side in a minute.", 0, 64},
            Field{"seconds", &Self::seconds, "As a flash: how long it lasts.", 0.01, 10},
            Field{"grow", &Self::grow, "As a flash: how many times as large it ends.", 0, 64},
            Field{"rise", &Self::rise, "As a flash: how far it floats up, in blocks.", -16, 16},
            Field{"fades", &Self::fades, "As a flash: whether it fades away."});
    }
};

/// The side of the largest atlas of sprites, in pixels.
inline constexpr int largestSpriteAtlas = 4096;

} // namespace lapidary
