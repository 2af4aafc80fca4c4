#include "scene/VoxelBodyMeshes.h"

#include "gameplay/bodies/Body.h"
#include "gameplay/bodies/BodyVoxels.h"
#include <algorithm>

namespace lapidary {
namespace {

constexpr glm::vec3 blockMiddle(0, 0.5F, 0);

/// The step to the cell that a flat face looks into, if it lies on the border of its own, and else 0.
BlockPos wayOf(const DynamicQuads::Patch& patch)
{
    const bool isOnBorder = std::ranges::all_of(patch.corners, [&](const DynamicQuads::Corner& corner) {
        return glm::dot(corner.position - blockMiddle, patch.normal) > 0.499F;
    });
    return isOnBorder ? blockAt(Vec3(patch.normal) + 0.5) : BlockPos{};
}

/// For ambient occlusion: the opaque blocks that crowd a corner of a face.
std::uint8_t crowdAt(BlockPos front, BlockPos towards, const VoxelGrid& grid, const BlockTable& blocks)
{
    std::uint8_t crowd = 0;
    CellRange{front.offset(std::min(towards.x, 0), std::min(towards.y, 0), std::min(towards.z, 0)),
              front.offset(std::max(towards.x, 0), std::max(towards.y, 0), std::max(towards.z, 0))}
        .forEach([&](BlockPos pos) { crowd += blocks[grid[pos]].opaque ? 1 : 0; });
    return crowd;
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

const std::vector<VoxelBodyMeshes::ShapeFace>& VoxelBodyMeshes::shapeOf(BlockState state)
{
    const auto [entry, isNew] = m_shapes.try_emplace(state);
    if (!isNew)
        return entry->second;
    for (const DynamicQuads::Patch& patch : m_resting.shapeOf(state)) {
        ShapeFace& face = entry->second.emplace_back(
            ShapeFace{patch, wayOf(patch), {}, m_resting.game().blocks[state].light});
        std::ranges::transform(patch.corners, face.towards.begin(), [&](const DynamicQuads::Corner& corner) {
            const glm::vec3 out = glm::round((corner.position - blockMiddle) * 1.01F);
            return blockAt(Vec3(out * (1.0F - glm::abs(patch.normal))) + 0.5);
        });
    }
    return entry->second;
}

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
        const glm::vec3 base(cornerOf(pos) + geometry->gridCorner() * Vec3(1, 0, 1) + Vec3(0.5, 0, 0.5));
        for (const ShapeFace& shape : shapeOf(state)) {
            const BlockPos front = pos.offset(shape.way.x, shape.way.y, shape.way.z);
            const bool isOnBorder = front != pos;
            if (const BlockState before = grid[front];
                isOnBorder &&
                (blocks[before].opaque || (before == state && blocks[state].form == Form::Cube)))
                continue;
            BlockFace& face = mesh.faces.emplace_back(BlockFace{&shape, base});
            if (isOnBorder && shape.glow == 0 && blocks[state].opaque)
                std::ranges::transform(shape.towards, face.crowds.begin(), [&](BlockPos towards) {
                    return crowdAt(front, towards, grid, blocks);
                });
        }
    });
    return mesh;
}

void VoxelBodyMeshes::add(const Frame& frame, const Placed& placed, DynamicQuads& quads, Sides sides)
{
    const glm::mat4x3 matrix(placed.matrix);
    const glm::vec3 eye = glm::inverse(placed.matrix) * glm::vec4(frame.inScene(frame.camera.eye), 1);
    for (const BlockFace& face : placed.mesh->faces) {
        const ShapeFace& shape = *face.shape;
        if (sides == Sides::Front && isTurnedAway(shape.patch, eye - face.base))
            continue;
        DynamicQuads::Patch patch = shape.patch;
        std::array<float, 4> brightness{};
        for (std::size_t corner = 0; corner < brightness.size(); ++corner) {
            glm::vec3& position = patch.corners[corner].position;
            position = matrix * glm::vec4(position + face.base, 1);
            brightness[corner] = 1 - 0.155F * static_cast<float>(face.crowds[corner]);
        }
        patch.normal = glm::mat3(matrix) * patch.normal;
        const glm::vec3 lit = face.base + blockMiddle + glm::vec3(cornerOf(shape.way)) * 0.75F;
        const Vec3 front = cornerOf(frame.origin) + Vec3(matrix * glm::vec4(lit, 1));
        PointLight light = frame.lightAt(front);
        // A face that is half in the ground takes the light from above that.
        if (light.sky + light.block == 0)
            light = frame.lightAt(front + Vec3(0, 1, 0));
        light.block = std::max(light.block, shape.glow);
        quads.add(patch, {light}, brightness);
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
