#include "scene/RegionPlan.h"

namespace lapidary {
namespace {

/// Beyond this a plant is a pixel or two.
constexpr double plantDistance = 72;

/// The Manhattan distance. On a grid, cells that are further away by it can never hide nearer ones.
int stepsBetween(const std::array<int, 3>& a, const std::array<int, 3>& b)
{
    return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]);
}

/// `eye` counts from the section's corner. Within a cell, the faces that point away come first.
std::vector<Quad> backToFront(std::span<const Quad> quads, const std::array<int, 3>& eye)
{
    std::vector<Quad> sorted(quads.begin(), quads.end());
    std::ranges::stable_sort(sorted, std::greater(), [&](const Quad& quad) {
        const int axis = axisOf(quad.face);
        std::array<int, 3> cell{};
        for (int i = 0; i < 3; ++i)
            cell[i] = (quad.from[i] - (i == axis && isPositive(quad.face) ? 1 : 0)) / unitsPerBlock;
        const bool facesEye = (eye[axis] - cell[axis]) * stepAlong(quad.face, axis) > 0;
        return 2 * stepsBetween(cell, eye) + (facesEye ? 0 : 1);
    });
    return sorted;
}

std::uint8_t groupsInSight(SectionPos section, const SectionMesh& mesh, const Viewpoint& view,
                           bool plantsShow)
{
    const Vec3 eye = view.eye - cornerOf(originOf(section));
    unsigned groups = 1U << SectionMesh::translucent;
    if (plantsShow && std::abs(eye.y) < plantDistance + sectionSize)
        groups |= 1U << SectionMesh::plants;
    for (const Face face : allFaces) {
        const double along = eye[axisOf(face)];
        if (isPositive(face) ? along > -view.slack : along < sectionSize + view.slack)
            groups |= bitOf(face);
    }
    for (std::size_t group = 0; group < SectionMesh::groupCount; ++group)
        groups &= mesh.group(group).empty() ? ~(1U << group) : ~0U;
    return static_cast<std::uint8_t>(groups);
}

/// Calls `visit(section, mesh, group)` for what is selected; `section` counts from the region's corner.
template <typename Visit>
void forEachSelected(RegionPos region, const TerrainMeshes& meshes, const FaceChoice& selection,
                     unsigned groups, Visit visit)
{
    for (int index = 0; index < columnsPerRegion; ++index) {
        const ColumnMesh* column = meshes.find(region.column(index));
        for (int y = 0; column && y < sectionsPerColumn; ++y) {
            for (unsigned rest = selection[index][y] & groups; rest != 0; rest &= rest - 1) {
                visit(SectionPos{index % RegionPos::width, y, index / RegionPos::width}, column->sections[y],
                      static_cast<std::size_t>(std::countr_zero(rest)));
            }
        }
    }
}

} // namespace

FaceChoice selectGroups(RegionPos region, const TerrainMeshes& meshes,
                        std::initializer_list<const VisibleSections*> sights, const Viewpoint& view)
{
    FaceChoice selection{};
    for (int index = 0; index < columnsPerRegion; ++index) {
        const ColumnPos pos = region.column(index);
        const ColumnMesh* column = meshes.find(pos);
        unsigned visible = 0;
        for (const VisibleSections* sight : sights)
            visible |= sight->in(pos);
        const double distance = distanceToColumns(view.eye, pos) - view.slack;
        for (unsigned rest = column && distance < view.distance ? visible : 0; rest != 0; rest &= rest - 1) {
            const int y = std::countr_zero(rest);
            if (!column->sections[y].quads.empty())
                selection[index][y] =
                    groupsInSight({pos.x, y, pos.z}, column->sections[y], view, distance < plantDistance);
        }
    }
    return selection;
}

std::size_t countQuads(RegionPos region, const TerrainMeshes& meshes, const FaceChoice& selection,
                       std::uint8_t groups)
{
    std::size_t count = 0;
    forEachSelected(
        region, meshes, selection, groups,
        [&](SectionPos, const SectionMesh& mesh, std::size_t group) { count += mesh.group(group).size(); });
    return count;
}

DrawOrder::DrawOrder(RegionPos region, const TerrainMeshes& meshes, const FaceChoice& selection,
                     bool translucent, BlockPos eye)
{
    const BlockPos corner = originOf(region.corner());
    const BlockPos from = eye.offset(-corner.x, 0, -corner.z);
    const unsigned groups = groupsOf(translucent);
    forEachSelected(region, meshes, selection, groups,
                    [&](SectionPos section, const SectionMesh& mesh, std::size_t group) {
                        std::span<const Quad> quads = mesh.group(group);
                        if (translucent && mesh.needsSorting) {
                            const BlockPos origin = originOf(section);
                            quads = m_sorted.emplace_back(backToFront(
                                quads, {from.x - origin.x, from.y - origin.y, from.z - origin.z}));
                        }
                        m_parts.push_back({section, quads});
                    });
    const SectionPos home = from.section();
    std::ranges::stable_sort(m_parts, {}, [&](const BatchPart& part) {
        const int steps =
            stepsBetween({part.section.x, part.section.y, part.section.z}, {home.x, home.y, home.z});
        return translucent ? -steps : steps;
    });
}

} // namespace lapidary
