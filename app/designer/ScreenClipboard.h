#pragma once

#include "designer/ScreenEditState.h"

namespace lapidary {

// Copies take along the facets and the imports that they need, so they work in any screen. Their ids are made
// unique. Each of these throws Error if it cannot be done.

void copySelection(ScreenEditState& state);
[[nodiscard]] bool canPaste(const ScreenEditState& state);
/// Pastes into the chosen container, or else beside what is chosen.
void paste(ScreenEditState& state);
void duplicateSelection(ScreenEditState& state);

/// The sources of the facets outside some objects that those use, and of the facets that these use in turn.
[[nodiscard]] std::vector<std::string> facetsUsedBy(const QmlText& qml,
                                                    const ScreenEditState::Objects& objects);

} // namespace lapidary
