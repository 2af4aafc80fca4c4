#include "scene/VoxelBodyMeshes.h"

#include "gameplay/bodies/Body.h"
#include "gameplay/bodies/BodyVoxels.h"
#include <algorithm>

namespace lapidary {
namespace {

/// The cell that a flat face looks into, if it lies on the border of its own.
std::optional<BlockPos> cellBefore(const DynamicQuads::Patch& patch)
{
    const glm::vec3 middle(0, 0.5F, 0);
    const bool isOnBorder = std::ranges::all_of(patch.corners, [&](const DynamicQuads::Corner& corner) {
        return glm::dot(corner.position - middle, patch.normal) > 0.499F;
    });
    return isOnBorder ? std::optional(blockAt(Vec3(patch.normal) + 0.5)) : std::nullopt;
}

/// Ambient occlusion, by the opaque blocks that crowd a corner of a face.
float brightnessAt(const glm::vec3& corner, BlockPos front, const VoxelGrid& grid, const BlockTable& blocks,
                   const glm::vec3& normal)
{
    const glm::ivec3 out =
        glm::ivec3(glm::round((corner - glm::vec3(0, 0.5F, 0)) * 1.01F) * (1.0F - glm::abs(normal)));
    int crowd = 0;
    CellRange{front.offset(std::min(out.x, 0), std::min(out.y, 0), std::min(out.z, 0)),
              front.offset(std::max(out.x, 0), std::max(out.y, 0), std::max(out.z, 0))}
        .forEach([&](BlockPos pos) { crowd += blocks[grid[pos]].opaque ? 1 : 0; });
    return 1 - 0.155F * static_cast<float>(crowd);
}

bool isTurnedAway(const DynamicQuads::Patch& patch, const glm::vec3& eye)
{
    const glm::vec3& first = patch.corners[0].position;
    return glm::dot(glm::cross(patch.corners[1].position - first, patch.corners[2].position - first),
                    eye - first) < 0;
}

void castBoxShadows(std::span<const ConvexPart> parts, const glm::mat4& matrix, float pivot,
                    ModelShadows& shadows)
{
    for (const ConvexPart& part : parts) {
        const glm::vec3 low =
            matrix * glm::vec4(glm::vec3(part.pose.centre - part.half) + glm::vec3(0, pivot, 0), 1);
        const glm::mat3 edges = glm::mat3(matrix) * glm::mat3(2 * part.half.x, 0, 0, 0, 2 * part.half.y, 0, 0,
                                                              0, 2 * part.half.z);
        for (int axis = 0; axis < 3; ++axis)
            shadows.add(shadows.facesLight(edges[axis]) ? low + edges[axis] : low, edges[(axis + 1) % 3],
                        edges[(axis + 2) % 3], {DepthRaster::solid});
    }
}

} // namespace

const VoxelBodyMeshes::Mesh& VoxelBodyMeshes::meshOf(const std::shared_ptr<const BodyGeometry>& geometry)
{
    const auto [entry, isNew] = m_meshes.try_emplace(geometry);
    Mesh& mesh = entry->second;
    mesh.isUsed = true;
    if (!isNew)
        return mesh;
    const BlockTable& blocks = m_resting.game().blocks;
    const VoxelGrid& grid = geometry->voxels;
    grid.forEach([&](BlockPos pos, BlockState state) {
        const auto [shape, isUnknown] = m_shapes.try_emplace(state);
        if (isUnknown)
            shape->second = m_resting.shapeOf(state);
        const glm::vec3 base(cornerOf(pos) + geometry->gridCorner() * Vec3(1, 0, 1) + Vec3(0.5, 0, 0.5));
        for (const DynamicQuads::Patch& patch : shape->second) {
            const std::optional way = cellBefore(patch);
            const BlockPos front = way ? pos.offset(way->x, way->y, way->z) : pos;
            if (way &&
                (blocks[grid[front]].opaque || (grid[front] == state && blocks[state].form == Form::Cube)))
                continue;
            BlockFace& face = mesh.faces.emplace_back(
                BlockFace{patch,
                          {1, 1, 1, 1},
                          base + glm::vec3(0, 0.5F, 0) + patch.normal * (way ? 0.75F : 0),
                          blocks[state].light});
            for (std::size_t corner = 0; corner < patch.corners.size(); ++corner) {
                if (way && face.glow == 0 && blocks[state].opaque)
                    face.brightness[corner] =
                        brightnessAt(patch.corners[corner].position, front, grid, blocks, patch.normal);
                face.patch.corners[corner].position += base;
            }
        }
    });
    return mesh;
}

void VoxelBodyMeshes::add(const Frame& frame, const Placed& placed, DynamicQuads& quads, Sides sides)
{
    const glm::mat4x3 matrix(placed.matrix);
    const glm::vec3 eye = glm::inverse(placed.matrix) * glm::vec4(frame.inScene(frame.camera.eye), 1);
    for (const BlockFace& face : placed.mesh->faces) {
        if (sides == Sides::Front && isTurnedAway(face.patch, eye))
            continue;
        DynamicQuads::Patch patch = face.patch;
        for (DynamicQuads::Corner& corner : patch.corners)
            corner.position = matrix * glm::vec4(corner.position, 1);
        patch.normal = glm::mat3(matrix) * patch.normal;
        const Vec3 front = cornerOf(frame.origin) + Vec3(matrix * glm::vec4(face.front, 1));
        PointLight light = frame.lightAt(front);
        // A face that is half in the ground takes the light from above that.
        if (light.sky + light.block == 0)
            light = frame.lightAt(front + Vec3(0, 1, 0));
        light.block = std::max(light.block, face.glow);
        quads.add(patch, {light}, face.brightness);
    }
}

bool VoxelBodyMeshes::draw(const Frame& frame, Shadows& shadows)
{
    std::vector<Placed> asleep;
    bool hasNewMesh = false;
    frame.snapshot.entities.forEach<BodyVoxels>([&](Entity entity, const BodyVoxels&) {
        const auto* body = frame.snapshot.entities.find<Body>(entity);
        const std::optional pose = body && body->hasVoxels() ? frame.poseOf(entity) : std::nullopt;
        if (!pose)
            return;
        hasNewMesh = hasNewMesh || (body->asleep && !m_meshes.contains(body->geometry));
        const Placed placed{&meshOf(body->geometry), frame.matrixOf(*pose)};
        if (body->asleep)
            asleep.push_back(placed);
        else
            add(frame, placed, m_moving, frame.map ? Sides::All : Sides::Front);
        if (shadows.sun.takes(placed.matrix * glm::vec4(0, pose->pivot, 0, 1),
                              static_cast<float>(glm::length(body->size) / 2))) {
            castBoxShadows(body->geometry->parts, placed.matrix, pose->pivot, shadows.sun);
            castBoxShadows(body->geometry->softParts, placed.matrix, pose->pivot, shadows.sun);
        }
    });
    std::erase_if(m_meshes, [](const auto& entry) { return !entry.second.isUsed; });
    for (auto& [geometry, mesh] : m_meshes)
        mesh.isUsed = false;
    m_moving.commit();

    bool isRelit = false;
    if (const std::shared_ptr before =
            std::exchange(m_columns, asleep.empty() ? nullptr : frame.snapshot.columns);
        before && m_columns && before != m_columns) {
        m_columns->forEachChange(*before, [&](ColumnPos pos) {
            constexpr double reach = VoxelGrid::longestSide / 2.0 + sectionSize;
            const glm::vec3 middle = frame.inScene(cornerOf(originOf(pos)) + sectionSize / 2.0);
            isRelit =
                isRelit || std::ranges::any_of(asleep, [&](const Placed& one) {
                    return glm::length((glm::vec3(one.matrix[3]) - middle) * glm::vec3(1, 0, 1)) < reach;
                });
        });
    }
    if (!isRelit && !hasNewMesh && asleep == m_asleep && frame.origin == m_origin)
        return !m_meshes.empty();
    m_asleep = std::move(asleep);
    m_origin = frame.origin;
    for (const Placed& placed : m_asleep)
        add(frame, placed, m_resting, Sides::All);
    m_resting.commit();
    return !m_meshes.empty();
}

} // namespace lapidary
