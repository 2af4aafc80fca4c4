#pragma once

#include "core/Field.h"

namespace lapidary {

/// The state of a button in a tick. A press counts even if the release came within the same tick.
struct Button {
    bool held = false;
    bool pressed = false;
    /// Whether the systems have seen the press. It is false between ticks.
    bool isSpent = false;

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
    static constexpr auto description = "A walker's or a glider's input. The player's devices set the "
                                        "player's; behaviours and rules set those of others.";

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
    double up = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"right", &Controls::right, "Sideways movement, from -1 (left) to 1 (right).", -1, 1},
            Field{"forward", &Controls::forward, "Forward movement, from -1 (back) to 1 (ahead).", -1, 1},
            Field{"jump", &Controls::jump, "The jump button."},
            Field{"sprint", &Controls::sprint, "The sprint button."},
            Field{"crouch", &Controls::crouch, "The crouch button."},
            Field{"dig", &Controls::dig, "The button that digs and strikes."},
            Field{"use", &Controls::use, "The button that places, opens, eats and throws."},
            Field{"pick", &Controls::pick,
                  "Pick block: selects the block that is aimed at. It lasts one tick."},
            Field{
                "aiming", &Controls::aiming,
                "Where the view does not turn: whether it faces where it aims, in place of where it moves."},
            Field{"aim", &Controls::aim, "How far the aiming stick is pushed. The mouse leaves it at 0.", 0,
                  1},
            Field{"up", &Controls::up,
                  "Climbing, from -1 (down) to 1 (up). In a side view the player's stick sets it.", -1, 1}
                .sparse());
    }
};

} // namespace lapidary
