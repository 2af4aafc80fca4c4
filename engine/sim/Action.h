#pragma once

#include "core/Hasher.h"
#include "core/Value.h"

#include <optional>
#include <string_view>

namespace lapidary {

inline constexpr int ticksPerSecond = 60;
inline constexpr double secondsPerTick = 1.0 / ticksPerSecond;

/// Actions number the player's slots from 0, and those of the block that they have opened from this.
inline constexpr int firstContainerSlot = 1000;

/// What the player does. For the held kinds, `x` is 1 on press and 0 on release.
enum class ActionKind : std::uint8_t {
    /// `x` rightwards and `y` forwards, each from -1 to 1.
    Move,
    /// `x` is the yaw and `y` the pitch.
    Look,
    Jump,
    Sprint,
    Crouch,
    Dig,
    Use,
    ToggleFlight,
    /// Selects the slot that holds the block aimed at.
    Pick,
    /// `x` is the place in the hotbar, from 0.
    SelectSlot,
    /// `x` is the number of places, or of inventory rows, to move on by.
    CycleSlot,
    CycleRow,
    /// `value` is a record of the slots `from` and `to`, and of a `count` that may be left out for all.
    MoveStack,
    /// `x` is the slot, or -1 for the one in hand. `y` is how many to drop, or 0 for all.
    QuickMove,
    DropStack,
    /// `x` is the index of the recipe, and `y` how often to follow it.
    Craft,
    CloseContainer,
    /// On a tile map: `x` is the yaw, and `y` how far the stick is pushed, or negative to stop aiming.
    Aim,
    /// `value` is a record of a `timeline`, what the player `did` (`click`, `focus` or `skip`), and to which
    /// `element`.
    Timeline,
    /// One of the game's own, by `name`. A screen may add a `value`.
    Named,
    /// The profile's `value` for the variable `name`.
    Profile,
    /// The shell's phase `name` begins if `x` is 1, and ends if it is 0.
    Shell,
    /// The reward of the achievement `name`, which is the grant's id too. A world takes each id once.
    Grant,
    /// `name` is a line of the console.
    Command,
    /// The tools have had a hand in the world, as by going on from the past. `name` says how.
    Tamper,
    /// `value` is a list of files, each with its `file` and `text`, that take the place of the game's rules.
    /// With nothing, its own are back.
    Rules,
    /// It takes the place of one that is off, so that the entities of its tick keep their ids.
    Nothing
};

/// Plain data, and the only way into the simulation. It lives as an entity for the tick that it is stamped
/// with.
struct Action {
    ActionKind kind = ActionKind::Move;
    double x = 0;
    double y = 0;
    std::uint64_t tick = 0;
    std::string name = {};
    Value value = {};
    /// One that was switched off in the tools does nothing.
    bool off = false;

    bool operator==(const Action&) const = default;
    static constexpr auto fields()
    {
        return fieldList(Field{"kind", &Action::kind}, Field{"x", &Action::x}, Field{"y", &Action::y},
                         Field{"tick", &Action::tick}, Field{"name", &Action::name},
                         Field{"value", &Action::value}, Field{"off", &Action::off});
    }
};

/// For the kinds that steer the player, from a name such as `selectSlot`.
[[nodiscard]] std::optional<ActionKind> actionKindNamed(std::string_view name);

} // namespace lapidary
