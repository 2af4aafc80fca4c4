#include "sim/Terrain.h"

#include "core/Hasher.h"
#include "core/Zones.h"

#include <ranges>

namespace lapidary {
namespace {

/// Joining a column is quick, but a tick should not take thousands at once.
constexpr std::size_t joinsPerTick = 96;

} // namespace

Terrain::Terrain(std::shared_ptr<const ColumnSource> source, WorkerPool& workers)
    : m_source(std::move(source)), m_workers(&workers), m_light(m_source->game().blocks)
{
}

Job<Column> Terrain::startJob(ColumnPos pos, std::int64_t priority)
{
    if (const auto held = m_unloaded.find(pos); held != m_unloaded.end()) {
        m_unloadedEpoch = freshEpoch();
        return m_workers->start(priority, [source = m_source, sections = held->second.sections()] {
            return source->light(sections);
        });
    }
    if (const EditedColumn* column = m_edited.find(pos))
        return m_workers->start(
            priority, [source = m_source, blocks = column->blocks] { return source->light(blocks()); });
    return m_workers->start(priority,
                            [source = m_source, pos] { return source->light(source->blocks(pos)); });
}

void Terrain::join(ColumnPos pos, Column column)
{
    relight();
    m_light.join(m_columns, pos, std::move(column));
    m_jobs.erase(pos);
    m_unloaded.erase(pos);
}

void Terrain::ask(ColumnPos pos, std::vector<ColumnPos>& missing)
{
    if (m_columns.find(pos))
        return;
    missing.push_back(pos);
    if (!m_jobs.contains(pos))
        m_jobs[pos] = startJob(pos, 0);
}

void Terrain::require(ColumnPos centre, int distance)
{
    std::vector<ColumnPos> missing;
    ColumnRange{centre, centre}.grown(distance).forEach([&](ColumnPos pos) { ask(pos, missing); });
    await(missing);
}

void Terrain::require(std::span<const ColumnPos> columns)
{
    std::vector<ColumnPos> missing;
    for (const ColumnPos pos : columns)
        ask(pos, missing);
    await(missing);
}

void Terrain::await(std::span<const ColumnPos> missing)
{
    if (missing.empty())
        return;
    const Zone zone("columns");
    // The workers begin at the front. This thread works from the back while it would wait for them.
    for (const ColumnPos pos : missing)
        m_jobs.at(pos).setPriority(-1);
    auto helped = missing.end();
    for (auto pos = missing.begin(); pos != missing.end(); ++pos) {
        while (helped > pos && !m_jobs.at(*pos).isFinished())
            m_jobs.at(*--helped).runIfWaiting();
        join(*pos, m_jobs.at(*pos).take());
    }
}

Column& Terrain::unloadedColumn(ColumnPos pos)
{
    if (const auto held = m_unloaded.find(pos); held != m_unloaded.end())
        return held->second;
    const EditedColumn* edited = m_edited.find(pos);
    return m_unloaded[pos] = Column(edited ? edited->blocks() : m_source->blocks(pos));
}

bool Terrain::isApart(ColumnPos pos) const
{
    return !m_columns.find(pos) && std::ranges::none_of(std::views::iota(0, 9), [&](int index) {
        return m_columns.find(pos.offset(index % 3 - 1, index / 3 - 1)) != nullptr;
    });
}

void Terrain::cancelJob(ColumnPos pos)
{
    if (m_jobs.erase(pos) > 0)
        m_range.radius = 0; // so that the next `stream` asks for it again
}

BlockState Terrain::block(BlockPos pos)
{
    if (m_columns.find(pos.column()))
        return m_columns.block(pos);
    if (m_loadsLazily && pos.inWorld())
        return unloadedColumn(pos.column()).block(pos);
    if (!m_loadsLazily)
        require(pos.column(), 0);
    return m_columns.block(pos);
}

void Terrain::setBlock(BlockPos pos, BlockState state)
{
    const BlockState before = block(pos);
    if (!pos.inWorld() || before == state)
        return;

    const BlockTable& blocks = m_source->game().blocks;
    if (m_loadsLazily && isApart(pos.column())) {
        cancelJob(pos.column());
        unloadedColumn(pos.column())
            .editSection(pos.section().y, m_unloadedEpoch)
            .set(pos.cell(), state, blocks);
    } else {
        require(pos.column(), 1);
        m_columns.editSection(pos.section()).set(pos.cell(), state, blocks);
        if (!blocks[before].lightsLike(blocks[state]))
            m_unlit.push_back(pos);
    }
    const auto [unnoted, isFirst] = m_unnoted.try_emplace(pos.column());
    if (m_isInTransaction)
        m_originals.push_back({pos, before, isFirst});
    const std::uint64_t change = hashOfEdit(pos, before, state, blocks);
    m_editHash ^= change;
    unnoted->second ^= change;
}

void Terrain::changeSource(std::shared_ptr<const ColumnSource> source, std::span<const ColumnPos> changed)
{
    const BlockTable& blocks = m_source->game().blocks;
    const auto isEdited = [this](ColumnPos pos) { return m_edited.find(pos) || m_unnoted.contains(pos); };
    for (const ColumnPos pos : changed | std::views::filter(isEdited))
        require(pos, 0);
    for (const ColumnPos pos : changed) {
        cancelJob(pos);
        m_unloaded.erase(pos);
        if (!m_columns.find(pos))
            continue;
        // Collision blocks let light through, so none of this needs relighting.
        const Column was(m_source->blocks(pos));
        const Column is(source->blocks(pos));
        std::uint64_t change = 0;
        was.forEachDifference(is, pos, [&](BlockPos cell) {
            if (m_columns.block(cell) == was.block(cell))
                m_columns.editSection(cell.section()).set(cell.cell(), is.block(cell), blocks);
            else
                change ^= hashOfEdit(cell, was.block(cell), is.block(cell), blocks);
        });
        m_editHash ^= change;
        if (isEdited(pos))
            m_unnoted[pos] ^= change;
    }
    m_source = std::move(source);
}

void Terrain::endTransaction(bool keeps)
{
    m_isInTransaction = false;
    const Unlit unlit(*this);
    for (; !keeps && !m_originals.empty(); m_originals.pop_back()) {
        const Original& original = m_originals.back();
        setBlock(original.pos, original.state);
        if (original.isFirstOfColumn)
            m_unnoted.erase(original.pos.column());
    }
    m_originals.clear();
}

void Terrain::relight()
{
    if (m_unlit.empty())
        return;
    const Zone zone("light");
    m_light.update(m_columns, m_unlit);
    m_unlit.clear();
}

void Terrain::stream(ColumnPos centre, int viewRadius, const AwakeArea* kept)
{
    const Zone zone("columns");
    // A column can be meshed once its neighbours are there, hence the border.
    const ViewRange range{centre, viewRadius, 1};
    // Rules can load columns anywhere, which must go even if the player stays.
    const auto across = static_cast<std::size_t>(range.extent()) * 2 + 3;
    const std::size_t anchored = kept ? kept->simulated().size() : 0;
    if (range != m_range || m_columns.size() > across * across + anchored + joinsPerTick)
        moveRange(range, kept);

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

void Terrain::moveRange(const ViewRange& range, const AwakeArea* simulated)
{
    settle();
    m_range = range;
    // One more column is kept than is asked for, so that pacing across a border loads nothing twice.
    const ViewRange kept{range.centre, range.radius, range.border + 1};
    for (const ColumnPos pos : m_columns.positions()) {
        if (!kept.contains(pos) && !(simulated && simulated->simulates(pos)))
            m_columns.remove(pos);
    }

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

void Terrain::noteEdits()
{
    const std::map unloaded = std::exchange(m_unloaded, {});
    if (m_unnoted.empty())
        return;
    m_unloadedEpoch = freshEpoch();
    m_columns.snapshot(); // freezes the sections, which other threads will read
    for (const auto& [pos, change] : std::exchange(m_unnoted, {})) {
        const EditedColumn* before = m_edited.find(pos);
        const Column& column = m_columns.find(pos) ? *m_columns.find(pos) : unloaded.at(pos);
        m_edited.put(
            pos, {(before ? before->hash : 0) ^ change, [sections = column.sections()] { return sections; }},
            m_editedEpoch);
    }
}

void Terrain::settle()
{
    relight();
    noteEdits();
}

EditedColumns Terrain::edited()
{
    noteEdits();
    return noted();
}

EditedColumns Terrain::noted()
{
    m_editedEpoch = freshEpoch();
    return m_edited;
}

bool Terrain::isSurrounded(ColumnPos pos) const
{
    return std::ranges::all_of(std::views::iota(0, 9), [&](int index) {
        return m_columns.find(pos.offset(index % 3 - 1, index / 3 - 1)) != nullptr;
    });
}

void Terrain::replaceBlocks(ColumnPos pos, const SectionStack& sections)
{
    const Column wanted(sections);
    for (int y = 0; y < sectionsPerColumn; ++y) {
        const Section& now = m_columns.find(pos)->section(y);
        if (&now == &wanted.section(y))
            continue;
        const std::size_t before = m_unlit.size();
        const SectionPos section{pos.x, y, pos.z};
        const CellMask changed = now.differences(wanted.section(y));
        for (int layer = 0; layer < sectionSize; ++layer)
            changed[layer].forEach(
                [&](int cell) { m_unlit.push_back(originOf(section).offset(cell & 15, layer, cell >> 4)); });
        if (m_unlit.size() != before)
            m_columns.editSection(section) = wanted.section(y);
    }
}

void Terrain::restore(const EditedColumns& wanted)
{
    const Zone zone("mending");
    const auto blocksOf = [this](ColumnPos pos, const EditedColumn* column) {
        const Zone loading("columns");
        return column ? column->blocks() : m_source->blocks(pos);
    };
    settle();
    std::vector<ColumnPos> loose;
    wanted.forEachChange(m_edited, [&](ColumnPos pos, const EditedColumn* was, const EditedColumn* is) {
        if (was && is && was->hash == is->hash)
            return;
        if (isSurrounded(pos))
            replaceBlocks(pos, blocksOf(pos, is));
        else
            loose.push_back(pos);
    });
    relight();
    // The neighbours may hold light that came from there.
    for (const ColumnPos pos : loose) {
        bool wasNeeded = m_jobs.erase(pos) > 0;
        for (int index = 0; index < 9; ++index) {
            const ColumnPos near = pos.offset(index % 3 - 1, index / 3 - 1);
            wasNeeded = wasNeeded || m_columns.find(near) != nullptr;
            m_columns.remove(near);
        }
        m_range.radius = wasNeeded ? 0 : m_range.radius; // so that the next `stream` asks for them again
    }
    m_edited = wanted;
    m_editedEpoch = freshEpoch();
    m_editHash = wanted.hash();
}

std::shared_ptr<const ColumnMap> Terrain::snapshot()
{
    relight();
    return m_columns.snapshot();
}

} // namespace lapidary
