#pragma once

#include "sim/rules/Sandbox.h"

#include <span>
#include <unordered_set>
#include <vector>

namespace lapidary {

/// Keeps what the rule files made as they loaded from becoming hidden state. Tables are frozen. Upvalues
/// cannot be, so they are compared after each run, and put back.
class LoadTimeState {
public:
    /// An upvalue. Its function and its first value are references into Lua's registry.
    struct Capture {
        int function = 0;
        int place = 0;
        int value = 0;
    };

    /// Call it before any file loads: all that the globals hold by then is ours, and keeps no state.
    void trustLibrary(lua_State* lua);

    /// Pops a value, and returns the captures that can be reached from it, other than through the globals.
    /// Throws Error if it reaches something with a state that cannot be watched.
    [[nodiscard]] std::vector<Capture> watch(lua_State* lua);
    /// The same for the globals.
    [[nodiscard]] std::vector<Capture> watchGlobals(lua_State* lua);
    /// Freezes every table that was reached.
    void freeze(lua_State* lua);

    /// Puts back those that have changed. Returns the name of one of them, or nothing.
    [[nodiscard]] static std::string restore(lua_State* lua, std::span<const Capture> captures);

private:
    class Walk;

    std::unordered_set<const void*> m_trusted;
    std::unordered_set<const void*> m_noted;
    std::vector<int> m_tables;
};

} // namespace lapidary
