#include "lighting/LightSolver.h"

namespace lapidary {
namespace {

constexpr int topLayer = sectionSize - 1;

constexpr CellMask allCells = [] {
    CellMask mask;
    mask.fill(Plate::filled(true));
    return mask;
}();

Plate unsealed(const LightNode& node, int y, Face face, const Plate& cells)
{
    return node.hasSeals ? cells & ~node.seals[indexOf(face)][y] : cells;
}

} // namespace

Column LightSolver::lightAlone(SectionStack sections)
{
    Column column(std::move(sections));
    const int inUse = column.sectionsInUse();
    for (int y = inUse; y < sectionsPerColumn; ++y)
        column.light(LightChannel::Sky, y) = LightLevels::bright();
    ColumnMap map;
    map.insert({}, std::move(column));

    begin(map, LightChannel::Sky);
    if (inUse > 0)
        dropSkyLight(*m_graph.find({0, inUse - 1, 0}), topLayer, Plate::filled(true));
    flood();

    begin(map, LightChannel::Block);
    for (int y = 0; y < inUse; ++y)
        addSources(*m_graph.find({0, y, 0}), allCells);
    flood();
    return *map.find({});
}

void LightSolver::join(ColumnMap& map, ColumnPos pos, Column column)
{
    map.insert(pos, std::move(column));
    for (const LightChannel channel : lightChannels) {
        begin(map, channel);
        for (const Face side : sideFaces) {
            const Column* other = map.find(pos.next(side));
            for (int y = 0; other && y < sectionsPerColumn; ++y) {
                if (&other->light(channel, y).read() == &map.find(pos)->light(channel, y).read())
                    continue; // both all dark, or both all bright
                LightNode& node = *m_graph.find({pos.x, y, pos.z});
                addBorder(node, side);
                addBorder(*m_graph.neighbour(node, side), opposite(side));
            }
        }
        flood();
    }
}

void LightSolver::update(ColumnMap& map, std::span<const BlockPos> changed)
{
    for (const LightChannel channel : lightChannels) {
        begin(map, channel);
        for (const BlockPos pos : changed) {
            if (LightNode* node = m_graph.find(pos.section())) {
                Plate cell;
                cell.set(pos.cell() & 255);
                reach<false>(node, pos.y & 15, Face::Up, cell);
            }
        }
        drainReached([this](LightNode& node, int y, const Plate& cells) {
            queueByLevel(node, y, cells);
            darken(node, y, cells);
        });
        ebb();
        relightDarkened();
        flood();
    }
}

void LightSolver::begin(ColumnMap& map, LightChannel channel)
{
    m_channel = channel;
    m_graph.reset(map, channel);
}

/// Marks cells as reached through their face `entry`. With `Sealed`, shapes can stand in the way.
template <bool Sealed>
inline void LightSolver::reach(LightNode* node, int y, Face entry, Plate cells)
{
    if (!node)
        return;
    if constexpr (Sealed)
        cells = unsealed(*node, y, entry, cells);
    if (node->reachedLayers == 0)
        m_reached.push_back(node);
    node->reachedLayers |= 1U << y;
    node->reached[y] |= cells;
}

/// Marks the six neighbours of each cell as reached.
template <bool Sealed>
inline void LightSolver::spread(const Front& front)
{
    LightNode& node = *front.node;
    const int y = front.y;
    const auto leaving = [&](Face face) {
        return Sealed ? unsealed(node, y, face, front.cells) : front.cells;
    };

    reach<Sealed>(y < topLayer ? &node : m_graph.neighbour(node, Face::Up), (y + 1) & 15, Face::Down,
                  leaving(Face::Up));
    reach<Sealed>(y > 0 ? &node : m_graph.neighbour(node, Face::Down), (y - 1) & 15, Face::Up,
                  leaving(Face::Down));

    Plate within;
    const auto sideways = [&]<Face Side>() {
        const Plate cells = leaving(Side);
        within |= Sealed ? unsealed(node, y, opposite(Side), cells.moved(Side)) : cells.moved(Side);
        if (const Plate spilled = cells.spilled(Side); spilled.any())
            reach<Sealed>(m_graph.neighbour(node, Side), y, opposite(Side), spilled);
    };
    sideways.template operator()<Face::West>();
    sideways.template operator()<Face::East>();
    sideways.template operator()<Face::North>();
    sideways.template operator()<Face::South>();
    reach<false>(&node, y, Face::Up, within);
}

template <typename Visit>
void LightSolver::drainReached(Visit&& visit)
{
    for (LightNode* node : m_reached) {
        for (std::uint32_t layers = std::exchange(node->reachedLayers, 0); layers != 0;
             layers &= layers - 1) {
            const int y = std::countr_zero(layers);
            visit(*node, y, std::exchange(node->reached[y], {}));
        }
    }
    m_reached.clear();
}

/// The same cells a layer lower; the node is null under the world.
LightSolver::Front LightSolver::below(const Front& front)
{
    return {front.y > 0 ? front.node : m_graph.neighbour(*front.node, Face::Down), (front.y - 1) & 15,
            front.cells};
}

/// Raises those of the cells that are darker than `level`, and queues them to pass it on.
inline void LightSolver::brighten(LightNode& node, int y, const Plate& cells, int level)
{
    const Plate raised = cells & (*node.levels)[y].below(level);
    if (!raised.any())
        return;
    m_graph.edit(node)[y].assign(raised, level);
    m_fronts[level].emplace_back(&node, y, raised);
}

/// Queues lit cells, each at the level that it has.
void LightSolver::queueByLevel(LightNode& node, int y, const Plate& cells)
{
    const LevelPlate& levels = (*node.levels)[y];
    Plate rest = cells & levels.lit();
    while (rest.any()) {
        const int level = levels.at(rest.first());
        const Plate same = rest & levels.equalTo(level);
        m_fronts[level].emplace_back(&node, y, same);
        rest &= ~same;
    }
}

/// Lights the glowing blocks among some cells of a section.
void LightSolver::addSources(LightNode& node, const CellMask& within)
{
    for (const BlockState state : node.section->palette()) {
        const int level = (*m_blocks)[state].light;
        if (level == 0)
            continue;
        CellMask sources{};
        node.section->select(sources, [state](BlockState other) { return other == state; });
        for (int y = 0; y < sectionSize; ++y)
            brighten(node, y, sources[y] & within[y], level);
    }
}

/// Lets full sky light into cells from above.
void LightSolver::dropSkyLight(LightNode& node, int y, Plate cells)
{
    cells = unsealed(node, y, Face::Up, cells) & ~node.section->opaque()[y];
    if (!cells.any())
        return;
    const Plate& shade = m_graph.shade(node)[y];
    brighten(node, y, cells & ~shade, maxLight);
    brighten(node, y, cells & shade, maxLight - 1);
}

/// Queues the cells along one side of a section that could brighten the section beyond.
void LightSolver::addBorder(LightNode& from, Face side)
{
    const LightNode& to = *m_graph.neighbour(from, side);
    if (from.levels == &LightLevels::allDark || to.levels == &LightLevels::allBright)
        return;
    for (int y = 0; y < sectionSize; ++y) {
        LevelPlate arriving;
        for (int bit = 0; bit < 4; ++bit)
            arriving.bits[bit] = (*from.levels)[y].bits[bit].spilled(side);
        const Plate gaining = (*to.levels)[y].darkerThan(arriving.dimmed()) & ~to.section->opaque()[y];
        queueByLevel(from, y, gaining.spilled(opposite(side)));
    }
}

/// Passes on all queued light, brightest first, so that each cell is settled when it is reached.
void LightSolver::flood()
{
    // The list grows as the light falls.
    for (std::size_t i = 0; m_channel == LightChannel::Sky && i < m_fronts[maxLight].size(); ++i) {
        const Front front = m_fronts[maxLight][i];
        if (const Front lower = below(front); lower.node)
            dropSkyLight(*lower.node, lower.y, unsealed(*front.node, front.y, Face::Down, front.cells));
    }
    for (int level = maxLight; level > 1; --level) {
        for (const Front& front : m_fronts[level])
            spread<true>(front);
        m_fronts[level].clear();
        drainReached([&](LightNode& node, int y, const Plate& cells) {
            brighten(node, y, cells & ~node.section->opaque()[y], level - 1);
        });
    }
    m_fronts[1].clear();
}

inline void LightSolver::darken(LightNode& node, int y, const Plate& cells)
{
    if (node.darkenedLayers == 0)
        m_darkened.push_back(&node);
    node.darkenedLayers |= 1U << y;
    node.darkened[y] |= cells;
    if ((cells & (*node.levels)[y].lit()).any())
        m_graph.edit(node)[y].assign(cells, 0);
}

/// Takes away all light that may have come through the queued cells. Shapes are ignored, since the ones that
/// the light passed are gone; what is taken wrongly comes back with the next flood.
void LightSolver::ebb()
{
    const auto takeLevel = [this](LightNode& node, int y, const Plate& cells, int level) {
        const Plate lost = cells & (*node.levels)[y].equalTo(level);
        if (!lost.any())
            return;
        darken(node, y, lost);
        m_fronts[level].emplace_back(&node, y, lost);
    };

    // The list grows as the shadow falls.
    for (std::size_t i = 0; m_channel == LightChannel::Sky && i < m_fronts[maxLight].size(); ++i) {
        if (const Front lower = below(m_fronts[maxLight][i]); lower.node)
            takeLevel(*lower.node, lower.y, lower.cells, maxLight);
    }
    for (int level = maxLight; level > 1; --level) {
        for (const Front& front : m_fronts[level])
            spread<false>(front);
        m_fronts[level].clear();
        drainReached(
            [&](LightNode& node, int y, const Plate& cells) { takeLevel(node, y, cells, level - 1); });
    }
    m_fronts[1].clear();
}

/// Queues the light that borders on the darkened cells, and the sources among them.
void LightSolver::relightDarkened()
{
    for (LightNode* node : m_darkened) {
        for (std::uint32_t layers = node->darkenedLayers; layers != 0; layers &= layers - 1) {
            const int y = std::countr_zero(layers);
            spread<false>({node, y, node->darkened[y]});
        }
    }
    drainReached([this](LightNode& node, int y, const Plate& cells) { queueByLevel(node, y, cells); });

    for (LightNode* node : m_darkened) {
        if (m_channel == LightChannel::Block)
            addSources(*node, node->darkened);
        else if (node->pos.y == sectionsPerColumn - 1)
            dropSkyLight(*node, topLayer, node->darkened[topLayer]);
        node->darkened = {};
        node->darkenedLayers = 0;
    }
    m_darkened.clear();
}

} // namespace lapidary
