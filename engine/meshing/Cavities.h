#pragma once

#include "voxel/LayerMask.h"

#include <vector>

namespace lapidary {

/// By Face: the patches of 4 by 4 cells, as bit 4 v + u, in which something meets that face of a section.
using Openings = std::array<std::uint16_t, 6>;

/// The separate open spaces of a section that reach its border, each by its openings.
using Cavities = std::vector<Openings>;

/// Pure: safe on any thread.
[[nodiscard]] Cavities findCavities(const CellMask& opaque);

} // namespace lapidary
