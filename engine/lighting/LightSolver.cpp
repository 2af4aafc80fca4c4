#include "lighting/LightSolver.h"

namespace lapidary {
namespace {

constexpr int topLayer = sectionSize - 1;

constexpr CellMask allCells = [] {
    CellMask mask;
    mask.fill(LayerMask::filled(true));
    return mask;
}();

LayerMask unsealed(const LightNode& node, int y, Face face, const LayerMask& cells)
{
    return node.hasSeals ? cells & ~node.seals[indexOf(face)][y] : cells;
}

/// The cells of a layer that light reaches past sealed faces, from below, from within the layer and from
/// above.
LayerMask pastSeals(const LightNode& node, int y, const LayerMask& lower, const LayerMask& own,
                    const LayerMask& upper)
{
    LayerMask cells;
    for (const Face side : sideFaces)
        cells |= unsealed(node, y, opposite(side), unsealed(node, y, side, own).moved(side));
    if (y > 0)
        cells |= unsealed(node, y, Face::Down, unsealed(node, y - 1, Face::Up, lower));
    if (y < topLayer)
        cells |= unsealed(node, y, Face::Up, unsealed(node, y + 1, Face::Down, upper));
    return cells;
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
        dropSkyLight(*m_graph.find({0, inUse - 1, 0}), topLayer, LayerMask::filled(true));
    flood();

    for (const LightChannel channel : channels().subspan(1)) {
        begin(map, channel);
        for (int y = 0; y < inUse; ++y) {
            if (hasSources(map.find({})->section(y), channel))
                addSources(*m_graph.find({0, y, 0}), allCells);
        }
        flood();
    }
    return *map.find({});
}

void LightSolver::join(ColumnMap& map, ColumnPos pos, Column column)
{
    map.insert(pos, std::move(column));
    for (const LightChannel channel : channels()) {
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
    for (const LightChannel channel : channels()) {
        if (std::ranges::none_of(changed, [&](BlockPos pos) { return concerns(map, pos, channel); }))
            continue;
        begin(map, channel);
        for (const BlockPos pos : changed) {
            if (LightNode* node = m_graph.find(pos.section())) {
                LayerMask cell;
                cell.set(pos.cell() & 255);
                reach(*node, pos.y & 15, cell);
            }
        }
        step<false>([this](LightNode& node, int y, const LayerMask& cells) {
            queueByLevel(node, y, cells);
            darken(node, y, cells);
            return LayerMask();
        });
        removeLight();
        relightDarkened();
        flood();
    }
}

std::span<const LightChannel> LightSolver::channels() const
{
    return std::span(lightChannels)
        .first(lightChannels.size() - (m_blocks->hasColouredLight() ? 0 : colourChannels.size()));
}

bool LightSolver::hasSources(const Section& section, LightChannel channel) const
{
    return std::ranges::any_of(section.palette(), [&](BlockState state) {
        return (*m_blocks)[state].emits[static_cast<std::size_t>(channel)] != 0;
    });
}

/// Whether a changed cell may be a source of a channel, or has any of its light in it or beside it.
bool LightSolver::concerns(const ColumnMap& map, BlockPos pos, LightChannel channel) const
{
    const Column* own = pos.inWorld() ? map.find(pos.column()) : nullptr;
    if (!own)
        return false;
    return (*m_blocks)[own->block(pos)].emits[static_cast<std::size_t>(channel)] != 0 ||
           own->lightAt(channel, pos) != 0 || std::ranges::any_of(allFaces, [&](Face face) {
               const BlockPos next = pos.next(face);
               return (next.inWorld() && next.column() == pos.column() ? own->lightAt(channel, next)
                                                                       : map.light(channel, next)) != 0;
           });
}

void LightSolver::begin(ColumnMap& map, LightChannel channel)
{
    m_channel = channel;
    m_graph.reset(map, channel);
}

inline void LightSolver::reach(LightNode& node, int y, const LayerMask& cells)
{
    enlist(node);
    node.reachedLayers |= 1U << y;
    node.reached[y] |= cells;
}

inline void LightSolver::enlist(LightNode& node)
{
    if (!std::exchange(node.isListed, true))
        m_stepping.push_back(&node);
}

inline void LightSolver::addToFront(LightNode& node, int y, const LayerMask& cells)
{
    enlist(node);
    node.frontLayers |= 1U << y;
    node.front[y] |= cells;
}

/// Lets a section's front out through one of its faces. With `Sealed`, shapes can stand in the way.
template <bool Sealed, Face Side>
inline void LightSolver::cross(LightNode& node)
{
    constexpr bool isSideways = axisOf(Side) != 1;
    constexpr std::uint32_t outer = Side == Face::Up ? 1U << topLayer : 1U;
    std::uint32_t layers = isSideways ? node.frontLayers : node.frontLayers & outer;
    LightNode* beyond = layers != 0 ? m_graph.neighbour(node, Side) : nullptr;
    if (!beyond)
        return;
    const bool isSealed = Sealed && (node.hasSeals || beyond->hasSeals);
    std::uint32_t reached = 0;
    for (; layers != 0; layers &= layers - 1) {
        const int y = std::countr_zero(layers);
        const int layer = isSideways ? y : topLayer - y;
        const LayerMask leaving = isSealed ? unsealed(node, y, Side, node.front[y]) : node.front[y];
        const LayerMask arriving = isSideways ? leaving.spilled(Side) : leaving;
        beyond->reached[layer] |= isSealed ? unsealed(*beyond, layer, opposite(Side), arriving) : arriving;
        reached |= (arriving.any() ? 1U : 0U) << layer;
    }
    beyond->reachedLayers |= reached;
    enlist(*beyond);
}

/// Moves the front on by a cell. `take(node, y, cells)` gets what it reaches, and returns the new front.
template <bool Sealed, typename Take>
void LightSolver::step(Take&& take)
{
    // The list grows by the sections that are entered, which have no front.
    for (std::size_t index = m_stepping.size(); index-- > 0;) {
        LightNode& node = *m_stepping[index];
        LayerMask outline;
        for (std::uint32_t layers = node.frontLayers; layers != 0; layers &= layers - 1)
            outline |= node.front[std::countr_zero(layers)];
        if (outline.touches(Face::West))
            cross<Sealed, Face::West>(node);
        if (outline.touches(Face::East))
            cross<Sealed, Face::East>(node);
        if (outline.touches(Face::North))
            cross<Sealed, Face::North>(node);
        if (outline.touches(Face::South))
            cross<Sealed, Face::South>(node);
        cross<Sealed, Face::Down>(node);
        cross<Sealed, Face::Up>(node);
    }
    std::erase_if(m_stepping, [&](LightNode* node) {
        const std::uint32_t from = node->frontLayers;
        std::uint32_t onward = 0;
        // What the layer below was. Where that is passed over, both it and the last one were empty.
        LayerMask lower;
        for (std::uint32_t layers =
                 (std::exchange(node->reachedLayers, 0) | from | from << 1 | from >> 1) & 0xFFFF;
             layers != 0; layers &= layers - 1) {
            const int y = std::countr_zero(layers);
            const LayerMask own = node->front[y];
            const LayerMask upper = y < topLayer ? node->front[y + 1] : LayerMask();
            const LayerMask within = Sealed && node->hasSeals ? pastSeals(*node, y, lower, own, upper)
                                                              : lower | own.neighbours() | upper;
            const LayerMask next = take(*node, y, within | std::exchange(node->reached[y], {}));
            lower = own;
            node->front[y] = next;
            onward |= next.any() ? 1U << y : 0;
        }
        node->frontLayers = onward;
        node->isListed = onward != 0;
        return onward == 0;
    });
}

/// Takes the queued cells and the front through each level, brightest first. `take(node, y, cells, level)` is
/// as for `step`.
template <bool Sealed, typename Take>
void LightSolver::descend(Take&& take)
{
    for (int level = maxLight; level > 1; --level) {
        for (const Front& queued : m_fronts[level])
            addToFront(*queued.node, queued.y, queued.cells);
        m_fronts[level].clear();
        step<Sealed>([&](LightNode& node, int y, const LayerMask& cells) {
            const LayerMask taken = take(node, y, cells, level - 1);
            return level > 2 ? taken : LayerMask();
        });
    }
    m_fronts[1].clear();
}

/// The same cells a layer lower; the node is null under the world.
LightSolver::Front LightSolver::below(const Front& front)
{
    return {front.y > 0 ? front.node : m_graph.neighbour(*front.node, Face::Down), (front.y - 1) & 15,
            front.cells};
}

/// Raises those of the cells that are darker than `level`, and returns them.
inline LayerMask LightSolver::raise(LightNode& node, int y, const LayerMask& cells, int level)
{
    const LayerMask raised = cells & (*node.levels)[y].below(level);
    if (raised.any())
        m_graph.edit(node)[y].assign(raised, level);
    return raised;
}

/// Also queues them to pass it on.
inline void LightSolver::brighten(LightNode& node, int y, const LayerMask& cells, int level)
{
    if (const LayerMask raised = raise(node, y, cells, level); raised.any())
        m_fronts[level].emplace_back(&node, y, raised);
}

/// Queues lit cells, each at the level that it has.
void LightSolver::queueByLevel(LightNode& node, int y, const LayerMask& cells)
{
    const LayerLevels& levels = (*node.levels)[y];
    LayerMask rest = cells & levels.lit();
    while (rest.any()) {
        const int level = levels.at(rest.first());
        const LayerMask same = rest & levels.equalTo(level);
        m_fronts[level].emplace_back(&node, y, same);
        rest &= ~same;
    }
}

/// Lights the glowing blocks among some cells of a section.
void LightSolver::addSources(LightNode& node, const CellMask& within)
{
    for (const BlockState state : node.section->palette()) {
        const int level = (*m_blocks)[state].emits[static_cast<std::size_t>(m_channel)];
        if (level == 0)
            continue;
        CellMask sources{};
        node.section->select(sources, [state](BlockState other) { return other == state; });
        for (int y = 0; y < sectionSize; ++y)
            brighten(node, y, sources[y] & within[y], level);
    }
}

/// Lets full sky light into cells from above.
void LightSolver::dropSkyLight(LightNode& node, int y, LayerMask cells)
{
    cells = unsealed(node, y, Face::Up, cells) & ~node.section->opaque()[y];
    if (!cells.any())
        return;
    const LayerMask& shade = m_graph.shade(node)[y];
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
        LayerLevels arriving;
        for (int bit = 0; bit < 4; ++bit)
            arriving.bits[bit] = (*from.levels)[y].bits[bit].spilled(side);
        const LayerMask gaining = (*to.levels)[y].darkerThan(arriving.dimmed()) & ~to.section->opaque()[y];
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
    descend<true>([this](LightNode& node, int y, const LayerMask& cells, int level) {
        return raise(node, y, cells & ~node.section->opaque()[y], level);
    });
}

inline void LightSolver::darken(LightNode& node, int y, const LayerMask& cells)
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
void LightSolver::removeLight()
{
    const auto takeLevel = [this](LightNode& node, int y, const LayerMask& cells, int level) {
        const LayerMask lost = cells & (*node.levels)[y].equalTo(level);
        if (lost.any())
            darken(node, y, lost);
        return lost;
    };

    // The list grows as the shadow falls.
    for (std::size_t i = 0; m_channel == LightChannel::Sky && i < m_fronts[maxLight].size(); ++i) {
        const Front lower = below(m_fronts[maxLight][i]);
        if (const LayerMask lost =
                lower.node ? takeLevel(*lower.node, lower.y, lower.cells, maxLight) : LayerMask();
            lost.any())
            m_fronts[maxLight].emplace_back(lower.node, lower.y, lost);
    }
    descend<false>(takeLevel);
}

/// Queues the light that borders on the darkened cells, and the sources among them.
void LightSolver::relightDarkened()
{
    for (LightNode* node : m_darkened) {
        for (std::uint32_t layers = node->darkenedLayers; layers != 0; layers &= layers - 1) {
            const int y = std::countr_zero(layers);
            addToFront(*node, y, node->darkened[y]);
        }
    }
    step<false>([this](LightNode& node, int y, const LayerMask& cells) {
        queueByLevel(node, y, cells);
        return LayerMask();
    });

    for (LightNode* node : m_darkened) {
        if (m_channel != LightChannel::Sky)
            addSources(*node, node->darkened);
        else if (node->pos.y == sectionsPerColumn - 1)
            dropSkyLight(*node, topLayer, node->darkened[topLayer]);
        node->darkened = {};
        node->darkenedLayers = 0;
    }
    m_darkened.clear();
}

} // namespace lapidary
