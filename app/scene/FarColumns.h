#pragma once

#include "core/WorkerPool.h"
#include "meshing/FarColumn.h"
#include "scene/GameModels.h"
#include "sim/Snapshot.h"
#include "sim/ViewRange.h"

#include <map>

namespace lapidary {

/// The far columns round a point, with their edits. The workers make them in square plots, nearest first and
/// at the lowest priority, from columns that are generated in full and then dropped.
class FarColumns {
public:
    static constexpr int plotWidth = 4;
    using Plot = std::array<FarColumn, std::size_t{plotWidth} * plotWidth>;
    /// Plots by their corners.
    using Plots = std::map<ColumnPos, std::shared_ptr<const Plot>>;

    /// The pool must outlive this.
    FarColumns(std::shared_ptr<const GameModels> models, WorkerPool& workers)
        : m_models(std::move(models)), m_workers(&workers)
    {
    }

    /// Asks for the plots that lie partly between two distances, and drops the others.
    void move(const Snapshot& snapshot, const Vec3& centre, double from, double to);
    void clear()
    {
        m_plots.clear();
        m_jobs.clear();
    }
    /// Returns the corners of the plots that have come or changed.
    std::vector<ColumnPos> update(const Snapshot& snapshot);

    [[nodiscard]] bool isComplete() const { return m_jobs.empty(); }
    /// Whether all plots of a square of columns have arrived.
    [[nodiscard]] bool isComplete(ColumnPos corner, int width) const;
    [[nodiscard]] Plots within(ColumnPos corner, int width) const;
    /// Null if those plots lack it.
    [[nodiscard]] static const FarColumn* find(const Plots& plots, ColumnPos pos);

private:
    void start(const Snapshot& snapshot, ColumnPos corner);

    std::shared_ptr<const GameModels> m_models;
    WorkerPool* m_workers;
    Vec3 m_centre{};
    EditedColumns m_edited;
    Plots m_plots;
    std::map<ColumnPos, Job<std::shared_ptr<const Plot>>> m_jobs;
};

/// The priority of far terrain jobs in the workers' queue.
[[nodiscard]] constexpr std::int64_t farPriority(double distance)
{
    return 1'000'000 + static_cast<std::int64_t>(distance);
}

} // namespace lapidary
