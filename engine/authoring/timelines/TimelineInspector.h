#pragma once

#include "authoring/timelines/TimelineDesk.h"

namespace lapidary {

/// The inspector's fields for what is selected: keys, an element, a mark, or else the timeline. The state
/// must outlive them.
[[nodiscard]] Fields inspectTimeline(TimelineDesk& desk);

/// What a field of a component of elements, such as `image.file`, can name. Empty if it is free.
[[nodiscard]] std::vector<std::string> choicesFor(const std::string& field, TimelineDesk& desk);

} // namespace lapidary
