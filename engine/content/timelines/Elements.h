#pragma once

#include "content/Colours.h"
#include "content/Sky.h"
#include "content/ValueType.h"
#include "core/Coordinates.h"
#include "core/Maths.h"

/// The components of a timeline's entities. Lengths are in the points of its stage, with y downwards.

namespace lapidary {

inline constexpr double maxTimelineSeconds = 36'000;
inline constexpr double maxStageSize = 100'000;

struct ElementFrame {
    static constexpr auto name = "frame";
    static constexpr auto description = "The position and size of a flat element on the stage. Each has one.";

    double x = 0;
    double y = 0;
    double width = 200;
    double height = 100;
    double rotation = 0;
    double scale = 1;
    double opacity = 1;
    int order = 0;

    static constexpr auto fields()
    {
        using Self = ElementFrame;
        return fieldList(
            Field{"x", &Self::x, "The distance of its middle from the stage's left edge.", -maxStageSize,
                  maxStageSize},
            Field{"y", &Self::y, "The distance of its middle from the stage's top edge.", -maxStageSize,
                  maxStageSize},
            Field{"width", &Self::width, "Its width before scaling.", 0, maxStageSize},
            Field{"height", &Self::height, "Its height before scaling.", 0, maxStageSize},
            Field{"rotation", &Self::rotation, "Its rotation, in degrees clockwise.", -1e6, 1e6},
            Field{"scale", &Self::scale, "Multiplies its size, and that of all that is in it.", 0, 1000},
            Field{"opacity", &Self::opacity, "From 0, invisible, to 1, opaque.", 0, 1},
            Field{"order", &Self::order,
                  "Its z-order: a higher one is in front, and of two alike, the later.", -1e6, 1e6});
    }
};

enum class TextAlign : std::uint8_t { Left, Center, Right };
[[nodiscard]] std::span<const std::string> choicesOf(TextAlign);

struct TextElement {
    static constexpr auto name = "text";
    static constexpr auto description = "Plain text, wrapped to its frame. The game's translations apply.";

    std::string text;
    double size = 48;
    std::string color = "#ffffff";
    std::string outline = "#00000000";
    int weight = 700;
    std::string font;
    double spacing = 0;
    TextAlign align = TextAlign::Center;
    double typed = 1;

    static constexpr auto fields()
    {
        using Self = TextElement;
        return fieldList(
            Field{"text", &Self::text, "The text to show."},
            Field{"size", &Self::size, "The font size.", 1, 2000},
            Field{"color", &Self::color, "The colour of the text."},
            Field{"outline", &Self::outline, "The colour of a thin outline round the letters."},
            Field{"weight", &Self::weight, "The font weight: 400 is normal and 700 is bold.", 100, 900},
            Field{"font", &Self::font, "A font family, in place of the theme's."},
            Field{"spacing", &Self::spacing, "Extra space between the letters.", -1000, 1000},
            Field{"align", &Self::align, "The alignment within its frame."},
            Field{"typed", &Self::typed, "A typewriter effect: the share of its letters that show.", 0, 1});
    }
};

enum class ImageFit : std::uint8_t { Stretch, Fit, Crop };
[[nodiscard]] std::span<const std::string> choicesOf(ImageFit);

struct ImageElement {
    static constexpr auto name = "image";
    static constexpr auto description = "A PNG, JPEG or SVG file.";

    std::string file;
    ImageFit fit = ImageFit::Fit;
    bool smooth = true;

    static constexpr auto fields()
    {
        using Self = ImageElement;
        return fieldList(
            Field{"file", &Self::file, "Its path from the game's folder, such as `assets/cover.jpg`."},
            Field{"fit", &Self::fit, "How it fills a frame of another shape."},
            Field{"smooth", &Self::smooth, "Whether it is filtered. If not, its pixels stay square."});
    }
};

struct RectangleElement {
    static constexpr auto name = "rectangle";
    static constexpr auto description = "A rectangle. If it is not rotated and reaches the edge of the "
                                        "stage, it extends to the edge of the window.";

    std::string fill = "#ffffff";
    std::string stroke = "#000000";
    double line = 0;
    double radius = 0;

    static constexpr auto fields()
    {
        using Self = RectangleElement;
        return fieldList(Field{"fill", &Self::fill, "The fill colour."},
                         Field{"stroke", &Self::stroke, "The border's colour."},
                         Field{"line", &Self::line, "The border's width.", 0, 1000},
                         Field{"radius", &Self::radius, "The radius of its corners.", 0, maxStageSize});
    }
};

struct EllipseElement {
    static constexpr auto name = "ellipse";
    static constexpr auto description = "An ellipse that fills its frame.";

