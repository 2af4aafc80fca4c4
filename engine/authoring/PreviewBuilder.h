#pragma once

#include "authoring/document/Editor.h"
#include "voxel/ColumnMap.h"

namespace lapidary {

class BoundValues;

/// Builds a snapshot of entities that stand still, so that the game's renderer can draw what is being edited.
class PreviewBuilder {
public:
    PreviewBuilder();
    ~PreviewBuilder();

    /// Sets the entities from a level. The player is among them if the level has a start.
    void setEntities(const std::shared_ptr<const Game>& game, const Level& level);
    /// The same with what their prefabs `bind`, and their children. The pool must outlive this.
    void setBoundEntities(const std::shared_ptr<const Game>& game, Level level, WorkerPool& workers);
    /// `columns` may be null for a tile map.
    std::shared_ptr<const Snapshot> snapshot(const std::shared_ptr<const ColumnMap>& columns,
                                             const Vec3& centre, double hour, double seconds = 0);

private:
    std::unique_ptr<Snapshot> m_snapshot;
    std::unique_ptr<BoundValues> m_bound;
};

} // namespace lapidary
