#include "authoring/voxels/LevelTerrain.h"

namespace lapidary {

namespace {

constexpr int joinsPerFrame = 48;
constexpr std::size_t maxIncrementalCells = 2048;

const Section& orAir(const CopyOnWrite<Section>& section)
{
    return section.get() ? *section.get() : Section::air();
}

} // namespace

LevelTerrain::LevelTerrain(std::shared_ptr<const Game> game, Ground ground, WorkerPool& workers)
    : m_source(std::make_shared<ColumnSource>(std::move(game), std::move(ground))), m_workers(&workers),
      m_light(m_source->game().blocks)
{
}

const Section& LevelTerrain::groundOf(SectionPos pos)
{
    auto found = m_ground.find(pos.column());
    if (found == m_ground.end())
        found = m_ground.emplace(pos.column(), m_source->blocks(pos.column())).first;
    return orAir(found->second[pos.y]);
}

const std::vector<BlockState>& LevelTerrain::statesOf(const Voxels& voxels)
{
    if (std::exchange(m_names, voxels.names) == voxels.names)
        return m_states;
    m_states = {BlockState::Air};
    for (const std::string& name : *m_names) {
        try {
            m_states.push_back(blocks().parse(name));
        } catch (const Error&) {
            m_states.push_back(static_cast<BlockState>(std::min<std::size_t>(1, blocks().stateCount() - 1)));
        }
    }
    return m_states;
}

CopyOnWrite<Section> LevelTerrain::compose(SectionPos pos)
{
    const Section& ground = groundOf(pos);
    const auto patch = m_shown.sections.find(pos);
    const int layers = std::clamp(m_slice + 1 - originOf(pos).y, 0, sectionSize);
    if (layers == 0 || (layers == sectionSize && patch == m_shown.sections.end()))
        return layers == 0 ? CopyOnWrite<Section>() : m_ground.at(pos.column())[pos.y];
    std::array<BlockState, cellsPerSection> cells{};
    const PatchCells* entries = patch == m_shown.sections.end() ? nullptr : patch->second.get();
    if (!entries || std::ranges::count(*entries, 0) > 0)
        ground.unpack(cells);
    const std::vector<BlockState>& states = statesOf(m_shown);
    for (std::size_t row = 0; entries && row < cells.size(); row += sectionSize) {
        const std::uint16_t* from = &(*entries)[row];
        if (!std::equal(from, from + sectionSize - 1, from + 1)) {
            for (std::size_t x = 0; x < sectionSize; ++x)
                cells[row + x] = from[x] == 0 ? cells[row + x] : states[from[x]];
        } else if (*from != 0) {
            std::fill_n(&cells[row], sectionSize, states[*from]);
        }
    }
    std::fill(cells.begin() + std::ptrdiff_t{layers} * cellsPerLayer, cells.end(), BlockState::Air);
    Section section(cells, blocks());
    return section.isAir() ? CopyOnWrite<Section>() : CopyOnWrite(std::move(section));
}

void LevelTerrain::join(ColumnPos pos, SectionStack sections)
{
    m_light.join(m_columns, pos, m_light.lightAlone(std::move(sections)));
}

bool LevelTerrain::stream(ColumnPos centre, int radius)
{
    // A column can be meshed once its neighbours are there, hence the border.
    if (const ViewRange range{centre, radius, 1}; std::exchange(m_range, range) != range) {
        const ViewRange kept{centre, radius, 2};
        for (const ColumnPos pos : m_columns.positions()) {
            if (!kept.contains(pos))
                m_columns.remove(pos);
        }
        std::erase_if(m_ground, [&](const auto& entry) { return !kept.contains(entry.first); });
        std::erase_if(m_jobs, [&](const auto& entry) { return !range.contains(entry.first); });
        range.forEach([&](ColumnPos pos) {
            if (!m_columns.find(pos) && !m_jobs.contains(pos))
                m_jobs[pos] = m_workers->start(distanceSquared(pos, centre),
                                               [source = m_source, pos] { return source->blocks(pos); });
        });
    }
    int joins = 0;
    for (auto job = m_jobs.begin(); job != m_jobs.end() && joins < joinsPerFrame;) {
        if (!job->second.isFinished()) {
            ++job;
            continue;
        }
        const ColumnPos pos = job->first;
        m_ground.try_emplace(pos, job->second.take());
        SectionStack sections;
        for (int y = 0; y < sectionsPerColumn; ++y)
            sections[y] = compose({pos.x, y, pos.z});
        join(pos, std::move(sections));
        job = m_jobs.erase(job);
        ++joins;
    }
    return m_jobs.empty();
}

bool LevelTerrain::applyEdits(const std::map<SectionPos, CopyOnWrite<Section>>& sections)
{
    std::vector<BlockPos> changed;
    for (const auto& [pos, section] : sections) {
        for (int around = 0; around < 9; ++around) {
            if (!m_columns.find(pos.column().offset(around % 3 - 1, around / 3 - 1)))
                return false;
        }
        const CellMask cells = orAir(section).differences(m_columns.find(pos.column())->section(pos.y));
        for (int y = 0; y < sectionSize; ++y)
            cells[y].forEach([&, corner = originOf(pos)](int index) {
                changed.push_back(corner.offset(index & 15, y, index >> 4));
            });
        if (changed.size() > maxIncrementalCells)
            return false;
    }
    for (const auto& [pos, section] : sections)
        m_columns.editSection(pos) = orAir(section);
    m_light.update(m_columns, changed);
    return true;
}

void LevelTerrain::relight(const std::map<SectionPos, CopyOnWrite<Section>>& sections)
{
    // Light reaches less than a column's width, so none that has changed lies beyond the neighbours.
    std::map<ColumnPos, SectionStack> stacks;
    for (const auto& [pos, section] : sections) {
        for (int around = 0; around < 9; ++around) {
            const ColumnPos near = pos.column().offset(around % 3 - 1, around / 3 - 1);
            if (const Column* column = stacks.contains(near) ? nullptr : m_columns.find(near))
                stacks.emplace(near, column->sections());
        }
        stacks.at(pos.column())[pos.y] = section;
    }
    m_columns.snapshot(); // freezes the sections that the stacks share
    for (const auto& entry : stacks)
        m_columns.remove(entry.first);
    for (auto& [pos, stack] : stacks)
        join(pos, std::move(stack));
}

void LevelTerrain::show(const Voxels& voxels, int slice)
{
    std::set<SectionPos> due;
    const bool renamed =
        voxels.names != m_shown.names &&
        !std::ranges::equal(
            std::span(*voxels.names).first(std::min(voxels.names->size(), m_shown.names->size())),
            std::span(*m_shown.names).first(std::min(voxels.names->size(), m_shown.names->size())));
    for (const auto& [one, other] : {std::pair(&voxels, &std::as_const(m_shown)), {&m_shown, &voxels}}) {
        for (const auto& [pos, cells] : one->sections) {
            if (const auto found = other->sections.find(pos);
                renamed || found == other->sections.end() || found->second != cells)
                due.insert(pos);
        }
    }
    for (const ColumnPos pos : slice == m_slice ? std::vector<ColumnPos>() : m_columns.positions()) {
        for (int y = std::min(slice, m_slice) >> 4; y <= std::max(slice, m_slice) >> 4; ++y)
            due.insert({pos.x, y, pos.z});
    }
    m_shown = voxels;
    m_slice = slice;
    std::map<SectionPos, CopyOnWrite<Section>> sections;
    for (const SectionPos pos : due) {
        if (m_columns.find(pos.column()))
            sections[pos] = compose(pos);
    }
    if (!sections.empty() && !applyEdits(sections))
        relight(sections);
}

BlockState BlockPen::at(BlockPos pos)
{
    if (!pos.inWorld())
        return BlockState::Air;
    const auto patch = m_voxels->sections.find(pos.section());
    const std::uint16_t entry = patch == m_voxels->sections.end() ? 0 : (*patch->second)[pos.cell()];
    return entry == 0 ? m_terrain->groundOf(pos.section()).at(pos.cell())
                      : m_terrain->statesOf(*m_voxels)[entry];
}

BlockState BlockPen::known(BlockPos pos)
{
    const BlockState state = at(pos);
    const auto patch =
        static_cast<int>(state) > 1 ? m_voxels->sections.end() : m_voxels->sections.find(pos.section());
    const std::uint16_t entry = patch == m_voxels->sections.end() ? 0 : (*patch->second)[pos.cell()];
    if (entry != 0 && m_checked.insert(entry).second)
        static_cast<void>(m_terrain->blocks().parse((*m_voxels->names)[entry - 1]));
    return state;
}

void BlockPen::finish()
{
    const std::uint16_t air = m_entries[static_cast<std::size_t>(BlockState::Air)];
    for (const auto& [pos, cells] :
         air == 0 ? std::map<SectionPos, std::shared_ptr<PatchCells>>() : m_writer.written()) {
        const Section& ground = m_terrain->groundOf(pos);
        for (int cell = 0; cell < cellsPerSection; ++cell)
            (*cells)[cell] = (*cells)[cell] == air && ground.at(cell) == BlockState::Air ? 0 : (*cells)[cell];
        if (*cells == PatchCells{})
            m_voxels->sections.erase(pos);
    }
}

} // namespace lapidary
