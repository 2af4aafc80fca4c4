#pragma once

#include "designer/ScreenEditState.h"

namespace lapidary {

// The pages of the inspector that report on the running preview.

void addSubscribers(ScreenEditState& state, Fields& form);
void addLog(ScreenEditState& state, Fields& form);
void addAudits(ScreenEditState& state, Fields& form);
/// Marks what the audits have found in one preview.
void drawAudits(const PreviewView& state, Overlay& overlay, Preview& preview);

} // namespace lapidary
