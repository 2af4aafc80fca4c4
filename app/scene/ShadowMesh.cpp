#include "scene/ShadowMesh.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace lapidary {
namespace {

ShadowMesh clustered(const ShadowMesh& mesh, float cell, bool keepsJointsApart)
{
    ShadowMesh merged;
    std::map<std::array<int, 4>, std::uint32_t> clusters;
    std::vector<std::uint32_t> renamed;
    std::vector<float> counts;
    for (const ShadowMesh::Vertex& vertex : mesh.vertices) {
        const glm::ivec3 place(glm::floor(vertex.position / cell));
        int heaviest = 0;
        for (int slot = 1; slot < 4; ++slot)
            heaviest = vertex.weights[slot] > vertex.weights[heaviest] ? slot : heaviest;
        const auto [cluster, isNew] = clusters.try_emplace(
            {place.x, place.y, place.z, keepsJointsApart ? vertex.joints[heaviest] : 0}, clusters.size());
        if (isNew) {
            merged.vertices.push_back(vertex);
            counts.push_back(0);
        }
        glm::vec3& mean = merged.vertices[cluster->second].position;
        mean += (vertex.position - mean) / ++counts[cluster->second];
        renamed.push_back(cluster->second);
    }
    std::set<std::array<std::uint32_t, 3>> triangles;
    for (const auto& [a, b, c] : mesh.triangles) {
        std::array corners{renamed[a], renamed[b], renamed[c]};
        std::ranges::sort(corners);
        if (corners[0] != corners[1] && corners[1] != corners[2])
            triangles.insert(corners);
    }
    merged.triangles.assign(triangles.begin(), triangles.end());
    return merged;
}

float extentOf(const ShadowMesh& mesh)
{
    float extent = 1e-6F;
    for (const ShadowMesh::Vertex& vertex : mesh.vertices)
        extent = std::max(extent, glm::length(vertex.position));
    return extent;
}

} // namespace

void ShadowMesh::add(const ModelPart& part, std::span<const std::uint32_t> shown, const Image* picture)
{
    const bool hasHoles = part.surface.blends || part.surface.cutoff > 0;
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const ModelVertex& vertex : part.vertices)
        vertices.push_back({vertex.position, vertex.joints, vertex.weights});
    for (std::size_t index = 0; index + 2 < shown.size(); index += 3) {
        const glm::vec2 middle =
            glm::fract((part.vertices[shown[index]].texture + part.vertices[shown[index + 1]].texture +
                        part.vertices[shown[index + 2]].texture) /
                       3.0F);
        const auto texelOf = [](float share, int size) {
            return std::clamp(static_cast<int>(share * static_cast<float>(size)), 0, size - 1);
        };
        const float alpha = picture && hasHoles ? picture->at(texelOf(middle.x, picture->width),
                                                              texelOf(middle.y, picture->height))[3]
                                                : 255;
        if (!hasHoles || alpha * part.vertices[shown[index]].colour.a >= 128)
            triangles.push_back({first + shown[index], first + shown[index + 1], first + shown[index + 2]});
    }
}

ShadowMesh ShadowMesh::simplified(std::size_t mostTriangles) const
{
    const float extent = extentOf(*this);
    float cell = extent / 256;
    ShadowMesh merged = clustered(*this, cell, true);
    while (merged.triangles.size() > mostTriangles) {
        cell *= 1.4F;
        merged = clustered(merged, cell, cell < extent / 3);
    }
    return merged;
}

ShadowModel::ShadowModel(const ShadowMesh& whole, const AnimatedModel& model, const BakedPoses& baked)
    : fine(whole.simplified(1200)), coarse(fine.simplified(64)), poses(&baked), joints(model.joints.size()),
      frameRows(BakedPoses::rowsPerFrame(model))
{
    const auto [low, high] = restBounds(model);
    radius = glm::length(glm::max(glm::abs(low), glm::abs(high)));
}

} // namespace lapidary
