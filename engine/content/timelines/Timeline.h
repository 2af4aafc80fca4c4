#pragma once

#include "animation/Easing.h"
#include "content/Definitions.h"
#include "content/timelines/Elements.h"

namespace lapidary {

/// A value on its way from one to another of a type. What has nothing between, such as text, stays `from`.
[[nodiscard]] Value mix(const ValueType& type, const Value& from, const Value& to, double share);

/// The tolerance for comparing times. Files round them to four decimals, so what is this near to a moment
/// counts as reached.
inline constexpr double instant = 1e-4;
inline constexpr std::size_t maxElements = 10'000;
inline constexpr std::size_t maxNesting = 8;
inline constexpr double maxTangent = 1e6;

/// The keys of one field.
struct KeyTrack {
    struct Key {
        double at = 0;
        Value value;
        /// The easing from this key to the next.
        Easing easing = {};
        /// The velocity of a path through it, in units a second. That of a number is the x.
        std::optional<Vec3> tangent = std::nullopt;
    };

    /// Its place in `Element::components`.
    std::size_t component = 0;
    ValueType field = {};
    /// By time. There is at least one.
    std::vector<Key> keys = {};
    /// Whether its field is one of `isPathField`, and whether its keys without a tangent then get one from
    /// their neighbours.
    bool isOfPath = false;
    bool isCurved = false;

    /// The index of the last key at or before a time, or else of the first.
    [[nodiscard]] std::size_t keyAt(double seconds) const;
    [[nodiscard]] Value valueAt(double seconds) const;
    /// The value of a key of a position, or in its x that of a number.
    [[nodiscard]] Vec3 pointOf(std::size_t key) const;
    /// Its own, or the one that `isCurved` gives it; or nothing.
    [[nodiscard]] std::optional<Vec3> tangentOf(std::size_t key) const;
    /// The way that a position moves at a time. While it rests, the way that it last went, or else will first
    /// go. Zero if it never moves.
    [[nodiscard]] Vec3 headingAt(double seconds) const;
};

/// Whether a field such as `frame.x` is a position, or a part of one, and so can follow a curved path.
[[nodiscard]] bool isPathField(std::string_view field);

/// An entity of a timeline, as its file has it.
struct Element {
    struct Component {
        /// In `elementTypes()`, or for an actor's own in `Game::components`.
        std::size_t type = 0;
        bool ofGame = false;
        /// All its fields, or for a sky and for an actor's own only those that are given.
        Value fields = {};
    };

    std::string name;
    ElementKind kind = ElementKind::Rectangle;
    double start = 0;
    double end = maxTimelineSeconds;
    /// Its components. The one that gives its kind is the first.
    std::vector<Component> components = {};
    std::vector<KeyTrack> tracks = {};
    int line = 1;
    /// A muted one is left out wherever the timeline plays.
    bool isMuted = false;

    /// The fields of one of those, with its keys applied.
    [[nodiscard]] Value fieldsAt(std::size_t component, double seconds) const;
    /// The track of its position in the world, or null.
    [[nodiscard]] const KeyTrack* pathTrack() const;
    /// The prefab, the timeline or the entity that it stands for, or its first image, component or sound.
    [[nodiscard]] const std::string& subject() const
    {
        static const std::string none;
        const Value::Record& fields = components.front().fields.record();
        return fields.empty() ? none : fields.front().second.text();
    }
};

struct TimelineSettings {
    struct Marker {
        std::string name;
        double at = 0;
        bool waits = false;
        Ref<Catalog::Node> talk = {};

        static constexpr auto fields()
        {
            return fieldList(Field{"name", &Marker::name, "The name by which elements and rules jump to it."},
                             Field{"at", &Marker::at, "Its time, in seconds.", 0, maxTimelineSeconds},
                             Field{"waits", &Marker::waits, "Whether playing pauses on reaching it."},
                             Field{"talk", &Marker::talk,
                                   "A node of a [dialogue](dialogue.md). On reaching it, playing begins that "
                                   "conversation and pauses until it ends."});
        }
    };
    struct Cue {
        std::string name;
        double at = 0;
        std::string data;

