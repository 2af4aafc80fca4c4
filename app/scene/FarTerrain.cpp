#include "scene/FarTerrain.h"

#include "core/Zones.h"
#include "scene/Bytes.h"

namespace lapidary {
namespace {

/// Tiles are chosen anew when the eye has moved this far, and hold for twice that.
constexpr double farStride = 24;
constexpr double farSlack = 2 * farStride;
/// A tile is split into four within this many of its own widths. A cell is then never wider than about a 64th
/// of its distance.
constexpr double splitWidths = 1.1;

double distanceToTile(const Vec3& point, FarTile tile)
{
    return distanceToColumns(point, tile.corner, tile.width());
}

double furthestColumnOf(const Vec3& point, FarTile tile)
{
    double furthest = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const int last = tile.width() - 1;
        furthest = std::max(
            furthest, distanceToColumns(point, tile.corner.offset(corner % 2 * last, corner / 2 * last), 1));
    }
    return furthest;
}

FarTile tileAround(ColumnPos pos, int level)
{
    const int width = FarTile{level, {}}.width();
    return {level, {pos.x & -width, pos.z & -width}};
}

} // namespace

void FarTerrain::update(const Snapshot& snapshot, const Vec3& eye, BlockPos origin, double from, double to)
{
    if (to <= from && m_tiles.empty()) {
        m_from = m_to = m_reach = from;
        return;
    }
    const Zone zone("far terrain");
    for (const ColumnPos plot : m_farColumns.update(snapshot)) {
        for (int level = 0; level < FarTile::levels; ++level) {
            if (const auto found = m_tiles.find(tileAround(plot, level)); found != m_tiles.end())
                found->second.stale = true;
        }
        m_settled = false;
    }
    if (from != m_from || to != m_to || std::hypot(eye.x - m_eye.x, eye.z - m_eye.z) > farStride) {
        std::tie(m_eye, m_from, m_to) = std::tie(eye, from, to);
        plan(snapshot);
        m_settled = false;
    }
    if (m_settled && m_farColumns.isComplete() && origin == m_origin)
        return;

    m_origin = origin;
    m_settled = m_farColumns.isComplete();
    bool uploaded = false;
    for (auto& [pos, tile] : m_tiles) {
        uploaded = (tile.wanted && advance(pos, tile, !uploaded)) || uploaded;
        m_settled = m_settled && !(tile.wanted && (tile.stale || tile.job.isPending()));
        const Vec3 offset = cornerOf(originOf(pos.corner)) - cornerOf(origin);
        if (tile.batch)
            tile.batch->setPlace({static_cast<float>(offset.x), 0, static_cast<float>(offset.z)}, 0);
    }
    dropReplaced();
    m_reach = findReach(eye);
}

void FarTerrain::plan(const Snapshot& snapshot)
{
    for (auto& [pos, tile] : m_tiles)
        tile.wanted = false;
    if (m_to <= m_from)
        return m_farColumns.clear();
    m_farColumns.move(snapshot, m_eye, m_from - farSlack, m_to + farSlack);
    const FarTile home = tileAround(blockAt(m_eye).column(), FarTile::levels - 1);
    const int extent = static_cast<int>(m_to + farSlack) / (home.width() * sectionSize) + 1;
    for (int z = -extent; z <= extent; ++z) {
        for (int x = -extent; x <= extent; ++x)
            want({home.level, home.corner.offset(x * home.width(), z * home.width())});
    }
}

void FarTerrain::want(FarTile tile)
{
    const double distance = distanceToTile(m_eye, tile);
    if (distance >= m_to + farSlack || furthestColumnOf(m_eye, tile) < m_from - farSlack)
        return;
    // Only the finest tiles have the skirts that are needed beside the columns that are drawn in full.
    if (tile.level == 0 || distance > std::max(splitWidths * tile.width() * sectionSize, m_from + farSlack)) {
        m_tiles[tile].wanted = true;
        return;
    }
    const int half = tile.width() / 2;
    for (int quarter = 0; quarter < 4; ++quarter)
        want({tile.level - 1, tile.corner.offset(quarter % 2 * half, quarter / 2 * half)});
}

bool FarTerrain::advance(FarTile pos, Tile& tile, bool mayUpload)
{
    if (tile.stale && !tile.job.isPending() && m_farColumns.isComplete(pos.corner, pos.width())) {
        tile.stale = false;
        tile.job =
            m_workers->start(farPriority(0), [pos, plots = m_farColumns.within(pos.corner, pos.width())] {
                const Zone zone("far terrain");
                return meshFarTile(pos, [&](ColumnPos column) { return FarColumns::find(plots, column); });
            });
    }
    if (!mayUpload || !tile.job.isFinished())
        return false;
    const FarMesh mesh = tile.job.take();
    const auto side = static_cast<float>(pos.width() * sectionSize);
    tile.batch = tile.batch ? tile.batch : m_pool.acquire(false);
    tile.batch->setQuads(bytesOf(mesh.vertices), {}, {side, static_cast<float>(mesh.height), side});
    tile.built = true;
    return true;
}

void FarTerrain::dropReplaced()
{
    std::vector<FarTile> awaited;
    for (const auto& [pos, tile] : m_tiles) {
        if (tile.wanted && !tile.built)
            awaited.push_back(pos);
    }
    std::erase_if(m_tiles, [&](const auto& entry) {
        const auto isUnder = [&](FarTile other) { return entry.first.overlaps(other.corner, other.width()); };
        if (entry.second.wanted || (entry.second.built && std::ranges::any_of(awaited, isUnder)))
            return false;
        m_pool.release(entry.second.batch);
        return true;
    });
}

double FarTerrain::findReach(const Vec3& eye) const
{
    double reach = m_to;
    for (const auto& entry : m_tiles) {
        const auto standsIn = [&](const auto& other) {
            return other.second.built && other.first.overlaps(entry.first.corner, entry.first.width());
        };
        // A tile is asked for before any of it comes out from under the columns that are drawn in full.
        const bool isNeeded = furthestColumnOf(eye, entry.first) >= m_from;
        if (!entry.second.built && isNeeded && std::ranges::none_of(m_tiles, standsIn))
            reach = std::min(reach, distanceToTile(eye, entry.first));
    }
    return std::max(reach, m_from);
}

} // namespace lapidary
