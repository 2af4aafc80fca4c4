#pragma once

#include <span>

struct lua_State;

namespace lapidary {

class TestWorld;

/// A function of the table `t` that a test gets.
struct TestControl {
    const char* name;
    /// As in ApiFunction.
    const char* parameters;
    const char* description;
};

[[nodiscard]] std::span<const TestControl> testControls();

/// Pushes that table. Its functions act on whichever world `*world` points to. Those that wait yield the
/// number of ticks, and `reopen` yields nothing.
void pushTestControls(lua_State* lua, TestWorld** world);

} // namespace lapidary
