#include "gameplay/minimap/ChartSheet.h"

#include "content/MapLevel.h"
#include "sim/Snapshot.h"

namespace lapidary {
namespace {

TilePos patchAt(const Vec2& point)
{
    const glm::ivec2 patch(glm::floor(glm::clamp(point, -1e9, 1e9) / double{ChartPatch::side}));
    return {patch.x, patch.y};
}

Rgba shaded(Rgba colour, int rise)
{
    const int light = 100 + 9 * std::clamp(rise, -3, 2);
    for (std::size_t channel = 0; channel < 3; ++channel)
        colour[channel] = static_cast<std::uint8_t>(std::min(255, colour[channel] * light / 100));
    return colour;
}

} // namespace

void ChartSheet::start(const Snapshot& snapshot, int across)
{
    if (std::exchange(m_game, snapshot.game) != snapshot.game)
        m_painter.emplace(m_game);
    m_source = snapshot.source;
    m_columns = snapshot.columns;
    m_across = across;
    m_density = m_source->map() ? std::clamp(48 / across, 1, 8) : 1;
    m_window = {};
    m_patches.clear();
    m_picture = Image(side() * m_density, side() * m_density);
}

void ChartSheet::addPatches(const Vec2& low, const Vec2& high, std::set<TilePos>& patches) const
{
    TileRect{patchAt(low), patchAt(high)}.within(m_window).forEach(
        [&](TilePos patch) { patches.insert(patch); });
}

void ChartSheet::noteGround(const Snapshot& snapshot, std::set<TilePos>& stale)
{
    if (!m_source->map() && snapshot.columns != m_columns) {
        snapshot.columns->forEachChange(*m_columns, [&](ColumnPos column) {
            if (m_window.contains({column.x, column.z}))
                stale.insert({column.x, column.z});
        });
        m_columns = snapshot.columns;
    }
    if (!m_source->map() || snapshot.source == m_source)
        return;
    const TileMap& before = *m_source->map()->map();
    const TileMap& now = *snapshot.source->map()->map();
    for (std::size_t index = 0; index < now.layers().size(); ++index) {
        const MapLayer& layer = now.layers()[index];
        layer.node->cells.forEachChange(before.layers()[index].node->cells, [&](const TileRect& cells) {
            const PixelRect area = now.grid().boundsOf(cells).moved(layer.offset);
            const double cell = now.grid().cellSize().x;
            addPatches((area.low + now.overhang().low) / cell, (area.high + now.overhang().high) / cell,
                       stale);
        });
    }
    m_source = snapshot.source;
}

void ChartSheet::noteExplored(const Snapshot& snapshot, std::set<TilePos>& stale)
{
    const ExploredArea* shown = exploredIn(snapshot);
    if ((shown ? shown->hash() : 0) == m_explored.hash())
        return;
    if (!shown || m_explored.isEmpty())
        m_window.forEach([&](TilePos patch) { stale.insert(patch); });
    else
        shown->forEachChange(m_explored, [&](const TileRect& squares) {
            addPatches({squares.low.x, squares.low.y}, {squares.high.x, squares.high.y}, stale);
        });
    m_explored = shown ? *shown : ExploredArea();
}

bool ChartSheet::follow(const Snapshot& snapshot, const Vec2& centre, double reach)
{
    const auto half = static_cast<int>(std::ceil(std::clamp(reach, 1.0, maxReach) / ChartPatch::side));
    if (snapshot.game != m_game || 2 * half + 1 != m_across || !snapshot.source->isOfSameVisit(*m_source))
        start(snapshot, 2 * half + 1);

    std::set<TilePos> unpainted;
    const TileRect window = TileRect{patchAt(centre), patchAt(centre)}.grown(half);
    if (const TileRect before = std::exchange(m_window, window); before != window) {
        std::erase_if(m_patches, [&](const auto& entry) { return !window.contains(entry.first); });
        window.forEach([&](TilePos patch) {
            if (!before.contains(patch))
                unpainted.insert(patch);
        });
    }
    noteGround(snapshot, unpainted);
    std::set<TilePos> stale;
    noteExplored(snapshot, stale);
    for (const TilePos patch : unpainted) {
        ChartPatch painted = m_painter->paint(snapshot, patch, m_density);
        ++m_paintCount;
        if (m_patches[patch] == painted)
            continue;
        stale.insert(patch);
        // The shade of its southern neighbour's first row depends on it.
        if (!painted.heights.empty() && patch.y < window.high.y)
            stale.insert(patch + TilePos{0, 1});
        m_patches[patch] = std::move(painted);
    }
    for (const TilePos patch : stale)
        compose(patch);
    return !stale.empty();
}

void ChartSheet::compose(TilePos patch)
{
    const ChartPatch& own = m_patches.at(patch);
    const auto north = m_patches.find(patch - TilePos{0, 1});
    const int side = own.picture.width;
    const auto wrapped = [&](int place) { return (place - floorDivide(place, m_across) * m_across) * side; };
    const auto riseAt = [&](int x, int y) {
        const int before = y > 0                      ? own.heights[(y - 1) * side + x]
                           : north != m_patches.end() ? north->second.heights[(side - 1) * side + x]
                                                      : 0;
        return before == 0 ? 0 : own.heights[y * side + x] - before;
    };
    const TilePos corner{wrapped(patch.x), wrapped(patch.y)};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            Rgba& pixel = m_picture.at(corner.x + x, corner.y + y);
            const TilePos square{patch.x * ChartPatch::side + x / m_density,
                                 patch.y * ChartPatch::side + y / m_density};
            if (!m_explored.isEmpty() && !m_explored.contains(square))
                pixel = {};
            else
                pixel =
                    own.heights.empty() ? own.picture.at(x, y) : shaded(own.picture.at(x, y), riseAt(x, y));
        }
    }
}

} // namespace lapidary
