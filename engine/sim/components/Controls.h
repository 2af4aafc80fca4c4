#pragma once

#include "core/Hasher.h"

namespace lapidary {

/// A button as a tick sees it. A press counts even if the release came within the same tick.
struct Button {
    bool held = false;
    bool pressed = false;

    void set(bool down)
    {
        pressed = pressed || (down && !held);
        held = down;
    }
    [[nodiscard]] bool isActive() const { return held || pressed; }

    static constexpr auto fields()
    {
        return std::tuple{Field{"held", &Button::held}, Field{"pressed", &Button::pressed}};
    }
};

/// What an entity means to do.
struct Controls {
    double right = 0;
    double forward = 0;
    Button jump;
    Button sprint;
    Button crouch;
    Button dig;
    Button use;
    bool pick = false;

    static constexpr auto fields()
    {
        return std::tuple{Field{"right", &Controls::right},   Field{"forward", &Controls::forward},
                          Field{"jump", &Controls::jump},     Field{"sprint", &Controls::sprint},
                          Field{"crouch", &Controls::crouch}, Field{"dig", &Controls::dig},
                          Field{"use", &Controls::use},       Field{"pick", &Controls::pick}};
    }
};

} // namespace lapidary
