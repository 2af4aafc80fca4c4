#pragma once

#include "formats/JsonView.h"
#include "tiles/AutoRules.h"
#include "tiles/TiledNode.h"
#include <filesystem>

namespace lapidary {

// The file of an auto-layer's rules. It is JSON, with the keys that an LDtk project has for them.

/// Reads `autoRuleGroups`, `intGridValues` and `intGridValuesGroups` into the rules. Throws Error with the
/// file and the line.
void readAutoRuleGroups(JsonView groups, JsonView values, const std::string& file, AutoRules& rules);
/// The `rules` node for the bytes of a file. Throws Error as `file:line: cause`.
[[nodiscard]] NodeRef readAutoRules(std::string_view bytes, const std::filesystem::path& path);
[[nodiscard]] NodeRef autoRulesNode(AutoRules rules, const std::filesystem::path& path);
[[nodiscard]] std::string autoRulesJson(const AutoRules& rules);

} // namespace lapidary
