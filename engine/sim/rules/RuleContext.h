#pragma once

#include "sim/World.h"
#include "sim/rules/Sandbox.h"

namespace lapidary {

/// What the functions that rules call can reach.
struct RuleContext {
    const Game* game = nullptr;
    /// Null while the files load.
    World* world = nullptr;
    /// Whether an expression is running, which may change nothing. A binding has an entity of its own.
    bool readOnly = false;
    Entity self;
    /// The event that a criterion's expression is looking at, or null.
    const Event* event = nullptr;
    /// The variables whose lists or records the running rule holds as tables.
    std::vector<std::size_t> borrowed;
};

/// These throw Error where there is no world, and where it may not be changed.
[[nodiscard]] inline World& worldToRead(lua_State* lua)
{
    World* world = Sandbox::contextOf(lua).world;
    if (!world)
        throw Error("no world exists while the files load; do this in a rule, such as on(\"start\", ...)");
    return *world;
}

[[nodiscard]] inline World& worldToChange(lua_State* lua)
{
    if (Sandbox::contextOf(lua).readOnly)
        throw Error("an expression can only read; change the world in a rule");
    return worldToRead(lua);
}

} // namespace lapidary
