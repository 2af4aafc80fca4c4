#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace lapidary {

class SdlPart;

/// The gamepads, as they come and go.
class Gamepads {
public:
    /// Reports the strength, from 0 to 1, of one of `padNames()` on the pad with an id.
    using Listener = std::function<void(int pad, const std::string& input, double strength)>;

    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Reports what has changed. A stick does nothing within `deadZone` of its middle, in any direction, and
    /// rises smoothly from there. What an unplugged pad held is let go.
    void poll(double deadZone, const Listener& listener);
    [[nodiscard]] bool has(int pad) const { return m_pads.contains(pad); }
    [[nodiscard]] int count() const { return static_cast<int>(m_pads.size()); }

private:
    struct Pad;

    std::unique_ptr<SdlPart> m_sdl;
    std::map<int, std::unique_ptr<Pad>> m_pads;
};

} // namespace lapidary
