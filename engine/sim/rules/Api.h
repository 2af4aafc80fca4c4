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
        Timeline,
        Screen,
        Input,
        Structure,
        Node,
        Weather
    };

    /// What its first argument names, as the editor calls it, such as `prefab`; or nothing.
    [[nodiscard]] const char* subject() const;

    const char* name;
    int (*call)(lua_State*);
    /// Each as `name:type`, with spaces between.
    const char* parameters;
    const char* result;
    const char* description;
    Names names = Names::Nothing;
    /// What the table that is its last parameter may hold, in the form of the parameters.
    const char* options = "";
};

[[nodiscard]] std::span<const ApiFunction> apiFunctions();
/// Null if `game` has none of that name.
[[nodiscard]] const ApiFunction* findApiFunction(std::string_view name);
/// The kernel's functions: for entities; timers and sequences; light, sounds, screens and particles; tile
/// maps; their tiles; and levels and the clock.
[[nodiscard]] std::span<const ApiFunction> entityFunctions();
[[nodiscard]] std::span<const ApiFunction> timerFunctions();
[[nodiscard]] std::span<const ApiFunction> playFunctions();
[[nodiscard]] std::span<const ApiFunction> mapFunctions();
[[nodiscard]] std::span<const ApiFunction> tileFunctions();
[[nodiscard]] std::span<const ApiFunction> levelFunctions();

struct VectorMethod {
    const char* name;
    int (*call)(lua_State*);
    /// Its parameters and what it gives.
    const char* summary;
};
[[nodiscard]] std::span<const VectorMethod> vectorMethods();

/// Such as `game.find(name)`.
[[nodiscard]] std::string signatureOf(const ApiFunction& function);
/// The same for any name, and parameters as an ApiFunction has them.
[[nodiscard]] std::string signatureOf(const std::string& name, const char* parameters);
/// The causes of failures that both `check` and a running rule report.
[[nodiscard]] std::string noSuchFunction(std::string_view name);
[[nodiscard]] std::string tooManyArguments(const ApiFunction& function);

/// What the library's `sequence` is made of: `declareSequence(name)`, `isSequenceStopped(name)` and
/// `suspendSequence(name, step, data, seconds)`, which without seconds asks that step again.
int declareSequence(lua_State* lua);
int isSequenceStopped(lua_State* lua);
int suspendSequence(lua_State* lua);

/// Adds the global `game`.
void openApi(lua_State* lua);

} // namespace lapidary
