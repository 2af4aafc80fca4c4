#pragma once

#include "scene/Batch.h"
#include "scene/TerrainMeshes.h"

#include <deque>

namespace lapidary {

/// A square of columns that is drawn together.
struct RegionPos {
    static constexpr int width = maxBatchWidthInColumns;

    int x = 0;
    int z = 0;

    [[nodiscard]] static RegionPos of(ColumnPos pos)
    {
        return {floorDivide(pos.x, width), floorDivide(pos.z, width)};
    }
    [[nodiscard]] ColumnPos corner() const { return {x * width, z * width}; }
    [[nodiscard]] ColumnPos column(int index) const { return corner().offset(index % width, index / width); }
    [[nodiscard]] int indexOf(ColumnPos pos) const
    {
        return (pos.z - corner().z) * width + pos.x - corner().x;
    }
    auto operator<=>(const RegionPos&) const = default;
};

inline constexpr int columnsPerRegion = RegionPos::width * RegionPos::width;

/// Which face groups to draw: for each column and section of a region, one bit for each group of its mesh.
using FaceChoice = std::array<std::array<std::uint8_t, sectionsPerColumn>, columnsPerRegion>;

/// The groups that go into a region's translucent batch, or into its opaque one.
constexpr std::uint8_t groupsOf(bool translucent)
{
    constexpr unsigned bit = 1U << SectionMesh::translucent;
    return static_cast<std::uint8_t>(translucent ? bit : ~bit);
}

/// Where the world is seen from, and how far.
struct Viewpoint {
    Vec3 eye{};
    double distance = 0;
    /// How far the eye may move before something that was left out could be seen.
    double slack = 0;
};

/// Culls what cannot be seen: hidden sections and those in the fog, back faces, and distant plants. Empty
/// groups are left out too.
[[nodiscard]] FaceChoice selectGroups(RegionPos region, const TerrainMeshes& meshes,
                                      std::initializer_list<const VisibleSections*> sights,
                                      const Viewpoint& view);

[[nodiscard]] std::size_t countQuads(RegionPos region, const TerrainMeshes& meshes,
                                     const FaceChoice& selection, std::uint8_t groups);

/// The quads of one batch, in the order to draw them: opaque from front to back, translucent from back to
/// front.
class DrawOrder {
public:
    DrawOrder(RegionPos region, const TerrainMeshes& meshes, const FaceChoice& selection, bool translucent,
              BlockPos eye);
    DrawOrder(const DrawOrder&) = delete;
    DrawOrder& operator=(const DrawOrder&) = delete;

    [[nodiscard]] std::span<const BatchPart> parts() const { return m_parts; }
    /// Whether the order holds only for the eye's cell, and not for its whole section.
    [[nodiscard]] bool dependsOnCell() const { return !m_sorted.empty(); }

private:
    std::vector<BatchPart> m_parts;
    std::deque<std::vector<Quad>> m_sorted;
};

} // namespace lapidary
