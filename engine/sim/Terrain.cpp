#include "sim/Terrain.h"

#include "core/Hasher.h"

namespace lapidary {
namespace {

/// Joining a column is quick, but a tick should not take thousands at once.
constexpr std::size_t joinsPerTick = 96;

} // namespace

SectionStack TerrainEdits::blocksOf(ColumnPos pos) const
{
    const Column* column = loaded ? loaded->find(pos) : nullptr;
    return column ? column->sections() : columns.at(pos).unloaded();
}

Terrain::Terrain(std::shared_ptr<const ColumnSource> source, WorkerPool& workers)
    : m_source(std::move(source)), m_workers(&workers), m_light(m_source->game().blocks)
{
}

Job<Column> Terrain::startJob(ColumnPos pos, std::int64_t priority)
{
    if (const auto shelved = m_shelved.find(pos); shelved != m_shelved.end())
        return m_workers->start(
            priority, [source = m_source, blocks = shelved->second] { return source->light(blocks()); });
    return m_workers->start(priority,
                            [source = m_source, pos] { return source->light(source->blocks(pos)); });
}

void Terrain::join(ColumnPos pos, Column column)
{
    relight();
    m_light.join(m_columns, pos, std::move(column));
    m_jobs.erase(pos);
    m_shelved.erase(pos);
}

void Terrain::require(ColumnPos centre, int distance)
{
    std::vector<ColumnPos> missing;
    for (int dz = -distance; dz <= distance; ++dz) {
        for (int dx = -distance; dx <= distance; ++dx) {
            const ColumnPos pos = centre.offset(dx, dz);
            if (m_columns.find(pos))
                continue;
            missing.push_back(pos);
            if (!m_jobs.contains(pos))
                m_jobs[pos] = startJob(pos, 0);
        }
    }
    for (const ColumnPos pos : missing)
        join(pos, m_jobs.at(pos).take());
}

BlockState Terrain::block(BlockPos pos)
{
    require(pos.column(), 0);
    return m_columns.block(pos);
}

void Terrain::setBlock(BlockPos pos, BlockState state)
{
    const BlockState before = block(pos);
    if (!pos.inWorld() || before == state)
        return;
    require(pos.column(), 1);
    const BlockTable& blocks = m_source->game().blocks;
    m_columns.editSection(pos.section()).set(pos.cell(), state, blocks);
    const std::uint64_t change = Hasher::of(pos, before) ^ Hasher::of(pos, state);
    m_editHash ^= change;
    m_untaken.columns[pos.column()].editHash = m_edited[pos.column()] ^= change;
    if (!blocks[before].lightsLike(blocks[state]))
        m_unlit.push_back(pos);
}

void Terrain::relight()
{
    if (!m_unlit.empty())
        m_light.update(m_columns, m_unlit);
    m_unlit.clear();
}

void Terrain::stream(ColumnPos centre, int viewRadius, std::optional<ColumnPos> anchor)
{
    // A column can be meshed once its neighbours are there, hence the border.
    const ViewRange range{centre, viewRadius, 1};
    // Rules can load columns anywhere, which must go even if the player stays.
    const auto across = static_cast<std::size_t>(range.extent()) * 2 + 3;
    const std::size_t anchored = anchor.value_or(centre) == centre ? 0 : 81;
    if (range != m_range || m_columns.size() > across * across + anchored + joinsPerTick)
        moveRange(range, anchor.value_or(centre));

    for (std::size_t joined = 0; joined < joinsPerTick && !m_awaited.empty(); m_awaited.pop_back()) {
        const auto job = m_jobs.find(m_awaited.back());
        if (job == m_jobs.end())
            continue; // a tick needed it sooner
        if (!job->second.isFinished())
            break;
        join(job->first, job->second.take());
        ++joined;
    }
}

void Terrain::moveRange(const ViewRange& range, ColumnPos anchor)
{
    relight();
    m_range = range;
    // One more column is kept than is asked for, so that pacing across a border loads nothing twice.
    const ViewRange kept{range.centre, range.radius, range.border + 1};
    for (const ColumnPos pos : m_columns.positions()) {
        if (kept.contains(pos) || ViewRange{anchor, minViewRadius, 1}.contains(pos))
            continue;
        if (m_edited.contains(pos))
            m_shelved[pos] = [sections = m_columns.find(pos)->sections()] { return sections; };
        if (const auto untaken = m_untaken.columns.find(pos); untaken != m_untaken.columns.end())
            untaken->second.unloaded = m_shelved[pos];
        m_columns.remove(pos);
    }
    m_columns.snapshot(); // freezes the shelved sections, which jobs will read

    std::erase_if(m_jobs, [&](const auto& entry) { return !range.contains(entry.first); });
    m_awaited.clear();
    range.forEach([this](ColumnPos pos) {
        if (!m_columns.find(pos))
            m_awaited.push_back(pos);
    });
    const auto distanceTo = [&](ColumnPos pos) { return distanceSquared(pos, range.centre); };
    std::ranges::sort(m_awaited, {}, distanceTo);
    for (const ColumnPos pos : m_awaited) {
        if (Job<Column>& job = m_jobs[pos]; job.isPending())
            job.setPriority(distanceTo(pos));
        else
            job = startJob(pos, distanceTo(pos));
    }
    std::ranges::reverse(m_awaited);
}

void Terrain::restore(const std::map<ColumnPos, StoredColumn>& columns)
{
    m_untaken.fresh = false;
    for (const auto& [pos, column] : columns) {
        m_editHash ^= m_edited[pos] = column.editHash;
        m_shelved[pos] = column.blocks;
    }
}

TerrainEdits Terrain::takeEdits()
{
    m_untaken.loaded = snapshot();
    return std::exchange(m_untaken, {});
}

TerrainEdits Terrain::peekEdits()
{
    return {m_untaken.columns, snapshot(), m_untaken.fresh};
}

void Terrain::noteTaken(const TerrainEdits& edits)
{
    std::erase_if(m_untaken.columns, [&](const auto& column) {
        const auto taken = edits.columns.find(column.first);
        return taken != edits.columns.end() && taken->second.editHash == column.second.editHash;
    });
    m_untaken.fresh = false;
}

std::shared_ptr<const ColumnMap> Terrain::snapshot()
{
    relight();
    return m_columns.snapshot();
}

} // namespace lapidary
