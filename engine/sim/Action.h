#pragma once

#include "core/Hasher.h"
#include "core/Value.h"

#include <optional>
#include <string_view>

namespace lapidary {

inline constexpr int ticksPerSecond = 60;
inline constexpr double secondsPerTick = 1.0 / ticksPerSecond;

/// The id of a type of action. Saves and replays store it, so it never changes and is never used again.
enum class ActionKind : std::uint8_t {};

/// A type of action. The kernel and each feature declare theirs in the namespace `actions`.
struct ActionType {
    enum class Form : std::uint8_t {
        /// `x` and `y` are a stick's, and hold until the next. Zeros let it go.
        Stick,
        /// `x` and `y` say where the player faces. Of several in a row only the last counts.
        Direction,
        /// `x` is 1 on press and 0 on release.
        Button,
        /// It happens once, with `x` and `y` as its arguments.
        Numbers,
        /// It happens once, with `value` as its argument.
        Record,
        /// Only the program sends it. No screen can.
        Internal
    };

    int id;
    /// As screens send it, and as the log shows it.
    const char* name;
    Form form;

    constexpr operator ActionKind() const { return static_cast<ActionKind>(id); }
};

namespace actions {
/// One of the game's own, by `name`. `x` is 1 on press and 0 on release, and `y` is 1 if a release will
/// follow. A screen may add a `value`.
inline constexpr ActionType named{19, "named", ActionType::Form::Internal};
/// The profile's `value` for the variable `name`.
inline constexpr ActionType profile{20, "profile", ActionType::Form::Internal};
/// The shell's phase `name` begins if `x` is 1, and ends if it is 0.
inline constexpr ActionType shell{21, "shell", ActionType::Form::Internal};
/// `name` is a line of the console.
inline constexpr ActionType command{23, "command", ActionType::Form::Internal};
/// The tools have changed the world, as by resuming from the past. `name` says how.
inline constexpr ActionType tamper{24, "tools", ActionType::Form::Internal};
/// `value` is a list of files, each with its `file` and `text`, that replace the game's rules. With nothing,
/// its own are back.
inline constexpr ActionType rules{25, "rules", ActionType::Form::Internal};
/// A placeholder for an action that is switched off, so that the entities of its tick keep their ids.
inline constexpr ActionType nothing{26, "nothing", ActionType::Form::Internal};
/// `value` lists what a test has changed since the last tick, as a ChangeLog has it. It applies before all
/// else.
inline constexpr ActionType changes{28, "test", ActionType::Form::Internal};
/// Its player joins the game, or leaves it.
inline constexpr ActionType join{29, "player joins", ActionType::Form::Internal};
inline constexpr ActionType leave{30, "player leaves", ActionType::Form::Internal};
} // namespace actions

/// Plain data, and the only way into the simulation. It lives as an entity for the tick that it is stamped
/// with.
struct Action {
    static constexpr int id = 0;

    ActionKind kind{};
    double x = 0;
    double y = 0;
    std::uint64_t tick = 0;
    std::string name = {};
    Value value = {};
    /// One that was switched off in the tools does nothing.
    bool off = false;
    /// The number of the player whose it is. That of one who has not joined does nothing.
    int player = 1;

    bool operator==(const Action&) const = default;
    static constexpr auto fields()
    {
        return fieldList(Field{"kind", &Action::kind}, Field{"x", &Action::x}, Field{"y", &Action::y},
                         Field{"tick", &Action::tick}, Field{"name", &Action::name},
                         Field{"value", &Action::value}, Field{"off", &Action::off},
                         Field{"player", &Action::player});
    }
};

/// All types of action, the kernel's and the features', by ascending id.
[[nodiscard]] std::span<const ActionType> actionTypes();
/// Null if there is none with that id.
[[nodiscard]] const ActionType* actionTypeOf(ActionKind kind);
/// The one that a screen sends by a name such as `jump`, or null.
[[nodiscard]] const ActionType* actionTypeNamed(std::string_view name);
/// The name of its type, or that of the game's own action.
[[nodiscard]] std::string nameOfAction(const Action& action);

} // namespace lapidary
