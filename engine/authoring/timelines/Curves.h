#pragma once

#include "authoring/timelines/TimeAxis.h"
#include "authoring/timelines/TimelineEditState.h"

namespace lapidary {

/// The curve editor: the numbers of the chosen element or track over time, each track from its least to its
/// most. A vector's x, y and z are red, green and blue.
class Curves {
public:
    /// Both must outlive it.
    Curves(TimelineEditState& state, const TimeAxis& axis) : m_state(&state), m_axis(&axis) {}

    void draw(Overlay& overlay);
    /// Returns whether it has started to drag a key or a handle.
    bool press(const Pointer& pointer);
    void drag(const Pointer& pointer);
    void release();
    void cancel() { m_drag.reset(); }
    [[nodiscard]] KeyRefs keysWithin(const Vec2& low, const Vec2& high);

    /// The colour of a track's first curve, by the track's index in its element.
    [[nodiscard]] static Overlay::Tone toneOf(std::size_t track);

private:
    /// One number of a track.
    struct Curve {
        const KeyTrack* track = nullptr;
        std::string name;
        /// The axis of a vector, or -1 for a number.
        int axis = -1;
        Overlay::Tone tone = Overlay::Tone::Object;
        double least = 0;
        double most = 1;

        [[nodiscard]] double numberOf(const Value& value) const
        {
            return axis < 0 ? value.number() : value.record()[axis].second.number();
        }
    };
    struct DragState {
        Curve curve;
        KeyRef key;
        /// 0 or 1 for a handle of the stretch that starts at the key.
        std::optional<std::size_t> handle;
        Vec2 from{0};
        KeyTrack::Key start;
        KeyTrack::Key end;
        bool moved = false;
    };

    [[nodiscard]] std::vector<Curve> curves();
    [[nodiscard]] Vec2 pointOf(const Curve& curve, double seconds, double number) const;
    [[nodiscard]] Vec2 pointOf(const Curve& curve, const KeyTrack::Key& key) const
    {
        return pointOf(curve, key.at, curve.numberOf(key.value));
    }
    /// The Bezier handles of the segment after a key, if it has any and either of its keys is selected.
    [[nodiscard]] std::optional<std::array<Vec2, 2>> handlesOf(const Curve& curve, std::size_t key) const;
    [[nodiscard]] std::pair<std::size_t, std::size_t> keysInView(const Curve& curve) const;
    void drawCurve(Overlay& overlay, const Curve& curve) const;
    void dragHandle(const Pointer& pointer);

    TimelineEditState* m_state;
    const TimeAxis* m_axis;
    std::optional<DragState> m_drag;
};

} // namespace lapidary
