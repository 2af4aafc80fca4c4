#pragma once

#include "core/Field.h"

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
        return fieldList(Field{"held", &Button::held, "Whether it is down."},
                         Field{"pressed", &Button::pressed, "Whether it went down in this tick."});
    }
};

struct Controls {
    static constexpr int id = 2;
    static constexpr auto name = "controls";
    static constexpr auto description =
        "What a walker means to do. Input sets the player's; rules set those of others.";

    double right = 0;
    double forward = 0;
    Button jump;
    Button sprint;
    Button crouch;
    Button dig;
    Button use;
    bool pick = false;
    bool aiming = false;
    double aim = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"right", &Controls::right, "From -1 to 1.", -1, 1},
                         Field{"forward", &Controls::forward, "From -1 to 1.", -1, 1},
                         Field{"jump", &Controls::jump, "A button."},
                         Field{"sprint", &Controls::sprint, "A button."},
                         Field{"crouch", &Controls::crouch, "A button."},
                         Field{"dig", &Controls::dig, "A button."}, Field{"use", &Controls::use, "A button."},
                         Field{"pick", &Controls::pick, "Selects the block aimed at, for one tick."},
                         Field{"aiming", &Controls::aiming,
                               "On a tile map: whether it faces where it aims, and not where it goes."},
                         Field{"aim", &Controls::aim,
                               "How far the stick that aims is pushed. The mouse leaves it at 0.", 0, 1});
    }
};

} // namespace lapidary
