#pragma once

#include "sim/World.h"
#include "sim/rules/Input.h"
#include "sim/rules/NameCache.h"

namespace lapidary {

class ChangeLog;

struct DeclaredSequence {
    std::string name;
};

/// What the functions that rules call can reach.
struct RuleContext {
    const Game* game = nullptr;
    /// Null while the files load.
    World* world = nullptr;
    /// Whether an expression is running, which may change nothing.
    bool readOnly = false;
    /// The event that a criterion's expression is looking at, or null.
    const Event* event = nullptr;
    /// A binding's entity, whether it has asked for that, and where all that it reads is listed.
    Entity self;
    bool hasReadSelf = false;
    std::vector<Input>* inputs = nullptr;

    /// While a test runs: where its changes are listed, and how often it has asked to make one.
    ChangeLog* changeLog = nullptr;
    std::uint64_t changeCount = 0;

    /// The variables whose lists or records the running rule holds as tables.
    std::vector<std::size_t> borrowed;
    /// Whether this run has begun to keep the orders of the tables that `next` walks.
    bool hasTraversals = false;
    /// The columns beyond the awake area that this run has paid for.
    std::set<ColumnPos> farColumns;
    NameCache names;
    Named<DeclaredSequence> sequences;
    /// That of the event which is being answered.
    std::size_t earlierStops = 0;
};

[[nodiscard]] inline const Game& gameOf(lua_State* lua)
{
    return *Sandbox::contextOf(lua).game;
}

/// These throw Error where there is no world, and where it may not be changed. A function that says what it
/// reads spares the bindings that call it from being evaluated in every tick.
[[nodiscard]] inline World& worldToRead(lua_State* lua, const Input& input = {})
{
    const RuleContext& context = Sandbox::contextOf(lua);
    if (!context.world)
        throw Error("no world exists while the files load; do this in a rule, such as on(\"start\", ...)");
    if (context.inputs)
        context.inputs->push_back(input);
    return *context.world;
}

[[nodiscard]] inline World& worldToChange(lua_State* lua)
{
    if (Sandbox::contextOf(lua).readOnly)
        throw Error("an expression can only read; change the world in a rule");
    ++Sandbox::contextOf(lua).changeCount;
    return worldToRead(lua);
}

} // namespace lapidary
