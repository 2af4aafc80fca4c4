#pragma once

#include "sim/Action.h"

#include <functional>
#include <glm/vec2.hpp>
#include <map>

namespace lapidary {

/// Turns named input actions, from whichever devices, into the actions of the simulation.
///
/// It keeps the view's angles itself and sends them whole, so the camera turns in the frame of the movement
/// and does not wait for a tick.
class PlayerInput {
public:
    using Send = std::function<void(const Action&)>;

    explicit PlayerInput(Send send, int player = 1)
        : m_send([send = std::move(send), player](Action action) {
              action.player = player;
              send(action);
          })
    {
    }

    /// `strength` is from 0 to 1. An action is as strong as the strongest of its sources, and down from a
    /// half. Returns whether this has pressed it.
    bool set(const std::string& action, const std::string& source, double strength);
    /// Releases all buttons and sticks, including any that were down when the world was saved.
    void releaseAll();

    /// Turns the view, in degrees rightwards and downwards before the sensitivity is applied.
    void turn(double across, double down);
    /// Turns by the look actions for so many seconds.
    void advance(double seconds);
    void setFeel(double sensitivity, bool inverted);

    /// Where the mouse is in the view, or nothing if it is not in use.
    void setPointer(const std::optional<glm::dvec2>& pointer) { m_pointer = pointer; }
    /// On a tile map, aims from a point of the view: by the look actions, or else at the pointer. `yawOf`
    /// converts a direction on the screen.
    void aim(const glm::dvec2& from, const std::function<double(const glm::dvec2&)>& yawOf);
    /// Whether the look actions turn the view. If not, they aim.
    void setTurning(bool turning) { m_turning = turning; }

    /// Follows a turn that the simulation has made.
    void setLook(double yaw, double pitch);
    [[nodiscard]] double yaw() const { return m_yaw; }
    [[nodiscard]] double pitch() const { return m_pitch; }

private:
    [[nodiscard]] double strengthOf(const std::string& action) const;
    void sendButton(const std::string& action, bool down);

    Send m_send;
    std::map<std::string, std::map<std::string, double>> m_held;
    double m_yaw = 0;
    double m_pitch = 0;
    double m_sensitivity = 1;
    bool m_inverted = false;
    bool m_turning = true;
    std::optional<glm::dvec2> m_pointer;
    /// The last aim action that was sent.
    std::optional<Action> m_aim;
};

} // namespace lapidary
