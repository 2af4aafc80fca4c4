#pragma once

#include "content/ValueType.h"
#include "core/Coordinates.h"
#include "core/Maths.h"

/// The components of a timeline's entities. Lengths are in the points of its stage, with y downwards.

namespace lapidary {

inline constexpr double longestTimeline = 36'000;
inline constexpr double widestStage = 100'000;

struct ElementFrame {
    static constexpr auto name = "frame";
    static constexpr auto description = "Where a flat element is on the stage. Each has one.";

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
        return fieldList(Field{"x", &Self::x, "Of its middle, from the left.", -widestStage, widestStage},
                         Field{"y", &Self::y, "Of its middle, from the top.", -widestStage, widestStage},
                         Field{"width", &Self::width, "Before it is scaled.", 0, widestStage},
                         Field{"height", &Self::height, "Before it is scaled.", 0, widestStage},
                         Field{"rotation", &Self::rotation, "In degrees clockwise.", -1e6, 1e6},
                         Field{"scale", &Self::scale, "It grows with all that is in it.", 0, 1000},
                         Field{"opacity", &Self::opacity, "From unseen to solid.", 0, 1},
                         Field{"order", &Self::order,
                               "A higher one is in front, and so is a later one of the same.", -1e6, 1e6});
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
        return fieldList(Field{"text", &Self::text, "What it says."},
                         Field{"size", &Self::size, "Of the letters.", 1, 2000},
                         Field{"color", &Self::color, "Of the letters."},
                         Field{"outline", &Self::outline, "The colour of a thin line round them."},
                         Field{"weight", &Self::weight, "400 is normal and 700 bold.", 100, 900},
                         Field{"font", &Self::font, "A family, in place of the theme's."},
                         Field{"spacing", &Self::spacing, "More room between the letters.", -1000, 1000},
                         Field{"align", &Self::align, "Within its frame."},
                         Field{"typed", &Self::typed, "The share of its letters that show.", 0, 1});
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
            Field{"smooth", &Self::smooth, "If not, its pixels stay square."});
    }
};

struct RectangleElement {
    static constexpr auto name = "rectangle";
    static constexpr auto description =
        "Where an upright one reaches the edge of the stage, it goes on to the edge of the window.";

    std::string fill = "#ffffff";
    std::string stroke = "#000000";
    double line = 0;
    double radius = 0;

    static constexpr auto fields()
    {
        using Self = RectangleElement;
        return fieldList(Field{"fill", &Self::fill, "Its colour."},
                         Field{"stroke", &Self::stroke, "That of its border."},
                         Field{"line", &Self::line, "The width of that.", 0, 1000},
                         Field{"radius", &Self::radius, "Of its corners.", 0, widestStage});
    }
};

struct EllipseElement {
    static constexpr auto name = "ellipse";
    static constexpr auto description = "It fills its frame.";

    std::string fill = "#ffffff";
    std::string stroke = "#000000";
    double line = 0;

    static constexpr auto fields()
    {
        using Self = EllipseElement;
        return fieldList(Field{"fill", &Self::fill, "Its colour."},
                         Field{"stroke", &Self::stroke, "That of its border."},
                         Field{"line", &Self::line, "The width of that.", 0, 1000});
    }
};

struct PathElement {
    static constexpr auto name = "path";
    static constexpr auto description = "A line through some points. Keys with as many points morph it.";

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
            Field{"smooth", &Self::smooth, "Whether it curves through them."},
            Field{"closed", &Self::closed, "Whether it returns to the first."},
            Field{"drawn", &Self::drawn, "The share of the line that shows.", 0, 1},
            Field{"fill", &Self::fill, "The colour within."},
            Field{"stroke", &Self::stroke, "That of the line."},
            Field{"line", &Self::line, "The width of that.", 0, 1000});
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
        return fieldList(Field{"file", &Self::file, "Its name in screens/, such as `parts/Hearts`."},
                         Field{"text", &Self::text, "For the component, unless it is empty."},
                         Field{"value", &Self::value, "For the component."});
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
            Field{"file", &Self::file, "Its name."},
            Field{"from", &Self::from,
                  "The second of it that shows at the start. With a speed of 0, keys on this set its time.",
                  0, longestTimeline},
            Field{"speed", &Self::speed, "How many times as fast it plays. It is heard only at 1.", 0, 100},
            Field{"repeats", &Self::repeats, "If not, it stays at its end."});
    }
};

