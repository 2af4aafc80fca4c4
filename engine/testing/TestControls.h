#pragma once

#include <span>
#include <string>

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
/// Such as `t.wait(seconds)`.
[[nodiscard]] std::string signatureOf(const TestControl& control);

/// Pushes that table. Its functions act on whichever world `*world` points to. Those that wait yield the
/// number of ticks, and `reopen` yields nothing.
void pushTestControls(lua_State* lua, TestWorld** world);

} // namespace lapidary
