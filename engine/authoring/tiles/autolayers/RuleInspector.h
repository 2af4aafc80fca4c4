#pragma once

#include "authoring/tiles/MapEditState.h"

namespace lapidary {

/// The fields of one rule of the active auto-layer. A click on its pattern puts `brush` there, which must
/// outlive them.
[[nodiscard]] Fields inspectRule(MapEditState& state, const AutoRule& rule, int& brush);
[[nodiscard]] Fields inspectRuleGroup(MapEditState& state, const AutoRuleGroup& group);
/// Changes one rule, by its uid.
void changeRule(MapEditState& state, const std::string& name, int uid,
                const std::function<void(AutoRule&, AutoRules&)>& edit);
/// The name of the picture of a rule's tile or stamp.
[[nodiscard]] std::string pictureOfEntry(const AutoLayer& layer, std::span<const int> entry);

} // namespace lapidary
