#pragma once

#include "sim/rules/RuleContext.h"

namespace lapidary {

/// Gives entities their components as fields, and components theirs.
void openEntities(lua_State* lua);

/// How `print` and messages call an entity, such as `crate "box" #3`.
[[nodiscard]] std::string describeEntity(const World& world, Entity entity);

} // namespace lapidary
