#pragma once

#include "meshing/BlockModels.h"
#include "voxel/Neighbourhood.h"

namespace lapidary {

/// Builds the visible faces of section `y` of the middle column. Pure: safe on any thread.
///
/// A face is dropped against a sealed face, between cut-out cubes, between two of the same translucent cube,
/// inside a liquid, and under the world.
[[nodiscard]] SectionMesh meshSection(const Neighbourhood& around, int y, const BlockModels& models);

} // namespace lapidary
