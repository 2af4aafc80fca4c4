#include "scene/SunShadows.h"

#include "scene/SunPath.h"
#include <glm/geometric.hpp>

namespace lapidary {
namespace {

constexpr double midReach = 160;
/// A tick may outlast a few frames.
constexpr int framesOfATick = 8;

Box boundsOfSection(ColumnPos pos, int y)
{
    const Vec3 low = cornerOf(originOf(SectionPos{pos.x, y, pos.z}));
    return {low, low + double{sectionSize}};
}

std::vector<ShadowCasters::FarTileMesh> farTilesOf(const BatchPool& pool, BlockPos origin)
{
    std::vector<ShadowCasters::FarTileMesh> tiles;
    for (const auto& batch : pool.all()) {
        const Vec3 low = cornerOf(origin) + Vec3(batch->offset().x(), 0, batch->offset().z());
        if (const QVector3D size = batch->boundsMax(); batch->isShown())
            tiles.push_back({{low, low + Vec3(size.x(), size.y(), size.z())}, batch->vertexData()});
    }
    return tiles;
}

} // namespace

SunShadows::SunShadows(std::shared_ptr<const GameModels> models, WorkerPool& workers)
    : m_models(std::move(models)),
      m_cascades{ShadowCascade(workers, nearReach, 0.5, true), ShadowCascade(workers, midReach, 1, false),
                 ShadowCascade(workers, midReach, 1, false)}
{
}

void SunShadows::clear()
{
    m_casters = nullptr;
    for (ShadowCascade& cascade : m_cascades)
        cascade.clear();
}

void SunShadows::note(const Box& box, bool isEdit)
{
    for (ShadowCascade& cascade : m_cascades)
        cascade.note(box, isEdit && &cascade != &m_cascades.back());
}

void SunShadows::follow(const Terrain& terrain)
{
    const auto dataOf = [](const ShadowCasters::FarTileMesh& tile) { return tile.vertices.constData(); };
    std::vector farTiles = farTilesOf(terrain.farTiles, terrain.origin);
    if (m_casters && terrain.changes.empty() &&
        std::ranges::equal(farTiles, m_casters->farTiles, {}, dataOf, dataOf))
        return;
    auto casters = std::make_shared<ShadowCasters>(m_casters ? *m_casters : ShadowCasters{m_models, {}, {}});
    const auto take = [&](const TerrainMeshes::Change& change) {
        const std::shared_ptr now = terrain.meshes.share(change.pos);
        const std::shared_ptr before = std::exchange(casters->columns[change.pos], now);
        if (!now)
            casters->columns.erase(change.pos);
        // A column that comes or goes takes the place of far boxes, which may stand anywhere in it.
        const unsigned sunlit = (now ? now->sunlit : 0U) | (before ? before->sunlit : 0U);
        const unsigned sections = (now && before) || farTiles.empty() ? change.sections & sunlit
                                                                      : (2U << std::bit_width(sunlit)) - 1;
        for (unsigned rest = sections; rest != 0; rest &= rest - 1)
            note(boundsOfSection(change.pos, std::countr_zero(rest)), now && before);
    };
    if (!m_casters)
        ViewRange{terrain.meshes.range().centre, terrain.meshes.range().radius, 1}.forEach(
            [&](ColumnPos pos) { take({pos}); });
    std::ranges::for_each(terrain.changes, take);
    for (const auto& [some, others] :
         {std::pair(&farTiles, &casters->farTiles), {&casters->farTiles, &farTiles}}) {
        for (const ShadowCasters::FarTileMesh& tile : *some) {
            if (std::ranges::find(*others, dataOf(tile), dataOf) == others->end())
                note(tile.bounds, false);
        }
    }
    casters->farTiles = std::move(farTiles);
    m_casters = std::move(casters);
}

Atmosphere::Shadows SunShadows::update(const Terrain& terrain, const Vec3& eye, double degrees)
{
    m_cascades.back().setReach(std::hypot(terrain.distance, double{worldHeight}));
    follow(terrain);
    const double before = std::exchange(m_degrees, degrees);
    m_stillFor = before >= 0 && degrees > before ? 0
                 : before < 0                    ? framesOfATick
                                                 : std::min(m_stillFor + 1, framesOfATick);

    Atmosphere::Shadows shadows;
    for (int index = 0; index < std::ssize(m_cascades); ++index) {
        ShadowCascade& cascade = m_cascades[index];
        cascade.update({m_casters, eye, degrees, m_stillFor < framesOfATick});
        const auto [axes, rows] = cascade.uniforms(cornerOf(terrain.origin));
        shadows.axes[index] = axes;
        shadows.rows.setColumn(index, rows);
    }
    // After a jump, a cascade leaves its part to the next until it has caught up.
    const auto reachOf = [&](const ShadowCascade& cascade) {
        return cascade.covers(eye) ? static_cast<float>(cascade.reach()) : 0.001F;
    };
    shadows.rows.setColumn(
        3, {reachOf(m_cascades[0]), reachOf(m_cascades[1]), static_cast<float>(nearReach), 0});

    return shadows;
}

} // namespace lapidary
