#pragma once

#include "sim/Action.h"

#include <functional>
#include <map>

namespace lapidary {

/// Turns named input actions, from whichever devices, into the actions of the simulation.
///
/// It keeps the view's angles itself and sends them whole, so the camera turns in the frame of the movement
/// and does not wait for a tick.
class PlayerInput {
public:
    using Send = std::function<void(const Action&)>;

    explicit PlayerInput(Send send) : m_send(std::move(send)) {}

    /// `strength` is from 0 to 1. An action is as strong as the strongest of its sources, and down from a
    /// half. Returns whether this has pressed it.
    bool set(const std::string& action, const std::string& source, double strength);
    /// Lets go of all that is held, here or in a world that was saved while it was.
    void releaseAll();

    /// In degrees rightwards and downwards, before the sensitivity.
    void turn(double across, double down);
    /// Turns by the look actions for so many seconds.
    void advance(double seconds);
    void setFeel(double sensitivity, bool inverted);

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
};

} // namespace lapidary
