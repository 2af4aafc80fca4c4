#include "scene/ModelShadows.h"

#include "scene/SunPath.h"
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace lapidary {
namespace {

constexpr float modelTexelsPerBlock = 14;
constexpr float modelDepthsPerBlock = 128;
constexpr float modelMiddleDepth = 0x8000;

} // namespace

void ModelShadows::begin(const Vec3& eye, const Vec3& origin, double degrees, double reach)
{
    const std::array axes{wayToLight(degrees - 90), skyPole, wayToLight(degrees)};
    m_pivot = glm::distance(m_pivot, eye) > reach ? eye : m_pivot;
    for (const Vec3& axis : axes)
        m_pivot +=
            axis * (std::round(glm::dot(eye - m_pivot, axis) * modelTexelsPerBlock) / modelTexelsPerBlock);
    for (int row = 0; row < 3; ++row)
        m_toMap[row] = glm::vec4(axes[row], glm::dot(origin - m_pivot, axes[row])) *
                       (row == 2 ? modelDepthsPerBlock : modelTexelsPerBlock);
    m_toMap[2].w += modelMiddleDepth;
    m_reach = static_cast<float>(reach) * modelTexelsPerBlock;
    m_isOpen = true;
}

bool ModelShadows::takes(const glm::vec3& place, float radius) const
{
    const glm::vec3 at = inMap({place, 1});
    return m_isOpen && glm::length(glm::vec2(at)) < m_reach + radius * modelTexelsPerBlock &&
           (modelMiddleDepth - at.z) / modelDepthsPerBlock < m_reach / modelTexelsPerBlock + radius;
}

void ModelShadows::add(const ShadowModel& model, const Instances::Entry& instance)
{
    const auto& [x, y, z] = instance.rows;
    const glm::vec3 place(x.w, y.w, z.w);
    const float radius = model.radius * glm::length(glm::vec3(x));
    if (!takes(place, radius))
        return;
    const glm::vec3 at = inMap({place, 1});
    // What is larger counts as nearer.
    m_instances.push_back({&model, instance,
                           glm::length(glm::vec3(glm::vec2(at) / modelTexelsPerBlock,
                                                 (at.z - modelMiddleDepth) / modelDepthsPerBlock)) -
                               2 * radius});
}

void ModelShadows::add(const glm::vec3& corner, const glm::vec3& first, const glm::vec3& second,
                       const DepthRaster::Stencil& stencil)
{
    if (2 * m_quads.size() < mostTriangles)
        m_quads.emplace_back(DepthRaster::Shape{inMap({corner, 1}), inMap({first, 0}), inMap({second, 0})},
                             stencil);
}

/// Does what skinning.glsl does, without morph targets.
void ModelShadows::pose(const Instance& instance, const ShadowMesh& mesh)
{
    const ShadowModel& model = *instance.model;
    const auto jointAt = [&](float frame, std::size_t joint) {
        const glm::vec4* rows =
            &model.poses->rows()[static_cast<std::size_t>(frame) * model.frameRows + 3 * joint];
        const float share = glm::fract(frame);
        const glm::vec4* next = share > 0 ? rows + model.frameRows : rows;
        return glm::mat3x4(rows[0], rows[1], rows[2]) * (1 - share) +
               glm::mat3x4(next[0], next[1], next[2]) * share;
    };
    const auto whole = [](const glm::mat3x4& rows) {
        return glm::mat4(rows[0], rows[1], rows[2], {0, 0, 0, 1});
    };
    const auto& [rows, colour, clips] = instance.entry;
    const glm::mat3x4 toMap = whole({rows[0], rows[1], rows[2]}) * m_toMap;
    m_joints.clear();
    for (std::size_t joint = 0; joint < model.joints; ++joint)
        m_joints.push_back(
            whole(jointAt(clips.x, joint) * (1 - clips.z) + jointAt(clips.y, joint) * clips.z) * toMap);

    const auto first = static_cast<std::uint32_t>(m_points.size());
    for (const ShadowMesh::Vertex& vertex : mesh.vertices) {
        glm::vec3 point(0);
        for (int slot = 0; slot < 4; ++slot) {
            if (vertex.weights[slot] > 0)
                point += glm::vec4(vertex.position, 1) * m_joints[vertex.joints[slot]] * vertex.weights[slot];
        }
        m_points.push_back(point);
    }
    for (const auto& [a, b, c] : mesh.triangles)
        m_triangles.push_back({first + a, first + b, first + c});
}

QMatrix4x4 ModelShadows::commit()
{
    m_isOpen = false;
    std::ranges::sort(m_instances, {}, &Instance::distance);
    for (const Instance& instance : m_instances) {
        if (m_triangles.size() < mostTriangles)
            pose(instance,
                 m_triangles.size() < mostTriangles / 2 ? instance.model->fine : instance.model->coarse);
    }
    glm::vec2 least(m_reach);
    glm::vec2 most(-m_reach);
    const auto include = [&](const glm::vec2& point) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    };
    std::ranges::for_each(m_points, include);
    for (const auto& [shape, stencil] : m_quads) {
        for (const glm::vec3& corner : {shape.corner, shape.corner + shape.first, shape.corner + shape.second,
                                        shape.corner + shape.first + shape.second})
            include(corner);
    }

    // A clear rim stands for all that lies outside.
    constexpr int rim = 4;
    const glm::ivec2 corner = glm::ivec2(glm::floor(glm::max(least, -m_reach))) - rim;
    const glm::ivec2 size =
        (glm::max(glm::ivec2(glm::min(most, m_reach)) + 1 + rim - corner, 2 * rim) + 15) & ~15;
    if (!m_points.empty() || !m_quads.empty() || m_texture.size() != QSize(size.x, size.y)) {
        QByteArray bytes(qsizetype{size.x} * size.y * qsizetype{sizeof(std::uint16_t)}, 0);
        const DepthRaster raster{
            {reinterpret_cast<std::uint16_t*>(bytes.data()), static_cast<std::size_t>(size.x) * size.y},
            size.x,
            glm::ivec2(rim),
            size - rim,
            {-corner, 0}};
        for (const auto& [a, b, c] : m_triangles)
            raster.draw(m_points[a], m_points[b], m_points[c]);
        for (const auto& [shape, stencil] : m_quads)
            raster.draw(shape, stencil);
        m_texture.set({size.x, size.y}, bytes);
    }
    const bool isEmpty = m_points.empty() && m_quads.empty();
    m_instances.clear();
    m_quads.clear();
    m_points.clear();
    m_triangles.clear();

    QMatrix4x4 matrix;
    for (int row = 0; row < 3; ++row) {
        const glm::vec4 plane =
            row == 2 ? m_toMap[row] / 65535.0F : m_toMap[row] - glm::vec4(0, 0, 0, corner[row]);
        matrix.setRow(row, isEmpty ? QVector4D() : QVector4D(plane.x, plane.y, plane.z, plane.w));
    }
    return matrix;
}

} // namespace lapidary