        static constexpr auto fields()
        {
            return fieldList(Field{"name", &Cue::name, "The name of the `cue` event that it raises."},
                             Field{"at", &Cue::at, "Its time, in seconds.", 0, maxTimelineSeconds},
                             Field{"data", &Cue::data, "Text that the event passes to the rules."});
        }
    };
    struct Loop {
        double from = 0;
        double to = 1;
        int times = 0;

        static constexpr auto fields()
        {
            return fieldList(
                Field{"from", &Loop::from, "The loop's start, in seconds.", 0, maxTimelineSeconds},
                Field{"to", &Loop::to, "The loop's end, in seconds.", 0, maxTimelineSeconds},
                Field{"times", &Loop::times, "How often it plays. With 0, until a jump leaves it.", 0, 1000});
        }
    };

    double seconds = 5;
    int width = 1280;
    int height = 720;
    double fps = 30;
    std::string background = "#00000000";
    std::string level;
    std::string replay;
    double replayFrom = 0;
    double replayVolume = 1;
    bool fromPlayer = false;
    bool runs = false;
    bool steers = false;
    bool skippable = true;
    std::vector<Marker> markers;
    std::vector<Cue> cues;
    std::vector<Loop> loops;
    std::vector<double> guidesX;
    std::vector<double> guidesY;

    static constexpr auto fields()
    {
        using Self = TimelineSettings;
        return fieldList(
            Field{"seconds", &Self::seconds, "Its length, in seconds.", 0.05, maxTimelineSeconds},
            Field{"width", &Self::width, "The width of the stage, which is scaled to fit the window.", 16,
                  8192},
            Field{"height", &Self::height, "The height of the stage.", 16, 8192},
            Field{"fps", &Self::fps, "The frame rate that the editor snaps to and that export uses.", 1, 240},
            Field{"background", &Self::background, "A colour over the world and under the elements."},
            Field{"level", &Self::level,
                  "The level that the editor and export show it on. With none, its 3D elements are shown "
                  "where the game begins."},
            Field{"replay", &Self::replay,
                  "A replay that the editor and export show behind it, in place of the level. It is a path "
                  "from the game's folder."},
            Field{"replayFrom", &Self::replayFrom, "The second of the replay that shows at the start.", 0,
                  maxTimelineSeconds},
            Field{"replayVolume", &Self::replayVolume,
                  "How loud the replay's sound effects are, from 0 to 1.", 0, 1},
            Field{"fromPlayer", &Self::fromPlayer,
                  "Whether positions are relative to where the player is when it starts."},
            Field{"runs", &Self::runs,
                  "Whether the world runs while it plays: systems, timers and tick rules."},
            Field{"steers", &Self::steers,
                  "Whether the player keeps the controls, and the phase its screens, while it plays."},
            Field{"skippable", &Self::skippable,
                  "Whether the player can skip it, if it has taken the controls."},
            Field{"markers", &Self::markers, "Named moments to jump to or wait at.", 0, 1000},
            Field{"cues", &Self::cues, "Event keys: moments that raise a `cue` event.", 0, 10'000},
            Field{"loops", &Self::loops, "Stretches that repeat. They cannot overlap.", 0, 64},
            Field{"guidesX", &Self::guidesX, "Vertical guides that the editor snaps to.", 0, 64},
            Field{"guidesY", &Self::guidesY, "Horizontal guides that the editor snaps to.", 0, 64});
    }
};

struct Timeline : TimelineSettings {
    std::string name;
    std::string file;
    std::vector<std::shared_ptr<const Element>> elements;
    /// The files that its images name, by those names. One that is missing is not here.
    std::map<std::string, std::filesystem::path> images;
    /// The file of its `replay`. Empty if it has none, or that is missing.
    std::filesystem::path replayFile;

    [[nodiscard]] const Marker* marker(std::string_view called) const;

    /// Without a player, as in an export, it waits at no marker and an endless loop runs once. These give its
    /// length then, its time after some of that length, and the times at which it passes a moment.
    [[nodiscard]] double unrolledLength() const;
    [[nodiscard]] double momentAfter(double elapsed) const;
    [[nodiscard]] std::vector<double> passesOf(double moment) const;
};

[[nodiscard]] const ValueType& timelineSettingsType();

} // namespace lapidary