    std::string fill = "#ffffff";
    std::string stroke = "#000000";
    double line = 0;

    static constexpr auto fields()
    {
        using Self = EllipseElement;
        return fieldList(Field{"fill", &Self::fill, "The fill colour."},
                         Field{"stroke", &Self::stroke, "The border's colour."},
                         Field{"line", &Self::line, "The border's width.", 0, 1000});
    }
};

struct PathElement {
    static constexpr auto name = "path";
    static constexpr auto description =
        "A line through some points. Keyframes with the same number of points morph it.";

    std::vector<double> points{0, 1, 0.33, 0, 0.67, 1, 1, 0};
    bool smooth = true;
    bool closed = false;
    double drawn = 1;
    std::string fill = "#00000000";
    std::string stroke = "#ffffff";
    double line = 6;

    static constexpr auto fields()
    {
        using Self = PathElement;
        return fieldList(
            Field{"points", &Self::points, "x, y, x, y and so on, in shares of its frame.", 0, 2000},
            Field{"smooth", &Self::smooth, "Whether it curves through the points."},
            Field{"closed", &Self::closed, "Whether it returns to the first point."},
            Field{"drawn", &Self::drawn, "The share of the line that shows.", 0, 1},
            Field{"fill", &Self::fill, "The fill colour."},
            Field{"stroke", &Self::stroke, "The line's colour."},
            Field{"line", &Self::line, "The line's width.", 0, 1000});
    }
};

struct QmlElement {
    static constexpr auto name = "qml";
    static constexpr auto description = "A QML component of the game. It gets whichever it has of the "
                                        "properties `text`, `value` and `seconds`, which count "
                                        "from its start.";

    std::string file;
    std::string text;
    double value = 0;

    static constexpr auto fields()
    {
        using Self = QmlElement;
        return fieldList(
            Field{"file", &Self::file, "Its name in screens/, such as `parts/Hearts`."},
            Field{"text", &Self::text, "Sets the component's `text` property, unless it is empty."},
            Field{"value", &Self::value, "Sets the component's `value` property."});
    }
};

struct NestedTimeline {
    static constexpr auto name = "timeline";
    static constexpr auto description = "Another timeline, fitted into its frame. It waits at no marker, and "
                                        "an endless loop of it runs once.";

    std::string file;
    double from = 0;
    double speed = 1;
    bool repeats = false;

    static constexpr auto fields()
    {
        using Self = NestedTimeline;
        return fieldList(
            Field{"file", &Self::file, "The timeline's name."},
            Field{"from", &Self::from,
                  "The second of it that shows at the start. With a speed of 0, keyframes on this set its "
                  "time.",
                  0, maxTimelineSeconds},
            Field{"speed", &Self::speed, "Multiplies its playback speed. Its sound plays only at 1.", 0, 100},
            Field{"repeats", &Self::repeats, "Whether it loops. If not, it holds its last frame."});
    }
};

inline constexpr auto facesPathHelp = "Whether it faces the way that the keys of its position take it.";
inline constexpr auto lookAtHelp =
    "The name of an element of this timeline, or of an entity, or `player`. It keeps facing that.";

struct PrefabElement {
    static constexpr auto name = "prefab";
    static constexpr auto description =
        "An entity with the model, figure, sprite and light of a prefab. It has "
        "none of its behaviour but what the element adds.";

    std::string file;
    bool facesPath = false;
    std::string lookAt = {};

    static constexpr auto fields()
    {
        return fieldList(Field{"file", &PrefabElement::file, "The prefab's name."},
                         Field{"facesPath", &PrefabElement::facesPath, facesPathHelp},
                         Field{"lookAt", &PrefabElement::lookAt, lookAtHelp});
    }
};

struct EntityElement {
    static constexpr auto name = "entity";
    static constexpr auto description = "Animates an entity of the level. Before the element starts and "
                                        "after it ends, the entity holds its first and last pose.";

    std::string called;
    bool facesPath = false;
    std::string lookAt = {};

    static constexpr auto fields()
    {
        return fieldList(Field{"called", &EntityElement::called, "The entity's name, or `player`."},
                         Field{"facesPath", &EntityElement::facesPath, facesPathHelp},
                         Field{"lookAt", &EntityElement::lookAt, lookAtHelp});
    }
};

struct CameraElement {
    static constexpr auto name = "camera";
    static constexpr auto description = "Takes over the view. Of several, the last counts.";

