#pragma once

#include "authoring/voxels/Voxels.h"
#include "core/WorkerPool.h"
#include "lighting/LightSolver.h"
#include "sim/ColumnSource.h"
#include "sim/ViewRange.h"

#include <set>

namespace lapidary {

/// The lit columns round the camera of a level that is being edited: its ground, with its voxels laid over
/// it.
class LevelTerrain {
public:
    /// The ground has no patches. The pool must outlive this.
    LevelTerrain(std::shared_ptr<const Game> game, Ground ground, WorkerPool& workers);

    const ColumnSource& source() const { return *m_source; }
    const BlockTable& blocks() const { return m_source->game().blocks; }

    /// Takes in some of the columns of a view. Returns whether it has them all.
    bool stream(ColumnPos centre, int radius);
    /// Brings the columns to these voxels, with all above `slice` left out. It relights only what that
    /// changes.
    void show(const Voxels& voxels, int slice = worldHeight - 1);
    std::shared_ptr<const ColumnMap> snapshot() { return m_columns.snapshot(); }

    /// The ground under the voxels in a section, in view or not.
    const Section& groundOf(SectionPos pos);
    /// The block state for each name of the voxels. A name that the game lacks gives its first block.
    const std::vector<BlockState>& statesOf(const Voxels& voxels);

private:
    CopyOnWrite<Section> compose(SectionPos pos);
    void join(ColumnPos pos, SectionStack sections);
    /// Applies changed sections and updates their light. Returns false, and does nothing, if so many cells
    /// have changed that relighting from scratch is quicker.
    bool applyEdits(const std::map<SectionPos, CopyOnWrite<Section>>& sections);
    void relight(const std::map<SectionPos, CopyOnWrite<Section>>& sections);

    std::shared_ptr<const ColumnSource> m_source;
    WorkerPool* m_workers;
    LightSolver m_light;
    ColumnMap m_columns;
    ViewRange m_range;
    std::map<ColumnPos, SectionStack> m_ground;
    std::map<ColumnPos, Job<SectionStack>> m_jobs;
    Voxels m_shown;
    int m_slice = worldHeight - 1;
    std::shared_ptr<const std::vector<std::string>> m_names;
    std::vector<BlockState> m_states;
};

/// Reads and writes the blocks of a level, as they would be with some voxels.
class BlockPen {
public:
    /// Both must outlive it, and the voxels must not be copied meanwhile.
    BlockPen(LevelTerrain& terrain, Voxels& voxels)
        : m_terrain(&terrain), m_voxels(&voxels), m_writer(voxels), m_entries(terrain.blocks().stateCount())
    {
    }

    BlockState at(BlockPos pos);
    /// Like `at`, but throws Error for a block that the game lacks, and does not give a stand-in.
    BlockState known(BlockPos pos);
    void set(BlockPos pos, BlockState state) { m_writer.set(pos, entryOf(state)); }
    void fill(const CellRange& cells, BlockState state) { m_writer.fill(cells, entryOf(state)); }
    /// Unsets the air that lies over air, so that erasing what was built leaves no trace.
    void finish();

private:
    std::uint16_t entryOf(BlockState state)
    {
        std::uint16_t& entry = m_entries[static_cast<std::size_t>(state)];
        return entry = entry != 0 ? entry : m_writer.entryOf(m_terrain->blocks().describe(state));
    }

    LevelTerrain* m_terrain;
    Voxels* m_voxels;
    VoxelWriter m_writer;
    std::vector<std::uint16_t> m_entries;
    std::set<std::uint16_t> m_checked;
};

} // namespace lapidary
