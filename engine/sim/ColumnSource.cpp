#include "sim/ColumnSource.h"

#include "content/MapLevel.h"
#include "core/Hasher.h"
#include "core/Zones.h"

namespace lapidary {

namespace {

/// Or a little lower, for blocks that were set in the editor.
int lowestBlockOf(const Ground& ground)
{
    int lowest = worldHeight;
    for (const Fill& fill : ground.fills)
        lowest = std::min(lowest, fill.low.y);
    for (const VoxelPatch& patch : ground.patches)
        lowest = std::min(lowest, patch.at.y);
    return lowest == worldHeight ? 0 : lowest;
}

} // namespace

ColumnSource::ColumnSource(std::shared_ptr<const Game> game, Ground ground)
    : m_game(std::move(game)), m_ground(std::move(ground))
{
    if (m_ground.generated && m_game->world.biomes.empty())
        throw Error(inQuotes(m_game->name) + " has no biomes.json, so it generates no terrain");
    if (m_ground.generated)
        m_generator = std::make_shared<Generator>(m_game->world, m_game->blocks, m_ground.seed);
    if (const Level* level = m_game->findLevel(m_ground.map))
        m_map = level->map;
    m_mapAsMade = m_map.get();
    if (!m_ground.map.empty() && !m_map)
        throw Error(inQuotes(m_game->name) + " no longer has the tile map " + inQuotes(m_ground.map));
    if (m_map && m_map->isSideView())
        m_abyss = sideMapBottom - 2;
    else if (!m_map && !m_ground.generated)
        m_abyss = std::max(0, lowestBlockOf(m_ground) - 8);
    else if (m_generator && !m_game->world.density.empty())
        m_abyss = 0;
}

std::shared_ptr<const ColumnSource> ColumnSource::withTiles(const std::map<std::size_t, CellGrid>& cells,
                                                            std::vector<TileRect>& squares) const
{
    const auto source = std::make_shared<ColumnSource>(*this);
    const TileMap& before = *m_map->map();
    for (const auto& [layer, now] : cells) {
        const auto add = [&, index = layer, &is = now,
                          &was = before.layers()[layer].node->cells](TilePos cell) {
            if (was.at(cell) != is.at(cell))
                source->m_tileHash += Hasher::of(index, cell.x, cell.y, is.at(cell)) -
                                      Hasher::of(index, cell.x, cell.y, was.at(cell));
        };
        now.forEachChange(before.layers()[layer].node->cells,
                          [&](const TileRect& changed) { changed.forEach(add); });
    }
    source->m_map =
        std::make_shared<const MapLevel>(m_map->withTiles(before.withCells(cells), m_game->blocks, squares));
    return source;
}

std::shared_ptr<const ColumnSource> ColumnSource::revisited() const
{
    const auto source = std::make_shared<ColumnSource>(*this);
    source->m_visit = freshEpoch();
    return source;
}

std::string ColumnSource::nameOfBlock(BlockState state, BlockPos cell) const
{
    const std::string& name = m_game->blocks.type(state).name;
    return m_map && name.starts_with('#') ? m_map->nameOfBlock(cell) : name;
}

SectionStack ColumnSource::blocks(ColumnPos pos) const
{
    const Zone zone("generation");
    if (m_map)
        return m_map->blocks(pos, m_game->blocks);
    SectionStack sections = m_generator ? m_generator->generate(pos).sections : SectionStack();
    m_ground.fill(pos, sections, m_game->blocks);
    return sections;
}

Column ColumnSource::light(SectionStack sections) const
{
    const Zone zone("light");
    return LightSolver(m_game->blocks).lightAlone(std::move(sections));
}

} // namespace lapidary
