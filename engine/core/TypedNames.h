#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lapidary {

/// A parameter or option of a Lua function, or a field of an event.
struct TypedName {
    std::string name;
    /// As Lua's annotations write it, such as `integer?`.
    std::string type;
};

/// Reads a list such as `"prefab:string position:Vector"`. A name without a colon has an empty type.
[[nodiscard]] std::vector<TypedName> parseTypedNames(std::string_view list);
/// Only the names of such a list.
[[nodiscard]] std::vector<std::string> namesOfTyped(std::string_view list);

} // namespace lapidary
