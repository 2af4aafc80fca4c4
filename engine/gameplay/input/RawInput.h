#pragma once

#include "sim/World.h"

namespace lapidary {

struct Feature;

namespace actions {
/// The input action `name` is held with the strength `x`. It is sent where the other actions do not tell
/// that. Without a name, all are let go.
inline constexpr ActionType strength{27, "strength", ActionType::Form::Internal};
} // namespace actions

/// What a player holds, as the devices give it: before a map turns it, and whatever rules write to
/// `controls`.
struct RawInput {
    static constexpr int id = 42;
    static constexpr auto name = "#input";

    struct Held {
        std::string action;
        double strength = 0;
        /// Whether it was let go in the tick that pressed it, and so counts for that tick only.
        bool isTap = false;

        static constexpr auto fields()
        {
            return fieldList(Field{"action", &Held::action}, Field{"strength", &Held::strength},
                             Field{"tap", &Held::isTap});
        }
    };

    double right = 0;
    double forward = 0;
    std::vector<Held> held = {};

    static constexpr auto fields()
    {
        return fieldList(Field{"right", &RawInput::right}, Field{"forward", &RawInput::forward},
                         Field{"held", &RawInput::held});
    }
};

/// `game.input`.
[[nodiscard]] Feature inputFeature();

/// Takes this tick's actions into each player's RawInput, which they have only while they hold something.
void noteInput(World& world);

} // namespace lapidary
