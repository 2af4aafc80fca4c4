#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace lapidary {

class SdlPart;

/// The gamepads, as they come and go. All of them steer the one player.
class Gamepads {
public:
    /// Reports the strength, from 0 to 1, of one of `padNames()` on any pad.
    using Listener = std::function<void(const std::string& input, double strength)>;

    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Reports what has changed. A stick does nothing within `deadZone` of its middle, in any direction, and
    /// rises smoothly from there. What an unplugged pad held is let go.
    void poll(double deadZone, const Listener& listener);
    [[nodiscard]] int count() const { return static_cast<int>(m_pads.size()); }

private:
    struct Pad;

    void report(std::size_t input, const Listener& listener);

    std::unique_ptr<SdlPart> m_sdl;
    std::map<int, std::unique_ptr<Pad>> m_pads;
    std::vector<double> m_reported;
};

} // namespace lapidary
