#pragma once

#include "authoring/document/DocumentKinds.h"

namespace lapidary {

class Designer;

/// A game's theme.json, edited over the gallery of controls or any of its screens. The designer must outlive
/// its documents.
[[nodiscard]] DocumentKind themeKind(Designer& designer);

} // namespace lapidary
