#include "scene/TerrainMeshes.h"

#include "core/Zones.h"

namespace lapidary {
namespace {

constexpr std::uint16_t allSections = 0xFFFF;
/// Enough for all that one lamp can light.
constexpr int sectionsMeshedPerFrame = 64;

/// Whether more blocks have changed than someone could build in a frame.
bool isBulkEdit(const ColumnMap& before, const ColumnMap& now)
{
    constexpr int maxBuilt = 64;
    int changed = 0;
    now.forEachChange(before, [&](ColumnPos pos) {
        const Column* was = before.find(pos);
        const Column* is = now.find(pos);
        for (int y = 0; was && is && y < sectionsPerColumn && changed <= maxBuilt; ++y) {
            if (&is->section(y) == &was->section(y))
                continue;
            for (const LayerMask& layer : is->section(y).differences(was->section(y)))
                layer.forEach([&](int) { ++changed; });
        }
    });
    return changed > maxBuilt;
}

std::unique_ptr<ColumnMesh> meshSections(const Neighbourhood& around, std::uint16_t sections,
                                         const BlockModels& models)
{
    const Zone zone("meshing");
    auto mesh = std::make_unique<ColumnMesh>();
    for (int y = 0; y < sectionsPerColumn; ++y) {
        if (((sections >> y) & 1) == 0)
            continue;
        mesh->sections[y] = meshSection(around, y, models);
        mesh->cavities[y] = findCavities(around.section({0, y, 0}).opaque());
        mesh->sunlit |= std::ranges::any_of(mesh->sections[y].quads, isSunlit) ? 1U << y : 0;
    }
    return mesh;
}

/// Returns whether the cavities have changed.
bool takeSections(std::shared_ptr<const ColumnMesh>& into, std::unique_ptr<ColumnMesh> from,
                  std::uint16_t sections)
{
    for (int y = 0; into && y < sectionsPerColumn; ++y) {
        if (((sections >> y) & 1) != 0)
            continue;
        from->sections[y] = into->sections[y];
        from->cavities[y] = into->cavities[y];
        from->sunlit |= into->sunlit & 1U << y;
    }
    const bool altersSight = !into || into->cavities != from->cavities;
    into = std::move(from);
    return altersSight;
}

} // namespace

std::vector<TerrainMeshes::Change> TerrainMeshes::update(const std::shared_ptr<const ColumnMap>& columns,
                                                         ColumnPos centre)
{
    std::vector<Change> changes;
    int budget = sectionsMeshedPerFrame;
    if (m_columns && columns != m_columns) {
        markEdits(*m_columns, *columns);
        budget = isBulkEdit(*m_columns, *columns) ? 0 : budget;
    }
    m_columns = columns;
    // One that has gone stale beyond the range may never have its neighbours again.
    if (m_range != ViewRange{centre, m_radius} ||
        !std::ranges::all_of(m_unfinished, [this](ColumnPos pos) { return m_range.contains(pos); }))
        moveRange(centre, changes);

    std::ranges::sort(m_unfinished, {}, [centre](ColumnPos pos) { return distanceSquared(pos, centre); });
    for (const ColumnPos pos : m_unfinished)
        advance(pos, m_entries.at(pos), budget, changes);
    std::erase_if(m_unfinished, [this](ColumnPos pos) {
        const Entry& entry = m_entries.at(pos);
        return (entry.stale | entry.working) == 0;
    });
    return changes;
}

const ColumnMesh* TerrainMeshes::find(ColumnPos pos) const
{
    const auto found = m_entries.find(pos);
    return found == m_entries.end() ? nullptr : found->second.mesh.get();
}

std::shared_ptr<const ColumnMesh> TerrainMeshes::share(ColumnPos pos) const
{
    const auto found = m_entries.find(pos);
    return found == m_entries.end() ? nullptr : found->second.mesh;
}

void TerrainMeshes::moveRange(ColumnPos centre, std::vector<Change>& changes)
{
    m_range = {centre, m_radius};
    // Finished meshes stay a column longer, for as long as the simulation keeps their neighbours.
    const ViewRange kept{centre, m_radius, 1};
    std::erase_if(m_entries, [&](const auto& entry) {
        const auto& [pos, state] = entry;
        if (m_range.contains(pos) || (kept.contains(pos) && (state.stale | state.working) == 0))
            return false;
        changes.push_back({pos, allSections});
        return true;
    });
    std::erase_if(m_unfinished, [this](ColumnPos pos) { return !m_entries.contains(pos); });
    m_range.forEach([this](ColumnPos pos) {
        if (m_entries.try_emplace(pos).second)
            markStale(pos, allSections);
    });
}

void TerrainMeshes::markStale(ColumnPos pos, std::uint16_t sections)
{
    const auto found = m_entries.find(pos);
    if (found == m_entries.end())
        return;
    Entry& entry = found->second;
    if ((entry.stale | entry.working) == 0)
        m_unfinished.push_back(pos);
    entry.stale |= sections;
}

void TerrainMeshes::markEdits(const ColumnMap& before, const ColumnMap& now)
{
    now.forEachChange(before, [&](ColumnPos pos) {
        const Column* was = before.find(pos);
        const Column* is = now.find(pos);
        // Time has jumped, so a column that has gone may come back changed.
        if (was && !is)
            markStale(pos, allSections);
        for (int y = 0; was && is && y < sectionsPerColumn; ++y) {
            markAround({pos.x, y, pos.z}, is->differences(*was, y));
            if (&is->section(y) != &was->section(y))
                markWaterAbove({pos.x, y, pos.z}, now);
        }
    });
}

/// Marks the sections that hold or touch any of the changed cells.
void TerrainMeshes::markAround(SectionPos pos, const CellMask& changed)
{
    LayerMask anywhere;
    for (const LayerMask& layer : changed)
        anywhere |= layer;
    if (!anywhere.any())
        return;
    const auto towards = [](const LayerMask& cells, int offset, int axis) {
        return offset == 0 ? cells : cells.spilled(faceOn(axis, offset > 0));
    };
    const std::array layers{changed.front(), anywhere, changed.back()};
    for (int i = 0; i < 27; ++i) {
        const int dx = i % 3 - 1;
        const int dz = i / 3 % 3 - 1;
        const SectionPos near{pos.x + dx, pos.y + i / 9 - 1, pos.z + dz};
        if (near.inWorld() && towards(towards(layers[i / 9], dx, 0), dz, 2).any())
            markStale(near.column(), static_cast<std::uint16_t>(1U << near.y));
    }
}

/// The surface of water shows its depth, so it changes with its bed.
void TerrainMeshes::markWaterAbove(SectionPos pos, const ColumnMap& columns)
{
    const BlockTable& blocks = m_models->game->blocks;
    for (int near = 0; near < 9 && pos.y + 1 < sectionsPerColumn; ++near) {
        const ColumnPos place = pos.column().offset(near % 3 - 1, near / 3 - 1);
        const Column* column = columns.find(place);
        if (column && std::ranges::any_of(column->section(pos.y + 1).palette(), [&](BlockState state) {
                return blocks[state].form == Form::Liquid;
            }))
            markStale(place, static_cast<std::uint16_t>(2U << pos.y));
    }
}

void TerrainMeshes::advance(ColumnPos pos, Entry& entry, int& budget, std::vector<Change>& changes)
{
    if (entry.job.isFinished()) {
        const std::uint16_t done = std::exchange(entry.working, 0);
        changes.push_back({pos, done, false, takeSections(entry.mesh, entry.job.take(), done)});
    }
    if (entry.stale == 0 || entry.job.isPending() || !m_columns->find(pos))
        return;
    Neighbourhood around(*m_columns, pos);
    if (!around.isComplete())
        return;

    const std::uint16_t sections = std::exchange(entry.stale, 0);
    if (entry.mesh && std::popcount(sections) <= budget) {
        budget -= std::popcount(sections);
        const bool altersSight =
            takeSections(entry.mesh, meshSections(around, sections, m_models->models), sections);
        changes.push_back({pos, sections, true, altersSight});
        return;
    }
    entry.working = sections;
    entry.job = m_workers->start(distanceSquared(pos, m_range.centre),
                                 [around = std::move(around), sections, game = m_models] {
                                     return meshSections(around, sections, game->models);
                                 });
}

} // namespace lapidary
