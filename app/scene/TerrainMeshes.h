#pragma once

#include "core/WorkerPool.h"
#include "meshing/CaveCulling.h"
#include "meshing/Mesher.h"
#include "scene/GameModels.h"
#include "sim/Snapshot.h"
#include "sim/ViewRange.h"

#include <unordered_map>

namespace lapidary {

struct ColumnMesh {
    std::array<SectionMesh, sectionsPerColumn> sections;
    ColumnCavities cavities;
    /// A bit for each section that has a quad which `isSunlit`.
    std::uint16_t sunlit = 0;
};

/// Whether any sky light reaches it. No other quad can be the first that the sun meets.
[[nodiscard]] inline bool isSunlit(const Quad& quad)
{
    return skyOf(quad.light[0] | quad.light[1] | quad.light[2] | quad.light[3]) != 0;
}

/// The meshes of the columns in view, kept in step with the snapshots. New columns are meshed by the workers.
/// Sections that an edit changed are meshed at once, nearest first and within a budget, so that the edit
/// shows in the same frame as its snapshot. An edit as large as an explosion goes to the workers too.
class TerrainMeshes {
public:
    struct Change {
        ColumnPos pos;
        /// One bit for each section.
        std::uint16_t sections = 0;
        bool byEdit = false;
        /// Whether the column has come or gone, or has other cavities.
        bool altersSight = true;
    };

    /// The pool must outlive this.
    TerrainMeshes(std::shared_ptr<const GameModels> models, WorkerPool& workers, int radius)
        : m_models(std::move(models)), m_workers(&workers), m_radius(radius)
    {
    }

    /// Returns the meshes that came, changed or went.
    std::vector<Change> update(const std::shared_ptr<const ColumnMap>& columns, ColumnPos centre);

    void setRadius(int radius) { m_radius = radius; }

    /// Null until the column has been meshed.
    [[nodiscard]] const ColumnMesh* find(ColumnPos pos) const;
    /// The same, to keep on any thread.
    [[nodiscard]] std::shared_ptr<const ColumnMesh> share(ColumnPos pos) const;
    [[nodiscard]] const ViewRange& range() const { return m_range; }
    [[nodiscard]] bool isComplete() const { return m_unfinished.empty(); }

private:
    struct Entry {
        std::shared_ptr<const ColumnMesh> mesh;
        Job<std::unique_ptr<ColumnMesh>> job;
        /// The sections that the job is meshing, and those that have changed since.
        std::uint16_t working = 0;
        std::uint16_t stale = 0;
    };

    void moveRange(ColumnPos centre, std::vector<Change>& changes);
    void markEdits(const ColumnMap& before, const ColumnMap& now);
    void markAround(SectionPos pos, const CellMask& changed);
    void markWaterAbove(SectionPos pos, const ColumnMap& columns);
    void markStale(ColumnPos pos, std::uint16_t sections);
    void advance(ColumnPos pos, Entry& entry, int& budget, std::vector<Change>& changes);

    std::shared_ptr<const GameModels> m_models;
    WorkerPool* m_workers;
    int m_radius;
    ViewRange m_range;
    std::shared_ptr<const ColumnMap> m_columns;
    std::unordered_map<ColumnPos, Entry> m_entries;
    /// The entries with stale sections or a job.
    std::vector<ColumnPos> m_unfinished;
};

} // namespace lapidary
