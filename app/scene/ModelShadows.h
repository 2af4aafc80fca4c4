#pragma once

#include "core/Maths.h"
#include "scene/DataTexture.h"
#include "scene/DepthRaster.h"
#include "scene/Instances.h"
#include "scene/ShadowMesh.h"
#include <QMatrix4x4>
#include <glm/mat3x4.hpp>

namespace lapidary {

/// The shadow map of all that moves near the eye. The processor draws it anew for each frame, and only as
/// large as its casters need.
class ModelShadows {
public:
    /// The triangles of a frame: half for the nearest models in full, and half for coarse meshes of the next.
    /// The rest cast none.
    static constexpr std::size_t mostTriangles = 16'000;

    /// Starts a frame, for a scene whose zero is at `origin`. Until then, and after `commit`, it takes no
    /// casters.
    void begin(const Vec3& eye, const Vec3& origin, double degrees, double reach);
    /// Whether something so large at a place in the scene can shade anything within reach.
    [[nodiscard]] bool takes(const glm::vec3& place, float radius) const;
    /// Whether a direction in the scene leads towards the light.
    [[nodiscard]] bool facesLight(const glm::vec3& direction) const { return inMap({direction, 0}).z > 0; }
    /// The model must last until `commit`.
    void add(const ShadowModel& model, const Instances::Entry& instance);
    /// A corner in the scene and the two edges from it.
    void add(const glm::vec3& corner, const glm::vec3& first, const glm::vec3& second,
             const DepthRaster::Stencil& stencil);
    /// Draws them, and returns the matrix from the scene to the column, the row and the depth of the texture.
    QMatrix4x4 commit();

    [[nodiscard]] QQuick3DTextureData* texture() { return &m_texture; }

private:
    struct Instance {
        const ShadowModel* model = nullptr;
        Instances::Entry entry;
        float distance = 0;
    };

    [[nodiscard]] glm::vec3 inMap(const glm::vec4& point) const { return point * m_toMap; }
    void pose(const Instance& instance, const ShadowMesh& mesh);

    bool m_isOpen = false;
    /// The middle of the map. It follows the eye by whole texels, and the map turns about it.
    Vec3 m_pivot{0};
    glm::mat3x4 m_toMap{0};
    /// In texels.
    float m_reach = 0;
    std::vector<Instance> m_instances;
    std::vector<std::pair<DepthRaster::Shape, DepthRaster::Stencil>> m_quads;
    std::vector<glm::mat3x4> m_joints;
    std::vector<glm::vec3> m_points;
    std::vector<std::array<std::uint32_t, 3>> m_triangles;
    DataTexture m_texture{QQuick3DTextureData::R16};
};

} // namespace lapidary
