#pragma once

#include "designer/Designer.h"

namespace lapidary {

/// The bar over the previews: the display, the scenario, the input device, the language and the UI scale.
void addPreviewOptions(Designer& designer, const Game& game, Panels& panels);
/// The choice of a replay to take the facets' values from, and its scrubber.
void addReplayFields(Designer& designer, Fields& form);
/// The commands that change what lies behind the previews, and how they are seen.
void addPreviewCommands(Designer& designer, Panels& panels);

} // namespace lapidary
