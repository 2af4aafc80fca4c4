#pragma once

#include "gameplay/camera/CameraRig.h"
#include "gameplay/input/PlayerInput.h"
#include "gameplay/pointer/Pointing.h"

namespace lapidary {

/// Turns a player's mouse, finger or steered cursor into actions that hold places in the world, so that a
/// replay does not depend on the window.
class PointerInput {
public:
    /// The input, through which it sends, must outlive it.
    explicit PointerInput(PlayerInput& input) : m_input(&input) {}

    /// In the points of the view, or nothing when it is no longer in use.
    void moveTo(const std::optional<Vec2>& point);
    /// A release without its press is left out.
    void press(PointerButton button, bool down);
    void releaseAll();

    /// Call it with each frame. It sends what has happened since the last, and aims. With `steers`, the
    /// sticks move a cursor for so many seconds.
    void follow(const CameraRig& rig, bool steers, double seconds);

    [[nodiscard]] const std::optional<Vec2>& point() const { return m_point; }
    /// Whether a stick has moved it there, so that it has to be drawn.
    [[nodiscard]] bool isSteered() const { return m_isSteered && m_point; }

private:
    struct Press {
        std::optional<Vec2> point;
        PointerButton button;
        bool down;
    };

    void steer(const ViewFrame& frame, Entity player, bool always, double seconds);
    void aim(const ViewFrame& frame, Entity player);
    void sendLine(const CameraRig& rig, const std::optional<Vec2>& point);

    PlayerInput* m_input;
    std::optional<Vec2> m_point;
    bool m_isSteered = false;
    std::array<bool, pointerButtonNames.size()> m_held{};
    std::vector<Press> m_presses;
    std::optional<Segment> m_sent;
};

} // namespace lapidary
