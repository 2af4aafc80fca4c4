#pragma once

#include "authoring/timelines/SheetTool.h"

namespace lapidary {

/// Draws a sheet of a size, with the tool's rubber band. It costs what is in view.
[[nodiscard]] Overlay drawSheet(Sheet& sheet, SheetTool& tool, const Vec2& size);

} // namespace lapidary
