#pragma once

#include "meshing/BlockModels.h"
#include "voxel/Neighbourhood.h"

namespace lapidary::test {

/// The oracle and baseline of the mesher: a quad for each visible face, found and lit a cell at a time in a
/// padded copy of the section. It skips sections of air.
[[nodiscard]] std::vector<Quad> referenceMesh(const Neighbourhood& around, int y, const BlockModels& models);

/// Cuts merged quads back into one for each cell, and sorts them all.
[[nodiscard]] std::vector<Quad> splitIntoFaces(std::span<const Quad> quads);

} // namespace lapidary::test
