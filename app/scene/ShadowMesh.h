#pragma once

#include "animation/AnimatedModel.h"
#include "animation/Poses.h"
#include "formats/Image.h"

namespace lapidary {

/// A model as it casts its shadow: all its parts as one mesh, with no more triangles than a shadow needs.
struct ShadowMesh {
    struct Vertex {
        glm::vec3 position{0};
        std::array<std::uint16_t, 4> joints{};
        glm::vec4 weights{0};
    };

    /// Adds some triangles of a part, but for those that are clear in their middles. `picture` may be null.
    void add(const ModelPart& part, std::span<const std::uint32_t> shown, const Image* picture);
    /// Merges the vertices that lie near each other and follow one joint, more widely until so few triangles
    /// are left.
    [[nodiscard]] ShadowMesh simplified(std::size_t mostTriangles) const;

    std::vector<Vertex> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

/// The meshes of a model for near and for far, with its poses.
struct ShadowModel {
    ShadowModel(const ShadowMesh& whole, const AnimatedModel& model, const BakedPoses& baked);

    ShadowMesh fine;
    ShadowMesh coarse;
    const BakedPoses* poses;
    std::size_t joints;
    std::size_t frameRows;
    /// How far it reaches from its origin at rest.
    float radius = 0;
};

} // namespace lapidary
