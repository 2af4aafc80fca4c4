#pragma once

#include "content/timelines/Elements.h"
#include "sim/Snapshot.h"

#include <filesystem>

namespace lapidary {

struct Asset;

/// What the timelines that are playing show and sound at one moment. It points into their game.
struct TimelineFrame {
    struct Playing {
        std::string name;
        double seconds = 0;
        double length = 0;
        bool paused = false;
        bool steers = false;
        bool skippable = false;
    };
    /// A flat element.
    struct Drawn {
        std::string timeline;
        /// The names of the nested timelines' elements that it is in and its own, with slashes between. Empty
        /// for a background.
        std::string element;
        ElementKind kind = ElementKind::Rectangle;
        /// On the stage of the outermost timeline, which is this large.
        ElementFrame frame = {};
        std::array<int, 2> stage{};
        /// The fields of the component of its kind, and the file that those name.
        Value look = {};
        std::filesystem::path file = {};
        /// The time since the element's start.
        double seconds = 0;
        bool reacts = false;
        /// The clip rectangle: the frame of the nested timeline that it is in.
        std::optional<ElementFrame> clip = {};
    };
    struct Heard {
        /// It stays the same for as long as the element plays.
        std::string key;
        const Asset* sound = nullptr;
        /// The position in the sound.
        double seconds = 0;
        double volume = 1;
    };

    /// A number that is different for each frame.
    std::uint64_t stamp = 0;
    std::vector<Playing> timelines;
    /// The flat elements, from back to front.
    std::vector<Drawn> drawn;
    std::vector<Heard> sounds;
    /// The changes to the Sky. A later one overrides an earlier.
    std::vector<Value> skies;
    /// In the world's own coordinates: now, and a tick earlier unless there was a cut.
    std::optional<CameraElement> camera;
    std::optional<CameraElement> cameraBefore;

    /// The last one that has taken the player's controls, or null.
    [[nodiscard]] const Playing* cutscene() const
    {
        const auto last = std::find_if(timelines.rbegin(), timelines.rend(),
                                       [](const Playing& one) { return !one.steers; });
        return last == timelines.rend() ? nullptr : &*last;
    }
};

/// Interpolates between two cameras, turning the short way round.
[[nodiscard]] inline CameraElement between(const CameraElement& from, const CameraElement& to, double share)
{
    const auto mix = [share](const auto& a, const auto& b) { return a + (b - a) * share; };
    return {
        mix(from.position, to.position), mix(from.yaw, from.yaw + wrapDegrees(to.yaw - from.yaw + 180) - 180),
        mix(from.pitch, to.pitch),       mix(from.fieldOfView, to.fieldOfView),
        mix(from.zoom, to.zoom),         mix(from.weight, to.weight)};
}

/// Null unless a timeline is playing.
[[nodiscard]] inline const TimelineFrame* timelinesIn(const Snapshot& snapshot)
{
    return snapshot.views.find<const TimelineFrame>();
}

} // namespace lapidary
