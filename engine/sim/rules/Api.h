#pragma once

#include "content/Game.h"

#include <span>

struct lua_State;

namespace lapidary {

/// A function of the table `game`.
struct ApiFunction {
    /// What its first argument names, so that `check` can look a literal one up.
    enum class Names : std::uint8_t {
        Nothing,
        Prefab,
        Sound,
        Phase,
        Level,
        Item,
        Particles,
        Pattern,
        Sprite,
        Timeline
    };

    const char* name;
    int (*call)(lua_State*);
    /// Each as `name:type`, with spaces between.
    const char* parameters;
    const char* result;
    const char* description;
    Names names = Names::Nothing;
};

[[nodiscard]] std::span<const ApiFunction> apiFunctions();
/// The functions for the time of day, light, sounds and particles.
[[nodiscard]] std::span<const ApiFunction> playFunctions();

/// The functions for tile maps.
std::span<const ApiFunction> mapFunctions();

/// Adds the global `game`.
void openApi(lua_State* lua);

} // namespace lapidary
