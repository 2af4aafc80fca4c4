#pragma once

#include "gameplay/bodies/Body.h"
#include "gameplay/bodies/BodyVoxels.h"
#include "sim/Entities.h"
#include <map>

namespace lapidary {

struct Model;

/// The hulls of the models that bodies have used.
class HullCache {
public:
    /// From the position of an entity with this model.
    [[nodiscard]] ConvexPart hullOf(const Model& model, const Game& game);

private:
    /// By model: its outermost points.
    std::map<std::size_t, std::vector<Vec3>> m_points;
};

/// Gives a body the geometry that follows from its fields, its model and its voxels, unless it has that. It
/// leaves a hull as it is without a cache. `haveVoxelsChanged` spares hashing them.
void fitBody(Entities& entities, Entity entity, const Game& game, HullCache* hulls,
             bool haveVoxelsChanged = true);

/// Gives a body new blocks, with the size, the mass and the buoyancy that follow from them.
void setBodyVoxels(Entities& entities, Entity entity, VoxelGrid grid, std::vector<BodyVoxels::Cargo> cargo,
                   const Game& game);

/// Why a structure cannot be a body, or nothing.
[[nodiscard]] std::string faultOfBodyStructure(const Structure& structure, const Game& game);

} // namespace lapidary
