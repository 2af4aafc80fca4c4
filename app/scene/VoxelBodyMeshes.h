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
    /// A quad of a kind of block.
    struct ShapeFace {
        DynamicQuads::Patch patch;
        /// To the cell that it looks into, or 0 if it does not lie on the border of its own.
        BlockPos way;
        /// For each corner, the diagonal step along the face that it lies towards.
        std::array<BlockPos, 4> towards;
        /// The level of the light that its block gives.
        int glow = 0;
    };

    struct BlockFace {
        const ShapeFace* shape = nullptr;
        /// The middle of its block's base, from the position of its entity.
        glm::vec3 base{};
        /// For each corner, how many opaque blocks crowd it.
        std::array<std::uint8_t, 4> crowds{};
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

    const std::vector<ShapeFace>& shapeOf(BlockState state);
    const Mesh& meshOf(const std::shared_ptr<const BodyGeometry>& geometry);
    static void add(const Frame& frame, const Placed& placed, DynamicQuads& quads, Sides sides);

    DynamicQuads m_moving;
    DynamicQuads m_resting;
    std::map<std::shared_ptr<const BodyGeometry>, Mesh> m_meshes;
    std::map<BlockState, std::vector<ShapeFace>> m_shapes;
    /// What the resting mesh was made from.
    std::vector<Placed> m_asleep;
    std::shared_ptr<const ColumnMap> m_columns;
    BlockPos m_origin;
};

} // namespace lapidary
