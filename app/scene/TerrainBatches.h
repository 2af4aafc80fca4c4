#pragma once

#include "scene/BatchPool.h"
#include "scene/RegionPlan.h"

#include <map>

namespace lapidary {

/// Keeps two batches for each region, holding what can be seen from near the eye, and rebuilds those that
/// have fallen behind within a budget for each frame: edits at once, the rest nearest first.
class TerrainBatches {
public:
    /// About a megabyte of vertices. One batch is always rebuilt, however large.
    static constexpr std::size_t quadsPerFrame = 20'000;

    /// The meshes must outlive this. Nothing is drawn beyond `distance`.
    TerrainBatches(const TerrainMeshes& meshes, double distance) : m_meshes(&meshes), m_distance(distance) {}

    /// In place of `quadsPerFrame`.
    void setUploadBudget(std::size_t quads) { m_budget = quads; }

    /// `origin` is the block at the zero of the scene.
    void update(std::span<const TerrainMeshes::Change> changes, const Vec3& eye, BlockPos origin);

    void setDistance(double distance) { m_distance = distance; }

    [[nodiscard]] BatchPool& pool() { return m_pool; }
    [[nodiscard]] const BatchPool& pool() const { return m_pool; }
    [[nodiscard]] bool isSettled() const { return m_settled; }
    /// In the last update.
    [[nodiscard]] std::size_t uploadedQuads() const { return m_uploaded; }
    /// Counts the columns within a distance of the eye that have no mesh, or have visible faces that are not
    /// drawn.
    [[nodiscard]] int missingColumns(double within) const;

private:
    enum class Need : std::uint8_t { Nothing, Trim, Rebuild, Edit };
    struct Layer {
        Batch* batch = nullptr;
        Need need = Need::Nothing;
    };
    struct Region {
        FaceChoice wanted{};
        FaceChoice built{};
        /// Opaque and translucent.
        std::array<Layer, 2> layers;
        /// The eye position that the translucent quads were sorted for.
        BlockPos sortedFor;
        bool sortedByCell = false;
        /// Whether a mesh of it has changed since the last plan.
        bool changed = false;
    };

    void note(const TerrainMeshes::Change& change);
    /// Unless the eye has `moved`, it looks only at the regions whose meshes or whose visibility have
    /// changed.
    void plan(bool moved, bool altersSight);
    void upload();
    /// How many steps a region lies from the eye's.
    [[nodiscard]] int rankOf(RegionPos pos) const;
    void compare(RegionPos pos, Region& region, bool translucent) const;
    [[nodiscard]] BlockPos sortKey(RegionPos pos, const Region& region) const;
    void rebuild(RegionPos pos, Region& region, bool translucent);

    const TerrainMeshes* m_meshes;
    std::size_t m_budget = quadsPerFrame;
    double m_distance;
    BatchPool m_pool;
    std::map<RegionPos, Region> m_regions;
    /// The visible sections from the eye's section, and from the one that it is heading for.
    VisibleSections m_visible;
    VisibleSections m_upcoming;
    Vec3 m_eye{};
    /// The unit direction of its last move, unless that was a jump.
    Vec3 m_heading{};
    /// Where the eye was, and the section that it was heading for, when it last counted as having moved.
    Vec3 m_plannedEye{};
    SectionPos m_plannedNext;
    double m_plannedDistance = 0;
    std::size_t m_uploaded = 0;
    bool m_settled = false;
};

} // namespace lapidary
