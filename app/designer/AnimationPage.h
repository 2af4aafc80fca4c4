#pragma once

#include "designer/ScreenEditState.h"

namespace lapidary {

/// Adds the fields of the chosen item's motions, each with a scrubber, and of its states.
void addAnimationPage(ScreenEditState& state, Fields& form);

} // namespace lapidary
