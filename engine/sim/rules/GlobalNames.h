#pragma once

#include "content/Game.h"
#include "sim/rules/LuaText.h"

#include <set>

namespace lapidary {

/// A place where Lua source names a global.
struct GlobalUse {
    std::string_view name;
    /// The name after a dot, as in `math.floor`, or empty.
    std::string_view field;
    int line = 1;
    /// Whether the global, or else that field of it, is assigned there.
    bool isAssigned = false;
};

/// Follows the scopes of locals and parameters. The source must outlive the result.
[[nodiscard]] std::vector<GlobalUse> globalsUsedIn(std::string_view source);
/// Each as `name` or as `name.field`.
[[nodiscard]] std::set<std::string, std::less<>> globalsAssignedIn(std::span<const LuaSource> files);

/// What the sandbox has of its own, in order: each global, and each function of a library as `library.name`.
[[nodiscard]] std::span<const std::string> libraryNames();

/// A name of standard Lua that the sandbox lacks, and what to do without it.
struct MissingName {
    /// With spaces between.
    const char* names;
    const char* advice;
};
[[nodiscard]] std::span<const MissingName> missingLuaNames();
/// Null unless it is one of those.
[[nodiscard]] const MissingName* findMissingLuaName(const std::string& name);

/// Says that there is no such global or function of a library, and what to use in its place.
[[nodiscard]] std::string missingGlobalText(const std::string& name, std::span<const std::string> known,
                                            const Game& game);

} // namespace lapidary
