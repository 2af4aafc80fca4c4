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

    /// How far a stick must be pushed to aim.
    static constexpr double leastAim = 0.2;

    explicit PlayerInput(Send sink, int player = 1) : m_send(std::move(sink)), m_player(player) {}

    [[nodiscard]] int player() const { return m_player; }
    /// Sends an action as its player's.
    void send(Action action) const
    {
        action.player = m_player;
        m_send(action);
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

    /// Rightwards and downwards.
    [[nodiscard]] glm::dvec2 lookStick() const
    {
        return {strengthOf("lookRight") - strengthOf("lookLeft"),
                strengthOf("lookDown") - strengthOf("lookUp")};
    }
    [[nodiscard]] glm::dvec2 moveStick() const
    {
        return {strengthOf("right") - strengthOf("left"), strengthOf("back") - strengthOf("forward")};
    }
    /// Aims by the look actions, or else along the way on the screen from the player to their pointer.
    /// `yawOf` converts such a direction.
    void aim(const std::optional<glm::dvec2>& toPointer,
             const std::function<double(const glm::dvec2&)>& yawOf);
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
    int m_player;
    std::map<std::string, std::map<std::string, double>> m_held;
    double m_yaw = 0;
    double m_pitch = 0;
    double m_sensitivity = 1;
    bool m_inverted = false;
    bool m_turning = true;
    /// The last aim action that was sent.
    std::optional<Action> m_aim;
};

} // namespace lapidary
