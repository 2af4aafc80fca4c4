#pragma once

#include "core/WorkerPool.h"
#include "sim/AwakeArea.h"
#include "sim/ColumnSource.h"
#include "sim/EditedColumns.h"
#include "sim/ViewRange.h"

namespace lapidary {

/// The blocks and light of an endless world: what is generated, with the edits on top.
///
/// What has streamed in never changes an answer, only how soon it comes. `block`, `setBlock` and `require`
/// load what they need; `columns()` may be read wherever that was required.
class Terrain {
public:
    /// While one lives, `block` and `setBlock` neither load nor light a column that lies apart from the
    /// loaded ones. They give the same results, but `columns()` may not be read there.
    class Unlit {
    public:
        explicit Unlit(Terrain& terrain)
            : m_terrain(terrain), m_was(std::exchange(terrain.m_loadsLazily, true))
        {
        }
        Unlit(const Unlit&) = delete;
        Unlit& operator=(const Unlit&) = delete;
        ~Unlit() { m_terrain.m_loadsLazily = m_was; }

    private:
        Terrain& m_terrain;
        bool m_was;
    };

    /// The pool must outlive the terrain.
    Terrain(std::shared_ptr<const ColumnSource> source, WorkerPool& workers);

    [[nodiscard]] const std::shared_ptr<const ColumnSource>& source() const { return m_source; }
    [[nodiscard]] const ColumnMap& columns() const { return m_columns; }

    /// Loads the square of columns within `distance` of one, waiting for them if it must. Light is final in
    /// all but the outermost.
    void require(ColumnPos centre, int distance);
    void require(std::span<const ColumnPos> columns);

    [[nodiscard]] BlockState block(BlockPos pos);
    /// Does nothing outside the world's height. The light follows at the next `relight` or `snapshot`.
    void setBlock(BlockPos pos, BlockState state);
    void relight();
    /// Goes on with a version of its tile map whose collision differs in some columns. Blocks that have been
    /// set stay.
    void changeSource(std::shared_ptr<const ColumnSource> source, std::span<const ColumnPos> changed);

    void beginTransaction() { m_isInTransaction = true; }
    /// Keeps the blocks that were set since the transaction began, or puts the old ones back.
    void endTransaction(bool keeps);

    /// Asks for all that a view needs, nearest first; takes in some of what has arrived; drops what is far
    /// away. Edited columns keep their blocks, and those that `kept` simulates stay.
    void stream(ColumnPos centre, int viewRadius, const AwakeArea* kept = nullptr);
    [[nodiscard]] ColumnPos centre() const { return m_range.centre; }
    /// How many columns that were asked for have not been taken in.
    [[nodiscard]] std::size_t pendingCount() const { return m_jobs.size(); }

    [[nodiscard]] std::shared_ptr<const ColumnMap> snapshot();

    /// A hash of how the world differs from the generated one, whatever the order of the edits.
    [[nodiscard]] std::uint64_t editHash() const { return m_editHash ^ m_source->tileHash(); }

    /// An immutable copy of all edits so far. It costs the columns that were edited since the last call to
    /// this or to `settle`.
    [[nodiscard]] EditedColumns edited();
    /// Like `edited` without that work, so it may lack the latest edits of loaded columns.
    [[nodiscard]] EditedColumns noted();
    /// Does that work now, and relights.
    void settle();
    /// Restores the edits of a save or a keyframe. A loaded column that differs is updated in place if its
    /// neighbours are loaded too. Otherwise they are all unloaded until they are needed again.
    void restore(const EditedColumns& wanted);

private:
    /// Starts the job of a column that is not loaded, and adds it to `missing`.
    void ask(ColumnPos pos, std::vector<ColumnPos>& missing);
    void await(std::span<const ColumnPos> missing);
    Job<Column> startJob(ColumnPos pos, std::int64_t priority);
    void join(ColumnPos pos, Column column);
    void moveRange(const ViewRange& range, const AwakeArea* simulated);
    void noteEdits();
    /// The blocks of a column that is not loaded, which stay at hand until the edits are noted.
    Column& unloadedColumn(ColumnPos pos);
    [[nodiscard]] bool isApart(ColumnPos pos) const;
    /// Drops a column's job, whose blocks are out of date.
    void cancelJob(ColumnPos pos);
    [[nodiscard]] bool isSurrounded(ColumnPos pos) const;
    void replaceBlocks(ColumnPos pos, const SectionStack& sections);

    std::shared_ptr<const ColumnSource> m_source;
    WorkerPool* m_workers;
    ColumnMap m_columns;
    LightSolver m_light;
    ViewRange m_range;
    std::map<ColumnPos, Job<Column>> m_jobs;
    /// The columns to take in, with the nearest last.
    std::vector<ColumnPos> m_awaited;
    std::vector<BlockPos> m_unlit;
    bool m_loadsLazily = false;
    std::map<ColumnPos, Column> m_unloaded;
    Epoch m_unloadedEpoch = freshEpoch();
    EditedColumns m_edited;
    Epoch m_editedEpoch = freshEpoch();
    /// The columns that were edited since they were put into `m_edited`, with how that changed their hashes.
    std::map<ColumnPos, std::uint64_t> m_unnoted;
    std::uint64_t m_editHash = 0;

    struct Original {
        BlockPos pos;
        BlockState state;
        /// Whether this edit put its column into `m_unnoted`.
        bool isFirstOfColumn = false;
    };
    bool m_isInTransaction = false;
    std::vector<Original> m_originals;
};

} // namespace lapidary
