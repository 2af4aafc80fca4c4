#include "scene/TerrainBatches.h"

#include <glm/geometric.hpp>

namespace lapidary {
namespace {

/// A plan holds for twice the distance at which it is renewed, which leaves time for its uploads.
constexpr double replanDistance = 4;
constexpr double slack = 2 * replanDistance;

/// Whether `a` has any of the groups where `b` has not.
bool exceeds(std::span<const std::uint8_t> a, std::span<const std::uint8_t> b, std::uint8_t groups)
{
    unsigned extra = 0;
    for (std::size_t y = 0; y < a.size(); ++y)
        extra |= a[y] & ~unsigned{b[y]};
    return (extra & groups) != 0;
}

} // namespace

void TerrainBatches::update(std::span<const TerrainMeshes::Change> changes, const Vec3& eye, BlockPos origin)
{
    if (const double stride = glm::distance(eye, m_eye); stride > 0)
        m_heading = stride < sectionSize ? (eye - m_eye) / stride : Vec3();
    m_eye = eye;
    for (const TerrainMeshes::Change& change : changes)
        note(change);
    const bool moved = m_distance != m_plannedDistance || glm::distance(eye, m_plannedEye) > replanDistance ||
                       blockAt(eye).section() != blockAt(m_plannedEye).section();
    if (moved || !changes.empty())
        plan(moved, moved || std::ranges::any_of(changes, &TerrainMeshes::Change::altersSight));
    upload();

    for (const auto& [pos, region] : m_regions) {
        const Vec3 offset = cornerOf(originOf(pos.corner())) - cornerOf(origin);
        for (const Layer& layer : region.layers) {
            if (layer.batch)
                layer.batch->setPlace({static_cast<float>(offset.x), 0, static_cast<float>(offset.z)},
                                      rankOf(pos));
        }
    }
}

int TerrainBatches::rankOf(RegionPos pos) const
{
    const RegionPos home = RegionPos::of(blockAt(m_eye).column());
    return std::abs(pos.x - home.x) + std::abs(pos.z - home.z);
}

void TerrainBatches::upload()
{
    std::vector<std::tuple<int, int, RegionPos, bool>> due;
    for (auto& [pos, region] : m_regions) {
        if (Layer& layer = region.layers[1]; layer.batch && region.sortedFor != sortKey(pos, region))
            layer.need = std::max(layer.need, Need::Rebuild);
        for (const bool translucent : {false, true}) {
            if (const Need need = region.layers[translucent ? 1 : 0].need; need != Need::Nothing)
                due.emplace_back(-static_cast<int>(need), rankOf(pos), pos, translucent);
        }
    }
    std::ranges::sort(due);

    m_uploaded = 0;
    m_settled = true;
    for (const auto& [urgency, rank, pos, translucent] : due) {
        // An edit within reach of the player can change the regions next to the player's own, and no others.
        const bool cannotWait = urgency == -static_cast<int>(Need::Edit) && rank <= 2;
        Region& region = m_regions.at(pos);
        const Batch* batch = region.layers[translucent ? 1 : 0].batch;
        if (m_uploaded == 0 || m_uploaded + (batch ? batch->quadCount() : 0) < m_budget || cannotWait)
            rebuild(pos, region, translucent);
        else
            m_settled = false;
    }
}

void TerrainBatches::note(const TerrainMeshes::Change& change)
{
    const RegionPos pos = RegionPos::of(change.pos);
    Region& region = m_regions[pos];
    region.changed = true;
    unsigned built = 0;
    for (unsigned rest = change.sections; rest != 0; rest &= rest - 1)
        built |= region.built[pos.indexOf(change.pos)][std::countr_zero(rest)];
    for (const bool translucent : {false, true}) {
        Need& need = region.layers[translucent ? 1 : 0].need;
        if (change.byEdit)
            need = Need::Edit;
        else if ((built & groupsOf(translucent)) != 0)
            need = std::max(need, Need::Trim); // it was meshed anew, or has left the view
    }
}

void TerrainBatches::plan(bool moved, bool altersSight)
{
    const auto visibleFrom = [this](SectionPos section) {
        return VisibleSections(section, m_meshes->range().extent(), [this](ColumnPos pos) {
            const ColumnMesh* mesh = m_meshes->find(pos);
            return mesh ? &mesh->cavities : nullptr;
        });
    };
    // What can be seen changes in a jump at the border of a section, so the next one is planned for as well.
    if (moved) {
        m_plannedEye = m_eye;
        m_plannedDistance = m_distance;
        m_plannedNext = blockAt(m_eye + m_heading * slack).section();
    }
    const SectionPos here = blockAt(m_eye).section();
    const VisibleSections wasVisible = m_visible;
    const VisibleSections wasUpcoming = m_upcoming;
    if (altersSight) {
        m_visible = visibleFrom(here);
        m_upcoming = m_plannedNext == here ? VisibleSections() : visibleFrom(m_plannedNext);
    }
    const auto looksDifferent = [&](RegionPos region) {
        for (int index = 0; index < columnsPerRegion; ++index) {
            const ColumnPos pos = region.column(index);
            if ((m_visible.in(pos) | m_upcoming.in(pos)) != (wasVisible.in(pos) | wasUpcoming.in(pos)))
                return true;
        }
        return false;
    };

    std::erase_if(m_regions, [this](auto& entry) {
        for (int index = 0; index < columnsPerRegion; ++index) {
            if (m_meshes->find(entry.first.column(index)))
                return false;
        }
        for (const Layer& layer : entry.second.layers)
            m_pool.release(layer.batch);
        return true;
    });
    for (auto& [pos, region] : m_regions) {
        if (!std::exchange(region.changed, false) && !moved && !(altersSight && looksDifferent(pos)))
            continue;
        region.wanted =
            selectGroups(pos, *m_meshes, {&m_visible, &m_upcoming}, {m_plannedEye, m_distance, slack});
        if (region.wanted == region.built)
            continue;
        compare(pos, region, false);
        compare(pos, region, true);
    }
}

/// A batch that lacks something is rebuilt. One that merely holds too much waits until that is worth it.
void TerrainBatches::compare(RegionPos pos, Region& region, bool translucent) const
{
    Layer& layer = region.layers[translucent ? 1 : 0];
    const std::uint8_t groups = groupsOf(translucent);
    for (int index = 0; index < columnsPerRegion; ++index) {
        if (exceeds(region.wanted[index], region.built[index], groups))
            layer.need = std::max(layer.need, Need::Rebuild);
    }
    if (layer.need == Need::Nothing && layer.batch &&
        countQuads(pos, *m_meshes, region.wanted, groups) * 8 < layer.batch->quadCount() * 7)
        layer.need = Need::Trim;
}

/// The eye's place, as far as it bears on the order within the region.
BlockPos TerrainBatches::sortKey(RegionPos pos, const Region& region) const
{
    const BlockPos corner = originOf(pos.corner());
    const BlockPos eye = blockAt(m_eye);
    const int step = region.sortedByCell ? 1 : sectionSize;
    const auto place = [step](int offset, int size) {
        return floorDivide(std::clamp(offset, -1, size), step);
    };
    constexpr int width = RegionPos::width * sectionSize;
    return {place(eye.x - corner.x, width), place(eye.y, worldHeight), place(eye.z - corner.z, width)};
}

void TerrainBatches::rebuild(RegionPos pos, Region& region, bool translucent)
{
    const DrawOrder order(pos, *m_meshes, region.wanted, translucent, blockAt(m_eye));
    Layer& layer = region.layers[translucent ? 1 : 0];
    layer.need = Need::Nothing;
    if (order.parts().empty()) {
        m_pool.release(std::exchange(layer.batch, nullptr));
    } else {
        layer.batch = layer.batch ? layer.batch : m_pool.acquire(translucent);
        layer.batch->setParts(order.parts());
        m_uploaded += layer.batch->quadCount();
    }

    const unsigned groups = groupsOf(translucent);
    for (int index = 0; index < columnsPerRegion; ++index) {
        for (int y = 0; y < sectionsPerColumn; ++y) {
            std::uint8_t& built = region.built[index][y];
            built = static_cast<std::uint8_t>((built & ~groups) | (region.wanted[index][y] & groups));
        }
    }
    if (translucent) {
        region.sortedByCell = order.dependsOnCell();
        region.sortedFor = sortKey(pos, region);
    }
}

int TerrainBatches::missingColumns(double within) const
{
    int missing = 0;
    m_meshes->range().forEach([&](ColumnPos column) {
        missing += distanceToColumns(m_eye, column) < within && !m_meshes->find(column) ? 1 : 0;
    });
    for (const auto& [pos, region] : m_regions) {
        const FaceChoice inSight = selectGroups(pos, *m_meshes, {&m_visible}, {m_eye, within, 0});
        for (int index = 0; index < columnsPerRegion; ++index)
            missing += exceeds(inSight[index], region.built[index], 0xFF) ? 1 : 0;
    }
    return missing;
}

} // namespace lapidary
