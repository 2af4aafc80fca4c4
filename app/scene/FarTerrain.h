#pragma once

#include "meshing/FarMesher.h"
#include "scene/BatchPool.h"
#include "scene/FarColumns.h"

namespace lapidary {

/// Level-of-detail terrain beyond the columns that are drawn in full: a batch for each tile, with larger
/// tiles further away. A tile stays until all that replace it are ready.
class FarTerrain {
public:
    /// The pool must outlive this.
    FarTerrain(std::shared_ptr<const GameModels> models, WorkerPool& workers)
        : m_workers(&workers), m_farColumns(std::move(models), workers)
    {
    }

    /// It covers what lies between two distances from the eye. `origin` is the block at the zero of the
    /// scene.
    void update(const Snapshot& snapshot, const Vec3& eye, BlockPos origin, double from, double to);

    [[nodiscard]] BatchPool& pool() { return m_pool; }
    [[nodiscard]] const BatchPool& pool() const { return m_pool; }
    [[nodiscard]] bool isSettled() const { return m_settled; }
    /// The distance up to which no ground is missing.
    [[nodiscard]] double reach() const { return m_reach; }

private:
    struct Tile {
        Batch* batch = nullptr;
        Job<FarMesh> job;
        bool wanted = true;
        /// Whether it has ever been meshed, and whether a plot of it has changed since.
        bool built = false;
        bool stale = true;
    };

    void plan(const Snapshot& snapshot);
    void want(FarTile tile);
    /// Returns whether it was uploaded.
    bool advance(FarTile pos, Tile& tile, bool mayUpload);
    void dropReplaced();
    [[nodiscard]] double findReach(const Vec3& eye) const;

    WorkerPool* m_workers;
    FarColumns m_farColumns;
    BatchPool m_pool;
    std::map<FarTile, Tile> m_tiles;
    /// The eye and the distances that the tiles were chosen for.
    Vec3 m_eye{};
    double m_from = 0;
    double m_to = 0;
    BlockPos m_origin;
    double m_reach = 0;
    bool m_settled = true;
};

} // namespace lapidary
