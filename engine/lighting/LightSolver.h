#pragma once

#include "lighting/LightGraph.h"

#include <span>

namespace lapidary {

/// Keeps each channel of light equal to a flood fill from scratch.
///
/// Light loses a level at each step, never enters an opaque cube and never crosses a sealed face. Full sky
/// light falls without loss through cells that do not shade. The flood goes level by level and a layer mask
/// at a time, so its cost follows the layers that it touches rather than the cells.
///
/// One solver serves one thread.
class LightSolver {
public:
    explicit LightSolver(const BlockTable& blocks) : m_blocks(&blocks), m_graph(blocks) {}

    /// Lights a column as if walls surrounded it.
    [[nodiscard]] Column lightAlone(SectionStack sections);

    /// Adds a column that was lit alone, and lets light cross its borders both ways. A column's light is
    /// final once its eight neighbours have joined, in any order.
    void join(ColumnMap& map, ColumnPos pos, Column column);

    /// Updates the light after blocks were written. The columns round each of them must be loaded.
    void update(ColumnMap& map, std::span<const BlockPos> changed);

private:
    struct Front {
        Front(LightNode* in, int layer, const LayerMask& mask) : node(in), y(layer), cells(mask) {}

        LightNode* node;
        int y;
        LayerMask cells;
    };

    /// Without those of colour if no block has one.
    [[nodiscard]] std::span<const LightChannel> channels() const;
    [[nodiscard]] bool hasSources(const Section& section, LightChannel channel) const;
    [[nodiscard]] bool concerns(const ColumnMap& map, BlockPos pos, LightChannel channel) const;
    void begin(ColumnMap& map, LightChannel channel);
    void enlist(LightNode& node);
    void reach(LightNode& node, int y, const LayerMask& cells);
    void addToFront(LightNode& node, int y, const LayerMask& cells);
    template <bool Sealed, Face Side>
    void cross(LightNode& node);
    template <bool Sealed, typename Take>
    void step(Take&& take);
    template <bool Sealed, typename Take>
    void descend(Take&& take);
    [[nodiscard]] Front below(const Front& front);

    LayerMask raise(LightNode& node, int y, const LayerMask& cells, int level);
    void brighten(LightNode& node, int y, const LayerMask& cells, int level);
    void queueByLevel(LightNode& node, int y, const LayerMask& cells);
    void addSources(LightNode& node, const CellMask& within);
    void dropSkyLight(LightNode& node, int y, LayerMask cells);
    void addBorder(LightNode& from, Face side);
    void flood();

    void darken(LightNode& node, int y, const LayerMask& cells);
    void removeLight();
    void relightDarkened();

    const BlockTable* m_blocks;
    LightGraph m_graph;
    LightChannel m_channel = LightChannel::Sky;
    /// By level: the cells that have yet to pass that level on, or to pass on its loss.
    std::array<std::vector<Front>, maxLight + 1> m_fronts;
    /// The nodes that have a front, or have been reached.
    std::vector<LightNode*> m_stepping;
    std::vector<LightNode*> m_darkened;
};

} // namespace lapidary
