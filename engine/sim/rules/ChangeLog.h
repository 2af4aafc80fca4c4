#pragma once

#include "sim/World.h"
#include "sim/rules/Api.h"

namespace lapidary {

/// What a test's Lua does to a world, as data. The test sees its changes at once; they are then taken back,
/// and enter the next tick as an action. So a replay of the test needs nothing but actions, like any other.
class ChangeLog {
public:
    /// A call of a function that has changed the world. `random` is as it was before.
    void addCall(const ApiFunction& function, Value::List arguments, std::uint64_t random);
    void addVariable(const std::string& name, const Value& value);
    /// Without a field, the value is the whole component's.
    void addWrite(Entity entity, const std::string& component, const Value& field, const Value& value);
    /// The test has drawn random numbers up to here.
    void addRandom(std::uint64_t random);

    /// Nothing if it is empty.
    [[nodiscard]] Value take();
    /// Makes the changes that `take` gave. It runs in a sandbox, and fails as the test's Lua would.
    static void apply(lua_State* lua, const Value& changes);

private:
    Value::List m_entries;
};

} // namespace lapidary