struct PrefabElement {
    static constexpr auto name = "prefab";
    static constexpr auto description = "An entity with the model, figure and sprite of a prefab. It has "
                                        "none of its behaviour but what the element adds.";

    std::string file;

    static constexpr auto fields() { return fieldList(Field{"file", &PrefabElement::file, "Its name."}); }
};

struct EntityElement {
    static constexpr auto name = "entity";
    static constexpr auto description =
        "Drives an entity of the level. Outside the span, that is held as at the nearer end of it.";

    std::string called;

    static constexpr auto fields()
    {
        return fieldList(Field{"called", &EntityElement::called, "Its name, or `player`."});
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

    static constexpr auto fields()
    {
        using Self = CameraElement;
        return fieldList(
            Field{"position", &Self::position,
                  "The eye. On a tile map, the ground in the middle of the view.", -coordinateLimit,
                  coordinateLimit},
            Field{"yaw", &Self::yaw, "In degrees: 0 is north and 90 east. It may go round more than once.",
                  -1e6, 1e6},
            Field{"pitch", &Self::pitch, "In degrees; a negative one looks down.", -90, 90},
            Field{"fieldOfView", &Self::fieldOfView, "In degrees from top to bottom.", 5, 130},
            Field{"zoom", &Self::zoom, "On a tile map, in place of the three before.", 0.1, 16},
            Field{"weight", &Self::weight, "From the player's own view at 0 to this one at 1.", 0, 1},
            Field{"clearance", &Self::clearance,
                  "Unless 0, it rises to stay about so far over generated land.", 0, 200});
    }
};

struct SoundElement {
    static constexpr auto name = "sound";
    static constexpr auto description = "It plays from the start of the span, and is cut at its end.";

    std::string file;
    double volume = 1;
    double from = 0;

    static constexpr auto fields()
    {
        using Self = SoundElement;
        return fieldList(
            Field{"file", &Self::file, "Its name in assets/sounds."},
            Field{"volume", &Self::volume, "From silent to full.", 0, 1},
            Field{"from", &Self::from, "The second of it that is heard first.", 0, longestTimeline});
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
        return fieldList(Field{"jump", &Reaction::jump, "A marker to play on from, even if it was waiting."},
                         Field{"then", &Reaction::then, "What the timeline does besides."},
                         Field{"cue", &Reaction::cue, "The name of a `cue` event for the rules."});
    }
};

struct OnClick : Reaction {
    static constexpr auto name = "onClick";
    static constexpr auto description = "A flat element answers a click, a tap, Enter or the gamepad's A.";
};

struct OnFocus : Reaction {
    static constexpr auto name = "onFocus";
    static constexpr auto description =
        "A flat element answers getting the focus, which the mouse gives it too.";
};

/// A template applied to all of them, after any others. The kinds come first, in the order of ElementKind.
template <template <typename...> typename Template, typename... Others>
using WithElements = Template<Others..., TextElement, ImageElement, RectangleElement, EllipseElement,
                              PathElement, QmlElement, NestedTimeline, PrefabElement, EntityElement,
                              CameraElement, SoundElement, ElementFrame, OnClick, OnFocus>;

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
    Sound
};
inline constexpr std::size_t elementKinds = 11;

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

/// Red, green, blue and alpha, from 0 to 1.
using ElementColour = std::array<double, 4>;

/// Whether a field of one of these components, or of a timeline, holds `#rrggbb` or `#aarrggbb`.
[[nodiscard]] bool isColourField(std::string_view name);
[[nodiscard]] std::optional<ElementColour> colourOfText(std::string_view text);
[[nodiscard]] std::string colourText(const ElementColour& colour);

} // namespace lapidary
