#pragma once

#include "authoring/timelines/TimelineEditState.h"

namespace lapidary {

/// The inspector's fields for what is selected: keys, an element, a mark, or else the timeline. The state
/// must outlive them.
[[nodiscard]] Fields inspectTimeline(TimelineEditState& state, Editor& editor);
/// The kind of file that a field such as `image.file` names, as `assetField` takes it; or empty.
[[nodiscard]] std::string assetSubjectOf(const std::string& field);

/// What a field of a component of elements, such as `image.file`, can name. Empty if it is free.
[[nodiscard]] std::vector<std::string> choicesFor(const std::string& field, TimelineEditState& state);

} // namespace lapidary
