#pragma once

#include "physics/BodyGeometry.h"
#include "scene/DynamicQuads.h"
#include "scene/Frame.h"
#include "scene/Shadows.h"
#include <map>

namespace lapidary {

/// Draws the bodies whose shape is `voxels`, with the terrain's textures, corner shadows and light. Those
/// that sleep have a mesh of their own, which is made again only when one of them or the light changes.
class VoxelBodyMeshes {
public:
    explicit VoxelBodyMeshes(std::shared_ptr<const GameModels> models) : m_resting(std::move(models)) {}

    /// Those that move go into `moving`. Returns whether the mesh of the others has anything.
    bool draw(const Frame& frame, DynamicQuads& moving, Shadows& shadows);
    [[nodiscard]] DynamicQuads* resting() { return &m_resting; }

private:
    struct BlockFace {
        /// From the position of its entity.
        DynamicQuads::Patch patch;
        std::array<float, 4> brightness{};
        /// Where its light is taken from.
        glm::vec3 front{};
        /// The level of the light that its block gives.
        int glow = 0;
    };

    struct Mesh {
        std::vector<BlockFace> faces;
        bool isUsed = false;
    };

    struct Placed {
        const Mesh* mesh = nullptr;
        glm::mat4 matrix{1};

        bool operator==(const Placed&) const = default;
    };

    const Mesh& meshOf(const std::shared_ptr<const BodyGeometry>& geometry);
    static void add(const Frame& frame, const Placed& placed, DynamicQuads& quads);

    DynamicQuads m_resting;
    std::map<std::shared_ptr<const BodyGeometry>, Mesh> m_meshes;
    std::map<BlockState, std::vector<DynamicQuads::Patch>> m_shapes;
    /// What that mesh was made from.
    std::vector<Placed> m_asleep;
    std::shared_ptr<const ColumnMap> m_columns;
    BlockPos m_origin;
    bool m_isShown = false;
};

} // namespace lapidary
