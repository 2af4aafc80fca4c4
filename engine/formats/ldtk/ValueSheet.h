#pragma once

#include "formats/Image.h"
#include <span>

namespace lapidary {

/// The columns of the image of a layer's values.
inline constexpr int valueSheetColumns = 8;

/// The colour that the editor gives a value or a terrain, counted from 0, as `#rrggbb`.
[[nodiscard]] std::string spareColour(std::size_t index);
/// An image with a square for each colour, and for at least eight spare ones after them.
[[nodiscard]] Image valueSheet(std::span<const std::string> colours, int width, int height);

} // namespace lapidary
