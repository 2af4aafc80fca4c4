#pragma once

#include "core/Value.h"
#include <array>
#include <optional>
#include <string>

namespace lapidary {

/// Red, green, blue and alpha, from 0 to 1.
using ElementColour = std::array<double, 4>;

/// Reads `#rrggbb` or `#aarrggbb`.
[[nodiscard]] std::optional<ElementColour> colourOfText(std::string_view text);
[[nodiscard]] std::string colourText(const ElementColour& colour);
/// The same for the value of a vector.
[[nodiscard]] std::string colourText(const Value& vector);

} // namespace lapidary
