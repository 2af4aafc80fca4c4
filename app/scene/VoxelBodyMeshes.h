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
    explicit VoxelBodyMeshes(const std::shared_ptr<const GameModels>& models)
        : m_moving(models), m_resting(models)
    {
    }

    /// Returns whether there are any.
    bool draw(const Frame& frame, Shadows& shadows);
    [[nodiscard]] DynamicQuads* moving() { return &m_moving; }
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

    /// A mesh that lasts for one frame needs only the faces that are turned to the eye.
    enum class Sides : std::uint8_t { Front, All };

    const Mesh& meshOf(const std::shared_ptr<const BodyGeometry>& geometry);
    static void add(const Frame& frame, const Placed& placed, DynamicQuads& quads, Sides sides);

    DynamicQuads m_moving;
    DynamicQuads m_resting;
    std::map<std::shared_ptr<const BodyGeometry>, Mesh> m_meshes;
    std::map<BlockState, std::vector<DynamicQuads::Patch>> m_shapes;
    /// What the resting mesh was made from.
    std::vector<Placed> m_asleep;
    std::shared_ptr<const ColumnMap> m_columns;
    BlockPos m_origin;
};

} // namespace lapidary