    Vec3 position{};
    double yaw = 0;
    double pitch = 0;
    double fieldOfView = 70;
    double zoom = 1;
    double weight = 1;
    double clearance = 0;
    bool facesPath = false;
    std::string lookAt = {};

    static constexpr auto fields()
    {
        using Self = CameraElement;
        return fieldList(
            Field{"position", &Self::position,
                  "The camera's position. On a tile map, the ground in the middle of the view.",
                  -coordinateLimit, coordinateLimit},
            Field{"yaw", &Self::yaw, "In degrees: 0 is north and 90 east. It may go round more than once.",
                  -1e6, 1e6},
            Field{"pitch", &Self::pitch, "In degrees; a negative one looks down.", -90, 90},
            Field{"fieldOfView", &Self::fieldOfView, "The vertical field of view, in degrees.", 5, 130},
            Field{"zoom", &Self::zoom,
                  "The zoom on a tile map, where yaw, pitch and field of view do nothing.", 0.1, 16},
            Field{"weight", &Self::weight, "Blends from the player's own view at 0 to this camera at 1.", 0,
                  1},
            Field{
                "clearance", &Self::clearance,
                "The height that it keeps above generated terrain, roughly. With 0, it ignores the terrain.",
                0, 200},
            Field{"facesPath", &Self::facesPath, facesPathHelp}, Field{"lookAt", &Self::lookAt, lookAtHelp});
    }
};

struct SoundElement {
    static constexpr auto name = "sound";
    static constexpr auto description =
        "A sound, which plays from the element's start and is cut at its end.";

    std::string file;
    double volume = 1;
    double from = 0;

    static constexpr auto fields()
    {
        using Self = SoundElement;
        return fieldList(
            Field{"file", &Self::file, "Its name in assets/sounds."},
            Field{"volume", &Self::volume, "From 0, silent, to 1, full.", 0, 1},
            Field{"from", &Self::from, "The second of the sound at which it starts.", 0, maxTimelineSeconds});
    }
};

enum class Transport : std::uint8_t { Nothing, Pause, Play, Toggle, End };
[[nodiscard]] std::span<const std::string> choicesOf(Transport);

/// What the player's choice of an element does to the timeline that is playing.
struct Reaction {
    std::string jump;
    Transport then = Transport::Nothing;
    std::string cue;

    static constexpr auto fields()
    {
        return fieldList(Field{"jump", &Reaction::jump,
                               "A marker to jump to and play on from, even if the timeline was waiting."},
                         Field{"then", &Reaction::then, "What the timeline does afterwards."},
                         Field{"cue", &Reaction::cue, "The name of a `cue` event for the rules."});
    }
};

struct OnClick : Reaction {
    static constexpr auto name = "onClick";
    static constexpr auto description =
        "What a flat element does on a click, a tap, Enter or the gamepad's A.";
};

struct OnFocus : Reaction {
    static constexpr auto name = "onFocus";
    static constexpr auto description =
        "What a flat element does when it gets the focus, which the mouse gives it by hovering.";
};

/// A template applied to all of them, after any others. The kinds come first, in the order of ElementKind.
template <template <typename...> typename Template, typename... Others>
using WithElements = Template<Others..., TextElement, ImageElement, RectangleElement, EllipseElement,
                              PathElement, QmlElement, NestedTimeline, PrefabElement, EntityElement,
                              CameraElement, SoundElement, Sky, ElementFrame, OnClick, OnFocus>;

enum class ElementKind : std::uint8_t {
    Text,
    Image,
    Rectangle,
    Ellipse,
    Path,
    Qml,
    Timeline,
    Prefab,
    Entity,
    Camera,
    Sound,
    Sky
};
inline constexpr std::size_t elementKinds = 12;

template <typename... Types>
struct ElementList {
    /// Calls `visit` with a default value of the one at an index.
    template <typename Visit>
    static void with(std::size_t index, Visit&& visit)
    {
        std::size_t seen = 0;
        ((seen++ == index ? visit(Types{}) : void()), ...);
    }
};

/// In the order of WithElements.
[[nodiscard]] std::span<const ValueType> elementTypes();

[[nodiscard]] constexpr bool isFlat(ElementKind kind)
{
    return kind <= ElementKind::Timeline;
}
/// Whether its other components are the game's.
[[nodiscard]] constexpr bool isActor(ElementKind kind)
{
    return kind == ElementKind::Prefab || kind == ElementKind::Entity;
}

/// Whether a field of one of these components, or of a timeline, holds `#rrggbb` or `#aarrggbb`.
[[nodiscard]] bool isColourField(std::string_view name);
} // namespace lapidary
