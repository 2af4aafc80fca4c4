#pragma once

#include "core/Field.h"
#include "core/Maths.h"

#include <glm/vec2.hpp>

#include "content/Light.h"
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lapidary {

/// The draw order of sprites. The ground comes after the second layer, and the models after the third. The
/// last is sorted by depth with those.
enum class SpriteLayer : std::uint8_t { Far, Near, Below, Above, Standing };
inline constexpr std::size_t spriteLayers = 5;

/// How a sprite stands.
enum class SpritePose : std::uint8_t { Upright, Flat };

/// The way that the art of a clip looks, if its name does not say.
enum class SpriteFacing : std::uint8_t { Right, Left, None };

[[nodiscard]] std::span<const std::string> choicesOf(SpriteFacing);
[[nodiscard]] std::span<const std::string> choicesOf(SpriteLayer);
[[nodiscard]] std::span<const std::string> choicesOf(SpritePose);

/// A run of a sprite's frames.
struct SpriteClip {
    std::string name;
    /// Indices into its sprite's `cells`. There is at least one.
    std::vector<int> frames = {0};
    /// Frames a second, unless each has the time at which it `ends`.
    double rate = 0;
    std::vector<double> ends = {};
    bool loops = true;
    bool flip = false;
    /// What `parseName` finds: the words of its name run together, those without a direction at the end, and
    /// that direction in degrees clockwise from up the screen.
    std::string key = {};
    std::string action = {};
    std::optional<int> direction = std::nullopt;

    void parseName();
    /// 0 if it stands still.
    [[nodiscard]] double seconds() const;
    /// The cell that shows at a time. Without `loop`, it stays on its last.
    [[nodiscard]] int cellAt(double time, bool loop) const
    {
        // Times are whole ticks, which must not round to just before a frame's start.
        time = std::max(0.0, time) + 1e-9;
        if (!ends.empty())
            return cellByEnds(time, loop);
        const auto step = static_cast<std::uint32_t>(static_cast<std::int64_t>(time * rate));
        const auto count = static_cast<std::uint32_t>(frames.size());
        return frames[loop ? step % count : std::min(step, count - 1)];
    }
    [[nodiscard]] int cellByEnds(double time, bool loop) const;
};

/// An entry of sprites.json, or an Aseprite file.
struct SpriteKind {
    /// Unless sprites.json gives another.
    static constexpr int pixelsPerBlock = 16;
    /// In blocks.
    static constexpr double largest = 512;

    std::string name;
    int frames = 1;
    double rate = 10;
    bool loops = true;
    SpriteFacing facing = SpriteFacing::Right;
    double foot = 0;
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
    double light = 0;
    Vec3 lightColor{1, 0.8, 0.55};

    /// The corner of each frame in the game's atlas, and the size of all, in pixels.
    std::vector<glm::ivec2> cells{{0, 0}};
    glm::ivec2 pixels{1};
    /// The corner of its whole image in the atlas and its size, and the cells in a row of that. An Aseprite
    /// file has no rows.
    glm::ivec2 sheetCorner{0};
    glm::ivec2 sheetSize{1};
    int columns = 0;
    /// What it plays where no clip is named.
    SpriteClip unnamed = {};
    std::vector<SpriteClip> clips = {};

    /// A clip, and whether it is to be mirrored.
    struct Choice {
        const SpriteClip* clip = nullptr;
        bool flip = false;
    };

    /// By its words, however they are joined. Null if there is none.
    [[nodiscard]] const SpriteClip* findClip(std::string_view clip) const;
    [[nodiscard]] std::vector<std::string> clipNames() const;
    /// The clip of an action that looks most nearly in a direction, if it has any. Where left and right are
    /// as near, it keeps the side of `before`.
    [[nodiscard]] Choice clipFacing(std::string_view action, double degrees, Choice before) const;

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
            Field{"frames", &Self::frames,
                  "The frames that it plays where no clip is named. Without a `cell`, they lie side by side "
                  "and fill its image.",
                  1, 4096},
            Field{"rate", &Self::rate, "Frames a second. A flash shows each frame once instead.", 0, 120},
            Field{"loops", &Self::loops, "Whether those frames loop. If not, it stays on the last."},
            Field{"facing", &Self::facing,
                  "The way that it looks in clips whose names give no direction. A `gait` mirrors them for "
                  "the other way."},
            Field{"foot", &Self::foot,
                  "In the layer `standing`: the pixels of each frame that lie below its feet.", 0, 4096},
            Field{"width", &Self::width, "Its width, in blocks. With 0, it follows from `pixelsPerBlock`.", 0,
                  largest},
            Field{"height", &Self::height, "Its height, in blocks. With 0, it keeps the image's proportions.",
                  0, 512},
            Field{"layer", &Self::layer,
                  "Its draw order: `far` and `near` lie behind the ground, and `below` and `above` on each "
                  "side of the models. `standing` is sorted by depth with models, blocks and upright tiles."},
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
            Field{"fades", &Self::fades, "As a flash: whether it fades away."},
            Field{
                "light", &Self::light,
                "As a bullet or a flash: the range of its [light](lighting.md#lights-that-move), in blocks.",
                0, maxLightRange},
            Field{"lightColor", &Self::lightColor, "That light's colour.", 0, 1}.colour());
    }
};

/// The side of the largest atlas of sprites, in pixels.
inline constexpr int maxSpriteAtlasSide = 4096;

} // namespace lapidary
