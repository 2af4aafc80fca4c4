#pragma once

#include "designer/ScreenEditState.h"

namespace lapidary {

/// Adds the fields of the selected object: its anchors, its properties, and a way to bind one to a facet.
void addProperties(ScreenEditState& state, Fields& form);

} // namespace lapidary
