#pragma once

#include "core/WorkerPool.h"
#include "sim/ColumnSource.h"
#include "sim/ViewRange.h"

namespace lapidary {

/// Gives the blocks of a column that is not loaded. Safe on any thread.
using BlocksOnDemand = std::function<SectionStack()>;

/// An edited column in a save.
struct StoredColumn {
    std::uint64_t editHash = 0;
    BlocksOnDemand blocks;
};

/// The columns that were edited over some time.
struct TerrainEdits {
    struct Entry {
        std::uint64_t editHash = 0;
        /// For one that `loaded` lacks.
        BlocksOnDemand unloaded;
    };

    std::map<ColumnPos, Entry> columns;
    std::shared_ptr<const ColumnMap> loaded;
    /// Whether the terrain is new, so that no edit from before these counts.
    bool fresh = false;

    [[nodiscard]] SectionStack blocksOf(ColumnPos pos) const;
};

/// The blocks and light of an endless world: what is generated, with the edits on top.
///
/// What has streamed in never changes an answer, only how soon it comes. `block`, `setBlock` and `require`
/// load what they need; `columns()` may be read wherever that was required.
class Terrain {
public:
    /// The pool must outlive the terrain.
    Terrain(std::shared_ptr<const ColumnSource> source, WorkerPool& workers);

    [[nodiscard]] const std::shared_ptr<const ColumnSource>& source() const { return m_source; }
    [[nodiscard]] const ColumnMap& columns() const { return m_columns; }

    /// Loads the square of columns within `distance` of one, waiting for them if it must. Light is final in
    /// all but the outermost.
    void require(ColumnPos centre, int distance);

    [[nodiscard]] BlockState block(BlockPos pos);
    /// Does nothing outside the world's height. The light follows at the next `relight` or `snapshot`.
    void setBlock(BlockPos pos, BlockState state);
    void relight();

    /// Asks for all that a view needs, nearest first; takes in some of what has arrived; drops what is far
    /// away. Edited columns keep their blocks, and those near `anchor` stay.
    void stream(ColumnPos centre, int viewRadius, std::optional<ColumnPos> anchor = std::nullopt);
    [[nodiscard]] ColumnPos centre() const { return m_range.centre; }
    /// How many columns that were asked for have not been taken in.
    [[nodiscard]] std::size_t pendingCount() const { return m_jobs.size(); }

    [[nodiscard]] std::shared_ptr<const ColumnMap> snapshot();

    /// Of how the world differs from the generated one, however that came about.
    [[nodiscard]] std::uint64_t editHash() const { return m_editHash; }

    /// Takes over the edits of a save. Nothing may have been loaded yet.
    void restore(const std::map<ColumnPos, StoredColumn>& columns);
    /// Those since the last call, or since the start. It costs no more than a snapshot, however many there
    /// are.
    [[nodiscard]] TerrainEdits takeEdits();
    /// The same, but they count as taken only once they are given to `noteTaken`.
    [[nodiscard]] TerrainEdits peekEdits();
    void noteTaken(const TerrainEdits& edits);

private:
    Job<Column> startJob(ColumnPos pos, std::int64_t priority);
    void join(ColumnPos pos, Column column);
    void moveRange(const ViewRange& range, ColumnPos anchor);

    std::shared_ptr<const ColumnSource> m_source;
    WorkerPool* m_workers;
    ColumnMap m_columns;
    LightSolver m_light;
    ViewRange m_range;
    std::map<ColumnPos, Job<Column>> m_jobs;
    /// The columns to take in, with the nearest last.
    std::vector<ColumnPos> m_awaited;
    std::vector<BlockPos> m_unlit;
    /// With each one's share of the hash.
    std::map<ColumnPos, std::uint64_t> m_edited;
    /// The blocks of edited columns as they were when last unloaded.
    std::map<ColumnPos, BlocksOnDemand> m_shelved;
    TerrainEdits m_untaken{{}, {}, true};
    std::uint64_t m_editHash = 0;
};

} // namespace lapidary
